"""How often each verdict is given where the truth is known, and how long a verdict takes.

Run from the repository's root: python -m tests.benchmarks.verify_calibration [TRIALS]
"""

import sys
import timeit

from advisor.prices.table import load_prices
from advisor.verify.changes import compare
from tests.support.calibration import SCENARIOS, verdict_shares
from tests.support.runs import OPUS, SONNET, Timeline


def main(trials):
    print("| Simulated change | `keep` | `revert` | `too-early` |\n|---|--:|--:|--:|")
    for scenario in SCENARIOS:
        shares = verdict_shares(scenario, trials).values()
        print(f"| {scenario} | {' | '.join(f'{share:.1%}' for share in shares)} |", flush=True)

    habits = {"errors": 0.08, "per_session": 3}
    runs, prices = (
        Timeline().add(OPUS, 500, **habits).add(SONNET, 500, **habits).runs,
        load_prices(),
    )
    seconds = min(timeit.repeat(lambda: compare(runs, prices)[0].verdict, number=1))
    print(f"\nOne verdict on 1,000 runs: {seconds * 1_000:.0f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000)
