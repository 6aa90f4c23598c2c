"""A plugin's agent loads without its frontmatter, or without a description.

The client never skips a plugin's agent file. Where it can't read the frontmatter, it loads the
agent under its file name, with every tool and on the parent's model. Without a description,
Claude has nothing to tell it when to use the agent.

Bad:
    name: reviewer
    description: "Reviews code

Good:
    name: reviewer
    description: "Reviews code"
"""

from collections.abc import Iterator

from advisor.agents.header import to_bytes, try_header
from advisor.lint.mending import mend_frontmatter
from advisor.lint.records import Broken, Problem

SEVERITY = "error"


def check(file: Broken) -> Iterator[Problem]:
    skipped = file.skipped
    if skipped.stray or not file.in_plugin:
        return
    header = try_header(to_bytes(file.text))
    if header is None:
        message = f"This plugin agent loads with all its keys ignored: {skipped.cause}."
        yield Problem(skipped.line, message, skipped.fix, mend_frontmatter(file.text, skipped.line))
    elif not (isinstance(text := header.fields.get("description"), str) and text):
        message = "This plugin agent has no description, so Claude can't tell when to use it."
        yield Problem(skipped.line, message, "Add a `description:` line with text.")
