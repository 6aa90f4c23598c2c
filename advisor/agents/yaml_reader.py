"""YAML as the client's parser reads it, with the place of each top-level entry.

ruamel.yaml parses whatever libyaml can't be trusted with, and names every fault. Values are built
here from their events, because the client keeps to YAML 1.2's core schema (no dates, no `yes`),
lets the last duplicate key win and ignores tags.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

MAX_DEPTH = 64
MAX_SIZE = 2_000_000
"""Characters and values, with aliases expanded."""

# The client takes these as ordinary text and ruamel.yaml does not, so they are parsed as
# private-use stand-ins: control characters, Unicode's line breaks, undecodable bytes, most tabs.
_AWKWARD = re.compile(
    "[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\udc80-\udcff\ufffe\uffff]"
    r"|(?<=[^\s:,\[{'\"?-]) *+\t[ \t]*+(?=[^\s#:,\]}])"
)
# The same goes for a tab right after the indentation, and a comma that starts a value.
_AWKWARD_START = re.compile(r"^(?: +\t(?=[ \t]*[^\s#])| *+(?:[\w-]+: +|- +)+,)", re.MULTILINE)
_TOO_DEEP = f"values nested more than {MAX_DEPTH} deep"
_BRACKETS = re.compile(rf"(?:[\[{{] *+){{{MAX_DEPTH}}}")
"""ruamel.yaml takes seconds to look ahead through these."""
_SHIFT = 0x100000
_STAND_IN = re.compile("[\U00100000-\U0010ffff]")
_UNUSUAL = re.compile(r"^(?:%|\.\.\.)|\ufeff|\r(?!\n)|[|>][-+]?[\d#]", re.MULTILINE)
_COLON = "mapping values are not allowed"
_PLAIN_LINES = re.compile(r"(?:\w[\w-]{0,63}: \w[^\n]*+\n?)++")
_NUMBER = re.compile(r"[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?", re.ASCII)
_CONSTANTS: dict[str, object] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **{sign + word: float(sign + "inf") for sign in ("", "+", "-") for word in (".inf", ".Inf")},
}


class BadYaml(Exception):
    def __init__(self, problem: str, at: int) -> None:
        super().__init__(problem)
        self.at = at


class Entry(Struct, frozen=True):
    """A top-level key, and offsets into the text."""

    key: str
    start: int
    key_end: int
    value_start: int
    end: int


def read_yaml(text: str, quick: bool = True) -> tuple[object, list[Entry]]:
    """The one document in `text`. Raises BadYaml where the client's parser would fail."""
    if found := re.search(r"^\t|\x00", text, re.MULTILINE):
        problem = "a tab as indentation" if found[0] == "\t" else "a NUL character"
        raise BadYaml(problem, found.start())
    if found := _BRACKETS.search(text):
        raise BadYaml(_TOO_DEEP, found.start())
    masked = _AWKWARD_START.sub(lambda match: match[0][:-1] + _hide(match[0][-1]), text)
    masked = _AWKWARD.sub(lambda match: _hide(match[0]), masked).replace("\t", " ")
    if quick and (stream := _everyday_events(masked)):
        builder = _Builder(masked, iter(stream))
        return builder.document(), builder.entries
    from ruamel.yaml import YAML
    from ruamel.yaml.error import MarkedYAMLError

    builder = _Builder(masked, YAML(typ="safe", pure=True).parse(masked))
    try:
        return builder.document(), builder.entries
    except MarkedYAMLError as error:
        stop = (error.problem_mark or error.context_mark).index
        unclosed = error.context_mark and stop >= len(text.rstrip())
        lone_text = error.context == "while scanning a simple key"
        at = error.context_mark.index if unclosed or lone_text else stop
        raise BadYaml(str(error.problem or error.context), at) from None
    except (ValueError, OverflowError, AssertionError):
        raise BadYaml("an escape or directive that YAML does not have", builder.end) from None


