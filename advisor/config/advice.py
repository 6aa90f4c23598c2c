"""The `[advice]` section."""

import msgspec


class AdviceConfig(msgspec.Struct, frozen=True):
    pass
