"""What a `model:` value means, typos included."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from advisor.prices.ids import FAMILIES, canonical, family, tier

ALIASES = (*FAMILIES, "inherit", "opusplan", "best")
HAIKU, OPUS = FAMILIES.index("haiku"), FAMILIES.index("opus")
_RUNS_ON = {"opusplan": "sonnet", "best": "opus"}
"""What a subagent gets for the aliases that name no family."""


def is_alias(model: str) -> bool:
    return model.lower().removesuffix("[1m]") in ALIASES


def inherits(model: str | None) -> bool:
    return model is None or canonical(model) == "inherit"


def misspelled_alias(model: str) -> str | None:
    """The alias that is a slip of the finger away."""
    word, bracket, rest = model.lower().partition("[")
    if re.search(r"\d", word):
        return None
    nearest = get_close_matches(word, ALIASES, n=1, cutoff=0.7)
    return nearest[0] + ("[1m]" if bracket and "1" in rest else "") if nearest else None


def rank(model: str | None) -> int | None:
    """The tier that the value stands for or aims at: `sonet` and `my-gateway/sonnet` count."""
    if model is None:
        return None
    if family(model):
        return tier(model)
    for word in re.findall(r"[a-z]+", model.partition("#")[0].lower()):
        alias = word if word in ALIASES else misspelled_alias(word)
        if alias:
            return tier(_RUNS_ON.get(alias, alias))
    return None


def is_claude_id(model: str, known: Collection[str]) -> bool:
    """In any provider's spelling. An id newer than all known ones of its family may well exist."""
    if model.startswith("arn:"):
        return True
    if model.lower().startswith("claude") and re.search(
        r"[A-Z]|\d\.\d", model.removesuffix("[1M]")
    ):
        return False
    name, kin = canonical(model), family(model)
    if name in known:
        return True
    return kin is not None and all(
        _version(name) > _version(other) for other in known if family(other) == kin
    )


def nearest_model(model: str, known: Collection[str]) -> str | None:
    if alias := misspelled_alias(model):
        return alias
    if (level := rank(model)) is None:
        return None
    name = FAMILIES[level]
    version = re.search(r"(?<!\d)(\d)(?:[-. ](\d)(?!\d))?", model)
    wanted = "-".join(filter(None, ("claude", name, *version.groups()))) if version else ""
    # Before version 4.5 an id needs its date, so the alias is the safer suggestion.
    return wanted if wanted in known and _version(wanted) >= (4, 5) else name


def _version(name: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", name)))
