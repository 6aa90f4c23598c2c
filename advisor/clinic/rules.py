"""Learned rules: ast-grep rule files in the project's `.advisor/rules/`. Data, never code."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import msgspec
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import AliasEvent

from advisor.clinic.project import JAVASCRIPT, PYTHON
from advisor.clinic.records import Difficulty, Splice
from advisor.clinic.source import Source, readable
from advisor.errors import did_you_mean

if TYPE_CHECKING:
    from ast_grep_py import Config, SgNode

FOLDER = ".advisor/rules"
LANGUAGES = {
    "python": PYTHON,
    "typescript": (".ts", ".mts", ".cts"),
    "tsx": (".tsx",),
    "javascript": JAVASCRIPT,
}
_VARIABLE = re.compile(r"(\$\$\$|\$)([A-Z_][A-Z0-9_]*)")


class BadRule(Exception):
    """The message says what is wrong, as a clause."""


class Metadata(msgspec.Struct, frozen=True, omit_defaults=True):
    learned_from: str | None = None
    """The kind of finding, such as `ruff:E711`."""
    difficulty: Difficulty | None = None
    positives: tuple[str, ...] = ()
    negatives: tuple[str, ...] = ()


class Rule(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: Annotated[str, msgspec.Meta(pattern=r"^[\w.-]{1,80}\Z")]
    language: str
    rule: dict[str, Any]
    message: str = ""
    severity: str = "warning"
    note: str = ""
    constraints: dict[str, Any] = {}
    utils: dict[str, Any] = {}
    fix: str | None = None
    metadata: Metadata = Metadata()

    @property
    def suffixes(self) -> tuple[str, ...]:
        return LANGUAGES[self.language.lower()]


@dataclass(frozen=True)
class Match:
    line: int
    last_line: int
    column: int
    fix: Splice | None


def rule_files(root: Path) -> list[Path]:
    return sorted(path for path in (root / FOLDER).glob("*") if path.suffix in (".yml", ".yaml"))


def language_of(file: str) -> str | None:
    return next((name for name, ends in LANGUAGES.items() if file.endswith(ends)), None)


def load_yaml(text: str | bytes) -> object:
    try:
        # Nested aliases can swell a few lines to gigabytes.
        if any(isinstance(event, AliasEvent) for event in YAML(typ="safe", pure=True).parse(text)):
            raise BadRule("it uses a YAML alias")
        return YAML(typ="safe", pure=True).load(text)
    except (YAMLError, ValueError, RecursionError) as error:
        raise BadRule(f"it is not valid YAML ({' '.join(str(error).split()):.200})") from None


def dump_yaml(value: object) -> str:
    writer, text = YAML(), StringIO()
    writer.width = 1_000
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.dump(msgspec.json.decode(msgspec.json.encode(value)), text)
    return text.getvalue()


def to_rule(fields: object) -> Rule:
    """A rule that ast-grep accepts."""
    rule = shaped(fields)
    matches(rule, Source(b""))
    return rule


def shaped(fields: object) -> Rule:
    try:
        rule = msgspec.convert(fields, Rule)
    except msgspec.ValidationError as error:
        raise BadRule(f"it is not a rule ({error})") from None
    if rule.language.lower() not in LANGUAGES:
        hint = did_you_mean(rule.language, LANGUAGES)
        raise BadRule(f"its language is none of {', '.join(LANGUAGES)}.{hint}".rstrip("."))
    try:
        # ast-grep accepts a cycle that goes through `has` or `inside`, and can overflow its stack.
        TopologicalSorter({name: set(_uses(util)) for name, util in rule.utils.items()}).prepare()
    except CycleError as cycle:
        raise BadRule(f"its utility `{cycle.args[1][0]}` refers to itself") from None
    return rule


def _uses(part: object) -> Iterator[str]:
    """The utilities that a part of a rule names."""
    if isinstance(part, dict):
        used = part.get("matches")
        yield from [used] if isinstance(used, str) else used if isinstance(used, dict) else ()
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            yield from _uses(inner)


def matches(rule: Rule, source: Source) -> list[Match]:
    config = {"rule": rule.rule, "constraints": rule.constraints, "utils": rule.utils}
    tree = _parse(source, rule.language)
    try:
        nodes = tree.find_all(cast("Config", config))
    except Exception as error:  # ast-grep raises this very class
        said = " ".join(str(error).partition("Stack backtrace")[0].split())
        raise BadRule(f"ast-grep rejects it ({said:.300})") from None
    return [_match(rule, node, source) for node in nodes]


def _parse(source: Source, language: str) -> "SgNode":
    from ast_grep_py import SgRoot

    return SgRoot(readable(source.text), language.lower()).root()


def _match(rule: Rule, node: "SgNode", source: Source) -> Match:
    start, end = node.range().start, node.range().end
    fix = None
    if rule.fix is not None:
        line = source.line(start.line + 1)
        indent = line[: len(line) - len(line.lstrip(" \t"))]
        template = source.with_own_line_ends(rule.fix.rstrip("\n").replace("\n", "\n" + indent))
        fix = Splice(start.index, end.index, "".join(_filled(template, node, source)))
    return Match(start.line + 1, end.line + 1, start.column + 1, fix)


def _filled(template: str, node: "SgNode", source: Source) -> Iterator[str]:
    """ast-grep's Python binding leaves a fix's variables to its caller."""
    done = 0
    for variable in _VARIABLE.finditer(template):
        yield template[done : variable.start()]
        done = variable.end()
        single = node.get_match(variable[2])
        nodes = [single] if single else node.get_multiple_matches(variable[2])
        if nodes:
            yield source.text[nodes[0].range().start.index : nodes[-1].range().end.index]
        elif variable[1] == "$":
            yield variable[0]
    yield template[done:]
