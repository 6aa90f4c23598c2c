"""Everything that `advisor verify` has to say, for every agent or for one."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from advisor.advice.inputs import Inputs
from advisor.agents.records import Definition
from advisor.gate.approval import Approved
from advisor.output.text import count, short_path
from advisor.verify.alerts import Alert, check_guarded
from advisor.verify.changes import Change, StepUp, compare, dearest_before, steps_up
from advisor.verify.context import limits, main_models, what_else_changed
from advisor.verify.effect import Mismatch, check_effect
from advisor.verify.figures import cost_sentences
from advisor.verify.moves import line_of
from advisor.verify.next_step import Situation
from advisor.verify.revert import way_back
from advisor.verify.subjects import Subject, find_subjects

BLIND_SPOT = (
    "Logs can't show quality: a confident wrong answer leaves no trace in them. `keep` means "
    "cheaper with no clear regression seen, so read some of the agent's answers too."
)


@dataclass(frozen=True)
class Entry:
    change: Change | StepUp
    also_changed: Sequence[str]
    guards: tuple[str, ...] = ()
    next_step: str | None = None
    command: str | None = None
    """What `next_step` says to run."""

    @property
    def notes(self) -> list[str]:
        """Sentences for below the table. They name no agent and no path."""
        others = [f"Also changed: {what}." for what in self.also_changed]
        return [*cost_sentences(self.change), *others, *limits(self.change)]

    def as_json(self) -> dict[str, object]:
        return self.change.as_json() | {
            "also_changed": self.also_changed,
            "notes": self.notes,
            "guards": self.guards,
            "next_step": self.next_step,
            "command": self.command,
        }


@dataclass
class Review:
    window: str
    entries: list[Entry] = field(default_factory=list)
    """The steps down: by agent, and then oldest first."""
    steps_up: list[Entry] = field(default_factory=list)
    mismatches: list[Mismatch] = field(default_factory=list)
    alerts: list[Alert] = field(default_factory=list)
    returns: list[Approved] = field(default_factory=list)
    """What the patch would change back."""
    caveats: list[str] = field(default_factory=list)
    runs: int = 0
    """The subagent runs in the window."""
    older: int = 0
    """The changes with no run in the window."""

    def as_json(self) -> dict[str, object]:
        return {
            "changes": [entry.as_json() for entry in self.entries],
            "steps_up": [entry.as_json() for entry in self.steps_up],
            "not_in_effect": [mismatch.as_json() for mismatch in self.mismatches],
            "guarded": [alert.as_json() for alert in self.alerts],
            "caveats": self.caveats,
        }


def review(
    inputs: Inputs, agent: str | None = None, reach_back: bool = True, flags: Sequence[str] = ()
) -> Review:
    """The changes that have a run in the window.

    With `reach_back` they are judged on earlier runs too, as the plan judges them. `flags` go
    into the commands that it suggests.
    """
    window, result = inputs.window, Review(inputs.window.label)
    usable = replace(window, since=-math.inf) if reach_back else window
    mains = main_models(inputs.logs.all_runs)
    for subject in find_subjects(inputs, agent):
        runs = [run for run in subject.runs if run.started in usable]
        _add(result, inputs, replace(subject, runs=runs), mains, flags)
    result.caveats = list(_caveats(result, inputs))
    return result


def _add(
    result: Review, inputs: Inputs, subject: Subject, mains: Mapping[str, str], flags: Sequence[str]
) -> None:
    def is_recent(change: Change | StepUp) -> bool:
        return change.after_runs[-1].started in inputs.window

    file, runs = subject.file, subject.runs
    every = compare(runs, inputs.prices)
    changes = list(filter(is_recent, every))
    result.older += len(every) - len(changes)
    recent = sum(run.started in inputs.window for run in runs)
    if not recent:
        return
    result.runs += recent
    ruling = inputs.gate.ruling(file) if file else inputs.gate.ruling_by_name(subject.name)
    guards = tuple(signal.guard for signal in ruling.guards)
    approved = _approve_return(inputs, file, every) if changes else None
    if approved:
        result.returns.append(approved)
    situation = Situation(subject, bool(guards), every, approved, flags)
    for change in changes:
        others = what_else_changed(change, mains)
        result.entries.append(Entry(change, others, guards, *situation.next_step(change)))
    for rise in filter(is_recent, steps_up(runs, inputs.prices)):
        result.steps_up.append(Entry(rise, what_else_changed(rise, mains), guards))
    if alert := check_guarded(guards, file, runs, changes):
        result.alerts.append(alert)
    shadowed = inputs.inventory.shadowed
    if file and (mismatch := check_effect(file, runs, inputs.settings, inputs.version, shadowed)):
        result.mismatches.append(mismatch)


def _approve_return(
    inputs: Inputs, file: Definition | None, changes: Sequence[Change]
) -> Approved | None:
    if file is None or (back := way_back(file, changes)) is None:
        return None
    failed, target = back
    if inputs.gate.ruling(file).guards:
        target = line_of(dearest_before(changes))
    return inputs.gate.approve_return(file, failed.after, target, failed.reason)


def _caveats(result: Review, inputs: Inputs) -> Iterator[str]:
    if result.entries:
        yield BLIND_SPOT
    if result.older:
        yield (
            f"Not shown: {count(result.older, 'change')} with no run on the cheaper model in "
            f"this window ({result.window}). Add --all."
        )
    for skipped in inputs.inventory.skipped:
        where = short_path(skipped.path)
        yield f"Claude Code does not load {where}, so an edit there has no effect: {skipped.cause}"
    yield from inputs.logs.caveats()
    shown = [entry.change for entry in (*result.entries, *result.steps_up)]
    runs = (run for change in shown for run in (*change.before_runs, *change.after_runs))
    if shown:
        yield from inputs.prices.caveats(inputs.prices.tally(u for run in runs for u in run.sums))
