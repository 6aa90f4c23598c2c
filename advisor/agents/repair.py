"""The client's further tries at frontmatter that is not valid YAML.

A repair rewrites every line, not only the one at fault, so it can change or break lines that were
fine: a comment becomes part of its value, and `description: |` stops being a block.
"""

import re
from collections.abc import Iterator

from advisor.agents.yaml_reader import BadYaml, read_yaml

_ONE_LINE_VALUE = re.compile(r"([a-zA-Z_-]+:\s++)([^\r\u2028\u2029]+)(\r?)")
_SPECIAL = re.compile(r"[{}\[\]*&#!|>%@`]|: ")
_YAML_SYNTAX = re.compile(r"""^(?:["'\[{&!|>#]|\*[a-zA-Z0-9_-]+(?:[\s,]|$))|\s#""")


def repairs(block: str) -> Iterator[str]:
    """Each text that the client tries in turn. All keep the block's lines.

    The first leaves CRLF lines unquoted, and is all that clients up to 2.1.250 have. The second
    quotes those too, but is given up if that would turn YAML's own syntax into text.
    """
    lines = block.split("\n")
    yield "\n".join(_untabbed(line) if line.endswith("\r") else repair_line(line) for line in lines)
    if "\r\n" in block and risky_line(lines) is None:
        yield "\n".join(map(repair_line, lines))


def risky_line(lines: list[str]) -> int | None:
    """The index of the line that makes the client give up its second repair."""
    matches = enumerate(map(_to_quote, lines))
    return next((at for at, match in matches if match and _YAML_SYNTAX.search(match[2])), None)


def repair_line(line: str) -> str:
    """`line` comes without its `\\n`."""
    match = _to_quote(line)
    if match is None:
        return _untabbed(line)
    escaped = match[2].replace("\\", "\\\\").replace('"', '\\"')
    return f'{match[1]}"{escaped}"{match[3]}'


def _untabbed(line: str) -> str:
    rest = line.lstrip("\t")
    return "  " * (len(line) - len(rest)) + rest


def _to_quote(line: str) -> re.Match[str] | None:
    match = _ONE_LINE_VALUE.fullmatch(line)
    return match if match and _needs_quotes(match[2]) else None


def _needs_quotes(value: str) -> bool:
    if not _SPECIAL.search(value) or (value[0] in "'\"" and value[-1] == value[0]):
        return False
    if value[0] not in "'\"[":
        return True
    try:
        return not isinstance(read_yaml(value)[0], str | list)
    except BadYaml:
        return True
