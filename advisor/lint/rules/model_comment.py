"""A comment on the `model:` line has become part of the model's name.

When any line of the frontmatter is not valid YAML, the client repairs all lines by quoting their
values, comment included. It then asks the API for a model such as `sonnet # was opus`, and every
run fails. A comment on a line of its own is always safe.

Bad:
    name: reviewer
    description: Use when: code has changed.
    model: sonnet # was opus

Good:
    name: reviewer
    description: Use when: code has changed.
    # was opus
    model: sonnet
"""

import re
from collections.abc import Iterator

from advisor.lint.records import Problem, Subject

SEVERITY = "error"


def check(subject: Subject) -> Iterator[Problem]:
    parts, header, entry = swallowed_comment(subject), subject.header, subject.header.entry("model")
    if parts is None or entry is None:
        return
    ending = "\r\n" if header.text.startswith("\r", entry.end) else "\n"
    cause = f", because line {header.faults[0]} is not valid YAML" if header.faults else ""
    yield Problem(
        subject.line("model"),
        f"The comment is read as part of the model, `{parts[0][:80]}`{cause}.",
        "Move the comment to a line of its own.",
        (entry.start, entry.end, f"{parts[2]}{ending}model: {parts[1]}".rstrip()),
    )


def swallowed_comment(subject: Subject) -> re.Match[str] | None:
    """The model's value, split into the model and the comment."""
    return re.fullmatch(r"([^\s#]*)\s*(#.*)", subject.agent.model or "")
