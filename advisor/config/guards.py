"""The `[guards]` section. It can only add protection."""

import msgspec


class GuardsConfig(msgspec.Struct, frozen=True):
    protect: tuple[str, ...] = ()
    """Agent names, or shell-style patterns such as `prod-*`."""
    files: tuple[str, ...] = ()
    """More guard files. The loader makes these paths absolute."""
