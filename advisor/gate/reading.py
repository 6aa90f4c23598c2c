"""Turning the words of a definition into signals."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from advisor.errors import AdvisorError
from advisor.gate.context import is_denied, is_list_item, is_of_another_job
from advisor.gate.files import BUILT_IN, GuardFile, SignalRule, as_text
from advisor.gate.passages import Passage, Place
from advisor.gate.phrases import BadPhrase, Match, Phrasebook

CLEAR_POINTS = 6
"""Such as three weak phrases, or two clear ones that stand in a list."""
WEAK_POINTS = 4
"""In the description, from phrases that are no signal one by one."""
LEADING_POINTS = 2
"""Extra, for the first word of the description."""

STATED = (Place.NAME, Place.DESCRIPTION)
_ORDER = {place: rank for rank, place in enumerate(Place)}


class Strength(IntEnum):
    NOTHING = 0
    WEAK = 1
    CLEAR = 2


class Hit(Struct, frozen=True):
    """Words of a passage that point to a guard."""

    guard: str
    strength: Strength
    passage: Passage
    first: int
    last: int
    points: int = 0
    beside: tuple[str, ...] = ()
    """Other phrases whose points make this one stronger."""
    named: bool = False
    """The phrase names the role, even if its place or context makes it weak."""
    in_passing: bool = False
    """It is another's job, or one item of a list."""

    @property
    def quote(self) -> str:
        return self.passage.words.quote(self.first, self.last)


class _Meaning(NamedTuple):
    guard: str
    number: int | None
    """Of the rule in its guard; None for the whole guard."""
    places: frozenset[Place] = frozenset()
    exempts: bool = False


class Reader:
    def __init__(self, guards: Mapping[str, GuardFile]) -> None:
        self._book: Phrasebook[_Meaning] = Phrasebook()
        self._rules: dict[_Meaning, SignalRule] = {}
        for path, guard in guards.items():
            try:
                self._add(guard)
            except BadPhrase as error:
                raise AdvisorError(f"Guard file {path}: {error}. See docs/guards.md.") from None
        self.deciding_places = set(STATED).union(*(r.clear_places for r in self._rules.values()))

    def hits(self, passages: Iterable[Passage]) -> list[Hit]:
        """The strongest first. No word is the ground of two hits for one guard."""
        found = self.matches(passages)
        found.sort(key=lambda hit: (-hit.strength, _ORDER[hit.passage.place], -hit.points))
        hits = _distinct(found)
        summed = dict(_add_up(hits))
        hits = [summed.get(hit, hit) for hit in hits]
        return sorted((hit for hit in hits if hit.strength), key=lambda hit: -hit.strength)

    def matches(self, passages: Iterable[Passage]) -> list[Hit]:
        """Every phrase where it stands, also those that overlap or repeat another."""
        return [hit for passage in passages for hit in self._hits_in(passage)]

    def dismissed(self, passages: Iterable[Passage]) -> set[tuple[Passage, int]]:
        """The positions of words that the built-in guards take in a harmless sense or context."""
        found = set()
        for passage in passages:
            for match in self._book.find(passage.words.row, _is_built_in_exemption):
                found |= {(passage, position) for position in match.positions}
            for hit in self._hits_in(passage):
                if hit.guard in BUILT_IN and hit.in_passing:
                    found |= {(passage, position) for position in range(hit.first, hit.last + 1)}
        return found

    def _add(self, guard: GuardFile) -> None:
        lists = {name: as_text(words) for name, words in guard.lists.items()}
        self._book.add(as_text(guard.ignore), _Meaning(guard.id, None, exempts=True), lists)
        for number, rule in enumerate(guard.signals):
            phrases = as_text(rule.phrases)
            if not phrases.strip(", \n") or not rule.places:
                raise BadPhrase("a signal needs phrases, and a place to look for them")
            meaning = _Meaning(guard.id, number, frozenset(rule.places))
            self._rules[meaning] = rule
            self._book.add(phrases, meaning, lists)
            self._book.add(as_text(rule.unless), _Meaning(guard.id, number, exempts=True), lists)

    def _hits_in(self, passage: Passage) -> list[Hit]:
        row = passage.words.row
        matches = list(self._book.find(row, lambda m: not m.exempts and passage.place in m.places))
        if not matches:
            return []
        scopes = {(m.meaning.guard, rule) for m in matches for rule in (None, m.meaning.number)}
        exempt = {
            (match.meaning.guard, match.meaning.number, position)
            for match in self._book.find(row, lambda m: m.exempts and (m.guard, m.number) in scopes)
            for position in match.positions
        }
        return [
            _weigh(self._rules[match.meaning], passage, match)
            for match in matches
            if exempt.isdisjoint(
                (match.meaning.guard, rule, position)
                for rule in (None, match.meaning.number)
                for position in match.positions
            )
        ]