def _everyday_events(text: str) -> list[Any] | None:
    """From libyaml, which is 30 times quicker, for text that YAML 1.1 and 1.2 read alike."""
    if _UNUSUAL.search(text):
        return None
    try:
        stream = list(yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
    except yaml.MarkedYAMLError as error:
        # By far the commonest fault, an unquoted `: `, where nothing odd comes before it.
        at = error.problem_mark.index if error.problem_mark else 0
        if str(error.problem).startswith(_COLON) and _PLAIN_LINES.fullmatch(text, 0, at):
            raise BadYaml(f"{_COLON} here", at) from None
        return None
    except (yaml.YAMLError, ValueError):
        return None
    in_flow = False
    for event in stream:
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            return None
        if isinstance(event, yaml.ScalarEvent):
            if not event.style and (not event.value or (in_flow and ":" in event.value)):
                return None
        elif in_flow and not isinstance(event, yaml.SequenceEndEvent):
            return None
        else:
            in_flow = bool(getattr(event, "flow_style", False))
            if in_flow and isinstance(event, yaml.MappingStartEvent):
                return None
    return stream


def _hide(text: str) -> str:
    return "".join(chr(_SHIFT + ord(character)) for character in text)


def _reveal(text: str) -> str:
    if text.isascii():
        return text
    # Escaped surrogate pairs are joined, and undecodable bytes replaced, as in JavaScript.
    text = _STAND_IN.sub(lambda match: chr(ord(match[0]) - _SHIFT), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _plain_value(text: str) -> object:
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if re.fullmatch(r"0x[0-9a-fA-F]{1,64}|0o[0-7]{1,64}", text):
        return int(text, 0)
    if _NUMBER.fullmatch(text):
        return int(text) if text.lstrip("+-").isdigit() and len(text) < 64 else float(text)
    return text


def _kind(event: object) -> str:
    """The two parsers have their own classes of event, under the same names."""
    return type(event).__name__


class _Builder:
    def __init__(self, text: str, stream: Iterator[Any]) -> None:
        self.entries: list[Entry] = []
        self.end = 0
        """Where the last value ended."""
        self._text = text
        self._stream = stream
        self._anchors: dict[str, tuple[object, int]] = {}
        self._size = 0

    def document(self) -> object:
        documents: list[object] = []
        for event in self._stream:
            if _kind(event) == "DocumentStartEvent":
                if documents:
                    raise BadYaml("text after `...`", event.start_mark.index)
                documents.append(self._value(next(self._stream), depth=0, indent=-1))
        return documents[0] if documents else None

    def _value(self, event: Any, depth: int, indent: int, in_flow: bool = False) -> object:
        """`indent` is that of the enclosing block collection."""
        start, size_before = event.start_mark.index, self._size
        if depth > MAX_DEPTH:
            raise BadYaml(_TOO_DEEP, start)
        if in_flow and event.start_mark.column <= indent:
            raise BadYaml("an unindented line inside brackets", start)
        if _kind(event) == "AliasEvent":
            return self._alias(event)
        self._size += 1
        if _kind(event) == "ScalarEvent":
            value = self._scalar(event, indent)
        else:
            if not event.flow_style:
                indent = self._indent_at(event.end_mark.index)
            mapping = _kind(event) == "MappingStartEvent"
            build = self._mapping if mapping else self._sequence
            value = build(depth + 1, indent, bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - size_before
        return value

    def _alias(self, event: Any) -> object:
        if event.anchor not in self._anchors:
            raise BadYaml("`*` before a name that no `&` defines", event.start_mark.index)
        value, size = self._anchors[event.anchor]
        self._size += size
        if self._size > MAX_SIZE:
            raise BadYaml("aliases that expand to megabytes", event.start_mark.index)
        self.end = event.end_mark.index
        return value

    def _scalar(self, event: Any, indent: int) -> object:
        start, self.end = event.start_mark.index, event.end_mark.index
        value = _reveal(event.value)
        self._size += len(value)
        if event.style in ("'", '"'):
            lines = self._text[start : self.end].split("\n")[1:]
            if any(line.strip() and line[: indent + 1].strip() for line in lines):
                raise BadYaml("a quoted value that goes on over an unindented line", start)
            if self._text.startswith("#", self.end):
                raise BadYaml("a `#` right after a quote", start)
        elif not event.style and value.startswith("\t"):
            raise BadYaml("a tab as indentation", start)
        return value if event.style or str(event.tag).endswith(":str") else _plain_value(value)

    def _sequence(self, depth: int, indent: int, flow: bool) -> object:
        return [self._value(event, depth, indent, flow) for event in self._children(flow)]

    def _mapping(self, depth: int, indent: int, flow: bool) -> object:
        result: dict[str, object] = {}
        for event in self._children(flow):
            key = str(self._value(event, depth, indent, flow))
            key_end, first = self.end, next(self._stream)
            value = self._value(first, depth, indent, flow)
            if key == "<<":
                for merged in value if isinstance(value, list) else [value]:
                    result = {**merged, **result} if isinstance(merged, dict) else result
                continue
            result[key] = value
            if depth == 1:
                places = event.start_mark.index, key_end, first.start_mark.index, self.end
                self.entries.append(Entry(key, *places))
        return result

    def _children(self, flow: bool) -> Iterator[Any]:
        while not _kind(event := next(self._stream)).endswith("EndEvent"):
            yield event
        if flow:
            self.end = event.end_mark.index

    def _indent_at(self, index: int) -> int:
        line = self._text[self._text.rfind("\n", 0, index) + 1 : index]
        return len(line) - len(line.lstrip(" "))
