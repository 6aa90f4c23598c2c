"""Reading `advisor.toml` from the Claude folders and the project."""

import tomllib
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from advisor.config.advice import AdviceConfig
from advisor.config.check import CheckConfig
from advisor.config.clinic import ClinicConfig
from advisor.config.guards import GuardsConfig
from advisor.config.lint import LintConfig
from advisor.config.prices import PriceOverride
from advisor.errors import AdvisorError, did_you_mean
from advisor.places import Places

FILE_NAME = "advisor.toml"


class Config(msgspec.Struct, frozen=True):
    advice: AdviceConfig = msgspec.field(default_factory=AdviceConfig)
    guards: GuardsConfig = msgspec.field(default_factory=GuardsConfig)
    prices: dict[str, PriceOverride] = {}
    lint: LintConfig = msgspec.field(default_factory=LintConfig)
    check: CheckConfig = msgspec.field(default_factory=CheckConfig)
    clinic: ClinicConfig = msgspec.field(default_factory=ClinicConfig)


def load_config(places: Places) -> Config:
    """All files as one. The nearer file wins on single values; lists add up.

    So a project can add to the user's protected agents but never take one away.
    """
    merged: dict[str, Any] = {}
    for folder in reversed([*places.project_folders(), *places.claude_dirs]):
        path = folder / FILE_NAME
        if path.exists() or path.is_symlink():
            merged = _merge(merged, _read(path))
    return _convert(merged)


def _read(path: Path) -> dict[str, Any]:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        _refuse_unknown_keys(table, inspect.type_info(Config), "")
        _convert(table)
    except UnicodeDecodeError:
        raise AdvisorError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise AdvisorError(f"{path} is not valid TOML: {error}. Mend that line.") from None
    except msgspec.ValidationError as error:
        problem = str(error).replace("`$.", "`").rstrip(".")
        end = "" if problem.endswith("?") else "."
        raise AdvisorError(f"{path}: {problem}{end} See docs/configuration.md.") from None
    # Guard files are named relative to the file that lists them.
    if listed := table.get("guards", {}).get("files"):
        table["guards"]["files"] = [str(path.parent / Path(name).expanduser()) for name in listed]
    return table


def _convert(table: dict[str, Any]) -> Config:
    return msgspec.convert(table, Config)


def _refuse_unknown_keys(value: object, shape: inspect.Type, where: str) -> None:
    if isinstance(shape, inspect.StructType) and isinstance(value, dict):
        fields = {field.encode_name: field.type for field in shape.fields}
        for key, inner in value.items():
            if key not in fields:
                hint = did_you_mean(key, fields) or f" Known keys: {', '.join(fields)}."
                raise msgspec.ValidationError(f"unknown key `{where}{key}`.{hint}")
            _refuse_unknown_keys(inner, fields[key], f"{where}{key}.")
    elif isinstance(shape, inspect.DictType) and isinstance(value, dict):
        for key, inner in value.items():
            _refuse_unknown_keys(inner, shape.value_type, f"{where}{key}.")
    elif isinstance(shape, inspect.CollectionType) and isinstance(value, list):
        for inner in value:
            _refuse_unknown_keys(inner, shape.item_type, where)


def _merge(far: dict[str, Any], near: dict[str, Any]) -> dict[str, Any]:
    merged = dict(far)
    for key, value in near.items():
        if isinstance(value, dict):
            merged[key] = _merge(far.get(key, {}), value)
        elif isinstance(value, list):
            merged[key] = [*far.get(key, []), *value]
        else:
            merged[key] = value
    return merged
