"""A plugin's agent has no usable name, which only a plugin gets away with.

The client falls back on the file name. Copied into a user's or a project's agents folder, the
same file does not load.

Bad:
    description: Reviews code.

Good:
    name: reviewer
    description: Reviews code.
"""

from collections.abc import Iterator

from advisor.agents.header import to_bytes, try_header
from advisor.lint.records import Broken, Problem

SEVERITY = "warning"


def check(file: Broken) -> Iterator[Problem]:
    header = try_header(to_bytes(file.text)) if file.in_plugin else None
    text = header.fields.get("description") if header else None
    if isinstance(text, str) and text and not file.skipped.stray:
        message = f"This file loads only inside a plugin: {file.skipped.cause}."
        yield Problem(file.skipped.line, message, file.skipped.fix)
