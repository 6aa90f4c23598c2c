"""The change lowers the model of a guarded agent.

Orchestrators, agents that handle payments or compliance, and final verifiers are guarded, and so
is any agent under `protect` in advisor.toml. Their mistakes cost more than a cheaper model saves.
It is a downgrade when the tier is lowered, the agent is added on haiku, its `model` is removed,
an inherited model becomes sonnet or haiku, or opus or fable becomes `inherit`.

Lint compares the staged and the working file with HEAD, or with `--base`. It judges both the old
and the new text and follows renames, so rewording in the same commit hides nothing, and nor does
taking the agent out of `protect`. A new agent counts as the heir of a removed one of its guard.

This code can't be ignored. A record silences lint for that agent on that model, and never makes
`advisor suggest-routing` propose the change. For a removed `model`, record `inherit`.

If you mean it, add to .claude/advisor.toml:
    [[lint.accept]]
    agent = "refund-agent"
    model = "sonnet"
    reason = "It only drafts; a person approves each refund."
"""

from collections.abc import Iterator

from advisor.gate.records import Signal
from advisor.lint.context import Context
from advisor.lint.downgrade import step_down
from advisor.lint.records import Change, Problem, Subject

SEVERITY = "error"


def check(subject: Subject) -> Iterator[Problem]:
    context = subject.context
    for change in subject.changes:
        old, new = change.old, change.new
        step = step_down(change, context)
        if step is None or context.accepts(new):
            continue
        now = context.guard(new)
        signal = now or (old and context.guard(old)) or _was_protected(change)
        if not signal or (change.guessed and not _share_a_guard(change, context)):
            continue
        was = f" (before, `{old.name}`)" if old and old.name != new.name else ""
        staged = "" if new.model == subject.agent.model else "In git's copy of this file, "
        when = "" if now else "before this change, its "
        undo = f"Keep `model: {old.model or 'inherit'}`" if old else "Give it a stronger model"
        yield Problem(
            new.key_lines.get("model") or new.key_lines.get("name", 1),
            f"{staged}`{new.name}`{was} {step}, but the {signal.guard} guard covers it: "
            f"{when}{signal.evidence}.",
            f"{undo}. If you mean it, add to .claude/advisor.toml a [[lint.accept]] table with "
            f'agent = "{new.name}", model = "{new.model or "inherit"}" and a reason.',
        )
        return


def _was_protected(change: Change) -> Signal | None:
    from advisor.gate.guards import protection

    return next(protection(change.protected, change.old.name), None) if change.old else None


def _share_a_guard(change: Change, context: Context) -> bool:
    both = (context.guards.judge(agent) for agent in (change.old, change.new) if agent)
    return bool(set.intersection(*({signal.guard for signal in one.guards} for one in both)))
