"""Token counts, from a logged `usage` to a record."""

from msgspec.structs import replace

from advisor.meter.lines import Counts
from advisor.meter.records import UNKNOWN, Usage

# Iterations that the API bills and leaves out of the top-level counts.
_ASIDES = ("advisor_message", "compaction")


def usage_of(model: str, counts: Counts, finished: bool) -> Usage:
    fresh, read = counts.input_tokens or 0, counts.cache_read_input_tokens or 0
    written, hour = counts.cache_creation_input_tokens or 0, 0
    if (split := counts.cache_creation) is not None:
        # Some gateways leave the split at zero, so the total leads wherever there is one.
        hour = split.ephemeral_1h_input_tokens or 0
        if written < hour or not written:
            written = hour + (split.ephemeral_5m_input_tokens or 0)
    tools = counts.server_tool_use
    return Usage(
        model,
        1,
        fresh,
        counts.output_tokens or 0,
        read,
        written - hour,
        hour,
        fresh + read + written,
        counts.speed == "fast",
        counts.inference_geo == "us",
        0 if tools is None else tools.web_search_requests or 0,
        0 if finished else 1,
    )


def asides_of(turn: Usage, steps: list[Counts]) -> tuple[Usage, ...]:
    def aside(step: Counts) -> Usage:
        model = step.model or (turn.model if step.type == "compaction" else UNKNOWN)
        return replace(usage_of(model, step, True), us_only=turn.us_only, aside=True)

    return tuple([aside(step) for step in steps if step.type in _ASIDES])
