"""What the escalated findings would cost, beside sending whole files to the top model."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from advisor.clinic.diagnose import Escalation, fix_instructions
from advisor.clinic.money import Money, call_cost, model_id
from advisor.clinic.records import Difficulty, Finding, Lane
from advisor.prices.table import PriceTable

BYTES_PER_TOKEN = 3
REPLY_TOKENS = 300
ASSUMPTION = (
    f"A token is {BYTES_PER_TOKEN} bytes. A packet is sent once, one for each line with findings, "
    f"and comes back rewritten with {REPLY_TOKENS} tokens more. A whole file is sent once, and "
    f"gets {REPLY_TOKENS} tokens back for each such line. Retries and long thinking cost more, on "
    "both sides."
)


@dataclass(frozen=True)
class Row:
    difficulty: Difficulty
    model: str
    findings: int
    cost: Money


@dataclass(frozen=True)
class Bill:
    rows: tuple[Row, ...]
    cost: Money
    top_model: str
    files: int
    whole_files: Money


def make_bill(
    findings: Sequence[Finding],
    escalations: Sequence[Escalation],
    root: Path,
    prices: PriceTable,
    top_model: str,
) -> Bill:
    hardest_first = sorted(escalations, key=lambda each: _hardness(each.finding), reverse=True)
    calls: dict[str, Escalation] = {}
    for escalation in hardest_first:
        calls.setdefault(escalation.finding.place, escalation)
    costs = [(call.finding.difficulty, _packet_cost(call, prices)) for call in calls.values()]
    rows = []
    for difficulty in Difficulty:
        if routed := [each for each in escalations if each.finding.difficulty is difficulty]:
            cost = Money.of(cost for kind, cost in costs if kind is difficulty)
            rows.append(Row(difficulty, routed[0].model, len(routed), cost))
    lines: dict[str, set[int]] = {}
    for finding in findings:
        if finding.lane is not Lane.SETUP:
            lines.setdefault(finding.file, set()).add(finding.line)
    top = model_id(prices, top_model)
    whole_files = Money.of(
        call_cost(prices, top, _sent((root / file).stat().st_size), REPLY_TOKENS * len(numbers))
        for file, numbers in lines.items()
    )
    return Bill(tuple(rows), Money.of(cost for _, cost in costs), top, len(lines), whole_files)


def _hardness(finding: Finding) -> int:
    return list(Difficulty).index(finding.difficulty)


def _packet_cost(call: Escalation, prices: PriceTable) -> float | None:
    sent = _sent(len(call.prompt().encode(errors="replace")))
    reply = ceil(len(call.packet.snippet.encode()) / BYTES_PER_TOKEN) + REPLY_TOKENS
    return call_cost(prices, model_id(prices, call.model), sent, reply)


def _sent(size: int) -> int:
    return ceil((size + len(fix_instructions())) / BYTES_PER_TOKEN)
