"""A source file's text, which turns back into the very same bytes."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from advisor.clinic.records import Splice

BOM = "\ufeff"
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_UNDECODED = re.compile("[\udc80-\udcff]")


class Source:
    """Lines count from 1 and keep their ends. `text` is without the byte order mark."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        decoded = data.decode(errors="surrogateescape")
        self._mark = BOM if decoded.startswith(BOM) else ""
        self.text = decoded.removeprefix(BOM)

    @classmethod
    def read(cls, path: Path) -> "Source":
        return cls(path.read_bytes())

    @cached_property
    def lines(self) -> list[str]:
        return split_lines(self.text)

    @cached_property
    def newline(self) -> str:
        return "\r\n" if self.lines and self.lines[0].endswith("\r\n") else "\n"

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(map(len, self.lines))]

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def start_of(self, line: int) -> int:
        return self._starts[min(max(line, 1), len(self._starts)) - 1]

    def spliced(self, splices: Iterable[Splice]) -> "Source":
        """The splices must not overlap."""
        text = self.text
        for splice in sorted(set(splices), reverse=True):
            text = text[: splice.start] + splice.text + text[splice.end :]
        return Source((self._mark + text).encode(errors="surrogateescape"))

    def with_own_line_ends(self, text: str) -> str:
        return text.replace("\r\n", "\n").replace("\n", self.newline)


def split_lines(text: str) -> list[str]:
    """Unlike `str.splitlines`, and like the analyzers, this takes no form feed for a line end."""
    return _LINE.findall(text)


def readable(text: str) -> str:
    """With U+FFFD for each byte that was not UTF-8, so that offsets still hold."""
    return _UNDECODED.sub("\ufffd", text)
