"""What made a turn expensive."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from advisor.meter.records import Request, Usage
from advisor.output.text import count, dollars, tokens
from advisor.prices.ids import canonical
from advisor.prices.table import PriceTable

WORTH_NAMING = 0.15
"""The share of a turn's cost from which a kind of token is named."""
CHARACTERS_PER_TOKEN = 4
_KINDS = {
    "output": ("output",),
    "written": ("cache_write_5m", "cache_write_1h"),
    "read": ("cache_read",),
    "input": ("input",),
    "searches": ("web_searches",),
}
_NOTHING = {name: 0 for names in _KINDS.values() for name in names}


def causes(request: Request, before: Request | None, prices: PriceTable) -> list[str]:
    """The dearest first. `before` is the thread's previous turn."""
    usage = request.usage
    parts = {
        kind: replace(usage, **_NOTHING | {name: getattr(usage, name) for name in names})
        for kind, names in _KINDS.items()
    }
    costs = {kind: prices.cost(part) for kind, part in parts.items()}
    whole = prices.cost(usage)
    said = []
    for kind in sorted(parts, key=lambda kind: -(costs[kind] or 0)):
        amount = sum(getattr(usage, name) for name in _KINDS[kind])
        cost = costs[kind]
        if amount and (cost is None or cost >= WORTH_NAMING * (whole or 0)):
            words = _describe(kind, amount, request, before)
            said.append(words if cost is None else f"{dollars(cost)} {words}")
    return [*said, *_premiums(usage, prices)]


def _describe(kind: str, amount: int, request: Request, before: Request | None) -> str:
    size = tokens(amount)
    if kind == "output":
        least = "at least " if request.usage.lost_output else ""
        calls = f", with calls of {_tools(request)}" if request.calls else ""
        return f"for {least}{size} tokens of output{calls}"
    if kind == "read":
        return f"for reading {size} tokens of earlier context from the cache"
    if kind == "searches":
        return f"for {count(amount, 'web search', 'web searches')}"
    if kind == "input":
        return f"for {size} tokens of input that were not cached"
    hour = " at the 1-hour rate" if request.usage.cache_write_1h * 2 > amount else ""
    why = _why_written(amount, request, before)
    return f"for writing {size} tokens to the cache{hour}" + (f": {why}" if why else "")


def _why_written(amount: int, request: Request, before: Request | None) -> str | None:
    if request.after_compaction:
        return "the context had just been compacted"
    if request.usage.aside:
        return None
    if before is None:
        return "it is the thread's first turn"
    if canonical(before.usage.model) != canonical(request.usage.model):
        return f"the model changed from {canonical(before.usage.model)}, and each has its own cache"
    cached = before.usage.peak_prompt - before.usage.input
    if cached - request.usage.cache_read > amount / 2:
        idle = request.at - before.at
        hourly = before.usage.cache_write_1h or request.usage.cache_write_1h
        if idle > (3600 if hourly else 300):
            return f"the cache had expired after a pause of {_duration(idle)}"
        return "the cache was missed, as when the tools or the start of the prompt change"
    returned = sum(call.result_chars for call in before.calls)
    if returned / CHARACTERS_PER_TOKEN > amount / 3:
        return f"{_tools(before)} had returned about {tokens(returned)} characters"
    if before.usage.output > amount / 2:
        return "mostly the previous turn's own output"
    return "a new message had come in" if request.prompted else None


def _premiums(usage: Usage, prices: PriceTable) -> Iterator[str]:
    row = prices.row(usage.model)
    if usage.aside:
        yield "a call to another model, made within the turn"
    if usage.fast:
        yield f"fast mode, at {row.fast:g} times the price" if row and row.fast else "fast mode"
    if row and row.tier_above and usage.peak_prompt > row.tier_above:
        yield f"higher rates for a prompt of over {tokens(row.tier_above)} tokens"


def _tools(request: Request) -> str:
    names = Counter(call.name for call in request.calls).most_common()
    listed = [name if calls == 1 else f"{name} ({calls})" for name, calls in names[:3]]
    return ", ".join(listed) + (" and others" if names[3:] else "")


def _duration(seconds: float) -> str:
    return f"{seconds / 60:.0f} minutes" if seconds < 7200 else f"{seconds / 3600:,.0f} hours"
