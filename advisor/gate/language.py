"""Whether the guards can read a text at all. What they can't read, they must not pass."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from msgspec import Struct

from advisor.gate.files import read_data
from advisor.gate.passages import Passage, Place
from advisor.gate.words import UNSPACED, fold

FEWEST_WORDS = 3
KNOWN_SHARE = 0.08
"""Of a text's words. Terse technical prose has few everyday words; other languages have none."""
TELLING_DESCRIPTION = 4
TELLING_PROMPT = 12
"""From so many words on, a part must be readable by itself."""

_WORD = re.compile(rf"[^\W\d_{UNSPACED}]+|[^\W\d_][^\W\d_a-z]?")
_CODE = re.compile(r"`[^`\n]{1,200}`|://\S+|[./_@]\w+")


class _Kind(Enum):
    KNOWN = auto()
    LIKELY = auto()
    """A very short word, or an ending, that other languages have too."""
    FOREIGN = auto()
    NEITHER = auto()


class Grammar(Struct, frozen=True):
    joints: frozenset[str]
    denials: frozenset[str]
    occasions: frozenset[str]
    orders: frozenset[str]
    disclaimers: tuple[str, ...]
    turns: frozenset[str]
    glue: frozenset[str]
    known: frozenset[str]
    endings: tuple[str, ...]
    shared_endings: tuple[str, ...]
    foreign: frozenset[str]
    letters: frozenset[str]


@cache
def grammar() -> Grammar:
    data = read_data("advisor.gate", "language.yaml")
    return Grammar(
        joints=frozenset(fold(data["joints"]).split()),
        denials=frozenset(fold(data["denials"]).split()),
        occasions=frozenset(fold(data["occasions"]).split()),
        orders=frozenset(fold(data["orders"]).split()),
        disclaimers=tuple(f"{fold(words)} " for words in data["disclaimers"].split(", ")),
        turns=frozenset(fold(data["turns"]).split()),
        glue=frozenset(fold(data["glue"]).split()),
        known=frozenset(" ".join(data["known"].values()).split()),
        endings=tuple(data["endings"].split()),
        shared_endings=tuple(data["shared-endings"].split()),
        foreign=frozenset(" ".join(data["foreign"].values()).split()),
        letters=frozenset(data["letters"]),
    )


def why_unreadable(passages: Sequence[Passage]) -> str | None:
    """The description and the prompt are tried apart, since many files mix two languages."""
    description = _tally(passages, Place.DESCRIPTION)
    prompt = _tally(passages, Place.INTRODUCTION, Place.OPENING)
    whole = description + prompt
    if whole.total() < FEWEST_WORDS:
        return "its description and prompt say too little about the job"
    # A description may be a row of keywords, so one familiar word is enough there.
    all_strange = description[_Kind.NEITHER] == description.total() >= TELLING_DESCRIPTION
    if all_strange or _is_foreign(description):
        return "its description is not in a language that the guards read"
    if _is_foreign(prompt) or (prompt.total() >= TELLING_PROMPT and _is_sparse(prompt)):
        return "its prompt is not in a language that the guards read"
    if _is_sparse(whole):
        return "its text is not in a language that the guards read, or has no whole sentence"
    return None


def _is_foreign(words: Counter[_Kind]) -> bool:
    return 2 * words[_Kind.FOREIGN] > _known(words)


def _is_sparse(words: Counter[_Kind]) -> bool:
    return _known(words) < KNOWN_SHARE * words.total()


def _known(words: Counter[_Kind]) -> int:
    """Each sure word vouches for two likely ones."""
    return words[_Kind.KNOWN] + min(words[_Kind.LIKELY], 2 * words[_Kind.KNOWN])


def _tally(passages: Sequence[Passage], *places: Place) -> Counter[_Kind]:
    text = " ".join(passage.words.text for passage in passages if passage.place in places)
    return Counter(map(_kind, _WORD.findall(_CODE.sub(" ", text.replace("İ", "i").lower()))))


@cache
def _kind(word: str) -> _Kind:
    language = grammar()
    if not word.isascii() and re.match(f"[{UNSPACED}]", word):
        return _Kind.KNOWN
    if word in language.foreign or not language.letters.issuperset(word):
        return _Kind.FOREIGN
    if word in language.known or word.removesuffix("s") in language.known:
        return _Kind.KNOWN if len(word) > 2 else _Kind.LIKELY
    if word[2:].endswith(language.endings):
        return _Kind.KNOWN
    return _Kind.LIKELY if word[2:].endswith(language.shared_endings) else _Kind.NEITHER
