"""Findings arranged for a reader, the same for a terminal, Markdown and HTML."""

from dataclasses import dataclass
from datetime import datetime

from advisor.check.levels import Severity
from advisor.check.records import Basis, Checkup, Finding, Rule
from advisor.output.text import count, dollars

LISTED = 5


@dataclass(frozen=True)
class Group:
    """The findings of one rule, the worst first."""

    rule: Rule
    findings: list[Finding]

    @property
    def severity(self) -> Severity:
        return self.findings[0].severity

    @property
    def at_stake(self) -> float:
        return sum(finding.at_stake_usd or 0 for finding in self.findings)

    def money(self) -> str:
        if all(finding.at_stake_usd is None for finding in self.findings):
            return "cost unknown"
        if not self.at_stake:
            return ""
        floor = any(finding.cost_bound != "exact" for finding in self.findings)
        return f"{'at least ' if floor else ''}{dollars(self.at_stake)} at stake"

    def listed(self, in_full: bool) -> list[Finding]:
        """The worst few. Low ones are left out where there are worse."""
        worse = [finding for finding in self.findings if finding.severity is not Severity.LOW]
        return self.findings if in_full else (worse or self.findings)[:LISTED]

    def rest(self, in_full: bool) -> str | None:
        """What `listed` leaves out."""
        if not (others := self.findings[len(self.listed(in_full)) :]):
            return None
        money = Group(self.rule, others).money()
        return f"and {len(others):,} more" + (f", {money}" if money else "")


def arrange(checkup: Checkup, unfold: bool = False) -> tuple[list[Group], list[Group]]:
    """The groups to show and those to fold away, each with the most money first.

    Many small cases of shown waste are not folded if together they would be high.
    """
    by_code: dict[str, list[Finding]] = {}
    for finding in sorted(checkup.findings, key=_worst_first):
        by_code.setdefault(finding.rule.code, []).append(finding)
    groups = [Group(findings[0].rule, findings) for findings in by_code.values()]
    groups.sort(key=lambda group: (group.severity is Severity.LOW, -group.at_stake))

    def matters(group: Group) -> bool:
        shown = sum(f.at_stake_usd or 0 for f in group.findings if f.basis is Basis.SHOWN)
        return unfold or group.severity is not Severity.LOW or shown >= checkup.high_usd

    return [g for g in groups if matters(g)], [g for g in groups if not matters(g)]


def headline(checkup: Checkup) -> list[str]:
    if not checkup.total.requests:
        return [f"Nothing to check in {checkup.window}."]
    what = f"Session {checkup.session}" if checkup.session else count(checkup.sessions, "session")
    lines = [f"{what} in {checkup.window}: {checkup.total.money()}."]
    if not checkup.findings:
        return [*lines, "No findings."]
    counts = ", ".join(f"{checkup.count(severity):,} {severity}" for severity in Severity)
    return [*lines, f"Findings: {counts}.", saving_sentence(checkup)]


def saving_sentence(checkup: Checkup) -> str:
    shown, leads = checkup.saving(Basis.SHOWN), checkup.saving(Basis.LEAD)
    unpriced = any(finding.saving_usd is None for finding in checkup.findings)
    if not shown + leads:
        return "Possible saving: not known." if unpriced else "These findings claim no saving."
    unsure = any(f.cost_bound != "exact" and f.saving_usd != 0 for f in checkup.findings)
    more = ", plus what was not priced or logged" if unsure else ""
    sentences = [f"Possible saving: {dollars(shown + leads)}{more}."]
    if leads:
        part = f"Of that, {dollars(leads)}" if shown else "All of it"
        sentences.append(f"{part} is in leads, where the work may have needed the money.")
    return " ".join([*sentences, "No dollar is counted twice, but a fix seldom saves it all."])


def place(finding: Finding) -> str:
    """Session, agent and local time: enough to find the spot in the transcript."""
    if finding.session is None:
        return finding.agent or "all sessions"
    moment = f"{datetime.fromtimestamp(finding.at):%Y-%m-%d %H:%M}" if finding.at else ""
    return "  ".join(filter(None, [finding.session[:8], finding.agent, moment]))


def evidence(finding: Finding) -> str:
    """With what a reader needs in order to add up the money."""
    parts = [finding.evidence]
    if finding.repeats > 1:
        parts.append(f"That is the worst of {finding.repeats:,} cases.")
    stake, saving = finding.at_stake_usd, finding.saving_usd
    claims = finding.rule.saves and finding.basis is not Basis.NOTE
    if claims and stake and saving is not None and stake - saving >= 0.01:
        part = dollars(stake - saving) if saving >= 0.01 else "All"
        parts.append(f"{part} of this is counted in other findings.")
    return " ".join(parts)


def grade(finding: Finding) -> str:
    return finding.severity + ("" if finding.basis is Basis.SHOWN else f" ({finding.basis})")


def _worst_first(finding: Finding) -> tuple[int, float]:
    return finding.severity.rank, -(finding.at_stake_usd or 0)
