"""Reading guard files. Any fault in one stops the run, since a skipped guard protects nothing."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
import yaml

from advisor.errors import AdvisorError, did_you_mean
from advisor.gate.passages import Place
from advisor.places import data_file

BUILT_IN = ("orchestrator", "payment", "compliance", "reality-checker")
PROTECTED = "protected"
"""The id under which `guards.protect` reports."""
DEFAULT_PLACES = (Place.NAME, Place.DESCRIPTION, Place.INTRODUCTION)
MAX_BYTES = 1_000_000

Phrases = str | list[str] | dict[str, str | list[str]]
"""Parted by commas or line ends. A map's keys, such as languages, are only for the reader."""
Text = Annotated[str, msgspec.Meta(min_length=1)]


class SignalRule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    phrases: Phrases
    means: str = ""
    unless: Phrases = ""
    """Words inside these phrases don't count for this rule."""
    clear_in: tuple[Place, ...] | None = None
    weak_in: tuple[Place, ...] = ()
    hint_in: tuple[Place, ...] = ()
    """Where a phrase is no signal by itself, and adds one point."""
    weaker_in_lists: bool = False
    """As one item among others, a clear signal is weak and a weak one is nothing."""
    points: Annotated[int, msgspec.Meta(ge=0, le=5)] = 0
    """What each different phrase adds to the guard's sum where it is not clear by itself."""

    @property
    def clear_places(self) -> tuple[Place, ...]:
        if self.clear_in is None:
            return () if self.weak_in or self.hint_in else DEFAULT_PLACES
        return self.clear_in

    @property
    def places(self) -> tuple[Place, ...]:
        return (*self.clear_places, *self.weak_in, *self.hint_in)


class Example(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    description: str
    name: str = "example"
    prompt: str = ""
    tools: tuple[str, ...] | None = None


class Examples(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A plain string stands for a description."""

    match: tuple[str | Example, ...] = ()
    weak: tuple[str | Example, ...] = ()
    no_match: tuple[str | Example, ...] = ()


class GuardFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    why: Text
    signals: Annotated[tuple[SignalRule, ...], msgspec.Meta(min_length=1)]
    covers: str = ""
    lists: dict[str, Phrases] = {}
    ignore: Phrases = ""
    examples: Examples = Examples()


def as_text(phrases: Phrases) -> str:
    if isinstance(phrases, dict):
        return "\n".join(map(as_text, phrases.values()))
    return phrases if isinstance(phrases, str) else "\n".join(phrases)


class _Loader(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    """Every scalar stays text (`no` and `on` are words), and no key silently replaces another."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(
                    problem=f"the key `{key.value}` appears twice", problem_mark=key.start_mark
                )
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_data(package: str, name: str) -> Any:
    """A YAML file that ships with the package."""
    path = data_file(package, name)
    return _parse(path, f"{path}", "Install advisor again.")


def read_guard_files(extra: Sequence[str]) -> dict[str, GuardFile]:
    """The built-in guards and then the user's, by the path that each came from."""
    guards: dict[str, GuardFile] = {}
    for name in BUILT_IN:
        path = data_file("advisor.guards", f"{name}.yaml")
        guards[str(path)] = guard = _read_guard(path, "Install advisor again.")
        if guard.id != name:
            raise AdvisorError(f"{path} is not the `{name}` guard. Install advisor again.")
    owners = dict.fromkeys((*BUILT_IN, PROTECTED), "a built-in guard, which no file can replace")
    for own in {Path(name).resolve(): Path(name) for name in extra}.values():
        guard = _read_guard(own, "Mend it (see docs/guards.md), or take it out of advisor.toml.")
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", guard.id):
            raise AdvisorError(
                f"Guard file {own}: write its `id` in small letters, digits and hyphens."
            )
        if guard.id in owners:
            raise AdvisorError(
                f"Guard file {own}: the id `{guard.id}` belongs to {owners[guard.id]}."
                " Give this guard another id."
            )
        owners[guard.id] = str(own)
        guards[str(own)] = guard
    return guards


def _read_guard(path: Path, remedy: str) -> GuardFile:
    data = _parse(path, f"Guard file {path}", remedy)
    try:
        return msgspec.convert(data, GuardFile, strict=False)
    except msgspec.ValidationError as error:
        problem = _in_plain_words(error) if data else "it is empty."
        raise AdvisorError(f"Guard file {path}: {problem} {remedy}") from None


def _parse(path: Path, subject: str, remedy: str) -> Any:
    try:
        with path.open("rb") as file:
            source = file.read(MAX_BYTES + 1)
        if len(source) <= MAX_BYTES:
            return yaml.load(source, _Loader)
        problem = "is larger than 1 MB"
    except OSError as error:
        problem = f"can't be read: {error.strerror}"
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        problem = f"is not valid YAML{line}: {error.problem}"
    except yaml.YAMLError:
        problem = "is not UTF-8 text"
    except RecursionError:
        problem = "is nested too deeply"
    raise AdvisorError(f"{subject} {problem}. {remedy}")


def _in_plain_words(error: msgspec.ValidationError) -> str:
    problem = str(error).replace("`$.", "`").replace("Object ", "it ").replace(" - at ", " at ")
    problem = problem.replace("it missing", "it lacks the").replace("field", "key") + "."
    if unknown := re.search(r"unknown key `(.*?)`", problem):
        shapes = (GuardFile, SignalRule, Examples, Example)
        return problem + did_you_mean(unknown[1], [k for s in shapes for k in s.__struct_fields__])
    if "enum value" in problem:
        return f"{problem.replace('Invalid enum value', 'no place')} Places: {', '.join(Place)}."
    return problem
