"""Requests, added up."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import astuple, replace

from advisor.meter.records import PROMPT_EDGES, Request, Run, Usage


def measured(run: Run, requests: Sequence[Request]) -> Run:
    """The run with the figures of these requests, which are in time order."""
    sums = add_up([request.usage for request in requests])
    turns: dict[str, int] = {}
    for usage in sums:
        if not usage.aside:
            turns[usage.model] = turns.get(usage.model, 0) + usage.requests
    calls = [call for request in requests for call in request.calls]
    return replace(
        run,
        started=requests[0].at,
        ended=requests[-1].at,
        model=max(turns, key=turns.__getitem__),
        sums=sums,
        turns=sum(turns.values()),
        tools=dict(Counter([call.name for call in calls])),
        tool_errors=len([call for call in calls if call.failed]),
        source_edits=len([call for call in calls if call.edits_source and not call.failed]),
    )


def add_up(usages: Iterable[Usage]) -> tuple[Usage, ...]:
    """The fewest sums that can be priced as exactly as the requests themselves."""
    alike: dict[tuple[str, int, bool, bool, bool], list[Usage]] = {}
    for usage in usages:
        band = bisect_left(PROMPT_EDGES, usage.peak_prompt)
        key = (usage.model, band, usage.fast, usage.us_only, usage.aside)
        alike.setdefault(key, []).append(usage)
    return tuple(_sum(group) for group in alike.values())


def _sum(group: list[Usage]) -> Usage:
    _, requests, fresh, output, read, short, long, peak, _, _, searches, lost, _ = zip(
        *map(astuple, group), strict=True
    )
    return replace(
        group[0],
        requests=sum(requests),
        input=sum(fresh),
        output=sum(output),
        cache_read=sum(read),
        cache_write_5m=sum(short),
        cache_write_1h=sum(long),
        peak_prompt=max(peak),
        web_searches=sum(searches),
        lost_output=sum(lost),
    )
