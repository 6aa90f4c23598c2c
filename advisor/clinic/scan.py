"""One scan: triage, diagnose, bill, and fix if that was asked for."""

from dataclasses import dataclass

from advisor.clinic import health
from advisor.clinic.bill import Bill, make_bill
from advisor.clinic.diagnose import Escalation, escalate
from advisor.clinic.fixes.repair import Repair, repair
from advisor.clinic.records import Lane
from advisor.clinic.setting import Setting
from advisor.clinic.spending import Purse
from advisor.clinic.triage import Triage, open_workspace, triage
from advisor.errors import AdvisorError
from advisor.output.streams import note
from advisor.output.text import count


@dataclass(frozen=True)
class Scan:
    setting: Setting
    triage: Triage
    escalations: list[Escalation]
    bill: Bill
    trend: health.Trend | None
    repair: Repair | None
    purse: Purse | None


def scan(setting: Setting, *, fix: bool, purse: Purse | None, history: bool) -> Scan:
    """With `fix`, the local lane's fixes are made; with a `purse` too, the models' as well."""
    project, routing = setting.project, setting.config.routing
    with open_workspace(project, setting.config) as workspace:
        found = triage(workspace)
        escalations = escalate(found.lane(Lane.MODEL), project.root, routing)
        bill = make_bill(
            found.findings, escalations, project.root, setting.prices, routing.architectural
        )
        if purse:
            # A finding whose local fix fails goes to a model too.
            for finding in (*found.lane(Lane.MODEL), *found.lane(Lane.LOCAL)):
                purse.check_priced(getattr(routing, finding.difficulty))
        if purse and escalations:
            note(
                f"Asking {purse.client.host} to fix {count(len(escalations), 'finding')}. "
                f"Estimated cost: {bill.cost}."
            )
        repaired = repair(workspace, found, purse) if fix else None
    trend = _record(setting, found, bill) if history and found.ran else None
    return Scan(setting, found, escalations, bill, trend, repaired, purse)


def fail_if_fruitless(found: Triage, purse: Purse | None) -> None:
    """Once the result is printed: a run that could do none of its work does not exit with 0."""
    if not found.ran:
        raise AdvisorError("No analyzer ran, so nothing was checked.")
    if purse and purse.interrupted:
        raise KeyboardInterrupt
    if purse and purse.failed:
        raise AdvisorError("The API answered none of the calls.")


def _record(setting: Setting, found: Triage, bill: Bill) -> health.Trend | None:
    try:
        return health.record(setting.project, found, bill.cost.usd)
    except OSError as error:
        note(f"This scan was not recorded in {error.filename} ({error.strerror}).")
        return None
