"""What to do about a verdict, given what the agent's file says now."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from advisor.agents.files import real_path
from advisor.gate.approval import Approved
from advisor.output.shell import command_line
from advisor.output.text import short_path
from advisor.patch import roots
from advisor.verify.changes import Change
from advisor.verify.moves import is_cheaper, line_of
from advisor.verify.revert import holds, is_editable
from advisor.verify.subjects import Subject
from advisor.verify.verdict import Verdict


class Step(NamedTuple):
    text: str
    command: str | None = None


@dataclass(frozen=True)
class Situation:
    subject: Subject
    guarded: bool
    changes: Sequence[Change]
    """All of the agent's."""
    way_back: Approved | None
    flags: Sequence[str]
    """The user's own, so that the next command sees the same data."""

    def next_step(self, change: Change) -> Step:
        file, model = self.subject.file, line_of(change.after)
        if change.verdict is Verdict.REVERT:
            return self._go_back(change)
        if self.guarded:
            return Step(
                "It is guarded, so no figure here is a reason to run it on a cheaper model."
            )
        if any(c.verdict is Verdict.REVERT and line_of(c.after) == model for c in self.changes):
            return Step(f"Don't go by this one: {model} failed against another model.")
        if file and file.model and is_cheaper(file.model, change.after):
            return Step(f"Nothing to do: its file has moved on to {file.model}.")
        if change.verdict is Verdict.TOO_EARLY:
            wait = "after more runs" if change.finding.more_runs else "once the cost can be known"
            return Step(f"Check again {wait}.")
        if file and holds(file, change):
            return Step(f"Nothing to do: its file says {model}.")
        if file is None or not is_editable(file):
            return Step("It has no file of yours here. The plan says what sets its model.")
        return Step(
            f"Its file does not say {model}. See whether the plan now makes that lasting:",
            command_line("advisor", "suggest-routing", "--agent", file.name, *self.flags),
        )

    def _go_back(self, change: Change) -> Step:
        file, model, latest = self.subject.file, line_of(change.after), self.subject.runs[-1]
        if file and holds(file, change):
            if self.way_back:
                return Step(f"Go back to {self.way_back.target}:", self._apply(file.path))
            where = short_path(file.path)
            if not is_editable(file):
                return Step(f"No patch, as {where} is a {file.scope} file, which is not yours.")
            return Step(f"No patch: set `model: {line_of(change.before)}` in {where} by hand.")
        if self.subject.home:
            there = command_line("--project", str(self.subject.home))
            return Step(f"No patch, as its file is another project's. Run this with {there}.")
        why = f"its file does not say {model}" if file else "these runs have no file here"
        if line_of(latest.model) != model:
            return Step(f"Nothing to revert: {why}, and its latest run was on another model.")
        if latest.call_model:
            return Step(f"No patch, as {why}. Remove `model` from the call that starts it.")
        if file and file.model and is_cheaper(model, file.model):
            return Step(f"No patch, as {why}. If a trial is still on, end it.")
        return Step(
            f"No patch, as {why}. End any trial, and keep the session's model and "
            f"CLAUDE_CODE_SUBAGENT_MODEL from putting it on {model}."
        )

    def _apply(self, path: Path) -> str:
        export = ("advisor", "verify", self.subject.name, *self.flags, "--export-patch")
        if roots.label(real_path(path), Path.cwd()):
            return f"{command_line(*export)} | git apply"
        root = str(roots.roots_for([real_path(path)])[0])
        apply = command_line("git", "-C", root, "apply")
        return f"{command_line(*export, '--patch-root', root)} | {apply}"
