"""What the words around a phrase say about it: that it is denied, or one item among many."""

from collections.abc import Sequence

from advisor.gate.language import grammar
from advisor.gate.words import PAUSE, STOP, is_unspaced

LIST_ITEMS = 3
SENTENCE_WORDS = 12
"""How far a list is followed to either side."""


def is_list_item(row: Sequence[str], first: int, last: int) -> bool:
    """Like "security" in "checks style, security and speed". A text's first word is its theme."""
    scale = 2 if is_unspaced(row[first]) else 1
    before = _words_before(row, first, scale * SENTENCE_WORDS)
    after = _to_stop(row[last + 1 : last + 1 + scale * SENTENCE_WORDS])
    own = row[first : last + 1]
    beside = [*before[: 2 * scale], *after[: 2 * scale]]
    if PAUSE not in own and (first == 0 or not any(map(_parts_items, beside))):
        return False
    marks = "".join("," if _parts_items(word) else " " for word in (*before[::-1], *own, *after))
    return 1 + len(marks.split()) >= LIST_ITEMS


def is_denied(row: Sequence[str], first: int) -> bool:
    """Like "does not handle refunds"."""
    before = _words_before(row, first, 3)
    return PAUSE not in before and not grammar().denials.isdisjoint(before)


def is_of_another_job(row: Sequence[str], first: int) -> bool:
    """Like "use after the review", "never judges" or "not for design or review"."""
    words = grammar()
    before = _words_before(row, first, SENTENCE_WORDS)
    if (before and before[0] in words.denials) or _says_what_it_is_not_for(row, first):
        return True
    near = before[:3]
    occasion = PAUSE not in near and not words.occasions.isdisjoint(near)
    return occasion and not words.orders.isdisjoint(before)


def _says_what_it_is_not_for(row: Sequence[str], position: int) -> bool:
    """The sentence opens so, and has not turned since, as in "not for style, but for security"."""
    words = grammar()
    sentence = _words_before(row, position, 2 * SENTENCE_WORDS)[::-1]
    opening = " ".join(sentence[:5]) + " "
    return opening.startswith(words.disclaimers) and words.turns.isdisjoint(sentence)


def _words_before(row: Sequence[str], position: int, most: int) -> Sequence[str]:
    """In the same sentence, the nearest first."""
    return _to_stop(row[max(0, position - most) : position][::-1])


def _to_stop(words: Sequence[str]) -> Sequence[str]:
    return words[: words.index(STOP)] if STOP in words else words


def _parts_items(word: str) -> bool:
    return word == PAUSE or word in grammar().joints
