"""The client's second try at frontmatter that is not valid YAML.

It rewrites every line, not only the one at fault, so a repair can change or break lines that were
fine: a comment becomes part of its value, and `description: |` stops being a block.
"""

import re

from advisor.agents.yaml_reader import BadYaml, read_yaml

_ONE_LINE_VALUE = re.compile(r"([a-zA-Z_-]+:\s+)([^\r\u2028\u2029]+)(\r?)")
_SPECIAL = re.compile(r"[{}\[\]*&#!|>%@`]|: ")


def repair_line(line: str) -> str:
    """The line, given without its `\\n`, as the second try sees it."""
    rest = line.lstrip("\t")
    if rest != line:
        return "  " * (len(line) - len(rest)) + rest
    match = _ONE_LINE_VALUE.fullmatch(line)
    if not match or not _needs_quotes(match[2]):
        return line
    escaped = match[2].replace("\\", "\\\\").replace('"', '\\"')
    return f'{match[1]}"{escaped}"{match[3]}'


def _needs_quotes(value: str) -> bool:
    if not _SPECIAL.search(value) or (value[0] in "'\"" and value[-1] == value[0]):
        return False
    if value[0] not in "'\"[":
        return True
    try:
        return not isinstance(read_yaml(value)[0], str | list)
    except BadYaml:
        return True
