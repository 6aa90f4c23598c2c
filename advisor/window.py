"""The stretch of time that a command looks at."""

import math
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from advisor.errors import AdvisorError

DEFAULT_DAYS = 30
DAY = 86_400


@dataclass(frozen=True)
class Window:
    """Seconds since the epoch; `since` is inside the window and `until` is not."""

    since: float = -math.inf
    until: float = math.inf
    label: str = "all logs"

    def __contains__(self, moment: float) -> bool:
        return self.since <= moment < self.until


def choose_window(
    days: int | None = None,
    since: str | None = None,
    until: str | None = None,
    everything: bool = False,
    zone: tzinfo | None = None,
) -> Window:
    """The window that the flags ask for. Dates are days in `zone` (default: local time)."""
    if everything:
        if days is not None or since or until:
            raise AdvisorError("--all takes no --days, --since or --until. Drop one of them.")
        return Window()
    if since and days is not None:
        raise AdvisorError("--days and --since both set the start. Drop one of them.")
    end = _moment(until, "--until", zone, whole_day=True) if until else math.inf
    if since:
        start = _moment(since, "--since", zone, whole_day=False)
        if start >= end:
            raise AdvisorError(f"--since {since} is after --until {until}. Swap them.")
        return Window(start, end, f"{since} to {until}" if until else f"since {since}")
    if until and days is None:
        return Window(until=end, label=f"up to {until}")
    days = DEFAULT_DAYS if days is None else days
    span = "day" if days == 1 else f"{days} days"
    if until:
        return Window(end - days * DAY, end, f"the {span} up to {until}")
    return Window(datetime.now().timestamp() - days * DAY, end, f"the last {span}")


def _moment(text: str, flag: str, zone: tzinfo | None, *, whole_day: bool) -> float:
    try:
        if len(text) <= len("2026-01-31"):
            day = date.fromisoformat(text) + timedelta(days=whole_day)
            return datetime.combine(day, time(), zone).timestamp()
        moment = datetime.fromisoformat(text)
        return moment.replace(tzinfo=moment.tzinfo or zone).timestamp()
    except (ValueError, OverflowError, OSError):
        raise AdvisorError(
            f"{flag} {text} is not a date. Write it as 2026-01-31 or 2026-01-31T14:00."
        ) from None
