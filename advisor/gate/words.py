"""Text as a row of words that compare equal across case, accents and scripts' variants."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from advisor.gate.han import SIMPLIFIED

STOP = "."
PAUSE = ","
ASIDE = ":"
_MARKS = {"stop": STOP, "pause": PAUSE, "aside": ASIDE}

# Chinese, Japanese and Korean don't set stems apart with spaces, so each character is a word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_WORD = re.compile(
    r"(?P<stop>[.!?;](?!\w)|[。|]|\n[ \t\r]*(?=[\n#>]|[-*+] |\d+[.)] ))"
    r"|(?P<pause>[,、・;])|(?P<aside>[:()—]| - )"
    rf"|[^\W_{UNSPACED}]+|[^\W_]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=[a-z])(?=\d)")


def fold(text: str) -> str:
    """Lower case with no accents, so that `Ödeme`, `ödeme` and `odeme` are one word."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", bare).replace("ı", "i").translate(SIMPLIFIED)


def unhump(name: str) -> str:
    """`createRefund` as `create Refund`."""
    return _HUMP.sub(" ", name)


def is_unspaced(word: str) -> bool:
    return word >= "\u3040"


_fold_word = cache(fold)


class Words:
    """The words of a text, with STOP after a sentence, PAUSE for a comma, ASIDE for a bracket."""

    def __init__(self, text: str) -> None:
        self.text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
        self._found = list(_WORD.finditer(self.text))
        self.row = [
            _MARKS[found.lastgroup] if found.lastgroup else _fold_word(found[0])
            for found in self._found
        ]

    def quote(self, first: int, last: int) -> str:
        """Those words as they were written, on one line."""
        return " ".join(self.text[self._found[first].start() : self._found[last].end()].split())

    def sentences(self) -> Iterator[range]:
        """The positions of each sentence's words."""
        stops = [at for at, word in enumerate(self.row) if word == STOP]
        spans = pairwise([-1, *stops, len(self.row)])
        return filter(None, (range(before + 1, after) for before, after in spans))

    def lines_before(self, position: int) -> int:
        return self.text.count("\n", 0, self._found[position].start())
