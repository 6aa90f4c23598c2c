"""Finding the model changes in one agent's runs, and the runs that stand for each side."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from advisor.meter.records import Run, Usage
from advisor.prices.ids import canonical, family, tier
from advisor.prices.table import PriceTable

FEWEST_RUNS = 5
"""No verdict rests on a side with fewer."""
AMPLE_RUNS = 30
"""A side that has this many close matches takes in no looser ones."""


@dataclass(frozen=True)
class Move:
    """The first time that an agent ran on one line of models after another."""

    source: str
    target: str
    index: int
    """The place of the first run on `target`."""


@cache
def line_of(model: str) -> str:
    """What stays the same through a new version: the family, else the id."""
    return family(model) or canonical(model)


def is_cheaper(model: str, than: str) -> bool:
    """By family alone, so it works on aliases too."""
    low, high = tier(model), tier(than)
    return low is not None and high is not None and low < high


def is_step_down(source: str, target: str, prices: PriceTable) -> bool:
    """By family, else by price. A step from a known model to an unpriced stranger may be one."""
    above, below = tier(source), tier(target)
    if above is not None and below is not None:
        return below < above
    was, now = (prices.cost(Usage(model, input=1_000, output=100)) for model in (source, target))
    if now is None:
        return above is not None
    return was is not None and now < was


def find_moves(runs: Sequence[Run], prices: PriceTable) -> tuple[list[Move], list[Move]]:
    """The steps down, and the steps up to a line not seen before, in runs that are in time order.

    A pair of lines is one move however often the agent switches between them, so an interleaved
    trial is one change, and so is a change that was undone.
    """
    lines = [line_of(run.model) for run in runs]
    models = {line: run.model for line, run in zip(lines, runs, strict=True)}
    dearer = {
        line: {other for other in models if is_step_down(models[other], models[line], prices)}
        for line in models
    }
    rare = {line for line in models if lines.count(line) < FEWEST_RUNS}
    down: dict[tuple[str, str], Move] = {}
    up: list[Move] = []
    recent: list[str] = []  # the lines seen so far, the latest first
    for index, line in enumerate(lines):
        if recent and recent[0] == line:
            continue
        returning = line in recent
        sources = [other for other in recent if other in dearer[line]]
        # A few stray runs neither hide the real starting point nor make a return a downgrade.
        usual = [other for other in sources if other not in rare]
        if returning:
            sources = [other for other in usual if other == recent[0]]
        for source in (sources if returning else usual or sources)[:1]:
            down.setdefault((source, line), Move(source, line, index))
        if recent and not sources and not returning:
            up.append(Move(recent[0], line, index))
        recent = [line, *(other for other in recent if other != line)]
    return list(down.values()), up


def sides(runs: Sequence[Run], move: Move) -> tuple[list[Run], list[Run]]:
    """The runs before and after a move. `before` includes those between the runs of `after`."""
    after = [run for run in runs[move.index :] if line_of(run.model) == move.target]
    old = [run for run in runs if line_of(run.model) == move.source]
    before = [run for run in old if run.started <= after[-1].started]
    if len(before) < AMPLE_RUNS:
        versions = {canonical(run.model) for run in before}
        before = [run for run in old if canonical(run.model) in versions]
    return before, after


def newest_version(runs: list[Run]) -> list[Run]:
    """Only the runs on the latest version of the model, where those are ample."""
    latest = canonical(runs[-1].model)
    matching = [run for run in runs if canonical(run.model) == latest]
    return matching if len(matching) >= AMPLE_RUNS else runs
