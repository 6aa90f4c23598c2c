"""From hits to findings: grouped, given a severity, and with no dollar counted twice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from advisor.check.levels import Severity
from advisor.check.records import Basis, Finding, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import Stakes, total
from advisor.config.check import CheckConfig
from advisor.prices.tally import Bound

LONG_UNPRICED = 10
"""Shown waste of this many turns is medium when its cost is not known."""


@dataclass
class _Group:
    rule: Rule
    worst: Hit
    repeats: int
    stakes: Stakes
    amount: float
    unpriced: int


def findings(survey: Survey, rules: Sequence[Rule]) -> list[Finding]:
    """A turn's cost is shared out once. Shown waste is served first, then the largest stake."""
    groups = [group for rule in rules for group in _groups(rule, survey)]
    groups.sort(key=lambda group: (group.worst.basis.rank, -group.amount))
    projects = {session.id: session.project for session in survey.sessions}
    counted: Stakes = {}
    found = []
    for group in groups:
        hit, bound = group.worst, _bound(group)
        saving: float | None = 0.0
        if group.rule.saves and hit.basis is not Basis.NOTE:
            saving = None if bound == "unknown" else _take(group.stakes, counted)
        found.append(
            Finding(
                rule=group.rule,
                severity=_severity(group, survey.limits),
                basis=hit.basis,
                evidence=hit.evidence,
                repeats=group.repeats,
                session=hit.session,
                agent=hit.agent and survey.names.agent(hit.agent),
                project=survey.names.project(projects[hit.session]) if hit.session else None,
                at=hit.at,
                at_stake_usd=None if bound == "unknown" else group.amount,
                cost_bound=bound,
                saving_usd=saving,
            )
        )
    return sorted(found, key=lambda one: (-(one.saving_usd or 0), -(one.at_stake_usd or 0)))


def _groups(rule: Rule, survey: Survey) -> Iterator[_Group]:
    alike: dict[tuple[object, ...], list[Hit]] = {}
    for hit in rule.find(survey):
        alike.setdefault((hit.session, hit.agent, hit.basis), []).append(hit)
    for hits in alike.values():
        stakes = {turn: amount for hit in hits for turn, amount in hit.stakes.items()}
        worst = max(hits, key=lambda hit: (total(hit.stakes), len(hit.stakes)))
        amount, unpriced = total(stakes), list(stakes.values()).count(None)
        named_anyway = worst.basis is Basis.SHOWN and not rule.prompt_only
        if not stakes or unpriced or named_anyway or amount >= survey.limits.min_usd:
            yield _Group(rule, worst, len(hits), stakes, amount, unpriced)


def _take(stakes: Stakes, counted: Stakes) -> float:
    """Two claims on one turn may be the same tokens, so only the larger of them counts."""
    taken = 0.0
    for turn, amount in stakes.items():
        if amount and amount > (before := counted.get(turn) or 0):
            taken += amount - before
            counted[turn] = amount
    return taken


def _bound(group: _Group) -> Bound:
    if group.unpriced:
        return "unknown" if group.unpriced == len(group.stakes) else "at-least"
    if group.rule.prompt_only:
        return "exact"
    lost = any(thread.turns[turn].usage.lost_output for thread, turn in group.stakes)
    return "at-least" if lost else "exact"


def _severity(group: _Group, limits: CheckConfig) -> Severity:
    basis = group.worst.basis
    if basis is Basis.NOTE:
        return Severity.LOW
    weight = group.amount / (limits.lead_multiple if basis is Basis.LEAD else 1)
    if weight >= limits.high_usd:
        return Severity.HIGH
    if weight >= limits.medium_usd or (basis is Basis.SHOWN and group.unpriced >= LONG_UNPRICED):
        return Severity.MEDIUM
    return Severity.LOW
