"""The `[lint]` section."""

import msgspec


class LintConfig(msgspec.Struct, frozen=True):
    pass
