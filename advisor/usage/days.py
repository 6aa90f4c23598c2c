"""Calendar days in a time zone."""

from contextlib import suppress
from datetime import date, datetime, tzinfo

from advisor.errors import AdvisorError, did_you_mean


def time_zone(name: str | None) -> tzinfo | None:
    """The zone that `--timezone` names; None for local time."""
    if name is None or name.lower() == "local":
        return None
    with suppress(ValueError):
        return datetime.strptime("Z" if name.upper() == "UTC" else name, "%z").tzinfo
    from zoneinfo import ZoneInfo, available_timezones

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        hint = did_you_mean(name, available_timezones())
        raise AdvisorError(
            f"--timezone {name} is not a time zone."
            + (hint or " Give a name such as Europe/Berlin or UTC, or an offset such as +02:00.")
        ) from None


def day_of(moment: float, zone: tzinfo | None) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def show_time(moment: float, zone: tzinfo | None) -> str:
    return datetime.fromtimestamp(moment, zone).strftime("%Y-%m-%d %H:%M")


def iso_time(moment: float, zone: tzinfo | None) -> str:
    return datetime.fromtimestamp(moment, zone).astimezone(zone).isoformat(timespec="seconds")
