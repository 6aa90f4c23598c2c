"""Changing an agent file's model and not one other byte."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from advisor.agents.header import Header, Splice, read_header, spliced
from advisor.agents.parse import model_of, parse_agent
from advisor.agents.records import Definition


def with_model(source: bytes, target: str) -> bytes | None:
    """The file with `target` as its model, or None if no edit of that one key gives that.

    Edits are tried from the least intrusive on, and each result is read back as the client would.
    """
    before = parse_agent(source, Path())
    if not isinstance(before, Definition):
        return None
    if before.model == target:
        return source
    header = read_header(source)
    for value in (target, json.dumps(target)):
        for splice in _replacements(header, value) if header.entry("model") else ():
            if only_model_differs(before, edited := spliced(header.text, splice), target):
                return edited
    # With no key, or one whose value other keys share through an anchor: the last key wins.
    for value in (target, json.dumps(target)):
        for splice in _insertions(header, value):
            if only_model_differs(before, edited := spliced(header.text, splice), target):
                return edited
    return None


def only_model_differs(before: Definition, edited: bytes, target: str) -> bool:
    after = parse_agent(edited, before.path)
    return (
        isinstance(after, Definition)
        and after.model == target
        and after.prompt == before.prompt
        and {**after.fields, "model": None} == {**before.fields, "model": None}
    )


def _replacements(header: Header, value: str) -> Iterator[Splice]:
    entry = header.entry("model")
    assert entry is not None
    end, old = header.value_end(entry), model_of(header.fields)
    # The word alone, so that quotes, an anchor or a block stay as they are.
    if old and (at := header.text.rfind(old, entry.value_start, end)) >= 0:
        yield at, at + len(old), value
    if entry.value_start < end and "\n" not in header.text[entry.start : end]:
        yield entry.value_start, end, value
    colon = re.compile(r"[ \t]*:").match(header.text, entry.key_end)
    if colon and header.fields["model"] is None:
        yield colon.end(), colon.end(), f" {value}"
    yield entry.key_end, end, f": {value}"


def _insertions(header: Header, value: str) -> Iterator[Splice]:
    if not header.entries:
        return
    text, last = header.text, header.entries[-1]
    line_start = text.rfind("\n", 0, last.start) + 1
    indent = text[line_start : last.start]
    if not indent.strip():
        after_last = text.find("\n", header.value_end(last), header.end) + 1
        # A stray `---` may cut the last entry short; then the new line goes above it.
        for at in (after_last, text.rfind("\n", 0, header.end) + 1, line_start):
            if at:
                ending = "\r\n" if text.endswith("\r\n", 0, at) else "\n"
                yield at, at, f"{indent}model: {value}{ending}"
    # Frontmatter in braces.
    yield last.end, last.end, f", model: {value}"
