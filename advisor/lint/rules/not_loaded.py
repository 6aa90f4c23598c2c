"""Claude Code skips the file without a word, so the agent does not exist.

The file must begin with `---`, and hold a `name` and a `description` that are text. The client
repairs some invalid YAML, such as `: ` in a one-line value, and lint accepts whatever it repairs.
It does not repair a value that goes on over unindented lines, an unclosed quote or a missing
space after a key. The message names the cause.

Bad:
    name: reviewer
    description: Reviews code. Examples:
    <example>
    user: Review this
    </example>

Good:
    name: reviewer
    description: |
      Reviews code. Examples:
      <example>
      user: Review this
      </example>
"""

from collections.abc import Iterator

from advisor.lint.mending import mend_frontmatter
from advisor.lint.records import Broken, Problem

SEVERITY = "error"


def check(file: Broken) -> Iterator[Problem]:
    skipped = file.skipped
    if not skipped.stray and not file.in_plugin:
        message = f"Claude Code does not load this file: {skipped.cause}."
        yield Problem(skipped.line, message, skipped.fix, mend_frontmatter(file.text, skipped.line))
