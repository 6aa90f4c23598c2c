"""Time advisor beside ccusage on one Claude folder, and exit 1 if a target is missed.

    python -m tests.benchmarks.speed FOLDER --ccusage PROGRAM [--small FOLDER]

The folder is only read. Where it has a `truth.json` with a `total`, the counts must match it.
`--small` is a smaller folder of the same kind, to see that time grows no faster than the input.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

ADVISOR = (sys.executable, "-m", "advisor")
COLD, WARM, WARM_CHECK = 0.8, 0.12, 0.5
"""The most time allowed, as a share of ccusage's."""
MEMORY = 300
"""MB, in any one process."""


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


def timed(command, folder, home):
    """Wall time, and the peak resident memory of the largest process that the command ran."""
    places = {"HOME": home, "ADVISOR_HOME": home / "advisor", "CLAUDE_CONFIG_DIR": folder}
    env = {"PATH": os.environ["PATH"]} | {name: str(path) for name, path in places.items()}
    began = time.perf_counter()
    with subprocess.Popen(command, env=env, cwd=home, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    if status:
        sys.exit(f"{' '.join(map(str, command))} failed")
    return Timing(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 976.6), output)


def one_round(folder, ccusage, home):
    """Each case's name, its target as a share of ccusage's time, and its timing."""
    if ccusage:
        peer = [ccusage, "claude", "daily", "--offline", "--json"]
        yield "ccusage", None, timed(peer, folder, home)
    for command in ("usage", "suggest-routing"):
        shutil.rmtree(home / "advisor", ignore_errors=True)
        for case, target in (("first run", COLD), ("nothing changed", WARM)):
            timing = timed([*ADVISOR, command, "--all", "--json"], folder, home)
            yield f"{command}, {case}", target, timing
    timing = timed([*ADVISOR, "check", "--all", "--json"], folder, home)
    yield "check, nothing changed", WARM_CHECK, timing


def measure(folder, ccusage, rounds):
    """The median time and the highest memory of each case, and whether any total was wrong."""
    truth = folder / "truth.json"
    total = json.loads(truth.read_text())["total"] if truth.exists() else {}
    timings, exact = defaultdict(list), True
    with tempfile.TemporaryDirectory() as home:
        for _ in range(rounds):
            for name, target, timing in one_round(folder, ccusage, Path(home)):
                timings[name, target].append(timing[:2])
                if target in (COLD, WARM):
                    exact &= total.items() <= json.loads(timing.output)["total"].items()
    if total:
        print(f"Totals of {folder.name} against truth.json: {'exact' if exact else 'WRONG'}")
    return exact, {
        case: (statistics.median(seconds for seconds, _ in runs), max(mb for _, mb in runs))
        for case, runs in timings.items()
    }


def warm_up(folder):
    """Read every transcript, so that no program pays for the disk. Gives their size."""
    for meta in folder.glob("projects/**/*.meta.json"):
        meta.read_bytes()
    sizes = [len(path.read_bytes()) for path in folder.glob("projects/**/*.jsonl")]
    print(f"{folder.name}: {len(sizes):,} transcripts, {sum(sizes) / 1e9:.2f} GB")
    return sum(sizes)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--ccusage", type=Path, required=True, help="its native binary")
    parser.add_argument("--small", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    size = warm_up(args.folder)
    passed, results = measure(args.folder.resolve(), args.ccusage.resolve(), args.rounds)
    peer, _ = results["ccusage", None]
    for (name, target), (seconds, megabytes) in results.items():
        holds = target is None or (seconds <= target * peer and megabytes <= MEMORY)
        verdict = f"  target {target}{'' if holds else ' MISSED'}" if target else ""
        print(f"{name:34}{seconds:6.2f} s  {seconds / peer:5.3f}x  {megabytes:5.0f} MB{verdict}")
        passed &= holds
    if args.small:
        growth = size / warm_up(args.small)
        exact, smaller = measure(args.small.resolve(), None, args.rounds)
        passed &= exact
        for case, (seconds, _) in smaller.items():
            slower = results[case][0] / seconds
            print(
                f"{case[0]:34}{seconds:6.2f} s  {slower:4.1f}x the time on {growth:.1f}x the input"
            )
            passed &= slower <= growth
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
