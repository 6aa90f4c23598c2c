"""The model's id has been retired from Anthropic's API.

The API refuses a retired model. An alias follows its family's current model and never retires.
Cloud providers keep their own dates: if yours still serves the id, list it under `allow_models`
in advisor.toml.

Bad:
    name: reviewer
    description: Reviews code.
    model: claude-3-5-sonnet-20241022

Good:
    name: reviewer
    description: Reviews code.
    model: sonnet
"""

from collections.abc import Iterator

from advisor.lint.records import Problem, Subject
from advisor.prices.ids import canonical, family

SEVERITY = "warning"
# From Anthropic's list of model deprecations. The last of these retired on 2026-08-05.
_RETIRED = {
    *(f"claude-haiku-{version}" for version in ("3", "3-5")),
    *(f"claude-sonnet-{version}" for version in ("3", "3-5", "3-7", "4")),
    *(f"claude-opus-{version}" for version in ("3", "4", "4-1")),
}


def check(subject: Subject) -> Iterator[Problem]:
    model = subject.agent.model
    if model and canonical(model) in _RETIRED and not subject.context.allows(model):
        yield Problem(
            subject.line("model"),
            f"`{model}` is retired from Anthropic's API.",
            f"Write `model: {family(model)}`, or a current id.",
        )
