"""The `[prices."MODEL"]` sections."""

from typing import Annotated, Literal

import msgspec

Rate = Annotated[float, msgspec.Meta(ge=0, le=1e6)]
Multiplier = Annotated[float, msgspec.Meta(gt=0, le=1e3)]


class PriceOverride(msgspec.Struct, frozen=True):
    """Fields to change in a model's row, or a new row. Rates are USD per million tokens."""

    input: Rate | None = None
    output: Rate | None = None
    cache_read: Rate | None = None
    cache_write_5m: Rate | None = None
    cache_write_1h: Rate | None = None
    fast: Multiplier | None = None
    tier_above: Literal[100_000, 200_000] | None = None
    tier_input: Multiplier | None = None
    tier_output: Multiplier | None = None
    context: Annotated[int, msgspec.Meta(gt=0)] | None = None
    tokenizer: Literal["old", "new"] | None = None
