"""A scan for people: findings by lane, the receipt, the trend and what to do next."""

from collections import Counter
from collections.abc import Sequence

from advisor.clinic.bill import ASSUMPTION
from advisor.clinic.fixes.repair import Repair
from advisor.clinic.health import Trend
from advisor.clinic.money import Money, how_to_price
from advisor.clinic.page import Page
from advisor.clinic.records import Finding, Lane, Status
from advisor.clinic.scan import Scan
from advisor.clinic.triage import Triage
from advisor.output.text import count, dollars, short_path

SHOWN = 10
_SETUP_SHOWN = 5
_STATUS = {
    Status.PARTIAL: "checked only part",
    Status.MISSING: "is missing and did not run",
    Status.CRASHED: "failed",
    Status.TIMED_OUT: "timed out",
    Status.SKIPPED: "was skipped",
}


def write_scan(page: Page, scan: Scan, command: str, everything: bool) -> None:
    found, project = scan.triage, scan.setting.project
    page.heading(f"Scan of {short_path(project.path)}: {_headline(found)}")
    write_analyzers(page, found)
    limit = None if everything else SHOWN
    models = {each.finding.id: each.model for each in scan.escalations}
    titles = {
        Lane.MODEL: "For a model",
        Lane.LOCAL: "Fixable locally, for $0",
        Lane.SETUP: "Setup: packages to install or build, or misspelled ones",
    }
    for lane, title in titles.items():
        if findings := found.lane(lane):
            page.heading(f"{title} ({len(findings):,})")
            if lane is Lane.SETUP and not everything:
                said = [(finding, finding.message) for finding in findings]
                _write_grouped(page, said, _SETUP_SHOWN, "--all")
            else:
                _write_findings(page, findings, models, limit)
    if scan.bill.files:
        _write_receipt(page, scan)
    if scan.trend:
        page.paragraph(_trend(scan.trend, found.complete))
    if found.lane(Lane.LOCAL):
        page.paragraph("For the local fixes as a patch, verified in a scratch copy:")
        page.command(f"{command} --export-patch > fixes.patch")
    if scan.escalations:
        page.paragraph("For the models' fixes too (needs ANTHROPIC_API_KEY):")
        page.command(f"{command} --fix --max-cost 1 > fixes.patch")


def write_analyzers(page: Page, found: Triage) -> None:
    if ran := [outcome.analyzer for outcome in found.outcomes if outcome.status is Status.OK]:
        page.paragraph(f"Checked by {', '.join(ran).replace('learned', 'learned rules')}.")
    for outcome in found.outcomes:
        if outcome.status is not Status.OK:
            name = outcome.analyzer.replace("learned", "ast-grep")
            page.paragraph(f"{name} {_STATUS[outcome.status]}. {outcome.problem}")
        for remark in outcome.notes:
            page.paragraph(remark)
    if found.elsewhere:
        page.paragraph(
            f"Not shown: {count(len(found.elsewhere), 'finding')} outside this path or in "
            f"installed packages, such as {found.elsewhere[0].place}."
        )


def write_repair(page: Page, scan: Scan, repair: Repair) -> None:
    write_analyzers(page, scan.triage)
    page.paragraph(" ".join(repair_summary(scan, repair)))
    if scan.purse and scan.purse.charges:
        rows = [
            [model, f"{len(charges):,}", str(Money.of(charge.cost for charge in charges))]
            for model, charges in scan.purse.by_model().items()
        ]
        page.table(["model", "calls", "cost"], rows)
    if repair.unfixed:
        page.paragraph(f"Not fixed ({len(repair.unfixed):,}):")
        _write_grouped(page, repair.unfixed, SHOWN, "--json")


def repair_summary(scan: Scan, repair: Repair) -> list[str]:
    total, fixed = len(scan.triage.findings), len(repair.locally) + len(repair.by_model)
    summary = [f"Nothing was fixed, of {count(total, 'finding')}."]
    if fixed:
        by_model = f" and {len(repair.by_model):,} by a model" if scan.purse else ""
        summary = [
            f"The patch fixes {fixed:,} of {count(total, 'finding')}: {len(repair.locally):,} "
            f"locally for $0{by_model}. In a scratch copy they are gone and none is new; no tests "
            "were run."
        ]
    if not scan.triage.complete:
        summary.append(
            "The scan is incomplete, so there may be more findings, and a fix may break what "
            "was not checked."
        )
    if scan.purse:
        summary.append(scan.purse.summary())
        summary += [_whole_files(scan)] if scan.bill.files else []
    return summary


