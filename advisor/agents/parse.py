"""One agent file's bytes as a definition, or the reason that the client skips it."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from advisor.agents import causes
from advisor.agents.header import BadHeader, Header, read_header, to_bytes, to_text
from advisor.agents.records import Definition, Scope, Skipped

MAX_BYTES = 1024 * 1024
"""The client skips a larger file."""

_TOOL = re.compile(r"(?:\([^)]*\)?|[^,\s(])+")
_NOTES = re.compile(r"(?:readme|changelog|licen[cs]e|contributing|claude|agents|index)\b", re.I)
_KINDS = {list: "a list", dict: "a mapping", bool: "true or false"}


def parse_agent(source: bytes, path: Path, scope: Scope = Scope.USER) -> Definition | Skipped:
    """A plugin's file always loads, if need be under its file name. Discovery adds the prefix."""
    if len(source) > MAX_BYTES:
        return Skipped(path, "it is larger than 1 MiB", 1, "Shorten it.")
    try:
        header = read_header(source)
    except BadHeader as bad:
        if scope is Scope.PLUGIN:
            prompt = _readable(to_text(source))
            return Definition(path.stem, "", prompt, None, None, {}, {}, 1, source, path, scope)
        stray = bad.cause == causes.NO_FRONTMATTER and is_notes(path)
        return Skipped(path, bad.cause, bad.line, bad.fix, stray)
    if scope is not Scope.PLUGIN and (problem := _identity_problem(header)):
        stray = is_notes(path) and "name" not in header.fields
        return Skipped(path, *problem, stray=stray)
    fields = header.fields
    return Definition(
        name=str(fields.get("name") or path.stem),
        description=str(fields.get("description") or "").replace("\\n", "\n"),
        prompt=_readable(header.text[header.body_start :]).rstrip(),
        model=model_of(fields),
        tools=_tools_of(fields),
        fields=fields,
        key_lines={entry.key: header.line_at(entry.start) for entry in header.entries},
        prompt_line=header.line_at(header.body_start),
        source=source,
        path=path,
        scope=scope,
    )


def is_notes(path: Path) -> bool:
    """Named like a README or another file for people."""
    return bool(_NOTES.fullmatch(path.name.partition(".")[0])) or "readme" in path.name.lower()


def model_of(fields: Mapping[str, object]) -> str | None:
    model = fields.get("model")
    return model.strip() or None if isinstance(model, str) else None


def tool_names(value: object) -> tuple[str, ...]:
    """A list, or a string split on commas and spaces outside parentheses, as in `Bash(git add)`."""
    items = value if isinstance(value, list) else [value]
    return tuple(name for item in items if isinstance(item, str) for name in _TOOL.findall(item))


def _tools_of(fields: Mapping[str, object]) -> tuple[str, ...] | None:
    names = tool_names(fields.get("tools", "*"))
    return None if "*" in names else names


def _readable(text: str) -> str:
    return to_bytes(text).decode("utf-8-sig", "replace")


def _identity_problem(header: Header) -> causes.Cause | None:
    for key in ("name", "description"):
        if problem := _not_text(header, key):
            return problem
    name, line = str(header.fields["name"]), _line_of(header, "name")
    if ":" in unicodedata.normalize("NFKC", name):
        return causes.Cause("its name contains a colon", line, "Use a hyphen: `:` is for plugins.")
    if name.startswith("-"):
        return causes.Cause("its name starts with a dash", line, "Start the name with a letter.")
    if len(name) > 256:
        return causes.Cause("its name is over 256 characters", line, "Shorten the name.")
    return None


def _not_text(header: Header, key: str) -> causes.Cause | None:
    value, line = header.fields.get(key), _line_of(header, key)
    if key not in header.fields:
        if key in header.lost_keys:
            cause = f"a stray `---` ends the frontmatter before its {key}"
            return causes.Cause(cause, header.line_at(header.end), "Remove that `---`.")
        if other := next((known for known in header.fields if known.lower() == key), None):
            cause = f"it has no {key}, since keys are case-sensitive and `{other}` is not `{key}`"
            return causes.Cause(cause, _line_of(header, other), f"Write `{key}:`.")
        return causes.Cause(f"it has no {key}", 1, f"Add a `{key}:` line to the frontmatter.")
    if value is None or value == "":
        return causes.Cause(f"its {key} is empty", line, f"Write the {key} after the colon.")
    if not isinstance(value, str):
        kind = _KINDS.get(type(value), "a number")
        return causes.Cause(f"its {key} is {kind}, not a string", line, "Put the text in quotes.")
    return None


def _line_of(header: Header, key: str) -> int:
    entry = header.entry(key)
    return header.line_at(entry.start) if entry else 1
