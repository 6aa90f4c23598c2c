"""How demanding an agent's job is, read from its definition. The words are in work.yaml."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from advisor.agents.records import Definition
from advisor.gate.files import as_text, read_data
from advisor.gate.passages import Place, line_of, passages
from advisor.gate.phrases import Phrasebook

Level = Literal["light", "standard", "deep", "unknown"]


@dataclass(frozen=True)
class Work:
    level: Level
    evidence: str
    """For the user, such as `description says "finds files"`."""
    line: int | None = None
    plain: bool = False
    """Light beyond doubt: nothing in the name or description points to harder work."""


@cache
def _book() -> Phrasebook[Level]:
    book: Phrasebook[Level] = Phrasebook()
    for level, phrases in read_data("advisor.advice", "work.yaml").items():
        book.add(as_text(phrases), level, {})
    return book


def classify(definition: Definition) -> Work:
    for passage in passages(definition):
        if passage.place in (Place.NAME, Place.DESCRIPTION):
            for match in _book().find(passage.words.row):
                first, last = match.positions[0], match.positions[-1]
                evidence = f'{passage.place} says "{passage.words.quote(first, last)}"'
                return Work(match.meaning, evidence, line_of(definition, passage, first, last))
    return Work("unknown", "its definition does not say how demanding the job is")
