"""A guarded agent has no `model` key, so an environment variable can move it.

`CLAUDE_CODE_SUBAGENT_MODEL=haiku` is a common way to save money, and it moves every agent that
names no model. From client 2.1.251 it leaves the others alone, even those that say
`model: inherit`.

Bad:
    name: refund-agent
    description: Issues refunds to customers through Stripe.

Good:
    name: refund-agent
    description: Issues refunds to customers through Stripe.
    model: inherit
"""

from collections.abc import Iterator

from advisor.lint.records import Problem, Subject
from advisor.lint.rules import guarded_downgrade

SEVERITY = "warning"


def check(subject: Subject) -> Iterator[Problem]:
    agent, context = subject.agent, subject.context
    if agent.model is not None or context.accepts(agent) or any(guarded_downgrade.check(subject)):
        return
    if signal := context.guard(agent):
        yield Problem(
            subject.line("name"),
            f"`{agent.name}` has no model, so CLAUDE_CODE_SUBAGENT_MODEL can move it, but the "
            f"{signal.guard} guard covers it: {signal.evidence}.",
            "Add `model: inherit`, or the model that it needs.",
        )
