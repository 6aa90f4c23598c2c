"""A plan as one of its three outputs: to review, as a patch, or as a trial."""

from pathlib import Path

from advisor.advice.inputs import Inputs
from advisor.advice.records import Plan, Verdict
from advisor.advice.render import plan_markdown, plan_text
from advisor.advice.steps import Steps
from advisor.output.streams import emit, emit_json, note
from advisor.output.text import count, plain


def print_plan(plan: Plan, steps: Steps, form: str) -> None:
    if form == "json":
        emit_json(plan.as_json())
    else:
        emit(plan_markdown(plan, steps) if form == "md" else plan_text(plan, steps))


def print_patch(
    plan: Plan, steps: Steps, root: Path | None, include_trials: bool, named: bool
) -> None:
    """The patch, and on standard error what its reader would otherwise miss."""
    from advisor.patch.models import export_models

    changes = plan.changes(include_trials)
    for row in plan.rows:
        if row.change in changes:
            for warning in row.warnings:
                note(plain(f"{row.name}: {warning}"))
    _say_why_not(plan, named)
    if not include_trials and (trials := plan.having(Verdict.TRIAL)):
        note(f"Left out {count(len(trials), 'change')} worth only a trial: add --include-trials.")
    flags = ["--export-patch", *(["--include-trials"] if include_trials else [])]
    export_models(changes, root, steps.routing(*flags))


def print_trials(plan: Plan, inputs: Inputs, form: str, named: bool) -> None:
    from advisor.trial.design import design_trials
    from advisor.trial.render import render_trials

    project = inputs.places.project
    here = {run.agent for run in inputs.logs.all_runs if inputs.join.is_here(run.project)}
    trials = design_trials(
        plan.changes(include_trials=True),
        inputs.inventory,
        inputs.gate,
        inputs.settings,
        inputs.version,
        project,
        here,
    )
    if form == "json":
        caveats = [*plan.caveats, *trials.caveats]
        emit_json(plan.as_json() | {"trials": trials.as_json(), "caveats": caveats})
    else:
        _say_why_not(plan, named)
        emit(render_trials(trials, markdown=form == "md"))


def _say_why_not(plan: Plan, named: bool) -> None:
    for message in plan.alerts:
        note(plain(message))
    for row in plan.rows:
        if named and row.change is None:
            note(plain(f"{row.name} is left as it is. {' '.join(row.reasons)}"))