def _is_built_in_exemption(meaning: _Meaning) -> bool:
    return meaning.exempts and meaning.guard in BUILT_IN


def _weigh(rule: SignalRule, passage: Passage, match: Match[_Meaning]) -> Hit:
    if passage.place in rule.clear_places:
        strength, points = Strength.CLEAR, rule.points and rule.points + 1
    elif passage.place in rule.weak_in:
        strength, points = Strength.WEAK, rule.points
    else:
        strength, points = Strength.NOTHING, 1
    first, last = match.positions[0], match.positions[-1]
    named = bool(rule.clear_places)
    hit = Hit(match.meaning.guard, strength, passage, first, last, points, named=named)
    return hit if passage.label else _in_context(hit, rule)


def _in_context(hit: Hit, rule: SignalRule) -> Hit:
    """No context takes a clear phrase below weak: "not" and commas have too many uses."""
    row, described = hit.passage.words.row, hit.passage.place is Place.DESCRIPTION
    weaker = Strength(max(hit.strength - 1, 0))
    if is_of_another_job(row, hit.first):
        return replace(hit, strength=weaker, points=0, in_passing=True)
    if is_denied(row, hit.first):
        return replace(hit, strength=min(hit.strength, Strength.WEAK), points=0)
    if rule.weaker_in_lists and is_list_item(row, hit.first, hit.last):
        points = hit.points if described else min(weaker, 1)
        return replace(hit, strength=weaker, points=points, in_passing=True)
    if described and hit.first == 0 and hit.strength and hit.points:
        return replace(hit, points=hit.points + LEADING_POINTS)
    return hit


def _distinct(hits: Sequence[Hit]) -> list[Hit]:
    taken: set[tuple[object, ...]] = set()
    kept = []
    for hit in hits:
        marks: set[tuple[object, ...]] = {
            (hit.guard, hit.passage, position) for position in range(hit.first, hit.last + 1)
        }
        marks.add((hit.guard, hit.passage.place, hit.passage.label or hit.quote.casefold()))
        if taken.isdisjoint(marks):
            taken |= marks
            kept.append(hit)
    return kept


def _add_up(hits: Sequence[Hit]) -> Iterator[tuple[Hit, Hit]]:
    """The best hit of each guard whose points are enough, and that hit made stronger."""
    settled = {hit.guard for hit in hits if hit.strength is Strength.CLEAR}
    by_guard: dict[str, dict[str, Hit]] = {}
    for hit in hits:
        if hit.points and hit.guard not in settled:
            stems = " ".join(word[:5] for word in hit.passage.words.row[hit.first : hit.last + 1])
            by_guard.setdefault(hit.guard, {}).setdefault(stems, hit)
    for different in by_guard.values():
        best, *others = sorted(different.values(), key=lambda hit: _ORDER[hit.passage.place])
        if strength := _sum_strength([best, *others]):
            beside = tuple(hit.quote for hit in others[:2])
            yield best, replace(best, strength=strength, beside=beside)


def _sum_strength(hits: Sequence[Hit]) -> Strength:
    """The prompt can bear out a weak signal in the name or description, but not replace one."""
    stated = [hit for hit in hits if hit.passage.place in STATED]
    stated_points = sum(hit.points for hit in stated)
    enough = sum(hit.points for hit in hits) >= CLEAR_POINTS
    if stated_points >= CLEAR_POINTS or (enough and any(hit.strength for hit in stated)):
        return Strength.CLEAR
    if any(hit.strength for hit in hits):
        return Strength.NOTHING
    return Strength.WEAK if enough or stated_points >= WEAK_POINTS else Strength.NOTHING
