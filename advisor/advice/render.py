"""The plan for a terminal, and as Markdown."""

from collections.abc import Iterator

from advisor.advice.records import ELSEWHERE, Plan, Row, Verdict
from advisor.advice.steps import Steps, elsewhere, next_step
from advisor.output.streams import styled
from advisor.output.text import count, plain, width, wrap
from advisor.prices.ids import family

IN_FULL = 8
"""Rows of a section that are shown in full. The others get two lines."""
_STYLES = {
    Verdict.DOWNGRADE: "green",
    Verdict.TRIAL: "yellow",
    Verdict.KEEP: "blue",
    Verdict.GUARDED: "red",
}


def plan_text(plan: Plan, steps: Steps) -> str:
    saving, *others = headline(plan)
    lines = [styled(wrap(saving), "bold"), *map(wrap, others)]
    for verdict in Verdict:
        if rows := [row for row in plan.having(verdict) if row.scope != ELSEWHERE]:
            lines += ["", styled(f"{verdict.heading} ({len(rows)})", _STYLES[verdict])]
            for number, row in enumerate(rows):
                lines += _row(row, in_full=number < IN_FULL)
    if rows := [row for row in plan.rows if row.scope == ELSEWHERE]:
        lines += ["", styled(f"Not defined here ({len(rows)})", "bold")]
        for row in rows:
            lines += [_title(row), *(wrap(line, "    ", "      ") for line in elsewhere(row))]
    if plan.caveats:
        lines += ["", styled("Notes", "bold"), *(wrap(note, "  - ") for note in plan.caveats)]
    if actions := steps.for_plan(plan):
        lines += ["", styled("What next", "bold")]
        for title, commands in actions:
            lines += [wrap(title, "  "), *(f"    {plain(command)}" for command in commands)]
    return "\n".join(lines)


def plan_markdown(plan: Plan, steps: Steps) -> str:
    from advisor.output.templates import render

    return render(
        "plan.md.j2",
        plan=plan,
        headline=headline(plan),
        sections=[(verdict, rows) for verdict in Verdict if (rows := plan.having(verdict))],
        actions=steps.for_plan(plan),
        move=move,
        money=money,
        evidence=evidence,
        next_step=next_step,
        elsewhere=elsewhere,
    )


def headline(plan: Plan) -> list[str]:
    """The saving first, then the spend that it is a part of."""
    lines: list[str] = []
    for verdict, label in ((Verdict.DOWNGRADE, "safe to try"), (Verdict.TRIAL, "worth a trial")):
        if rows := plan.having(verdict):
            saving = plan.saving(verdict)
            agents = f"{count(len(rows), 'agent')} {'is' if len(rows) == 1 else 'are'} {label}"
            amount = saving.words() if saving else "not known yet"
            lines.append(f"{'On top of that' if lines else 'Saving'}: {amount} ({agents}).")
    if blocked := sum(row.blocked for row in plan.rows):
        lines.append(
            f"That may be too high: a setting gets in the way of {count(blocked, 'edit')}, as "
            "noted below."
        )
    lines = lines or ["Saving: none. No agent here should move to a cheaper model."]
    if not plan.total.requests:
        return [*lines, f"No requests were found in {plan.window}; see the notes."]
    spend = f"Spend in {plan.window}: {plan.total.money()}"
    return [*lines, f"{spend}, of which subagents {plan.subagents.brief()}."]


def move(row: Row) -> str:
    model = family(row.runs_on or "") or row.runs_on
    if row.agent and family(row.model or "") != model and (row.model or "").lower() != model:
        model = f"{row.model or 'inherit'} ({model})" if model else row.model or "inherit"
    return f"{model} -> {row.target}" if row.target else model or ""


def money(row: Row) -> str:
    if row.change:
        return f"saves {row.saving.words()}" if row.saving else "saving unknown"
    return f"{count(row.runs, 'run')}, {row.usage.brief()}" if row.runs else "no runs"


def evidence(row: Row) -> list[str]:
    sentences = list(row.reasons)
    if row.saving:
        cost = f"In all, its {count(row.runs, 'run')} cost {row.usage.brief()}"
        times = row.saving.break_even
        sentences.append(
            f"{cost}; {times:.1f} times the tokens would erase the saving." if times else f"{cost}."
        )
    return sentences


def _row(row: Row, in_full: bool) -> Iterator[str]:
    yield _title(row)
    yield from (wrap(line, "    ", "      ") for line in evidence(row)[: None if in_full else 1])
    yield from (wrap(warning, "    ! ") for warning in row.warnings)
    yield from (wrap(line, "    ", "      ") for line in elsewhere(row))
    if (in_full or row.agent is None) and (step := next_step(row)):
        yield wrap(step, "    ", "      ")


def _title(row: Row) -> str:
    name, model, amount = plain(row.name), plain(move(row)), money(row)
    left = f"  {name:<24}  {model}"
    if len(left) + 2 + len(amount) > width():
        left = f"  {name}  {model}"
    gap = width() - len(left) - len(amount)
    right = " " * gap + amount if gap >= 2 else "\n" + amount.rjust(width())
    return left.replace(name, styled(name, "bold"), 1) + right
