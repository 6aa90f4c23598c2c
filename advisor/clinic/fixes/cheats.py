"""Edits that quiet an analyzer without mending anything."""

import re
from collections import Counter

_SUPPRESSION = re.compile(
    r"""
    (?i:\#\s*(?:noqa|nosec|(?:type|pyright|ty|pyrefly):\s*ignore|(?:ruff|flake8|mypy|isort):)).*
    | (?:@ts-(?:ignore|expect-error|nocheck)|eslint-disable|biome-ignore|ast-grep-ignore).*
    | \bno_type_check\b | \bif\s+not\s+(?:typing\.)?TYPE_CHECKING\b
    | \bcast\( | (?<!args):\s*(?:\w+\.)?Any\b | ->\s*(?:\w+\.)?Any\b
    | \bas\s+(?:any|never|unknown\s+as)\b | <any> | :\s*any\b(?!\()
    | (?<=[\w)\]])!(?=[.\[(;,)])
    """,
    re.VERBOSE,
)
_DEFINITION = re.compile(
    r"""^[ \t]*(?:(?:export|default|async|abstract|declare)\s+)*
    (?:def|class|function\*?|interface|enum)\s+([\w$]+)
    | ^export\s+(?:const|let|var|type)\s+([\w$]+)""",
    re.VERBOSE | re.MULTILINE,
)
_PYTHON_HEADER = re.compile(r"\bdef\s+(\w+)(.*?):[ \t]*(?:#[^\n]*)?\r?$", re.DOTALL | re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*(?:#|//).*|/\*(?s:.*?)\*/", re.MULTILINE)
_STUB = re.compile(r"(?i)\b(?:raise|throw)\b.{0,30}(?:not ?implemented|unimplemented|todo)")
_ABOUT_A_NAME = re.compile(r"(?i)unused|never (?:used|read)|\bname `")


def cheat(before: str, after: str, message: str) -> str | None:
    """What is wrong with replacing `before` by `after` to fix the finding with this message."""
    if added := _suppressions(after) - _suppressions(before):
        return f"it adds a suppression ({next(iter(added)):.60})"
    # A finding can be about a name: that it is unused, or breaks a naming rule.
    at_issue = re.findall(r"[\w$]+", message) if _ABOUT_A_NAME.search(message) else ()
    if gone := sorted(_names(before) - _names(after) - set(at_issue)):
        return f"it deletes or renames {gone[0]}"
    if bare := sorted(_annotated(before) & _names(after) - _annotated(after)):
        return f"it strips the annotations of {bare[0]}, which mypy then leaves unchecked"
    if bare := sorted(_returning(before) & _names(after) - _returning(after)):
        return f"it strips the return type of {bare[0]}"
    if _STUB.search(after) and not _STUB.search(before) and "abstract" not in message.lower():
        return "it puts a stub in place of the code"
    if not _code(after) and len(_code(before).splitlines()) > (0 if after.strip() else 1):
        return "it only deletes the code"
    return None


def _code(text: str) -> str:
    return _COMMENT.sub("", text).strip()


def _annotated(text: str) -> set[str]:
    return {name for name, rest in _PYTHON_HEADER.findall(text) if ":" in rest or "->" in rest}


def _returning(text: str) -> set[str]:
    return {name for name, rest in _PYTHON_HEADER.findall(text) if "->" in rest}


def _suppressions(text: str) -> Counter[str]:
    return Counter(" ".join(found.split()) for found in _SUPPRESSION.findall(text))


def _names(text: str) -> set[str]:
    return {"".join(groups) for groups in _DEFINITION.findall(text)}
