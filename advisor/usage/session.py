"""One session: finding it by the start of its id, and its most expensive turns."""

from datetime import date

from advisor.errors import AdvisorError
from advisor.meter.logs import Logs
from advisor.meter.records import Run

CANDIDATES_SHOWN = 10


def find_session(logs: Logs, prefix: str) -> str | None:
    """The one session on record, in any window, whose id starts so. Several are an error."""
    wanted = prefix.strip().lower()
    matches: dict[str, Run] = {}
    for run in logs.all_runs:
        if wanted and run.session.lower().startswith(wanted):
            if len(run.session) == len(wanted):
                return run.session
            matches.setdefault(run.session, run)
    if len(matches) <= 1:
        return next(iter(matches), None)
    lines = [f"  {run.session}  {date.fromtimestamp(run.started)}" for run in matches.values()]
    if len(lines) > CANDIDATES_SHOWN:
        lines = [*lines[-CANDIDATES_SHOWN:], f"  and {len(lines) - CANDIDATES_SHOWN:,} older ones"]
    heading = f"{len(matches):,} sessions start with `{prefix}`. Give more of the id:"
    raise AdvisorError("\n".join([heading, *lines]))
