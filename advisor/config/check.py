"""The `[check]` section. Each rule's signature says what its keys mean."""

from typing import Annotated

import msgspec
from msgspec import Meta

Count = Annotated[int, Meta(ge=1, le=10**9)]
Streak = Annotated[int, Meta(ge=2, le=10**9)]
Share = Annotated[float, Meta(gt=0, le=1)]
Dollars = Annotated[float, Meta(ge=0, le=1e9)]
Multiple = Annotated[float, Meta(ge=1, le=1e6)]


class CheckConfig(msgspec.Struct, frozen=True):
    ignore: tuple[str, ...] = ()

    high_usd: Dollars = 5.0
    medium_usd: Dollars = 1.0
    lead_multiple: Multiple = 10.0
    min_usd: Annotated[float, Meta(ge=0, le=1)] = 0.05
    """Never above $1, so that every finding of $1 or more is listed."""

    monoculture_share: Share = 0.95
    monoculture_usd: Dollars = 10.0
    haiku_share: Share = 0.05
    haiku_sessions: Count = 5
    haiku_usd: Dollars = 10.0
    runaway_share: Share = 0.25
    runaway_sessions: Streak = 3
    runaway_week_usd: Dollars = 10.0
    runaway_multiple: Multiple = 5.0
    runaway_session_usd: Dollars = 100.0
    rebuild_tokens: Count = 50_000
    first_request_tokens: Count = 20_000
    first_request_multiple: Multiple = 1.5

    bash_calls: Count = 500
    agent_types: Count = 8
    loop_turns: Streak = 8
    failing_turns: Streak = 3
    same_failures: Streak = 8
    retry_reads: Count = 5
    retry_edits: Count = 5

    file_edits: Count = 10
    failed_attempts: Streak = 3
    no_tool_share: Share = 0.4
    no_tool_turns: Count = 3
    no_tool_usd: Dollars = 1.0
    context_tokens: Count = 150_000
    storm_calls: Streak = 12
    storm_share: Share = 0.2
    mcp_share: Share = 0.2
    mcp_calls: Count = 10
    untested_edits: Count = 5
