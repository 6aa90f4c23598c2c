"""What a definition's whole wording adds to the phrases of the built-in guards.

It can add a weak signal, and tell that a lone weak word is none. It never touches a clear signal.
The thresholds come from cross-validation on the training data.
"""

from collections.abc import Sequence

from advisor.agents.records import Definition
from advisor.gate.files import BUILT_IN
from advisor.gate.language import grammar
from advisor.gate.likeness import STEM_LETTERS, Likeness, Positions, likeness, quoted
from advisor.gate.passages import Passage, Place, line_of
from advisor.gate.reading import Hit, Reader
from advisor.gate.records import Signal

GUARDED_FROM = 0.7
REST_GUARDED_FROM = 0.5
"""Without the strongest word. What one word means is for the phrases to say."""
HARMLESS_SENTENCE_BELOW = 0.4
"""So that the light work around a sentence can't drown out a second duty in it."""


def leaves_doubt(hits: Sequence[Hit]) -> bool:
    """The phrases found nothing, or only words with many senses."""
    return all(hit.guard in BUILT_IN and hit.is_stray_word for hit in hits)


def are_harmless(hits: Sequence[Hit], like: Likeness) -> bool:
    sentences = (Passage(Place.DESCRIPTION, h.passage.words.sentence(h.first)) for h in hits)
    return like.harmless and all(
        likeness([sentence]).guarded < HARMLESS_SENTENCE_BELOW for sentence in sentences
    )


def resemblance(definition: Definition, like: Likeness, reader: Reader) -> Signal | None:
    """Words that the phrases took in another sense, or in passing, don't count."""
    if like.guarded < GUARDED_FROM:
        return None
    like = likeness(like.text, reader.dismissed(like.text))
    if like.guarded < GUARDED_FROM:
        return None
    words = like.telling_words("guarded")
    rest = likeness(like.text, {*like.left_out, *_occurrences(like.text, *words[0])})
    if rest.guarded < REST_GUARDED_FROM:
        return None
    evidence = f"it is worded like such agents ({quoted(words)})"
    return Signal(like.guard, False, evidence, line_of(definition, *words[0]))


def _occurrences(text: Sequence[Passage], passage: Passage, first: int, last: int) -> Positions:
    own = set(passage.words.row[first : last + 1]) - grammar().glue
    stems = {word[:STEM_LETTERS] for word in own}
    return {
        (each, position)
        for each in text
        for position, word in enumerate(each.words.row)
        if word[:STEM_LETTERS] in stems
    }
