"""Tokens shared out among tools. Only requests are billed, so this is an allocation."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from advisor.meter.records import Request, Usage
from advisor.meter.sums import add_up

NO_TOOL = "(no tool)"
METHOD = (
    "Cost by tool is an allocation: each request is split evenly among the tool calls that it "
    f"made, and one that made none is {NO_TOOL}. A tool's result is paid for by the requests "
    "after it, so a tool with long results costs more than its row shows."
)
_COUNTS = (
    "requests",
    "input",
    "output",
    "cache_read",
    "cache_write_5m",
    "cache_write_1h",
    "web_searches",
)
_PILE = 500
"""Requests are added up whenever this many have gathered, which keeps memory flat."""


def by_tool(requests: Iterable[Request]) -> tuple[dict[str, list[Usage]], Counter[str]]:
    """Each tool's share, and how often it was called."""
    alike: defaultdict[tuple[str, ...], list[Usage]] = defaultdict(list)
    calls: Counter[str] = Counter()
    for request in requests:
        tools = tuple(sorted([call.name for call in request.calls]))
        for tool in tools:
            calls[tool] += 1
        pile = alike[tools]
        pile.append(request.usage)
        if len(pile) % _PILE == 0:
            pile[:] = add_up(pile)
    shares: defaultdict[str, list[Usage]] = defaultdict(list)
    for tools, usages in alike.items():
        for usage in add_up(usages):
            for tool, share in _split(usage, Counter(tools or [NO_TOOL])):
                shares[tool].append(share)
    return shares, calls


def _split(usage: Usage, weights: Counter[str]) -> Iterator[tuple[str, Usage]]:
    """Whole numbers that add up exactly. Each share keeps the prompt size that sets its price."""
    whole, before = weights.total(), 0
    for tool, weight in weights.items():
        counts = {
            name: amount * (before + weight) // whole - amount * before // whole
            for name in _COUNTS
            for amount in [getattr(usage, name)]
        }
        yield tool, replace(usage, **counts)
        before += weight
