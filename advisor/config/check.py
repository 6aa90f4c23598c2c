"""The `[check]` section."""

import msgspec


class CheckConfig(msgspec.Struct, frozen=True):
    pass
