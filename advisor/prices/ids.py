"""One name for a model, however a provider spells it."""

import re
from functools import cache

FAMILIES = ("haiku", "sonnet", "opus", "fable")
"""Cheapest first. Each is also the client's alias for that family's current model."""

_ID = re.compile(
    r"""
    (?:.*[/.:]|anthropic-+|databricks-)?            # us.anthropic., vertex/, an ARN
    claude-
    (?:(?P<family>[a-z]+)-(?P<version>\d{1,2}(?:[-.]\d{1,2})?)
      |(?P<early_version>\d{1,2}(?:[-.]\d{1,2})?)-(?P<early_family>[a-z]+))
    (?:-v\d+)?(?:[-@](?:\d{8}|\d{4}-\d\d-\d\d|latest|default))?(?:-v\d+)?(?::\d+)?
    (?:@[a-z]+(?:-[a-z0-9]+)*)?                     # a gateway's region
    """,
    re.VERBOSE,
)
_REGIONAL = re.compile(r"(?:^|[/:])(?!global\.)[a-z]{2,4}(?:-gov)?\.anthropic\.")


@cache
def canonical(model: str) -> str:
    """`claude-FAMILY-VERSION` for a Claude id, an alias in lower case, anything else as it is."""
    bare = model.strip().lower().removesuffix("[1m]")
    if bare in (*FAMILIES, "inherit"):
        return bare
    match = _ID.fullmatch(bare)
    if not match:
        return model
    version = (match["version"] or match["early_version"]).replace(".", "-").removesuffix("-0")
    return f"claude-{match['family'] or match['early_family']}-{version}"


@cache
def family(model: str) -> str | None:
    """`opus` for the alias and for every Opus id, priced or not."""
    name = canonical(model)
    if name.startswith("claude-"):
        name = name.split("-")[1]
    return name if name in FAMILIES else None


def tier(model: str) -> int | None:
    """A rank that grows with the family's price: 0 for Haiku. None for `inherit` or a stranger."""
    name = family(model)
    return None if name is None else FAMILIES.index(name)


@cache
def is_regional(model: str) -> bool:
    """A Bedrock profile that pins a region, which costs more than the global one."""
    return bool(_REGIONAL.search(model.lower()))
