"""One self-contained HTML page: spend, the plan, the comparisons and the findings."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from advisor.advice import render as plan_words
from advisor.advice.inputs import Inputs
from advisor.advice.plan import QUALITY, make_plan
from advisor.advice.records import Plan, Verdict
from advisor.advice.steps import Steps
from advisor.check import groups
from advisor.check.checkup import LIST_PRICES, check_logs
from advisor.check.levels import Severity
from advisor.check.records import Basis, Checkup
from advisor.meter.records import MAIN, UNKNOWN, WARMUP
from advisor.output.templates import render
from advisor.output.text import count
from advisor.report.agents import card, diff_lines
from advisor.report.comparisons import alerts, comparisons
from advisor.report.spend import spend_chart
from advisor.report.veil import Veil
from advisor.verify.review import BLIND_SPOT, review

OTHER_THREADS = {MAIN: "Main thread", UNKNOWN: "Agent not known", WARMUP: "Warm-ups"}


def report_page(
    inputs: Inputs, anonymize: bool = False, reach_back: bool = True, flags: Sequence[str] = ()
) -> str:
    """`reach_back` is `verify`'s. `flags` go into the commands that the page suggests."""
    veil = Veil(inputs, anonymize)
    plan, verified = make_plan(inputs), review(inputs, reach_back=reach_back, flags=flags)
    checkup = check_logs(inputs, anonymize=anonymize)
    if anonymize:
        checkup = _without_session_ids(checkup)
    cards = [card(row, veil) for row in plan.rows]
    shown, folded = groups.arrange(checkup)
    return render(
        "report.html.j2",
        today=date.today(),
        anonymized=anonymize,
        plan=plan,
        plan_headline=plan_words.headline(plan)[:-1],
        chart=spend_chart(inputs, veil),
        cards=cards,
        costs=sorted(
            (c for c in cards if c.usage.requests), key=lambda c: -(c.usage.cost_usd or 0)
        ),
        others=[
            (label, tally)
            for agent, label in OTHER_THREADS.items()
            if (tally := inputs.tally(r for r in inputs.logs.runs if r.agent == agent)).requests
        ],
        diffs={
            verdict: diff_lines([row.change for row in plan.having(verdict) if row.change], veil)
            for verdict in Verdict
        },
        steps=[] if anonymize else Steps(flags).for_plan(plan),
        comparisons=comparisons(verified, veil),
        alerts=alerts(verified, veil),
        blind_spot=BLIND_SPOT,
        checkup=checkup,
        shown=shown,
        folded=folded,
        words=groups,
        notes=_notes(inputs, plan, checkup, veil),
        Basis=Basis,
        Severity=Severity,
        Verdict=Verdict,
    )


def _without_session_ids(checkup: Checkup) -> Checkup:
    numbers: dict[str, int] = {}
    findings = [
        replace(one, session=f"#{numbers.setdefault(one.session, len(numbers) + 1)}")
        if one.session
        else one
        for one in checkup.findings
    ]
    return replace(checkup, findings=tuple(findings))


def _notes(inputs: Inputs, plan: Plan, checkup: Checkup, veil: Veil) -> list[str]:
    if not veil.enabled:
        # The plan has its own word on list prices.
        return [n for n in dict.fromkeys([*plan.caveats, *checkup.caveats]) if n != LIST_PRICES]
    notes = [*map(veil.sentence, checkup.caveats), QUALITY]
    problems = [*plan.skipped, *inputs.inventory.problems, *inputs.settings.problems]
    if problems:
        notes.append(f"Left out: {count(len(problems), 'note')} about files that were not loaded.")
    return notes
