"""The phrases of guard files, and finding them in a text.

    refund               that word
    refund*  *steuer*    a word that begins with, or holds, those letters
    issue|grant refund*  `|` parts the choices for one place; `sub-agent` is one choice
    route* ... agents    up to five words between, in one sentence
    <agents>             any choice from a named list

Phrases are looked up by their words and never become regular expressions. So there is nothing to
compile at start-up, and no guard file or agent file can make a search slow.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Generic, TypeVar

from msgspec import Struct

from advisor.gate.words import ASIDE, PAUSE, STOP, UNSPACED, fold, is_unspaced

GAP = "..."
GAP_WORDS = 5

_LIST = re.compile(r"<([\w-]+)>")
_PIECE = re.compile(rf"\*?[^\W_{UNSPACED}]+\*?|[^\W_]")
_EASY = re.compile(r"[a-zа-я]++\*?(?:\|[a-zа-я]++\*?)*+")
_INNER = re.compile(r"\*\w")
_STRAY = re.compile(r"[^\w\s*|'’/&-]|\w\*+\w")
_COMMA = re.compile("[,、\n]")

T = TypeVar("T")
Slot = Mapping[str, Sequence[Sequence[str]]]
"""The choices for one place in a phrase: each first word, with the words that must follow it."""


class BadPhrase(ValueError):
    """A phrase that could never match, or not as its writer meant."""


class Match(Struct, Generic[T], frozen=True):
    meaning: T
    positions: tuple[int, ...]
    """Of the phrase's own words; those in a gap are left out."""


def split_phrases(text: str) -> list[str]:
    """Phrases are parted by commas or line ends."""
    return [phrase for part in _COMMA.split(text) if (phrase := part.strip())]


class Phrasebook(Generic[T]):
    """Phrases, each with a meaning, all found in one pass over a text."""

    def __init__(self) -> None:
        self._openings: dict[str, tuple[Slot, list[tuple[list[Slot | None], T]]]] = {}
        self._by_first_word: dict[str, list[str]] = {}
        self._pieces: set[str] = set()
        self._slots: dict[str, Slot] = {}
        self._inner: list[tuple[str, str]] = []
        self._keys: dict[str, tuple[str, ...]] = {}

    def add(self, phrases: str, meaning: T, lists: Mapping[str, str]) -> None:
        self._keys.clear()
        # Line by line, since most lines are ASCII, which folds much the quickest.
        for phrase in split_phrases("\n".join(map(fold, phrases.split("\n")))):
            places = [_expand(p, lists) if "<" in p else p for p in phrase.split()]
            if GAP in (places[0], places[-1]):
                raise BadPhrase(f"`{phrase}` needs words on both sides of `{GAP}`")
            first = places[0]
            if first not in self._openings:
                self._openings[first] = self._slot(first), []
                for piece in self._slot(first):
                    self._by_first_word.setdefault(piece, []).append(first)
            rest = [None if place == GAP else self._slot(place) for place in places[1:]]
            self._openings[first][1].append((rest, meaning))

    def find(
        self, row: Sequence[str], wanted: Callable[[T], bool] = lambda _: True
    ) -> Iterator[Match[T]]:
        """The shortest match of each phrase at each position, from left to right."""
        keys = [self._keys[word] if word in self._keys else self._learn(word) for word in row]
        present = set().union(*keys)
        possible: dict[str, list[tuple[list[Slot | None], T]]] = {}
        for start, own in enumerate(keys):
            for key in own:
                for first in self._by_first_word.get(key, ()):
                    slot, phrases = self._openings[first]
                    if first not in possible:
                        possible[first] = [
                            (rest, meaning)
                            for rest, meaning in phrases
                            if wanted(meaning) and _could_fill(rest, present)
                        ]
                    for rest, meaning in possible[first]:
                        for end in _ends(slot[key], keys, start):
                            if (found := _follow(rest, row, keys, end)) is not None:
                                yield Match(meaning, (*range(start, end), *found))

    def _slot(self, place: str) -> Slot:
        if place not in self._slots:
            slot: dict[str, list[Sequence[str]]] = {}
            for pieces in _choices(place):
                slot.setdefault(pieces[0], []).append(pieces[1:])
                self._pieces.update(pieces)
            if _INNER.search(place):
                inner = [p for pieces in _choices(place) for p in pieces if p[0] == "*"]
                self._inner += [(piece, piece.strip("*")) for piece in inner]
            self._slots[place] = slot
        return self._slots[place]

    def _learn(self, word: str) -> tuple[str, ...]:
        """The pieces of phrases that this word satisfies."""
        forms = [word, *(word[:end] + "*" for end in range(1, min(len(word), 30) + 1))]
        keys = {form: None for form in forms if form in self._pieces}
        for piece, letters in self._inner:
            if letters in word and (piece[-1] == "*" or word.endswith(letters)):
                keys[piece] = None
        self._keys[word] = tuple(keys)
        return self._keys[word]


def _expand(place: str, lists: Mapping[str, str]) -> str:
    def choices(name: re.Match[str]) -> str:
        if name[1] not in lists:
            raise BadPhrase(f"there is no list `{name[1]}` under `lists`")
        return _as_choices(lists[name[1]])

    return _LIST.sub(choices, place)


@cache
def _as_choices(listed: str) -> str:
    return "|".join(split_phrases(fold(listed)))


def _choices(place: str) -> list[list[str]]:
    if _EASY.fullmatch(place):
        return [[choice] for choice in place.split("|")]
    choices = [_PIECE.findall(choice) for choice in place.split("|")]
    if not all(choices) or _STRAY.search(place):
        raise BadPhrase(
            f"`{place}` is not a word or a choice of words (phrases are not regular expressions)"
        )
    return choices


def _could_fill(slots: Sequence[Slot | None], present: set[str]) -> bool:
    """A quick test that spares most phrases the search."""
    for slot in slots:  # noqa: SIM110 (a generator would double the time)
        if slot is not None and slot.keys().isdisjoint(present):
            return False
    return True


def _ends(tails: Sequence[Sequence[str]], keys: Sequence[Sequence[str]], at: int) -> Iterator[int]:
    """Where each choice ends, given that its first word is at `at`."""
    for tail in tails:
        end = at + 1 + len(tail)
        if not tail or (
            end <= len(keys) and all(piece in keys[n] for n, piece in enumerate(tail, at + 1))
        ):
            yield end


def _follow(
    slots: Sequence[Slot | None], row: Sequence[str], keys: Sequence[Sequence[str]], at: int
) -> tuple[int, ...] | None:
    """The positions that fill these slots from `at` on. Each position is tried once a slot."""
    reached: dict[int, tuple[int, ...]] = {at: ()}
    for slot in slots:
        step: dict[int, tuple[int, ...]] = {}
        for start, taken in reached.items():
            if slot is None:
                for end in _gap_ends(row, start):
                    step.setdefault(end, taken)
            elif start < len(keys):
                for key in keys[start]:
                    if key in slot:
                        for end in _ends(slot[key], keys, start):
                            step.setdefault(end, (*taken, *range(start, end)))
        if not step:
            return None
        reached = step
    return reached[min(reached)]


def _gap_ends(row: Sequence[str], start: int) -> Iterator[int]:
    """A character of an unspaced script counts as a third of a word."""
    room = 3 * GAP_WORDS
    for end in range(start, len(row)):
        yield end
        room -= 1 if row[end] in (PAUSE, ASIDE) or is_unspaced(row[end]) else 3
        if room < 0 or row[end] == STOP:
            return
