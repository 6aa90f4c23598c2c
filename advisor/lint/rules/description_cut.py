"""The description is cut short by a `---` or a `#`.

Claude chooses an agent by its description and sees only the part before the cut. A `---` ends the
frontmatter wherever it stands. In an unquoted value, a space and a `#` start a comment.

Bad:
    name: triager
    description: Sorts reports such as #123 by urgency.

Good:
    name: triager
    description: "Sorts reports such as #123 by urgency."
"""

import re
from collections.abc import Iterator

from advisor.lint.records import Problem, Subject

SEVERITY = "warning"


def check(subject: Subject) -> Iterator[Problem]:
    header, entry = subject.header, subject.header.entry("description")
    if entry is None:
        return
    if entry is header.entries[-1] and header.defuse_fence() and not header.lost_keys:
        message = "The description ends at this `---`, and the rest of it becomes prompt text."
        fix = "Remove the `---`, or write it with two dashes."
        yield Problem(header.line_at(header.end), message, fix, header.defuse_fence())
    elif header.text[entry.value_start] not in "'\"|>" and (
        cut := re.compile(r"[ \t]+(#[^\s#]{1,30})").match(header.text, entry.end)
    ):
        message = f"The description ends before `{cut[1]}`, which YAML reads as a comment."
        yield Problem(header.line_at(entry.end), message, "Put the description in quotes.")
