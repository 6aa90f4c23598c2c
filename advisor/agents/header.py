"""Cutting the frontmatter out of an agent file and loading it, by the client's rules."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from itertools import chain
from typing import Any

from frontmatter.default_handlers import BaseHandler
from msgspec import Struct

from advisor.agents import causes
from advisor.agents.keys import KEYS
from advisor.agents.repair import repairs
from advisor.agents.yaml_reader import BadYaml, Entry, read_yaml

Splice = tuple[int, int, str]
"""The text from one offset to another, and what replaces it."""

FENCE = "---"
_CLOSING_LINE = re.compile(r"^---[ \t\r]*$", re.MULTILINE)
_KEY_LINE = re.compile(r"[\w-]+:(?:\s|$)|[ \t]+\S|- ")


class BadHeader(Exception):
    """The client finds no frontmatter that it can use."""

    def __init__(self, cause: str, line: int, fix: str) -> None:
        super().__init__(cause)
        self.cause, self.line, self.fix = cause, line, fix


class Header(Struct, frozen=True):
    """Loaded frontmatter. Offsets are into `text`."""

    text: str
    """The whole file. `to_bytes` gives the original back, whatever its encoding."""
    start: int
    end: int
    """Where the closing `---` is."""
    fields: Mapping[str, object]
    entries: tuple[Entry, ...]
    faults: tuple[int, ...]
    """The line at which each failed try stopped: none for valid YAML, one for each repair."""

    def line_at(self, offset: int) -> int:
        return causes.line_at(self.text, offset)

    def entry(self, key: str) -> Entry | None:
        """Of duplicates, the one that counts."""
        return next((entry for entry in reversed(self.entries) if entry.key == key), None)

    def value_end(self, entry: Entry) -> int:
        """Without the line end that belongs to a block."""
        return entry.start + len(self.text[entry.start : entry.end].rstrip())

    @property
    def body_start(self) -> int:
        return len(self.text) - len(self.text[self.end + len(FENCE) :].lstrip())

    @property
    def lost_keys(self) -> list[str]:
        """The client's keys that a stray `---` cuts off."""
        named = re.findall(r"^(\w+)[ \t]*:", self._lost(), re.MULTILINE)
        return [key for key in dict.fromkeys(named) if key in KEYS and key not in self.fields]

    def defuse_fence(self) -> Splice | None:
        """If the block ends at dashes inside a value: the edit that shortens them to two."""
        if self.text[self.end - 1] == "\n" or not self._lost():
            return None
        return self.end, len(self.text) - len(self.text[self.end :].lstrip("-")), "--"

    def _lost(self) -> str:
        """What was meant as frontmatter but lies behind a stray `---`, from that `---` on."""
        rest, is_proper = self.text[self.end :], self.text[self.end - 1] == "\n"
        # After a proper `---` a prompt may hold examples, so only unbroken keys count.
        if is_proper and not _KEY_LINE.match(rest.partition("\n")[2]):
            return ""
        closing = _CLOSING_LINE.search(rest, len(FENCE))
        meant = rest[: closing.start()] if closing else ""
        lines = meant.strip().split("\n")[1:]
        return "" if is_proper and not all(map(_KEY_LINE.match, lines)) else meant


class ClientHandler(BaseHandler):
    """python-frontmatter's handler for agent files. After `load`, it knows where things are."""

    FM_BOUNDARY: re.Pattern[str] = re.compile(r"\ufeff?---\s*\n")
    START_DELIMITER = END_DELIMITER = FENCE

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.failures: list[BadYaml] = []
        """One for each try that failed."""

    def split(self, text: str) -> tuple[str, str]:
        """The block ends at the first `---`, even in the middle of a line."""
        _, rest = self.FM_BOUNDARY.split(text, 1)
        block, body = rest.split(FENCE, 1)
        return block, body

    def load(self, fm: str) -> dict[str, Any]:
        for attempt in chain([fm], repairs(fm)):
            place = partial(_original_offset, fm, attempt)
            try:
                data, entries = read_yaml(attempt)
            except BadYaml as error:
                self.failures.append(BadYaml(str(error), place(error.at)))
            else:
                self.entries = [_moved(entry, place) for entry in entries]
                return data if isinstance(data, dict) else {}
        raise self.failures[-1]


def to_text(source: bytes) -> str:
    return source.decode("utf-8", "surrogateescape")


def to_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def spliced(text: str, splice: Splice) -> bytes:
    start, end, new = splice
    return to_bytes(text[:start] + new + text[end:])


@lru_cache(maxsize=4)
def read_header(source: bytes) -> Header:
    """Raises BadHeader with the cause."""
    text, handler = to_text(source), ClientHandler()
    if not handler.detect(text):
        raise BadHeader(*causes.no_opening(text))
    try:
        block, body = handler.split(text)
    except ValueError:
        raise BadHeader(*causes.no_closing(text)) from None
    end = len(text) - len(body) - len(FENCE)
    start = end - len(block)
    if len(block) > causes.MAX_BLOCK:
        raise BadHeader(*causes.too_long())
    try:
        fields = handler.load(block)
    except BadYaml as error:
        first, last = start + handler.failures[0].at, start + error.at
        raise BadHeader(*causes.bad_yaml(text, end, first, last, str(error))) from None
    entries = tuple(_moved(entry, start.__add__) for entry in handler.entries)
    faults = tuple(causes.line_at(text, start + failure.at) for failure in handler.failures)
    return Header(text, start, end, fields, entries, faults)


def try_header(source: bytes) -> Header | None:
    try:
        return read_header(source)
    except BadHeader:
        return None


def _moved(entry: Entry, move: Callable[[int], int]) -> Entry:
    return Entry(entry.key, *map(move, (entry.start, entry.key_end, entry.value_start, entry.end)))


def _original_offset(block: str, repaired: str, offset: int) -> int:
    """A repair keeps each line, the place of its key, and the start and end of its value."""
    if repaired is block:
        return offset
    number = repaired.count("\n", 0, offset)
    *above, line = block.split("\n", number + 1)[: number + 1]
    column = offset - repaired.rfind("\n", 0, offset) - 1 - (len(line) - len(line.lstrip("\t")))
    return sum(map(len, above)) + number + max(0, min(column, len(line.removesuffix("\r"))))
