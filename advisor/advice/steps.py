"""The commands that a plan tells its reader to run next."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from advisor.advice.records import Plan, Row, Verdict
from advisor.agents.files import real_path
from advisor.output.shell import command_line
from advisor.output.text import count, short_path
from advisor.patch import roots


@dataclass(frozen=True)
class Steps:
    """`scope` and `choice` are the user's own flags, so that each command sees the same data."""

    scope: Sequence[str] = ()
    choice: Sequence[str] = ()
    """Flags that only `suggest-routing` takes."""

    def routing(self, *flags: str) -> str:
        return command_line("advisor", "suggest-routing", *flags, *self.scope, *self.choice)

    def for_plan(self, plan: Plan) -> list[tuple[str, list[str]]]:
        """What to do, each with its commands."""
        safe, every = plan.having(Verdict.DOWNGRADE), [row for row in plan.rows if row.change]
        steps = []
        if safe:
            title = "Apply what is safe to try (`git apply -R` undoes it):"
            steps.append((title, self._apply(safe)))
        if every:
            steps.append(("Try a cheaper model for one session:", [self.routing("--trial")]))
            verify = command_line("advisor", "verify", *self.scope)
            steps.append(("After some runs, see whether it paid off:", [verify]))
        if plan.rows:
            explain = command_line("advisor", "explain", plan.rows[0].name, *self.scope)
            steps.append(("See the whole path to a verdict:", [explain]))
        return steps

    def _apply(self, rows: Sequence[Row]) -> list[str]:
        paths = [real_path(row.path) for row in rows if row.path]
        if all(roots.label(path, Path.cwd()) for path in paths):
            return [f"{self.routing('--export-patch')} | git apply"]
        return [
            f"{self.routing('--export-patch', '--patch-root', str(root))} | "
            + command_line("git", "-C", str(root), "apply")
            for root in roots.roots_for(paths)
        ]


def next_step(row: Row) -> str | None:
    """What to do about one agent."""
    if row.change is None:
        return row.lever
    if row.verdict is Verdict.DOWNGRADE:
        return f"Next: set `model: {row.target}` in {short_path(row.change.agent.path)}"
    return f"Next: try it with `{command_line('--trial', '--agent', row.name)}`."


def elsewhere(row: Row, most: int = 3) -> list[str]:
    """Where else an agent of this name ran, and how to get advice on that one."""
    lines = []
    for stray in row.elsewhere[:most]:
        spent = f"{count(stray.runs, 'run')}, {stray.usage.brief()}"
        if stray.here:
            lines.append(f"In this project ({spent}), from a removed file or `claude --agents`.")
        elif stray.project:
            lines.append(f"Another project ({spent}): {command_line('--project', stray.project)}")
        else:
            lines.append(f"In a project that the logs do not name ({spent}).")
    if more := row.elsewhere[most:]:
        lines.append(f"And {count(len(more), 'more project')}, which --json lists.")
    return lines
