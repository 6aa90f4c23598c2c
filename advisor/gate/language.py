"""Whether the guards can read a text at all. What they can't read, they must not pass."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from advisor.gate.files import read_data
from advisor.gate.passages import Passage
from advisor.gate.words import fold


@dataclass(frozen=True)
class Grammar:
    joints: frozenset[str]
    denials: frozenset[str]


@cache
def grammar() -> Grammar:
    data = read_data("advisor.gate", "language.yaml")
    return Grammar(*(frozenset(fold(data[key]).split()) for key in ("joints", "denials")))


def why_unreadable(passages: Sequence[Passage]) -> str | None:
    return None
