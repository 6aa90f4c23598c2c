"""The `[clinic]` section."""

import msgspec


class ClinicConfig(msgspec.Struct, frozen=True):
    pass
