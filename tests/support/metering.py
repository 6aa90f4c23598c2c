"""Short ways to read a Claude folder and add up what the meter found."""

from collections import Counter, defaultdict
from pathlib import Path

from advisor.meter.logs import read_logs
from advisor.places import Places
from advisor.window import Window

FIELDS = ("requests", "input", "output", "cache_read", "cache_write_5m", "cache_write_1h")
ALL = Window()


def read(*folders, window=ALL, history=False):
    return read_logs(Places(tuple(folders), Path.cwd()), window, history)


def totals(usages):
    usages = list(usages)
    return {name: sum(getattr(usage, name) for usage in usages) for name in FIELDS}


def total(logs):
    return totals(usage for run in logs.runs for usage in run.sums)


def ledger(logs):
    """In the shape of the reference totals: by agent with its runs, by model, and in all."""
    agents, models = defaultdict(list), defaultdict(list)
    for run in logs.runs:
        agents[run.agent] += run.sums
        for usage in run.sums:
            models[usage.model].append(usage)
    runs = Counter(run.agent for run in logs.runs)
    return {
        "total": total(logs),
        "agents": {name: totals(sums) | {"runs": runs[name]} for name, sums in agents.items()},
        "models": {name: totals(sums) for name, sums in models.items()},
    }


def only(logs, agent):
    [run] = [run for run in logs.runs if run.agent == agent]
    return run


def everything(logs):
    """All that the meter gives, for comparing two readings."""
    return list(logs.requests(logs.runs)), logs.compactions
