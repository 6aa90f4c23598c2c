"""Requests, added up."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from advisor.meter.records import PROMPT_EDGES, Request, Run, Usage


def measured(run: Run, requests: Sequence[Request]) -> Run:
    """The run with the figures of these requests, which are in time order."""
    sums = add_up([request.usage for request in requests])
    turns: dict[str, int] = {}
    for usage in sums:
        if not usage.aside:
            turns[usage.model] = turns.get(usage.model, 0) + usage.requests
    tools: dict[str, int] = {}
    errors = edits = 0
    for request in requests:
        for call in request.calls:
            tools[call.name] = tools.get(call.name, 0) + 1
            if call.failed:
                errors += 1
            elif call.edits_source:
                edits += 1
    return replace(
        run,
        started=requests[0].at,
        ended=requests[-1].at,
        model=max(turns, key=turns.__getitem__),
        sums=sums,
        turns=sum(turns.values()),
        tools=tools,
        tool_errors=errors,
        source_edits=edits,
    )


def add_up(usages: Iterable[Usage]) -> tuple[Usage, ...]:
    """The fewest sums that can be priced as exactly as the requests themselves."""
    alike: dict[tuple[str, int, bool, bool, bool], list[Usage]] = defaultdict(list)
    for usage in usages:
        band = bisect_left(PROMPT_EDGES, usage.peak_prompt)
        alike[usage.model, band, usage.fast, usage.us_only, usage.aside].append(usage)
    return tuple(map(_sum, alike.values()))


def _sum(group: list[Usage]) -> Usage:
    requests = fresh = output = read = short = long = peak = searches = lost = 0
    for usage in group:
        requests += usage.requests
        fresh += usage.input
        output += usage.output
        read += usage.cache_read
        short += usage.cache_write_5m
        long += usage.cache_write_1h
        searches += usage.web_searches
        lost += usage.lost_output
        if usage.peak_prompt > peak:
            peak = usage.peak_prompt
    counts = (requests, fresh, output, read, short, long, peak)
    return Usage(usage.model, *counts, usage.fast, usage.us_only, searches, lost, usage.aside)
