"""Rows for agents that the logs show and no file in scope defines."""

from collections.abc import Sequence
from dataclasses import replace

from advisor.advice import levers
from advisor.advice.checkouts import without_client_worktree
from advisor.advice.inputs import Inputs
from advisor.advice.records import ELSEWHERE, Row, Stray, Verdict
from advisor.advice.rows import held_back, usual_model
from advisor.agents.records import BUILT_IN_AGENTS, Scope
from advisor.meter.records import Run
from advisor.names import loose

_BUILT_IN = {loose(name): name for name in (*BUILT_IN_AGENTS, *levers.BUILT_IN_WITHOUT_NAME)}


def with_strays(rows: Sequence[Row], inputs: Inputs) -> list[Row]:
    """Other projects' runs go beside their namesake's row, or get a row of their own."""
    groups: dict[str, list[Run]] = {}
    for run in inputs.strays:
        groups.setdefault(loose(run.agent), []).append(run)
    joined = [
        replace(row, elsewhere=_by_project(groups.pop(loose(row.name), []), inputs)) for row in rows
    ]
    return joined + [_row(runs, inputs) for runs in groups.values()]


def _row(runs: list[Run], inputs: Inputs) -> Row:
    built_in = _BUILT_IN.get(loose(runs[0].agent))
    name = built_in or runs[0].agent
    model, lever, elsewhere = usual_model(runs), None, runs
    if built_in:
        scope, reason = Scope.BUILT_IN.value, "Built in, so there is no file to patch."
        elsewhere = [run for run in runs if inputs.join.home_of(run.agent, run.project)]
        if model == "haiku":
            reason = "Built in, and already on the cheapest model."
        else:
            lever = levers.built_in_lever(name, model)
    elif ":" in name:
        scope, elsewhere = Scope.PLUGIN.value, []
        reason = "Its plugin is not enabled here, so its role can't be judged."
    else:
        scope, reason = ELSEWHERE, "No file in scope defines it."
    row = Row(
        name=name,
        scope=scope,
        agent=None,
        runs_on=model,
        verdict=Verdict.KEEP,
        reasons=(reason,),
        ruling=inputs.gate.ruling_by_name(name),
        runs=len(runs),
        usage=inputs.tally(runs),
        lever=lever,
        would_change="An agent file of this name in scope.",
        elsewhere=_by_project(elsewhere, inputs),
    )
    return held_back(row) or row


def _by_project(runs: Sequence[Run], inputs: Inputs) -> tuple[Stray, ...]:
    projects: dict[str, list[Run]] = {}
    for run in runs:
        home = inputs.join.home_of(run.agent, run.project) or run.project
        projects.setdefault(without_client_worktree(str(home)), []).append(run)
    strays = [
        Stray(project, project == str(inputs.places.project), len(own), inputs.tally(own))
        for project, own in projects.items()
    ]
    return tuple(sorted(strays, key=lambda stray: -(stray.usage.cost_usd or 0)))
