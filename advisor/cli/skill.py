"""`advisor skill`."""

from advisor.output.streams import emit


def command() -> None:
    """Print a Claude Code skill that has an agent run `advisor scan` before a fix pass.

    Save it as .claude/skills/advisor-scan/SKILL.md.
    """
    from advisor.output.templates import render

    emit(render("clinic-skill.md.j2"))
