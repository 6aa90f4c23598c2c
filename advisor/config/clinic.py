"""The `[clinic]` section."""

from typing import Annotated, Literal

import msgspec

Model = Annotated[str, msgspec.Meta(pattern=r"^\S+$")]


class Routing(msgspec.Struct, frozen=True):
    """The model for each class of finding: an alias or any model id."""

    mechanical: Model = "haiku"
    semantic: Model = "sonnet"
    architectural: Model = "opus"


class ClinicConfig(msgspec.Struct, frozen=True):
    routing: Routing = msgspec.field(default_factory=Routing)
    timeout: Annotated[float, msgspec.Meta(gt=0, le=86_400)] = 300
    """Seconds for one run of one analyzer."""
    skip: tuple[Literal["tsc", "ruff", "mypy"], ...] = ()
    """Analyzers that the project does not use."""
