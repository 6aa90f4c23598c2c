"""Spend against a limit. A floor can prove that it is over, but never that it is under."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from advisor.output.text import dollars

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Budget:
    limit: float
    spent: float | None
    """Compaction calls included. None where nothing has a price."""
    gaps: Sequence[str]
    """Why more than that may have been spent."""

    @property
    def status(self) -> Literal["over", "under", "unknown"]:
        if (self.spent or 0) > self.limit + _ROUNDING:
            return "over"
        return "unknown" if self.gaps else "under"

    def sentence(self) -> str:
        limit, spent = dollars(self.limit), dollars(self.spent or 0)
        least = "at least " if self.gaps else ""
        if self.status == "over":
            excess = dollars((self.spent or 0) - self.limit)
            return f"Over the budget of {limit} by {least}{excess}."
        if self.status == "under":
            return f"Under the budget of {limit}: {spent} spent."
        known = f"at least {spent} was spent" if self.spent else "the spend is not known"
        return f"The budget of {limit} may be exceeded: {known} ({', '.join(self.gaps)})."

    def as_json(self) -> dict[str, object]:
        return {
            "limit_usd": self.limit,
            "spent_usd": self.spent and round(self.spent, 9),
            "status": self.status,
            "gaps": list(self.gaps),
        }
