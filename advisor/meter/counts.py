"""Token counts, from a logged `usage` to a record."""

from advisor.meter.digest import Response
from advisor.meter.lines import Counts
from advisor.meter.records import UNKNOWN, Usage

# Iterations that the API bills and leaves out of the top-level counts.
_ASIDES = ("advisor_message", "compaction")


def read_counts(response: Response, counts: Counts) -> Response:
    """Fill in a new response's counts."""
    response.input = counts.input_tokens or 0
    response.output = counts.output_tokens or 0
    response.cache_read = counts.cache_read_input_tokens or 0
    response.cache_write = counts.cache_creation_input_tokens or 0
    if split := counts.cache_creation:
        # Some gateways leave the split at zero, so the total leads wherever there is one.
        response.cache_write_1h = hour = split.ephemeral_1h_input_tokens or 0
        if response.cache_write < hour or not response.cache_write:
            response.cache_write = hour + (split.ephemeral_5m_input_tokens or 0)
    response.fast = counts.speed == "fast"
    response.us_only = counts.inference_geo == "us"
    if counts.server_tool_use:
        response.web_searches = counts.server_tool_use.web_search_requests or 0
    for step in counts.iterations or ():
        if step.type in _ASIDES:
            model = step.model or (response.model if step.type == "compaction" else UNKNOWN)
            inner = Response(0, 0, response.at, model, finished=True)
            read_counts(inner, step).us_only = response.us_only
            response.asides += (usage_of(inner, aside=True),)
    return response


def usage_of(response: Response, aside: bool = False) -> Usage:
    return Usage(
        response.model,
        1,
        response.input,
        response.output,
        response.cache_read,
        response.cache_write - response.cache_write_1h,
        response.cache_write_1h,
        response.input + response.cache_read + response.cache_write,
        response.fast,
        response.us_only,
        response.web_searches,
        0 if response.finished else 1,
        aside,
    )
