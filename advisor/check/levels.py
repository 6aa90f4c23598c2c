"""The values of `--category` and `--fail-on`, apart from the rest so that `--help` stays quick."""

from enum import StrEnum


class Category(StrEnum):
    COST = "cost"
    LOOPS = "loops"
    TOOLS = "tools"


class Severity(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"

    @property
    def rank(self) -> int:
        """0 for the worst."""
        return list(Severity).index(self)
