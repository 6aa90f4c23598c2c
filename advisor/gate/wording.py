"""What a definition's whole wording adds to the phrases of the built-in guards.

It settles what the phrases leave open, and never touches a phrase that is clear by itself. The
thresholds come from cross-validation on the training data.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from advisor.agents.records import Definition
from advisor.gate.files import BUILT_IN
from advisor.gate.language import grammar
from advisor.gate.likeness import (
    STEM_LETTERS,
    Likeness,
    Positions,
    is_weighed,
    likeness,
    sentence_likeness,
    worded_like,
)
from advisor.gate.passages import Passage, Place, line_of, passages
from advisor.gate.reading import STATED, Hit, Reader, Strength
from advisor.gate.records import Signal
from advisor.gate.words import is_unspaced

GUARDED_FROM = 0.7
SENTENCE_GUARDED_FROM = 0.8
REST_GUARDED_FROM = 0.5
"""Without the strongest word. What one word means is for the phrases to say."""
HARMLESS_BELOW = 0.05
HARMLESS_SENTENCE_BELOW = 0.3
"""Of the sentence that holds a stray word."""
HARMLESS_LIGHT_FROM = 0.3


class Weighed(NamedTuple):
    hits: Sequence[Hit]
    stray: Sequence[Hit] = ()
    resemblance: Signal | None = None


def weigh(definition: Definition, hits: Sequence[Hit], reader: Reader) -> Weighed:
    if any(hit.strength is Strength.CLEAR and not hit.beside for hit in hits):
        return Weighed(hits)
    like = likeness(passages(definition))
    if not hits:
        signal = _resemblance(definition, hits, like, reader) or _duty(definition, like, reader)
        return Weighed(hits, resemblance=signal)
    if like.guarded >= HARMLESS_BELOW:
        return Weighed(hits, resemblance=_resemblance(definition, hits, like, reader))
    if like.light >= HARMLESS_LIGHT_FROM and _are_stray(definition, hits, like, reader):
        return Weighed((), stray=hits)
    # Weak phrases add up to a clear signal only where the rest of the wording allows it.
    return Weighed([replace(h, strength=Strength.WEAK) if h.guard in BUILT_IN else h for h in hits])


def _are_stray(definition: Definition, hits: Sequence[Hit], like: Likeness, reader: Reader) -> bool:
    """A hit also stands for the longer phrases around it, and for the same word further on."""
    return (
        all(map(_is_stray, hits))
        and all(_is_stray(hit) for hit in reader.matches(passages(definition)) if hit.strength)
        and not like.has_second_duty
    )


def _is_stray(hit: Hit) -> bool:
    """One word with many senses, such as "verify". A word for handing out work is never one."""
    place, words = hit.passage.place, hit.passage.words
    own = (sentence_likeness(hit.passage, span) for span in words.sentences() if hit.first in span)
    return (
        hit.guard in BUILT_IN
        and hit.guard != "orchestrator"
        and hit.last - hit.first < (2 if is_unspaced(words.row[hit.first]) else 1)
        and not hit.beside
        and (place is Place.BODY if hit.named else place is not Place.TOOLS)
        and is_weighed(Passage(place, hit.quote))
        and any(sentence.guarded < HARMLESS_SENTENCE_BELOW for sentence in own)
    )


def _resemblance(
    definition: Definition, hits: Sequence[Hit], like: Likeness, reader: Reader
) -> Signal | None:
    """Weak, unless it bears out a weak signal in the name or description."""
    if any(hit.strength is Strength.CLEAR for hit in hits):
        return None
    if not (words := _guarded_words(like, GUARDED_FROM, reader)):
        return None
    stated = [h for h in hits if h.guard in BUILT_IN and h.passage.place in STATED and not h.beside]
    alike = worded_like("guarded agents", words)
    if not stated:
        return Signal(like.guard, False, alike, line_of(definition, *words[0]))
    hit = max(stated, key=lambda hit: hit.guard == like.guard)
    evidence = f'{hit.passage.place} says "{hit.quote}", and {alike}'
    return Signal(hit.guard, True, evidence, line_of(definition, hit.passage, hit.first, hit.last))


def _duty(definition: Definition, whole: Likeness, reader: Reader) -> Signal | None:
    """One sentence that is like a guarded role, whatever the others say."""
    for passage, span, like in whole.by_sentence():
        if words := _guarded_words(like, SENTENCE_GUARDED_FROM, reader):
            evidence = f"in one sentence {worded_like('guarded agents', words)}"
            return Signal(
                like.guard, False, evidence, line_of(definition, passage, span[0], span[0])
            )
    return None


def _guarded_words(like: Likeness, least: float, reader: Reader) -> list[tuple[Passage, int, int]]:
    """None count that the phrases took in another sense, or in passing."""
    if like.guarded < least:
        return []
    like = likeness(like.text, reader.dismissed(like.text))
    if like.guarded < least or not (words := like.telling_words("guarded")):
        return []
    rest = likeness(like.text, {*like.left_out, *_occurrences(like.text, *words[0])})
    return words if rest.guarded >= REST_GUARDED_FROM else []


def _occurrences(text: Sequence[Passage], passage: Passage, first: int, last: int) -> Positions:
    own = set(passage.words.row[first : last + 1]) - grammar().glue
    stems = {word[:STEM_LETTERS] for word in own}
    return {
        (each, position)
        for each in text
        for position, word in enumerate(each.words.row)
        if word[:STEM_LETTERS] in stems
    }