def _headline(found: Triage) -> str:
    if not found.ran:
        return "nothing was checked"
    if found.complete:
        return count(len(found.findings), "finding") if found.findings else "no findings"
    return f"incomplete, with {count(len(found.findings), 'finding')} so far"


def _write_findings(
    page: Page, findings: Sequence[Finding], models: dict[str, str], limit: int | None
) -> None:
    for finding in findings[:limit]:
        route = f" ({finding.difficulty}, {models[finding.id]})" if finding.id in models else ""
        message = finding.message if limit is None else _short(finding.message)
        page.item(f"{finding.place} {finding.rule}{route}", message)
    if rest := findings[limit or len(findings) :]:
        common = Counter(finding.rule for finding in rest).most_common(5)
        rules = ", ".join(f"{number:,} {rule}" for rule, number in common)
        page.item(f"and {len(rest):,} more, among them {rules}. --all lists each.")


def _write_grouped(
    page: Page, findings: Sequence[tuple[Finding, str]], limit: int, flag: str
) -> None:
    """Findings of which the same is to be said are listed once, the largest group first."""
    groups: dict[str, list[Finding]] = {}
    for finding, words in findings:
        groups.setdefault(words, []).append(finding)
    listed = sorted(groups.items(), key=lambda group: -len(group[1]))
    for words, (first, *alike) in listed[:limit]:
        more = f", and {len(alike):,} more like it" if alike else ""
        page.item(f"{first.place} {first.rule}{more}", _short(words))
    if rest := sum(len(alike) for _, alike in listed[limit:]):
        page.item(f"and {rest:,} more. {flag} lists each.")


def _short(message: str) -> str:
    return message if len(message) <= 300 else f"{message[:297]}..."


def _write_receipt(page: Page, scan: Scan) -> None:
    bill, found = scan.bill, scan.triage
    rows = [["local", "none", f"{len(found.lane(Lane.LOCAL)):,}", dollars(0)]]
    rows += [[row.difficulty, row.model, f"{row.findings:,}", str(row.cost)] for row in bill.rows]
    if setup := found.lane(Lane.SETUP):
        rows.append(["setup", "none", f"{len(setup):,}", dollars(0)])
    rows.append(["all", "", f"{len(found.findings):,}", str(bill.cost)])
    page.heading("Receipt (an estimate; nothing was sent)")
    page.table(["lane", "model", "findings", "cost"], rows, left=2)
    crowded = not bill.whole_files.unpriced and bill.whole_files.known < bill.cost.known
    verdict = " Here that is cheaper than the packets." * crowded
    page.paragraph(f"{_whole_files(scan)}{verdict} Assumptions: {ASSUMPTION}")
    unpriced = [row.model for row in bill.rows if row.cost.unpriced]
    unpriced += [bill.top_model] if bill.whole_files.unpriced else []
    if unpriced:
        page.paragraph(
            f"No price for {', '.join(dict.fromkeys(unpriced))}. {how_to_price(unpriced)}"
        )
    for caveat in scan.setting.prices.caveats(scan.setting.prices.tally([])):
        page.paragraph(caveat)


def _whole_files(scan: Scan) -> str:
    bill = scan.bill
    return (
        f"Sending {count(bill.files, 'whole file')} to {bill.top_model} once would cost an "
        f"estimated {bill.whole_files}."
    )


def _trend(trend: Trend, complete: bool) -> str:
    if trend.scans == 1:
        return "Trend: this is the first scan on record."
    if len(trend.comparable) == 1:
        return "Trend: none yet, as other analyzers ran in the earlier scans."
    counts = " -> ".join(f"{visit.findings:,}" for visit in trend.comparable)
    since = "" if trend.new is None else f" Since the last: {trend.new:,} new, {trend.gone:,} gone."
    scans = f"{len(trend.comparable)} {'' if complete else 'equally incomplete '}scans"
    return f"Trend over {scans}: {counts} findings.{since}"
