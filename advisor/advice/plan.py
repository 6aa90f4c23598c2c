"""The whole plan: a row for each agent, the totals, and what a reader should know."""

from collections.abc import Sequence
from dataclasses import replace

from advisor.advice.inputs import Inputs
from advisor.advice.records import Plan, Row, Verdict
from advisor.advice.rows import Adviser
from advisor.advice.strays import with_strays
from advisor.errors import AdvisorError, did_you_mean
from advisor.meter.records import MAIN, UNKNOWN, WARMUP
from advisor.meter.sums import add_up
from advisor.names import loose
from advisor.output.text import count, short_path
from advisor.prices.ids import canonical
from advisor.prices.tally import Tally
from advisor.trial.definition import can_spawn
from advisor.trial.reach import names
from advisor.versions import show_version

QUALITY = (
    "Logs show what an agent cost and how it behaved, not how good its answers were. A cheaper "
    "model may answer worse."
)


def make_plan(inputs: Inputs, only: Sequence[str] = ()) -> Plan:
    """`only` narrows the rows to these agents. The totals stay whole."""
    adviser = Adviser(inputs)
    rows = with_strays([adviser.row(agent) for agent in inputs.inventory.agents], inputs)
    if only:
        rows = list(
            {row.name: row for row in (_find(name, rows, inputs) for name in only)}.values()
        )
    runs = inputs.logs.runs
    subagents = add_up([u for run in runs if run.agent not in (MAIN, WARMUP) for u in run.sums])
    others = [usage for run in runs if run.agent in (MAIN, WARMUP) for usage in run.sums]
    total = inputs.prices.tally([*subagents, *others])
    total = replace(total, unread=not inputs.logs.coverage.complete)
    alerts = _alerts(inputs, rows)
    return Plan(
        rows=in_order(rows),
        total=total,
        subagents=inputs.prices.tally(subagents),
        window=inputs.window.label,
        alerts=tuple(alerts),
        caveats=tuple(dict.fromkeys([*alerts, *_caveats(inputs, adviser, rows, total)])),
        skipped=inputs.inventory.skipped,
        shadowed=inputs.inventory.shadowed,
    )


def in_order(rows: Sequence[Row]) -> tuple[Row, ...]:
    def rank(row: Row) -> tuple[int, float, float, str]:
        saving = row.saving.high if row.saving else 0
        return list(Verdict).index(row.verdict), -saving, -(row.usage.cost_usd or 0), row.name

    return tuple(sorted(rows, key=rank))


def _find(name: str, rows: Sequence[Row], inputs: Inputs) -> Row:
    near = [row for row in rows if loose(row.name) == loose(name)]
    if near:
        return next((row for row in near if row.name == name), near[0])
    for file in inputs.inventory.skipped:
        if loose(file.path.stem) == loose(name):
            raise AdvisorError(
                f"There is no agent `{name}`. Claude Code skips {short_path(file.path)}: "
                f"{file.cause}. {file.fix}"
            )
    raise AdvisorError(
        f"There is no agent `{name}`.{did_you_mean(name, (row.name for row in rows))} Leave out "
        "--agent to list them all, or give --project for another project's."
    )


def _alerts(inputs: Inputs, rows: Sequence[Row]) -> list[str]:
    inventory = inputs.inventory
    notes = [] if inventory.agents else [_no_agents(inputs)]
    notes += [
        f"Claude Code skips {short_path(file.path)}: {file.cause}. {file.fix}"
        for file in inventory.skipped
        if not file.stray
    ]
    empty = [] if inputs.logs.runs else inputs.logs.caveats()
    return [*notes, *inventory.problems, *inputs.settings.problems, *empty, *_heirs(rows, inputs)]


def _caveats(inputs: Inputs, adviser: Adviser, rows: Sequence[Row], total: Tally) -> list[str]:
    notes = inputs.logs.caveats()
    if nameless := [run for run in inputs.logs.runs if run.agent == UNKNOWN]:
        cost = inputs.tally(nameless).brief()
        notes.append(
            f"{count(len(nameless), 'subagent run')} ({cost}) can't be tied to an agent, so some "
            "agents' figures are too low."
        )
    if targets := sorted({row.target for row in rows if row.target}):
        notes += [_meanings(inputs, targets, adviser), QUALITY]
    if total.requests:
        notes.append(f"Dollars are list prices as of {inputs.prices.checked}, not a bill.")
    return [*notes, *inputs.prices.caveats(total)]


def _heirs(rows: Sequence[Row], inputs: Inputs) -> list[str]:
    """An agent that has never spawned another still could, and its model would be handed down."""
    heirs = [
        agent.name
        for agent in inputs.inventory.agents
        if canonical(agent.model or "inherit") == "inherit" and inputs.gate.ruling(agent).guards
    ]
    if not heirs or not any(row.change and can_spawn(row.change.agent) for row in rows):
        return []
    return [
        f"Guarded but on their caller's model: {names(heirs)}. Give each a `model:` line first, "
        "or it would follow a downgraded agent that ever started it."
    ]


def _no_agents(inputs: Inputs) -> str:
    folders = [*inputs.inventory.folders, inputs.places.project / ".claude" / "agents"]
    tried = ", ".join(dict.fromkeys(map(short_path, folders)))
    return (
        f"No agent files were found in {tried}. Run advisor in the project that has them, or "
        "give --project or --claude-dir."
    )


def _meanings(inputs: Inputs, targets: Sequence[str], adviser: Adviser) -> str:
    means = " and ".join(f"`{target}` means {adviser.meanings[target]}" for target in targets)
    seen = max(inputs.prices.alias_seen_on(target, inputs.version) for target in targets)
    if inputs.version is None:
        return f"The client's version is not known (--client-version). On the newest, {means}."
    client = show_version(inputs.version)
    if seen == inputs.version:
        return f"On client {client}, {means}."
    return (
        f"For client {client}, savings assume that {means}, as on {show_version(seen)}. If it "
        "means a newer model, they may be off either way."
    )
