"""The context packet: the lines around a finding that a model needs, and no more."""

import re
from dataclasses import dataclass

from advisor.clinic.records import Finding
from advisor.clinic.source import Source, readable

MAX_LINES = 40
MAX_CHARS = 6_000
_MARGIN = 7
_TOP_LEVEL_MARGIN = 2
_FUNCTION = re.compile(
    r"""\s*(?!(?:if|for|while|switch|catch|with|return|await|elif|else|except|match|case)\b)
    (?:(?:async\s+)?def\s | .*\bfunction\b | (?:\w+\s+)*(?:const|let|var)\s.*=>\s*[{(]?\s*$
      |(?:[a-z]+\s+)*[#*]?[\w$]+\s*(?:<.*>)?\(.*\{\s*$)""",
    re.VERBOSE,
)
_CLOSER = (")", "]", "}", ">")


@dataclass(frozen=True)
class Packet:
    first_line: int
    last_line: int
    snippet: str
    exact: bool
    """The snippet is those very lines: not cut short, and all of it UTF-8."""

    def overlaps(self, other: "Packet") -> bool:
        return self.first_line <= other.last_line and other.first_line <= self.last_line


def packet_for(finding: Finding, source: Source) -> Packet:
    """The enclosing function if it is short, else the nearest lines. Blocks go by indentation."""
    line = min(max(finding.line, 1), max(len(source.lines), 1))
    for first, last in (_enclosing(source, line), (line, line)):
        text = "".join(source.lines[first - 1 : last])
        if len(text) <= MAX_CHARS:
            return Packet(first, last, readable(text), readable(text) == text and "\0" not in text)
    start = max(finding.column - MAX_CHARS // 20, 0)
    return Packet(line, line, readable(text[start : start + MAX_CHARS // 10]), exact=False)


def _enclosing(source: Source, line: int) -> tuple[int, int]:
    heads = _heads(source, line)
    function = next((head for head in heads if _FUNCTION.match(source.line(head)[:500])), None)
    first = function or heads[-1]
    last = _block_end(source, first)
    if last - first >= MAX_LINES or last < line:
        first, last = max(first, line - _MARGIN), min(max(last, line), line + _MARGIN)
    elif first == last:
        return _neighbours(source, line, -1), _neighbours(source, line, 1)
    while first < line and not source.line(first).strip():
        first += 1
    while last > line and not source.line(last).strip():
        last -= 1
    return first, last


def _heads(source: Source, line: int) -> list[int]:
    """The line, and the first line of each block around it, from the inside out."""
    heads, depth = [line], _depth(source.line(line))
    for number in range(line - 1, 0, -1):
        if depth == 0:
            break
        text = source.line(number)
        if _is_code(text) and _depth(text) < depth:
            depth = _depth(text)
            if not text.lstrip().startswith(_CLOSER):
                heads.append(number)
    return heads


def _block_end(source: Source, head: int) -> int:
    depth, last = _depth(source.line(head)), head
    for number in range(head + 1, len(source.lines) + 1):
        text = source.line(number)
        if _is_code(text):
            if _depth(text) <= depth:
                break
            last = number
    return last


def _neighbours(source: Source, line: int, step: int) -> int:
    """A one-line statement comes with those that touch it."""
    edge = line
    while abs(edge - line) < _TOP_LEVEL_MARGIN and source.line(edge + step).strip():
        edge += step
    return edge


def _depth(text: str) -> float:
    """A line that opens with a closing bracket is still inside its block."""
    code = text.lstrip()
    return len(text) - len(code) + (0.5 if code.startswith(_CLOSER) else 0)


def _is_code(text: str) -> bool:
    return bool(text.strip()) and not text.lstrip().startswith(("# ", "//", "/*", "*"))
