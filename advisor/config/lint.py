"""The `[lint]` section."""

from typing import Annotated

import msgspec

Words = Annotated[str, msgspec.Meta(pattern=r"\S")]


class Accepted(msgspec.Struct, frozen=True):
    """A guarded agent's model that the team chose on purpose. Only lint reads it."""

    agent: Words
    model: Words
    reason: Words


class LintConfig(msgspec.Struct, frozen=True):
    ignore: tuple[str, ...] = ()
    """Codes."""
    ignore_in: dict[str, tuple[str, ...]] = {}
    """Codes by file pattern."""
    allow_models: tuple[str, ...] = ()
    """A gateway's ids, or shell-style patterns."""
    accept: tuple[Accepted, ...] = ()
