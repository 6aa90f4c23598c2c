"""What `advisor usage` is asked for."""

from dataclasses import dataclass, field
from datetime import tzinfo
from enum import StrEnum


class By(StrEnum):
    AGENT = "agent"
    MODEL = "model"
    DAY = "day"
    SESSION = "session"
    PROJECT = "project"
    TOOL = "tool"


class Format(StrEnum):
    TEXT = "text"
    MD = "md"
    JSON = "json"
    CSV = "csv"


@dataclass(frozen=True)
class Filters:
    """A request must match one value of each kind that is given."""

    projects: tuple[str, ...] = ()
    agents: tuple[str, ...] = ()
    models: tuple[str, ...] = ()


@dataclass(frozen=True)
class Query:
    by: By = By.AGENT
    filters: Filters = field(default_factory=Filters)
    zone: tzinfo | None = None
    """None means local time."""
    top: int | None = None
    tree: bool = False
    summary: bool = False
    monthly_price: float | None = None
    budget: float | None = None
    anonymize: bool = False
