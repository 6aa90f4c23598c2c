"""The `[advice]` section: the thresholds of the plan. None of them reaches a guard."""

from typing import Annotated

import msgspec

Count = Annotated[int, msgspec.Meta(ge=1)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]


class AdviceConfig(msgspec.Struct, frozen=True):
    min_runs: Count = 10
    """Clean runs needed for "safe to try"."""
    min_saving: Annotated[float, msgspec.Meta(ge=0, le=1e9)] = 0.25
    """USD in the window, below which a well-measured agent is left alone."""
    max_tool_errors: Share = 0.10
    max_unfinished: Share = 0.10
    """Runs that failed, hit the turn limit or were interrupted."""
    haiku_max_code_runs: Share = 0.05
    """Runs that edit program code."""
    haiku_max_turns: Count = 12
    sonnet_max_turns: Count = 30
    haiku_max_context: Count = 100_000
    haiku_max_output: Count = 1_500
    """Output tokens a turn."""
