"""The plan as the page shows it: a card for each agent, and the diff."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from advisor.advice import render
from advisor.advice.records import Row, Verdict
from advisor.advice.saving import Saving
from advisor.advice.steps import elsewhere
from advisor.advice.work import classify
from advisor.gate.approval import Approved
from advisor.output.text import count, short_path
from advisor.patch.models import model_diff
from advisor.prices.ids import family
from advisor.prices.tally import Tally
from advisor.report.veil import Veil


@dataclass(frozen=True)
class Card:
    name: str
    verdict: Verdict
    move: str
    money: str
    path: str | None
    evidence: Sequence[str]
    warnings: Sequence[str]
    usage: Tally
    moves: bool
    saving: Saving | None

    @property
    def proposed(self) -> tuple[float, float] | None:
        """The least and the most that its runs would have cost."""
        cost, saving = self.usage.cost_usd, self.saving
        return None if cost is None or saving is None else (cost - saving.high, cost - saving.low)


def card(row: Row, veil: Veil) -> Card:
    shown = Card(
        name=veil.agent(row.name),
        verdict=row.verdict,
        move=render.move(row),
        money=render.money(row),
        path=short_path(row.path) if row.path else None,
        evidence=[*render.evidence(row), *elsewhere(row), *filter(None, [row.lever])],
        warnings=row.warnings,
        usage=row.usage,
        moves=row.change is not None,
        saving=row.saving,
    )
    return _veiled(shown, row, veil) if veil.enabled else shown


def diff_lines(changes: Sequence[Approved], veil: Veil) -> list[str]:
    """Without names, the lines around the change go too: they hold the description."""
    if not veil.enabled:
        text = model_diff(changes, lambda path: short_path(path).lstrip("/"))
        return [line.rstrip("\t\r").expandtabs() for line in text.split("\n") if line]
    lines = []
    for change in changes:
        name, was = veil.agent(change.agent.name), change.agent.model
        lines += [f"--- a/{name}.md", f"+++ b/{name}.md"]
        lines += [f"-model: {veil.model(was)}"] if was else []
        lines.append(f"+model: {change.target}")
    return lines


def _veiled(shown: Card, row: Row, veil: Veil) -> Card:
    model = family(row.runs_on or "") or veil.model(row.runs_on or "")
    hidden = f"Left out: {count(len(row.warnings), 'warning')}, which may name files or settings."
    return replace(
        shown,
        move=f"{model or 'inherit'} -> {row.target}" if row.target else model,
        path=None,
        evidence=_veiled_evidence(row, veil),
        warnings=[hidden] if row.warnings else [],
    )


def _veiled_evidence(row: Row, veil: Veil) -> list[str]:
    if row.ruling.guards:
        return [f"Guard: {veil.guard(signal.guard)}." for signal in row.ruling.guards]
    if not row.ruling.free:
        return ["It may have a guarded role, or its text can't be judged."]
    sentences = render.evidence(row)
    if row.agent:
        quote = classify(row.agent).evidence
        sentences = [sentence.replace(quote, "by its definition") for sentence in sentences]
    if row.lever:
        sentences.append(row.lever.replace(row.name, veil.agent(row.name)))
    return [veil.sentence(sentence) for sentence in sentences]
