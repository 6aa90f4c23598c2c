"""Tokens added up, with their cost and how far that cost can be trusted."""

from dataclasses import dataclass
from typing import Literal

from advisor.output.text import count, dollars

Bound = Literal["exact", "at-least", "at-most", "unknown"]


@dataclass(frozen=True)
class Tally:
    requests: int = 0
    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write_5m: int = 0
    cache_write_1h: int = 0
    cost_usd: float | None = 0.0
    """None where there are requests and none of them has a price."""
    models: tuple[str, ...] = ()
    unpriced: tuple[str, ...] = ()
    lost_output: int = 0
    """Requests whose final output count may not have been logged."""
    unknown_premium: int = 0
    """Requests in fast mode or past the context window, priced at the standard rates."""
    unread: bool = False
    """Lines or files that may hold more requests could not be read."""

    @property
    def cost_bound(self) -> Bound:
        if self.cost_usd is None:
            return "unknown"
        return "at-least" if self.gaps else "exact"

    @property
    def gaps(self) -> list[str]:
        """What the cost leaves out, in a few words each."""
        gaps = []
        if self.unpriced:
            gaps.append(f"{count(len(self.unpriced), 'model')} unpriced")
        if self.lost_output:
            gaps.append(f"output not final in {count(self.lost_output, 'request')}")
        if self.unknown_premium:
            gaps.append(f"premium unknown for {count(self.unknown_premium, 'request')}")
        if self.unread:
            gaps.append("part of the logs unreadable")
        return gaps

    def money(self) -> str:
        """`$4.20`, or `at least $4.20 (2 models unpriced)`."""
        return f"{self.brief()} ({', '.join(self.gaps)})" if self.gaps else self.brief()

    def brief(self) -> str:
        """`$4.20`, `at least $4.20` or `an unknown amount`: for where the cause is given once."""
        if self.cost_usd is None:
            return "an unknown amount"
        return ("at least " if self.gaps else "") + dollars(self.cost_usd)

    def as_json(self) -> dict[str, object]:
        return {
            "requests": self.requests,
            "input": self.input,
            "output": self.output,
            "cache_read": self.cache_read,
            "cache_write_5m": self.cache_write_5m,
            "cache_write_1h": self.cache_write_1h,
            "cost_usd": None if self.cost_usd is None else round(self.cost_usd, 9),
            "cost_bound": self.cost_bound,
        }
