"""Removing the imports that tsc calls unused.

tsc has parsed the file and says where the name is, so only the import's own grammar is needed.
"""

import re
from collections.abc import Collection, Sequence

from advisor.clinic.records import Finding, Splice
from advisor.clinic.source import Source

_COMMENT = r"//[^\r\n]*+|/\*(?s:.*?)\*/"
_STRING = r"""(?:"[^"\r\n]*"|'[^'\r\n]*')"""
_NAME = r"[\w$]++"
_GAP = rf"(?>\s|{_COMMENT})*+"
_BRACES = rf"\{{(?>{_COMMENT}|{_STRING}|[\w$\s,])*+\}}"
IMPORT = re.compile(
    rf"""
    (?<![\w$.])import\b{_GAP}
    (?P<type>type\b{_GAP}(?!,|=|from{_GAP}["']))?
    (?P<clause>
        (?P<default>{_NAME})?(?:{_GAP},{_GAP})?
        (?:(?P<braces>{_BRACES})|\*{_GAP}as\b{_GAP}(?P<namespace>{_NAME}))?
    )
    (?:{_GAP}from{_GAP}(?P<module>{_STRING})(?:[ \t]*(?:with|assert)\s*\{{[^}}]*\}})?
      |{_GAP}={_GAP}(?:require\({_GAP}{_STRING}{_GAP}\)|[\w$.]+))
    (?:[ \t]*;)?
    """,
    re.VERBOSE,
)
# One name between braces, with its comma. Comments are matched only to be stepped over.
_SPECIFIER = re.compile(
    rf"{_COMMENT}|(?P<name>(?:{_STRING}|{_NAME})(?:{_GAP}(?:{_STRING}|{_NAME}))*)(?:\s*,)?"
)
_ALL_UNUSED = "TS6192"
_MODULE_SYNTAX = re.compile(r"(?:^|;)\s*(?:import|export)\b(?!\s*\()", re.MULTILINE)


def removals(
    source: Source, unused: Sequence[Finding], keep_effects: bool
) -> dict[Finding, Splice]:
    """The fix for each finding that lies in an import. Findings in one import share a fix.

    With `keep_effects`, the compiler keeps unused imports, so their modules must go on loading.
    """
    offsets = {finding: _offset(source, finding) for finding in unused}
    fixes: dict[Finding, Splice] = {}
    for statement in IMPORT.finditer(source.text):
        inside = [each for each, at in offsets.items() if statement.start() <= at < statement.end()]
        if not inside:
            continue
        names = {name for each in inside for name in re.findall(r"^'(.+?)'", each.message)}
        everything = any(each.rule == _ALL_UNUSED for each in inside)
        if clause := "" if everything else _clause_without(statement, names):
            fix = Splice(*statement.span("clause"), clause)
        else:
            fix = _without_statement(source, statement, keep_effects)
        fixes.update(dict.fromkeys(inside, fix))
    return _still_a_module(source, fixes)


def _offset(source: Source, finding: Finding) -> int:
    """tsc counts columns in UTF-16 code units."""
    units = source.line(finding.line).encode("utf-16-le", "surrogatepass")
    before = units[: 2 * (finding.column - 1)].decode("utf-16-le", "surrogatepass")
    return source.start_of(finding.line) + len(before)


def _clause_without(statement: re.Match[str], names: Collection[str]) -> str:
    parts = []
    if statement["default"] and statement["default"] not in names:
        parts.append(statement["default"])
    if statement["namespace"] and statement["namespace"] not in names:
        parts.append(f"* as {statement['namespace']}")
    if statement["braces"] and (braces := _braces_without(statement["braces"], names)):
        parts.append(braces)
    clause = ", ".join(parts)
    # `import{a}from"x"` has no spaces to spare.
    tight = clause and not statement.string[statement.end("clause")].isspace()
    return f"{clause} " if tight else clause


def _braces_without(braces: str, names: Collection[str]) -> str:
    specifiers = [match for match in _SPECIFIER.finditer(braces) if match["name"]]
    doomed = [match for match in specifiers if re.split(r"[^\w$]", match["name"])[-1] in names]
    kept = [match for match in specifiers if match not in doomed]
    if not kept:
        return ""
    cuts = [_with_blanks(braces, *match.span()) for match in doomed]
    if kept[-1] is not specifiers[-1] and not specifiers[-1][0].endswith(","):
        cuts.append((kept[-1].end("name"), kept[-1].end()))
    dropped = {index for start, end in cuts for index in range(start, end)}
    inner = "".join(char for index, char in enumerate(braces[:-1]) if index not in dropped)
    if "\n" not in braces:
        inner = inner.rstrip() + braces[:-1][len(braces[:-1].rstrip()) :]
    return inner + "}"


def _with_blanks(text: str, start: int, end: int) -> tuple[int, int]:
    """A span with the spaces after it, or its whole line if only a comment would be left."""
    line_start = text.rfind("\n", 0, start) + 1
    rest = re.compile(r"[ \t]*(?P<end>(?://[^\r\n]*)?(?:\r?\n|\Z))?").match(text, end)
    assert rest is not None
    if rest["end"] is None:
        return start, rest.end()
    if text[line_start:start].strip():
        return len(text[:start].rstrip(" \t")), end
    return line_start, rest.end()


def _without_statement(source: Source, statement: re.Match[str], keep_effects: bool) -> Splice:
    module = statement["module"]
    if keep_effects and module and not statement["type"] and not module[1:].startswith("node:"):
        return Splice(statement.start(), statement.start("module"), "import ")
    return Splice(*_with_blanks(source.text, *statement.span()), "")


def _still_a_module(source: Source, fixes: dict[Finding, Splice]) -> dict[Finding, Splice]:
    """A file with no import or export is a script, whose names are global."""
    if not fixes or _MODULE_SYNTAX.search(source.spliced(fixes.values()).text):
        return fixes
    last = max(fixes.values(), key=lambda fix: fix.start)
    marker = Splice(last.start, last.end, f"export {{}};{source.newline}")
    return {finding: marker if fix == last else fix for finding, fix in fixes.items()}
