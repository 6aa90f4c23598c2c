"""A stray `---` ends the frontmatter early, and the keys after it are lost.

The client stops at the first `---`, even in the middle of a line or inside a block. The agent
still loads, but a lost `model` means the parent's model, and lost `tools` mean every tool.

Bad:
    name: reviewer
    description: Reviews code --- quickly.
    model: sonnet

Good:
    name: reviewer
    description: Reviews code, quickly.
    model: sonnet
"""

from collections.abc import Iterator

from advisor.lint.records import Problem, Subject

SEVERITY = "error"


def check(subject: Subject) -> Iterator[Problem]:
    header = subject.header
    if keys := header.lost_keys:
        names = " and ".join(f"`{key}`" for key in keys)
        yield Problem(
            header.line_at(header.end),
            f"This stray `---` ends the frontmatter, so {names} after it "
            f"{'are' if keys[1:] else 'is'} lost.",
            "Remove the `---`, or write it with two dashes.",
            header.defuse_fence(),
        )
