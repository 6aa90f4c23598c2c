"""A file in an agents folder is not an agent: a README, a backup, or another extension.

Only files that end in a lower-case `.md` load. That is harmless for notes and backups, and a
silent loss if the file was meant to load. In a plugin, even a README loads as an agent.
"""

from collections.abc import Iterator

from advisor.lint.records import Broken, Problem

SEVERITY = "warning"


def check(file: Broken) -> Iterator[Problem]:
    skipped = file.skipped
    if not skipped.stray:
        return
    if file.in_plugin:
        message = "Claude Code loads this file as one of the plugin's agents."
        yield Problem(1, message, "Move it out of the agents folder.")
    else:
        notes = skipped.path.name.endswith(".md")
        fix = "If it is only notes, move it out of the folder or ignore this code."
        message = f"Claude Code passes over this file: {skipped.cause}."
        yield Problem(skipped.line, message, fix if notes else skipped.fix)
