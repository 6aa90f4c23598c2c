"""Plainly light work is pinned to a premium model.

The name or description speaks only of work such as searching, formatting or running a command, no
guard objects, and the model is opus or fable. Lint reads no transcripts, so this is a hint:
`advisor suggest-routing` weighs the agent's real runs and says what a move would save.

Bad:
    name: file-finder
    description: Finds files by name and lists their paths.
    model: opus

Good:
    name: file-finder
    description: Finds files by name and lists their paths.
    model: haiku
"""

from collections.abc import Iterator

from advisor.lint.models import OPUS, rank
from advisor.lint.records import Problem, Subject
from advisor.output.shell import command_line

SEVERITY = "warning"


def check(subject: Subject) -> Iterator[Problem]:
    agent = subject.agent
    if (rank(agent.model) or 0) < OPUS:
        return
    from advisor.advice.work import plainly_light

    work = plainly_light(agent)
    if work and subject.context.guards.judge(agent).plainly_free:
        yield Problem(
            subject.line("model"),
            f"`{agent.name}` is pinned to {agent.model} for light work: {work.evidence}.",
            f"Run `advisor suggest-routing --agent {command_line(agent.name)}` to see whether a "
            "cheaper model fits.",
        )
