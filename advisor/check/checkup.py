"""Running the rules over what the readers gave."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from advisor.advice.inputs import Inputs
from advisor.agents.records import Scope
from advisor.check.ledger import findings
from advisor.check.levels import Category
from advisor.check.records import Checkup, Finding, Rule
from advisor.check.rules import RULES
from advisor.check.survey import Survey
from advisor.check.threads import Thread
from advisor.errors import AdvisorError, did_you_mean
from advisor.meter.records import WARMUP, Run
from advisor.output.anonymize import Anonymizer
from advisor.output.text import count
from advisor.usage.session import find_session

LIST_PRICES = "Dollars are list-price equivalents, not a bill."


def check_logs(
    inputs: Inputs,
    prefix: str | None = None,
    categories: Sequence[Category] = (),
    anonymize: bool = False,
) -> Checkup:
    """With the `prefix` of one session's id, the other sessions still give the baseline."""
    session = None if prefix is None else session_id(inputs, prefix)
    return check_survey(inputs, survey_of(inputs, anonymize), session, categories)


def check_survey(
    inputs: Inputs, survey: Survey, session: str | None, categories: Sequence[Category] = ()
) -> Checkup:
    rules = [rule for rule in _enabled(inputs) if not categories or rule.category in categories]
    runs = [run for run in inputs.logs.runs if session in (None, run.session)]
    found = findings(survey, rules)
    found = [finding for finding in found if session in (None, finding.session)]
    total = replace(
        inputs.tally(runs), unread=session is None and not inputs.logs.coverage.complete
    )
    caveats = [*_caveats(found), *inputs.logs.caveats(), *inputs.prices.caveats(total)]
    return Checkup(
        findings=tuple(found),
        sessions=len({run.session for run in runs}),
        total=total,
        window=inputs.window.label,
        session=session,
        caveats=tuple(
            survey.names.text(caveat, inputs.places.claude_dirs, total.models) for caveat in caveats
        ),
        high_usd=inputs.config.check.high_usd,
    )


def session_id(inputs: Inputs, prefix: str) -> str:
    session = find_session(inputs.logs, prefix)
    if session is None:
        raise AdvisorError(
            f"No session's id starts with `{prefix}`. `advisor usage --by session` lists them."
        )
    if not any(run.session == session for run in inputs.logs.runs):
        raise AdvisorError(
            f"Session {session} has no request in this window ({inputs.window.label}). Use --all."
        )
    return session


def survey_of(inputs: Inputs, anonymize: bool = False) -> Survey:
    logs = inputs.logs
    starts = {run.id: run.started for run in logs.all_runs}
    threads = [
        Thread(run, turns, inputs.prices, from_start=run.started == starts[run.id])
        for run, requests in logs.requests(run for run in logs.runs if run.agent != WARMUP)
        if (turns := [request for request in requests if not request.usage.aside])
    ]
    first, last = logs.first_at, logs.last_at
    return Survey(
        threads=threads,
        limits=inputs.config.check,
        names=Anonymizer(anonymize),
        never_ran=list(_never_ran(inputs)),
        window=inputs.window.label,
        reach=None if first is None or last is None else (first, last),
        may_move=_guards_allow(inputs),
    )


def _guards_allow(inputs: Inputs) -> Callable[[Run], bool]:
    by_name = cache(lambda name: inputs.gate.ruling_by_name(name))

    def allow(run: Run) -> bool:
        agent = inputs.join.owner(run.agent, run.project)
        return (inputs.gate.ruling(agent) if agent else by_name(run.agent)).free

    return allow


def _never_ran(inputs: Inputs) -> Iterator[tuple[str, float | None]]:
    for agent in inputs.inventory.agents:
        own = agent.scope in (Scope.USER, Scope.PROJECT)
        if own and not inputs.runs_of(agent) and not inputs.sessions_as(agent):
            earlier = inputs.runs_of(agent, all_time=True)
            yield agent.name, max((run.ended for run in earlier), default=None)


def _enabled(inputs: Inputs) -> list[Rule]:
    ignored, codes = inputs.config.check.ignore, [rule.code for rule in RULES]
    for code in ignored:
        if code not in codes:
            raise AdvisorError(
                f"advisor.toml: `check.ignore` lists `{code}`, which is no rule."
                f"{did_you_mean(code, codes)} docs/rules.md has the codes."
            )
    return [rule for rule in RULES if rule.code not in ignored]


def _caveats(found: Sequence[Finding]) -> Iterator[str]:
    if unknown := sum(finding.at_stake_usd is None for finding in found):
        yield (
            f"The cost of {count(unknown, 'finding')} is not known, so the saving and their "
            "severity may be too low."
        )
    if found:
        yield LIST_PRICES
