"""Turning the words of a definition into signals."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from advisor.errors import AdvisorError
from advisor.gate.files import GuardFile, SignalRule, as_text
from advisor.gate.language import grammar
from advisor.gate.passages import Passage, Place
from advisor.gate.phrases import BadPhrase, Match, Phrasebook
from advisor.gate.words import PAUSE, STOP

ENOUGH_HINTS = 3
"""This many different weak phrases that add up make a clear signal."""

_ORDER = {place: rank for rank, place in enumerate(Place)}


class Strength(IntEnum):
    NOTHING = 0
    WEAK = 1
    CLEAR = 2


@dataclass(frozen=True)
class Hit:
    """Words of a passage that point to a guard."""

    guard: str
    strength: Strength
    passage: Passage
    first: int
    last: int
    adds_up: bool = False
    beside: tuple[str, ...] = ()
    """The other weak phrases that make this one clear."""

    @property
    def quote(self) -> str:
        return self.passage.words.quote(self.first, self.last)


# A rule of None marks words that the guard ignores.
Meaning = tuple[str, SignalRule | None]


class Reader:
    def __init__(self, guards: Mapping[str, GuardFile]) -> None:
        self._book: Phrasebook[Meaning] = Phrasebook()
        for path, guard in guards.items():
            lists = {name: as_text(words) for name, words in guard.lists.items()}
            try:
                self._book.add(as_text(guard.ignore), (guard.id, None), lists)
                for rule in guard.signals:
                    phrases = as_text(rule.phrases)
                    if not phrases.strip(", \n") or not (rule.clear_places or rule.weak_in):
                        raise BadPhrase("a signal needs phrases, and a place to look for them")
                    self._book.add(phrases, (guard.id, rule), lists)
            except BadPhrase as error:
                raise AdvisorError(f"Guard file {path}: {error}. See docs/guards.md.") from None

    def hits(self, passages: Iterable[Passage]) -> list[Hit]:
        """The strongest first. No word is the ground of two hits for one guard."""
        found = [hit for passage in passages for hit in self._hits_in(passage)]
        found.sort(key=lambda hit: (-hit.strength, _ORDER[hit.passage.place]))
        distinct = _distinct(found)
        summed = list(_add_up(distinct))
        alone = [hit for hit in distinct if hit.strength]
        replaced = {(hit.guard, hit.passage, hit.first) for hit in summed}
        rest = [hit for hit in alone if (hit.guard, hit.passage, hit.first) not in replaced]
        return sorted(summed + rest, key=lambda hit: -hit.strength)

    def _hits_in(self, passage: Passage) -> Iterator[Hit]:
        matches = list(self._book.find(passage.words.row))
        ignored = {
            (match.meaning[0], position)
            for match in matches
            if match.meaning[1] is None
            for position in match.positions
        }
        for match in matches:
            guard, rule = match.meaning
            if rule is None or passage.place not in (*rule.clear_places, *rule.weak_in):
                continue
            if not any((guard, position) in ignored for position in match.positions):
                strength = _strength(rule, passage, match)
                first, last = match.positions[0], match.positions[-1]
                counts = rule.adds_up and (strength > 0 or passage.place is Place.DESCRIPTION)
                yield Hit(guard, strength, passage, first, last, counts)


def _strength(rule: SignalRule, passage: Passage, match: Match[Meaning]) -> Strength:
    strength = Strength.CLEAR if passage.place in rule.clear_places else Strength.WEAK
    if passage.label:
        return strength
    row, first, last = passage.words.row, match.positions[0], match.positions[-1]
    if rule.weaker_in_lists and _is_list_item(row, first, last):
        return Strength(strength - 1)
    return Strength.WEAK if _is_denied(row, first) else strength


def _is_list_item(row: Sequence[str], first: int, last: int) -> bool:
    """Like "security" in "checks style, security and speed". A text's first words are its theme."""
    joints = grammar().joints
    near = 4 if row[first] >= "\u3040" else 2
    before, after = _sentence_before(row, first, near), row[last + 1 : last + 1 + near]
    after = after[: after.index(STOP)] if STOP in after else after
    return first > 0 and any(word == PAUSE or word in joints for word in (*before, *after))


def _is_denied(row: Sequence[str], first: int) -> bool:
    """Like "does not handle refunds". It stays a weak signal, since "not" has many uses."""
    before = _sentence_before(row, first, 3)
    return PAUSE not in before and not grammar().denials.isdisjoint(before)


def _sentence_before(row: Sequence[str], position: int, most: int) -> Sequence[str]:
    before = row[max(0, position - most) : position][::-1]
    return before[: before.index(STOP)] if STOP in before else before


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


def _add_up(hits: Sequence[Hit]) -> Iterator[Hit]:
    """One clear hit for each guard that has none, but has enough different weak ones."""
    settled = {hit.guard for hit in hits if hit.strength is Strength.CLEAR}
    hints: dict[str, dict[str, Hit]] = {}
    for hit in hits:
        if hit.adds_up and hit.guard not in settled:
            stems = " ".join(word[:5] for word in hit.passage.words.row[hit.first : hit.last + 1])
            hints.setdefault(hit.guard, {}).setdefault(stems, hit)
    for different in hints.values():
        best, *others = different.values()
        if len(different) >= ENOUGH_HINTS and best.passage.place in (Place.NAME, Place.DESCRIPTION):
            beside = tuple(hit.quote for hit in others[: ENOUGH_HINTS - 1])
            yield replace(best, strength=Strength.CLEAR, beside=beside)
