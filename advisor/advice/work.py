"""How demanding an agent's job is, read from its definition. The words are in work.yaml."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from msgspec import Struct

from advisor.agents.records import Definition
from advisor.gate.context import is_denied, is_of_another_job
from advisor.gate.files import as_text, read_data
from advisor.gate.likeness import likeness, worded_like
from advisor.gate.passages import Passage, Place, line_of, passages
from advisor.gate.phrases import Match, Phrasebook

Level = Literal["light", "standard", "deep", "unknown"]
LEVELS: tuple[Level, ...] = ("unknown", "deep", "standard", "light")

WEIGHTS = {
    Place.NAME: (4, 3),
    Place.DESCRIPTION: (3, 1.5),
    Place.INTRODUCTION: (1, 1),
    Place.OPENING: (0.25, 0.25),
}
"""Of the cue that leads a passage, and of each of the others."""
HINT_WEIGHT = 1 / 3
READ_ONLY_WEIGHT = 1
"""Towards light, for an agent that has light cues and no tool that edits files."""
EDITING_TOOLS = frozenset(("*", "Edit", "MultiEdit", "NotebookEdit", "Write"))
CUES_READ = 8
"""In a passage. A long description goes on to list everything that the agent has heard of."""
DEEP_SHARE = 0.35
LIGHT_SHARE = 0.5
"""Half of that is enough where the name and description give only hints of harder work."""
LIGHT_FROM = 0.75
DOUBT_FROM = 0.2
"""Of the likeness to light work, and to anything that light work must not be."""
LEAST_WEIGHT = 1.5
"""The weight of one cue in the description. A stray hint says nothing about a job."""


class Work(Struct, frozen=True):
    level: Level
    evidence: str
    """For the user, such as `description says "finds files"`."""
    line: int | None = None
    plain: bool = False
    """Light beyond doubt: nothing in the name or description points to harder work."""
    inferred: bool = False
    """From the likeness of its wording to other agents', where the phrases say otherwise."""


class _Sense(NamedTuple):
    level: Level
    hint: bool


class _Cue(Struct, frozen=True):
    level: Level
    hint: bool
    weight: float
    passage: Passage
    first: int
    last: int


def classify(definition: Definition) -> Work:
    """Doubt counts upwards: a good third of the weight makes a job deep, and light needs most."""
    read = {passage.place: passage for passage in passages(definition) if passage.place in WEIGHTS}
    cues = [cue for passage in read.values() for cue in _cues(passage)]
    level = _level(cues, _cannot_edit(definition))
    if level != "deep" and (inferred := _by_likeness(definition, level)):
        return inferred
    if level == "unknown":
        return Work(level, "its definition does not say how demanding the job is")
    best = max((cue for cue in cues if cue.level == level), key=lambda cue: cue.weight)
    place = best.passage.place.part
    return Work(
        level,
        f'{place} says "{best.passage.words.quote(best.first, best.last)}"',
        line_of(definition, best.passage, best.first, best.last),
        plain=level == "light" and _is_plain(cues),
    )


def plainly_light(definition: Definition) -> Work | None:
    """The work, where it is light beyond doubt. The name and description rule most agents out."""
    read = {passage.place: passage for passage in passages(definition)}
    stated = [cue for place in (Place.NAME, Place.DESCRIPTION) for cue in _cues(read[place])]
    work = classify(definition) if _is_plain(stated) else None
    return work if work and work.plain else None


def _by_likeness(definition: Definition, level: Level) -> Work | None:
    """Another level than the phrases give, if the whole wording speaks for one."""
    like = likeness(passages(definition))
    if level == "light":
        other: Level = "deep"
        likely = like.deep >= DOUBT_FROM
    else:
        other = "light"
        likely = like.light >= LIGHT_FROM and max(like.deep, like.guarded) < DOUBT_FROM
        likely = likely and not like.has_second_duty
    if not likely or not (words := like.telling_words(other)):
        return None
    evidence = worded_like(f"agents that do {other} work", words)
    return Work(other, evidence, line_of(definition, *words[0]), inferred=True)


def _level(cues: Sequence[_Cue], cannot_edit: bool) -> Level:
    deep, standard, light = (sum(c.weight for c in cues if c.level == own) for own in LEVELS[1:])
    total = deep + standard + light
    if deep and deep >= DEEP_SHARE * total:
        return "deep"
    if light and cannot_edit:
        light, total = light + READ_ONLY_WEIGHT, total + READ_ONLY_WEIGHT
    harder = any(cue.level != "light" and _is_stated(cue) for cue in cues)
    grounded = any(cue.level == "light" and _is_ground(cue) for cue in cues)
    described = [cue for cue in cues if cue.passage.place is Place.DESCRIPTION]
    opens_deep = any(cue.level == "deep" and not cue.hint and not cue.first for cue in described)
    if (
        grounded
        and not opens_deep
        and light >= LEAST_WEIGHT
        and light > (LIGHT_SHARE if harder else LIGHT_SHARE / 2) * total
    ):
        return "light"
    if opens_deep and standard < LEAST_WEIGHT:
        return "deep"
    return "standard" if standard >= LEAST_WEIGHT else "unknown"


def _cannot_edit(definition: Definition) -> bool:
    return definition.tools is not None and EDITING_TOOLS.isdisjoint(definition.tools)


def _is_plain(cues: Sequence[_Cue]) -> bool:
    stated = {cue.level for cue in cues if _is_stated(cue)}
    return stated == {"light"} and all(cue.hint for cue in cues if cue.level == "deep")


def _is_ground(cue: _Cue) -> bool:
    """Hints alone make no job light, unless one is the agent's very name."""
    return cue.passage.place is Place.NAME or not (cue.hint or cue.passage.place is Place.OPENING)


def _is_stated(cue: _Cue) -> bool:
    return not cue.hint and cue.passage.place in (Place.NAME, Place.DESCRIPTION)


def _cues(passage: Passage) -> Iterator[_Cue]:
    """A name is led by its last word (`search-engineer`), and a sentence by its first."""
    matches = [match for match in _longest(passage) if _names_the_job(passage, match)]
    if passage.place is Place.NAME:
        matches.reverse()
    leading, other = WEIGHTS[passage.place]
    for number, match in enumerate(matches[:CUES_READ]):
        level, hint = match.meaning
        weight = (other if number else leading) * (HINT_WEIGHT if hint else 1)
        yield _Cue(level, hint, weight, passage, match.positions[0], match.positions[-1])


def _names_the_job(passage: Passage, match: Match[_Sense]) -> bool:
    """Not so in "use after refactoring" or "never edits code"."""
    row, first = passage.words.row, match.positions[0]
    return not (
        match.meaning.level == "unknown" or is_denied(row, first) or is_of_another_job(row, first)
    )


def _longest(passage: Passage) -> list[Match[_Sense]]:
    """From left to right. Of matches that share a word, the longest stays, then the firmest."""

    def rank(match: Match[_Sense]) -> tuple[int, bool, int]:
        return -len(match.positions), match.meaning.hint, LEVELS.index(match.meaning.level)

    taken: set[int] = set()
    kept = []
    for match in sorted(_book().find(passage.words.row), key=rank):
        if taken.isdisjoint(match.positions):
            taken.update(match.positions)
            kept.append(match)
    return sorted(kept, key=lambda match: match.positions)


@cache
def _book() -> Phrasebook[_Sense]:
    data = read_data("advisor.advice", "work.yaml")
    book: Phrasebook[_Sense] = Phrasebook()
    for level in LEVELS:
        for kind, phrases in data[level].items():
            book.add(as_text(phrases), _Sense(level, kind == "hints"), {})
    return book
