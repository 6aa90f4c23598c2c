"""The model is neither an alias nor a Claude model's id.

The client sends such a value to the API as it is, and every run of the agent fails; there is no
fallback. The aliases are `haiku`, `sonnet`, `opus`, `fable`, `best`, `opusplan` and `inherit`. An
id that is newer than advisor's price table passes.

Bad:
    name: reviewer
    description: Reviews code.
    model: sonet

Good:
    name: reviewer
    description: Reviews code.
    model: sonnet

If your gateway serves the id, allow it in advisor.toml:
    [lint]
    allow_models = ["gpt-4o", "my-gateway/*"]
"""

from collections.abc import Iterator

from advisor.lint.models import is_alias, is_claude_id, misspelled_alias, nearest_model
from advisor.lint.records import Problem, Subject
from advisor.lint.rules.model_comment import swallowed_comment

SEVERITY = "error"
_GATEWAY = "a gateway serves it, add it to `allow_models` under [lint] in advisor.toml."


def check(subject: Subject) -> Iterator[Problem]:
    model, context = subject.agent.model, subject.context
    if model is None or is_alias(model) or context.allows(model) or swallowed_comment(subject):
        return
    if is_claude_id(model, context.known_models):
        return
    nearest = (
        "inherit" if model.lower() == "default" else nearest_model(model, context.known_models)
    )
    message = f"`{model[:80]}` is not a Claude model, so the API would refuse every run"
    if nearest is None:
        fix = f"Use haiku, sonnet, opus or inherit. If {_GATEWAY}"
        yield Problem(subject.line("model"), f"{message}.", fix)
        return
    sure = nearest == misspelled_alias(model) or nearest.startswith("claude-")
    yield Problem(
        subject.line("model"),
        f"{message}; did you mean `{nearest}`?",
        f"Write `model: {nearest}`." + ("" if sure else f" If {_GATEWAY}"),
        subject.set_value("model", nearest) if sure and "/" not in model else None,
    )
