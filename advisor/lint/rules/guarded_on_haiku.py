"""A guarded agent is already on haiku.

It orchestrates, handles payments or compliance, or has the last word on others' work, and runs on
the least capable tier. If that is intended, record it under `[[lint.accept]]` in advisor.toml, as
for GUARDED_DOWNGRADE.

Bad:
    name: refund-agent
    description: Issues refunds to customers through Stripe.
    model: haiku

Good:
    name: refund-agent
    description: Issues refunds to customers through Stripe.
    model: opus
"""

from collections.abc import Iterator

from advisor.lint.models import HAIKU, rank
from advisor.lint.records import Problem, Subject
from advisor.lint.rules import guarded_downgrade

SEVERITY = "warning"


def check(subject: Subject) -> Iterator[Problem]:
    agent, context = subject.agent, subject.context
    if (
        rank(agent.model) != HAIKU
        or context.accepts(agent)
        or any(guarded_downgrade.check(subject))
    ):
        return
    if signal := context.guard(agent):
        yield Problem(
            subject.line("model"),
            f"`{agent.name}` runs on haiku, but the {signal.guard} guard covers it: "
            f"{signal.evidence}.",
            "Give it a stronger model, or record the choice under [[lint.accept]] in advisor.toml.",
        )
