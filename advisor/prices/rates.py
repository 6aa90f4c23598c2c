"""One model's row in the price table, and what tokens cost at it."""

from datetime import date
from typing import Literal

import msgspec

from advisor.meter.records import Usage
from advisor.prices.ids import is_regional

NEW_TOKENIZER_GROWTH = 1.3
"""The same text is about this many times more tokens from Opus 4.7 on."""


class Price(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Rates are USD per million tokens. None means not known."""

    input: float
    output: float
    cache_read: float
    source: str
    checked: date | None = None
    cache_write_5m: float | None = None
    cache_write_1h: float | None = None
    fast: float | None = None
    regional: float = 1
    us_only: float = 1
    tier_above: int | None = None
    tier_input: float = 1
    tier_output: float = 1
    context: int | None = None
    cache_minimum: int | None = None
    tokenizer: Literal["old", "new"] = "new"
    doubt: str | None = None

    @property
    def write_5m(self) -> float:
        return self.input * 1.25 if self.cache_write_5m is None else self.cache_write_5m

    @property
    def write_1h(self) -> float:
        return self.input * 2 if self.cache_write_1h is None else self.cache_write_1h

    def token_cost(self, usage: Usage, scale: float = 1) -> float:
        """What the tokens cost at standard speed, were there `scale` times as many."""
        prompt = (
            usage.input * self.input
            + usage.cache_read * self.cache_read
            + usage.cache_write_5m * self.write_5m
            + usage.cache_write_1h * self.write_1h
        )
        output = usage.output * self.output
        if self.tier_above is not None and usage.peak_prompt * scale > self.tier_above:
            prompt, output = prompt * self.tier_input, output * self.tier_output
        if usage.us_only:
            scale *= self.us_only
        elif is_regional(usage.model):
            scale *= self.regional
        return (prompt + output) * scale / 1e6

    def lacks_premium(self, usage: Usage) -> bool:
        """The usage was billed above the standard rates, by a factor that this row lacks."""
        if usage.fast and self.fast is None:
            return True
        beyond_window = self.context is not None and usage.peak_prompt > self.context
        return beyond_window and self.tier_above is None

    def growth_from(self, other: "Price") -> float:
        """How many tokens this model counts for each one that `other` counted."""
        if self.tokenizer == other.tokenizer:
            return 1
        return NEW_TOKENIZER_GROWTH if self.tokenizer == "new" else 1 / NEW_TOKENIZER_GROWTH
