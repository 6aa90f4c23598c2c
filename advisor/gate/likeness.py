"""How much a definition's wording is like that of labelled agents, by the weights in likeness.tsv.

Phrases find a role that is named. These weights read the company that words keep: they find a role
that is only described, and tell "verify the links" from "verify the claims". training/fit.py writes
them.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from operator import mul

from msgspec import Struct

from advisor.errors import AdvisorError
from advisor.gate.files import BUILT_IN
from advisor.gate.language import grammar
from advisor.gate.passages import Passage, Place
from advisor.gate.words import ASIDE, PAUSE, STOP, is_unspaced
from advisor.places import data_file

COLUMNS = ("guarded", "light", "deep", *BUILT_IN)
BIAS = "(bias)"
"""The row that counts for every text."""
UNIT = 100
"""The file holds hundredths."""

PLACE_WEIGHTS = {Place.NAME: 1, Place.DESCRIPTION: 1.5, Place.INTRODUCTION: 0.8, Place.OPENING: 0.8}
NAME_SHARE = 0.5
"""A name's terms also count as terms of their own, since `scout` says more there than in prose."""
HALF_WEIGHT_AT = 40
"""The word of a description that weighs half as much as its first."""
SHORT_TEXT_LENGTH = 2
"""Added to each passage's length, so that a few words don't speak as loudly as many."""
STEM_LETTERS = 6
WORDS_QUOTED = 3
SECOND_DUTY_FROM = 0.6

_MARKS = (STOP, PAUSE, ASIDE)

Positions = Set[tuple[Passage, int]]


class Likeness(Struct, frozen=True):
    """Scores from 0 to 1. `light` and `deep` suppose that the agent is not guarded."""

    guarded: float
    light: float
    deep: float
    guard: str
    """The likeliest one, if the agent is guarded at all."""
    text: tuple[Passage, ...]
    left_out: Positions

    @property
    def has_second_duty(self) -> bool:
        """One sentence is like a guarded role, which light work around it would drown out."""
        return any(like.guarded >= SECOND_DUTY_FROM for *_, like in self.by_sentence())

    def by_sentence(self) -> Iterator[tuple[Passage, range, "Likeness"]]:
        for passage in self.text:
            if passage.place is not Place.NAME:
                for span in passage.words.sentences():
                    yield passage, span, sentence_likeness(passage, span)

    def telling_words(self, column: str) -> list[tuple[Passage, int, int]]:
        """The different words that raise a score most, each with its first and last position."""
        index, values = COLUMNS.index(column), features(self.text, self.left_out)

        def gain(term: str) -> float:
            return weights[index] * values[term] if (weights := _weights(term)) else 0

        spots = [
            (total, passage, first, last)
            for passage in self.text
            for term, first, last in _terms(passage, self.left_out)
            if (total := gain(term) + gain(_in_name(term)) * (passage.place is Place.NAME)) > 0
        ]
        kept: dict[tuple[Passage, int, int], set[str]] = {}
        for _, passage, first, last in sorted(spots, key=lambda spot: -spot[0]):
            stems = {word[:STEM_LETTERS] for word in passage.words.row[first : last + 1]}
            if len(kept) < WORDS_QUOTED and all(map(stems.isdisjoint, kept.values())):
                kept[passage, first, last] = stems
        return list(kept)


def likeness(passages: Sequence[Passage], left_out: Positions = frozenset()) -> Likeness:
    values = {BIAS: 1.0} | features(passages, left_out)
    known = {term: weights for term in values if (weights := _weights(term))}
    amounts = [values[term] for term in known]
    columns = zip(*known.values(), strict=True)
    guarded, light, deep, *guards = (sum(map(mul, c, amounts)) / UNIT for c in columns)
    guard = BUILT_IN[guards.index(max(guards))]
    scores = _score(guarded), _score(light), _score(deep)
    return Likeness(*scores, guard, _weighed(passages), left_out)


def sentence_likeness(passage: Passage, span: range) -> Likeness:
    """As if these words were the whole description."""
    return likeness([Passage(Place.DESCRIPTION, passage.words.quote(span[0], span[-1]))])


def is_weighed(passage: Passage) -> bool:
    """A score says nothing about words that have no weights."""
    return any(_weights(term) for term, _, _ in _terms(passage, frozenset()))


def worded_like(kind: str, words: Sequence[tuple[Passage, int, int]]) -> str:
    quotes = ", ".join(f'"{passage.words.quote(first, last)}"' for passage, first, last in words)
    return f"it is worded like {kind} ({quotes})"


def features(passages: Sequence[Passage], left_out: Positions = frozenset()) -> dict[str, float]:
    """Each passage is scaled to a like length, so a long prompt can't outvote a description."""
    found: dict[str, float] = defaultdict(float)
    for passage in _weighed(passages):
        own: dict[str, float] = {}
        fades = passage.place is Place.DESCRIPTION
        for term, first, _ in _terms(passage, left_out):
            own.setdefault(term, 1 / (1 + first / HALF_WEIGHT_AT) if fades else 1)
        length = math.hypot(*own.values(), 0 if passage.place is Place.NAME else SHORT_TEXT_LENGTH)
        for term, value in own.items():
            found[term] += PLACE_WEIGHTS[passage.place] * value / length
            if passage.place is Place.NAME:
                found[_in_name(term)] += NAME_SHARE * value / length
    return found


def _weighed(passages: Sequence[Passage]) -> tuple[Passage, ...]:
    """Of a name's spellings, the one parted at its capitals."""
    return tuple({p.place: p for p in passages if p.place in PLACE_WEIGHTS}.values())


def _in_name(term: str) -> str:
    return f"name:{term}"


def _score(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _terms(passage: Passage, left_out: Positions) -> Iterator[tuple[str, int, int]]:
    """Stems and pairs of stems. Of scripts without spaces, pairs of characters."""
    row, glue = passage.words.row, grammar().glue
    if left_out:
        row = [STOP if (passage, at) in left_out else word for at, word in enumerate(row)]
    for position, (word, after) in enumerate(zip(row, (*row[1:], STOP), strict=False)):
        if word in _MARKS or word.isdigit():
            continue
        stem, unspaced = word[:STEM_LETTERS], is_unspaced(word)
        if not unspaced and word not in glue:
            yield stem, position, position
        if after in _MARKS or (word in glue and after in glue):
            continue
        if is_unspaced(after) == unspaced:
            yield f"{stem} {after[:STEM_LETTERS]}", position, position + 1


@cache
def _weights(term: str) -> tuple[int, ...]:
    return tuple(map(int, _table().get(term, "").split()))


@cache
def _table() -> Mapping[str, str]:
    """A row's numbers stay text until a definition has its term, which keeps start-up short."""
    path = data_file("advisor.gate", "likeness.tsv")
    try:
        cells = path.read_text(encoding="utf-8").replace("\n", "\t").split("\t")
    except (OSError, UnicodeError):
        cells = []
    table = dict(zip(cells[::2], cells[1::2], strict=False))
    if BIAS not in table:  # It is the last row.
        raise AdvisorError(f"{path} is missing or damaged. Install advisor again.")
    return table
