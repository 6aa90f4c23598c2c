"""Whether a change of model is a step down."""

from advisor.agents.records import Definition
from advisor.lint.context import Context
from advisor.lint.models import HAIKU, OPUS, inherits, rank
from advisor.lint.records import Change


def step_down(change: Change, context: Context) -> str | None:
    """How the model is lowered, as words to follow the agent's name."""
    new, now = change.new.model, rank(change.new.model)
    if change.old is None:
        return f"is added on {new}" if now == HAIKU else None
    old, before = change.old.model, rank(change.old.model)
    if old == new or before == HAIKU:
        return None
    if new is None:
        return f"loses its `model: {old}`"
    move = f"moves from {'an inherited model' if inherits(old) else old} to {new}"
    if inherits(new):
        return move if before is not None and before >= OPUS else None
    if now is None:
        return f"{move}, whose tier is unknown" if context.allows(new) else None
    return move if now < (OPUS if before is None else before) else None


def may_be_lower(before: Definition | None, after: Definition) -> bool:
    """For lint's own fixes. `before` is None where the file does not load.

    A value that fails today ran on nothing, so mending it to less than Opus counts as lowering.
    """
    old = before.model if before else None
    if old == after.model:
        return False
    was, now = rank(old), rank(after.model)
    if now is None:
        return after.model is None or not inherits(after.model) or was is not None
    return now < max(OPUS, was or 0)
