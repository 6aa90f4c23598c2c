"""Whether the guards can read a text at all. What they can't read, they must not pass."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from advisor.gate.files import read_data
from advisor.gate.passages import Passage, Place
from advisor.gate.words import UNSPACED, fold

FEWEST_WORDS = 3
KNOWN_SHARE = 0.06
"""Of a text's words. Terse technical prose has few everyday words; other languages have none."""
TELLING_WORDS = 12
"""From this length on, a text with no everyday word is not just a row of product names."""

_WORD = re.compile(rf"[{UNSPACED}]{{1,2}}|[^\W\d_{UNSPACED}]+")
_CODE = re.compile(r"`[^`\n]{1,200}`|://\S+|[./_@]\w+")


class _Kind(Enum):
    KNOWN = auto()
    FOREIGN = auto()
    NEITHER = auto()


@dataclass(frozen=True)
class Grammar:
    joints: frozenset[str]
    denials: frozenset[str]
    occasions: frozenset[str]
    known: frozenset[str]
    endings: tuple[str, ...]
    foreign: frozenset[str]
    letters: frozenset[str]


@cache
def grammar() -> Grammar:
    data = read_data("advisor.gate", "language.yaml")
    return Grammar(
        joints=frozenset(fold(data["joints"]).split()),
        denials=frozenset(fold(data["denials"]).split()),
        occasions=frozenset(fold(data["occasions"]).split()),
        known=frozenset(" ".join(data["known"].values()).split()),
        endings=tuple(data["endings"].split()),
        foreign=frozenset(" ".join(data["foreign"].values()).split()),
        letters=frozenset(data["letters"]),
    )


def why_unreadable(passages: Sequence[Passage]) -> str | None:
    """The description and the prompt are tried apart, since many files mix two languages."""
    parts = {
        "description": _tally(passages, Place.DESCRIPTION),
        "prompt": _tally(passages, Place.INTRODUCTION, Place.OPENING),
    }
    for part, words in parts.items():
        if _is_foreign(words) or (words.total() >= TELLING_WORDS and _is_strange(words, part)):
            return f"its {part} is not in a language that the guards read"
    whole = parts["description"] + parts["prompt"]
    if whole.total() < FEWEST_WORDS:
        return "its description and prompt say too little about the job"
    if whole[_Kind.KNOWN] < KNOWN_SHARE * whole.total():
        return "its text is not in a language that the guards read, or has no whole sentence"
    return None


def _is_foreign(words: Counter[_Kind]) -> bool:
    return 2 * words[_Kind.FOREIGN] > words[_Kind.KNOWN]


def _is_strange(words: Counter[_Kind], part: str) -> bool:
    """A description may be a list of keywords, so one everyday word is enough there."""
    return words[_Kind.KNOWN] < (1 if part == "description" else KNOWN_SHARE * words.total())


def _tally(passages: Sequence[Passage], *places: Place) -> Counter[_Kind]:
    text = " ".join(passage.words.text for passage in passages if passage.place in places)
    return Counter(map(_kind, _WORD.findall(_CODE.sub(" ", text.replace("İ", "i").lower()))))


@cache
def _kind(word: str) -> _Kind:
    language = grammar()
    if re.match(f"[{UNSPACED}]", word):
        return _Kind.KNOWN
    if word in language.foreign or not language.letters.issuperset(word):
        return _Kind.FOREIGN
    known = word in language.known or word.removesuffix("s") in language.known
    return _Kind.KNOWN if known or word[1:].endswith(language.endings) else _Kind.NEITHER
