"""The whole path to one agent's verdict."""

from collections.abc import Iterator

from advisor.advice.inputs import Inputs
from advisor.advice.profile import profile
from advisor.advice.records import Row
from advisor.advice.render import evidence, money, move
from advisor.advice.steps import elsewhere, next_step
from advisor.advice.work import classify
from advisor.agents.effective import effective_model
from advisor.output.text import count, plain, short_path, wrap

Section = tuple[str, list[str]]


def explain_agent(row: Row, inputs: Inputs) -> list[Section]:
    """Headings with their lines, in the order in which the verdict is reached."""
    verdict = f"{row.verdict.heading} ({row.verdict}): {move(row)}, {money(row)}."
    sections = [
        (row.name, [verdict, *evidence(row), *row.warnings, *filter(None, [next_step(row)])]),
        ("Definition", list(_definition(row, inputs))),
        ("Guards", list(_guards(row, inputs))),
        (f"Runs in {inputs.window.label}", [*_runs(row, inputs), *elsewhere(row)]),
        ("What would change the verdict", [row.would_change]),
    ]
    return [(heading, lines) for heading, lines in sections if lines]


def sections_text(sections: list[Section]) -> str:
    return "\n\n".join(
        "\n".join([plain(heading), *(wrap(line, "  ", "    ") for line in lines)])
        for heading, lines in sections
    )


def _definition(row: Row, inputs: Inputs) -> Iterator[str]:
    if agent := row.agent:
        effective = effective_model(
            agent.name, agent.model, inputs.settings, inputs.version, has_file=True
        )
        work = classify(agent)
        yield f"File: {short_path(agent.path)} ({agent.scope} scope)"
        yield f"Model: {effective.model or 'that of its caller'}, by {effective.source}"
        yield f"Work: {work.level}; {work.evidence}{_line(work.line)}"


def _guards(row: Row, inputs: Inputs) -> Iterator[str]:
    for signal in row.ruling.signals:
        strength = "clear" if signal.clear else "weak"
        yield f"{signal.guard}, {strength}: {signal.evidence}{_line(signal.line)}"
    for word in row.ruling.stray:
        yield f"Read as harmless in its context: {word.evidence}{_line(word.line)}"
    if row.ruling.unjudged:
        yield f"The text can't be judged: {row.ruling.unjudged}."
    fired = {signal.guard for signal in row.ruling.signals}
    if quiet := [guard for guard in inputs.guards.ids if guard not in fired]:
        yield f"No signal from: {', '.join(quiet)}."


def _runs(row: Row, inputs: Inputs) -> Iterator[str]:
    if not row.runs:
        yield "None on this machine."
        return
    yield f"{count(row.runs, 'run')}, {count(row.usage.requests, 'request')}, {row.usage.money()}."
    if row.measures:
        yield f"Against the thresholds for {row.measured_for} ([advice] in advisor.toml):"
        for each in row.measures:
            mark = "ok  " if each.passed else "MISS"
            yield f"{mark}  {each.shortfall()} ({each.setting})"
    elif row.agent and (seen := profile(inputs.runs_of(row.agent))):
        yield f"{seen.summary()} No threshold bears on this verdict."


def _line(number: int | None) -> str:
    return f" (line {number})" if number else ""
