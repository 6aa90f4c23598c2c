"""A plan after a second opinion, which can add a guard or lower a verdict and nothing else."""

from dataclasses import replace

from advisor.advice.inputs import Inputs
from advisor.advice.opinion import DEFAULT_MODEL, Opinion, review
from advisor.advice.plan import in_order
from advisor.advice.records import Plan, Row, Verdict
from advisor.advice.rows import held_back
from advisor.gate.approval import Approved, Gate
from advisor.gate.records import Signal


def with_second_opinion(plan: Plan, inputs: Inputs, model: str | None) -> Plan:
    proposed = [(change.agent, change.target) for change in plan.changes(include_trials=True)]
    opinions = review(proposed, inputs.prices, model or DEFAULT_MODEL)
    rows = [
        _heeding(row, row.change, opinions.by_agent[row.name], inputs.gate) if row.change else row
        for row in plan.rows
    ]
    return replace(
        plan,
        rows=in_order(rows),
        caveats=(*plan.caveats, opinions.summary()),
        second_opinion=opinions.as_json(),
    )


def _heeding(row: Row, change: Approved, opinion: Opinion, gate: Gate) -> Row:
    if opinion.unreviewed:
        unreviewed = f"Unreviewed: {opinion.unreviewed}. The offline advice stands."
        return replace(row, warnings=(*row.warnings, unreviewed))
    if opinion.guard:
        gate.add(change.agent, Signal(opinion.guard, True, f'second opinion: "{opinion.reason}"'))
        return held_back(replace(row, ruling=gate.ruling(change.agent))) or row
    if opinion.at_most is None:
        return replace(row, reasons=(*row.reasons, "The second opinion agrees."))
    reasons = (f'The second opinion says {opinion.at_most}: "{opinion.reason}"', *row.reasons)
    if opinion.at_most == "trial":
        return replace(row, verdict=Verdict.TRIAL, reasons=reasons)
    return replace(
        row, verdict=Verdict.KEEP, reasons=reasons, change=None, saving=None, blocked=False
    )
