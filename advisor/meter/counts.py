"""Token counts, from a logged `usage` to a record."""

from advisor.meter.digest import Response
from advisor.meter.lines import Counts
from advisor.meter.records import UNKNOWN, Usage

# Iterations that the API bills and leaves out of the top-level counts.
_ASIDES = ("advisor_message", "compaction")


def new_response(
    key: str, request_id: int, at: float, model: str, finished: bool, counts: Counts
) -> Response:
    written, hour = counts.cache_creation_input_tokens or 0, 0
    if split := counts.cache_creation:
        # Some gateways leave the split at zero, so the total leads wherever there is one.
        hour = split.ephemeral_1h_input_tokens or 0
        if written < hour or not written:
            written = hour + (split.ephemeral_5m_input_tokens or 0)
    response = Response(
        key,
        request_id,
        at,
        model,
        finished,
        counts.input_tokens or 0,
        counts.output_tokens or 0,
        counts.cache_read_input_tokens or 0,
        written,
        hour,
        counts.speed == "fast",
        counts.inference_geo == "us",
        (counts.server_tool_use.web_search_requests or 0) if counts.server_tool_use else 0,
    )
    for step in counts.iterations or ():
        if step.type in _ASIDES:
            own_model = step.model or (model if step.type == "compaction" else UNKNOWN)
            inner = new_response("", 0, at, own_model, True, step)
            inner.us_only = response.us_only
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
