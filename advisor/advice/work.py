"""How demanding an agent's job is, read from its definition. The words are in work.yaml."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from advisor.agents.records import Definition
from advisor.gate.files import as_text, read_data
from advisor.gate.passages import Passage, Place, line_of, passages
from advisor.gate.phrases import Match, Phrasebook

Level = Literal["light", "standard", "deep", "unknown"]
LEVELS: tuple[Level, ...] = ("unknown", "deep", "standard", "light")

# What a cue weighs: the one that leads a passage, and each of the others.
WEIGHTS = {Place.NAME: (4, 2), Place.DESCRIPTION: (3, 1), Place.INTRODUCTION: (1, 0.5)}
CUES_READ = 6
"""In a passage. A long description goes on to list everything that the agent has heard of."""
DEEP_SHARE = 0.35
LIGHT_SHARE = 0.55


@dataclass(frozen=True)
class Work:
    level: Level
    evidence: str
    """For the user, such as `description says "finds files"`."""
    line: int | None = None
    plain: bool = False
    """Light beyond doubt: nothing in the name or description points to harder work."""


@dataclass(frozen=True)
class _Cue:
    level: Level
    weight: float
    passage: Passage
    first: int
    last: int


def classify(definition: Definition) -> Work:
    """Doubt counts upwards: a good third of the cues makes a job deep, and light needs most."""
    read = {passage.place: passage for passage in passages(definition) if passage.place in WEIGHTS}
    cues = [cue for passage in read.values() for cue in _cues(passage)]
    if not cues:
        return Work("unknown", "its definition does not say how demanding the job is")
    level = _level(cues)
    own = [cue for cue in cues if cue.level == level] or cues
    best = max(own, key=lambda cue: cue.weight)
    place = "prompt" if best.passage.place is Place.INTRODUCTION else best.passage.place
    stated = {cue.level for cue in cues if cue.passage.place is not Place.INTRODUCTION}
    return Work(
        level,
        f'{place} says "{best.passage.words.quote(best.first, best.last)}"',
        line_of(definition, best.passage, best.first, best.last),
        plain=level == "light" and stated == {"light"} and all(c.level != "deep" for c in cues),
    )


def _level(cues: list[_Cue]) -> Level:
    total = sum(cue.weight for cue in cues)

    def share(level: Level) -> float:
        return sum(cue.weight for cue in cues if cue.level == level) / total

    if share("deep") >= DEEP_SHARE:
        return "deep"
    return "light" if share("light") >= LIGHT_SHARE else "standard"


def _cues(passage: Passage) -> Iterator[_Cue]:
    """A name is led by its last word (`search-engineer`), and a sentence by its first."""
    matches = [match for match in _longest(passage) if match.meaning != "unknown"]
    if passage.place is Place.NAME:
        matches.reverse()
    leading, other = WEIGHTS[passage.place]
    for number, match in enumerate(matches[:CUES_READ]):
        weight = other if number else leading
        yield _Cue(match.meaning, weight, passage, match.positions[0], match.positions[-1])


def _longest(passage: Passage) -> list[Match[Level]]:
    """From left to right. Of matches that share a word, the longest stays, then the hardest."""
    found = _book().find(passage.words.row)
    taken: set[int] = set()
    kept = []
    for match in sorted(found, key=lambda m: (-len(m.positions), LEVELS.index(m.meaning))):
        if taken.isdisjoint(match.positions):
            taken.update(match.positions)
            kept.append(match)
    return sorted(kept, key=lambda match: match.positions)


@cache
def _book() -> Phrasebook[Level]:
    data = read_data("advisor.advice", "work.yaml")
    book: Phrasebook[Level] = Phrasebook()
    for level in LEVELS:
        book.add(as_text(data[level]), level, {})
    return book
