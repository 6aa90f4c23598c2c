"""Where an import goes that a model's fix needs, since a packet seldom holds the file's top."""

import ast
import re
import warnings
from itertools import takewhile

from advisor.clinic.analyzers.ts_imports import IMPORT
from advisor.clinic.project import PYTHON
from advisor.clinic.source import Source, readable

# A shebang, comments such as `/// <reference>`, and directives such as "use client".
_PROLOGUE = re.compile(r"""(?:\s*(?:\#!.*|//.*|/\*(?s:.*?)\*/|["']use [\w ]+["'];?)[ \t]*\r?\n)*""")


def is_import(file: str, text: str) -> bool:
    if file.endswith(PYTHON):
        body = _statements(text)
        return bool(body) and all(isinstance(each, ast.Import | ast.ImportFrom) for each in body)
    return IMPORT.fullmatch(text) is not None


def place_for_imports(file: str, source: Source) -> int:
    """The offset of a line's start: after Python's first imports, before TypeScript's."""
    if not file.endswith(PYTHON):
        prologue = _PROLOGUE.match(source.text)
        assert prologue is not None
        # A doc comment belongs to what follows it.
        ends_in_doc = prologue[0].rstrip().endswith("*/") and "/**" in prologue[0]
        attached = ends_in_doc and source.text[prologue.end() :][:1].isalpha()
        return prologue[0].rindex("/**") if attached else prologue.end()
    if head := list(takewhile(_is_preamble, _statements(readable(source.text)))):
        return source.start_of((head[-1].end_lineno or 0) + 1)
    return sum(map(len, takewhile(lambda line: line.startswith("#"), source.lines)))


def _statements(text: str) -> list[ast.stmt]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text).body
    except (SyntaxError, ValueError):
        return []


def _is_preamble(node: ast.stmt) -> bool:
    docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return docstring or isinstance(node, ast.Import | ast.ImportFrom)
