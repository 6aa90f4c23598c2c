"""What can lower the cost of an agent whose `model:` line the plan leaves alone.

`CLAUDE_CODE_SUBAGENT_MODEL` is never offered here: it also moves agents that a guard holds.
"""

from advisor.agents.records import Definition, Scope

_PER_CALL = "ask Claude, in CLAUDE.md, to pass `model: {}` when it calls {}"
_BUILT_IN = {
    "Explore": (
        f"To make it cheaper, {_PER_CALL.format('haiku', 'Explore')}. A file named Explore "
        "works too, but replaces its prompt and its read-only tool limits."
    ),
    "Plan": (
        "Planning is deep work. It inherits the session's model, so a cheaper session is the "
        "lever, or a `model` on the call."
    ),
    "fork": "A fork shares its caller's model and cache, so the session's model is the only lever.",
    "workflow-subagent": "The workflow's script chooses its model, or else the session does.",
}
BUILT_IN_WITHOUT_NAME = ("fork", "workflow-subagent")
"""Types that the client starts by itself. No file can replace them."""


def built_in_lever(name: str, model: str | None) -> str:
    per_call = _PER_CALL.format("haiku" if model == "sonnet" else "sonnet", name)
    general = f"For routine tasks, {per_call}, or give the recurring ones an agent file."
    return _BUILT_IN.get(name, general)


def foreign_lever(agent: Definition, target: str) -> str:
    """For a file that is not the user's to edit, whose agent could move to `target`."""
    per_call = _PER_CALL.format(target, agent.name)
    if agent.scope is Scope.MANAGED:
        return f"Ask your administrator for `model: {target}`, or {per_call}."
    return (
        f"To try {target}, {per_call}, or replace it for one session with `claude --agents` "
        "under its full name."
    )


def effort_lever(agent: Definition) -> str | None:
    if str(agent.fields.get("effort", "")).lower() == "low":
        return None
    return "The remaining lever is a lower `effort` in its file."
