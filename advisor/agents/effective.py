"""Which model an agent really gets, given its file, the settings and the client's version.

A model that the caller names for one call is not known here. It shows in the runs.
"""

from dataclasses import dataclass

from advisor.agents.settings import SHELL, Settings
from advisor.prices.ids import FAMILIES, canonical, family
from advisor.versions import Version, show_version

VARIABLE = "CLAUDE_CODE_SUBAGENT_MODEL"
FORCE = "CLAUDE_CODE_SUBAGENT_MODEL_FORCE"
INHERITS_FROM = (2, 1, 0)
EXPLORE_INHERITS_FROM = (2, 1, 198)
FILE_BEATS_VARIABLE_FROM = (2, 1, 251)
FORCE_FROM = (2, 1, 257)
_NEWEST = (10**6, 0, 0)
_BUILT_IN_MODELS = {
    "Explore": "inherit",
    "Plan": "inherit",
    "statusline-setup": "sonnet",
    "claude-code-guide": "haiku",
}


@dataclass(frozen=True)
class Effective:
    model: str | None
    """An alias or id. None means the parent's."""
    source: str
    """What decides it, such as `its file`."""


def effective_model(
    name: str,
    model: str | None,
    settings: Settings,
    version: Version | None,
    *,
    has_file: bool = False,
) -> Effective:
    """`model` is the file's. An unknown version is taken to be a new one.

    A built-in's name with no model means the built-in itself, unless `has_file` says otherwise.
    """
    version = version or _NEWEST
    chosen = _override(settings, version) or _own_choice(name, model, settings, version, has_file)
    if chosen.model is None or canonical(chosen.model) == "inherit":
        return Effective(None, chosen.source)
    if not _is_available(chosen.model, settings):
        return Effective(None, f"{_setting('availableModels', settings)}, which lacks it")
    if variable := _redefinition(chosen.model, settings):
        return Effective(settings.env[variable], _setting(variable, settings))
    alias = chosen.model.lower()
    return Effective(alias if alias in FAMILIES else chosen.model, chosen.source)


def obstacles(target: str, settings: Settings, version: Version | None) -> list[str]:
    """Why `model: target` in a file would have no effect, or another one. A sentence each."""
    found = []
    value, last = _variable(settings), show_version((2, 1, FILE_BEATS_VARIABLE_FROM[2] - 1))
    if value and canonical(value) == canonical(target):
        pass
    elif override := _override(settings, version or _NEWEST):
        puts = override.model or "its parent's model"
        found.append(
            f"The edit has no effect: {override.source} puts every agent on {puts}. Unset it first."
        )
    elif value and version is None:
        found.append(
            f"The edit may have no effect: up to client {last}, {_setting(VARIABLE, settings)} "
            f"puts every agent on {value}. Unset it, or give --client-version."
        )
    if not _is_available(target, settings):
        found.append(
            f"{_setting('availableModels', settings)} lacks {target}, so the agent would run on "
            "its parent's model, which can cost more. Add it there first."
        )
    elif variable := _redefinition(target, settings):
        found.append(
            f"{_setting(variable, settings)} makes `{target}` mean {settings.env[variable]}."
        )
    return found


def is_forced(settings: Settings, version: Version | None) -> bool:
    """The variable, or without it the parent, decides for every agent."""
    wanted = settings.env.get(FORCE, "").strip().lower() in ("1", "true", "yes", "on")
    return wanted and (version or _NEWEST) >= FORCE_FROM


def _override(settings: Settings, version: Version) -> Effective | None:
    value = _variable(settings)
    if is_forced(settings, version):
        source = _setting(FORCE, settings)
        return Effective(
            value, f"{_setting(VARIABLE, settings)} with {source}" if value else source
        )
    if value and version < FILE_BEATS_VARIABLE_FROM:
        return Effective(value, _setting(VARIABLE, settings))
    return None


def _own_choice(
    name: str, model: str | None, settings: Settings, version: Version, has_file: bool
) -> Effective:
    if model is not None:
        return Effective(model, "its file")
    if not has_file and name in _BUILT_IN_MODELS:
        was_haiku = name == "Explore" and version < EXPLORE_INHERITS_FROM
        return Effective("haiku" if was_haiku else _BUILT_IN_MODELS[name], "the client's default")
    if value := _variable(settings):
        return Effective(value, _setting(VARIABLE, settings))
    return Effective("sonnet" if version < INHERITS_FROM else None, "the client's default")


def _variable(settings: Settings) -> str | None:
    value = settings.env.get(VARIABLE, "").strip()
    return None if value.lower() in ("", "inherit") else value


def _is_available(model: str, settings: Settings) -> bool:
    """An alias stands for its whole family, on either side."""
    if settings.available_models is None:
        return True
    wanted = canonical(model)
    return any(
        wanted == allowed or family(wanted) == allowed or family(allowed) == wanted
        for allowed in map(canonical, settings.available_models)
    )


def _redefinition(model: str, settings: Settings) -> str | None:
    variable = f"ANTHROPIC_DEFAULT_{canonical(model).upper()}_MODEL"
    return variable if variable in settings.env else None


def _setting(name: str, settings: Settings) -> str:
    return f"{name} in {settings.origins.get(name, SHELL)}"
