"""Simulated downgrades whose truth is known, and the verdicts that they get."""

from collections import Counter

from advisor.prices.table import load_prices
from advisor.verify.changes import compare
from tests.support.runs import HAIKU, OPUS, Timeline

USUAL = {"errors": 0.08}
BUSY = USUAL | {"failures": 0.1}
CLUSTERED = USUAL | {"per_session": 10, "session_spread": 0.08}

# What differs from 30 runs of 3 to 6 tool calls, on Opus before and on Haiku after.
SCENARIOS = {
    "8% tool errors on both sides": (USUAL, USUAL),
    "8% to 15%": (USUAL, {"errors": 0.15}),
    "8% to 20%": (USUAL, {"errors": 0.2}),
    "8% to 30%": (USUAL, {"errors": 0.3}),
    "2 runs after, 8% to 30%": (USUAL, {"errors": 0.3, "runs": 2}),
    "2 runs after, every call failing": (USUAL, {"errors": 1.0, "runs": 2}),
    "8% errors and 10% failed runs on both sides": (BUSY, BUSY),
    "failed runs, 0% to 30%": (USUAL, USUAL | {"failures": 0.3}),
    "3 sessions a side, each at 0% to 16%": (CLUSTERED, CLUSTERED),
    "3 sessions a side, 8% to 30%": (CLUSTERED, CLUSTERED | {"errors": 0.3}),
    "1 session a side, at 0% to 16%": (CLUSTERED | {"per_session": 30},) * 2,
    "1 session a side, 8% to 30%": (
        USUAL | {"per_session": 30},
        {"errors": 0.3, "per_session": 30},
    ),
    "Sonnet with the same habits": (USUAL, USUAL | {"model": "claude-sonnet-5-6"}),
    "Sonnet with 4 times the calls": (
        USUAL,
        USUAL | {"model": "claude-sonnet-5-6", "calls": (12, 24)},
    ),
}


def verdict_shares(scenario, trials):
    before, after = SCENARIOS[scenario]
    prices, verdicts = load_prices(), Counter()
    for seed in range(trials):
        runs = Timeline(seed).add(OPUS, **before).add(**{"model": HAIKU} | after).runs
        [change] = compare(runs, prices)
        verdicts[change.verdict.value] += 1
    return {verdict: verdicts[verdict] / trials for verdict in ("keep", "revert", "too-early")}
