"""Why the client can't use a file's frontmatter, in the author's terms and not the parser's."""

import re
from typing import NamedTuple

from advisor.agents.keys import KEYS
from advisor.agents.repair import repair_line, risky_line

MAX_BLOCK = 100_000
"""Characters of frontmatter. This limit is advisor's own."""
NO_FRONTMATTER = "it has no frontmatter"

_KEY = re.compile(r"([\w-]+):(?:\s+(.*))?$")
_BLOCK_FIX = "Write the value as a block: `{}: |`, then every line of it indented by two spaces."


class Cause(NamedTuple):
    cause: str
    line: int
    fix: str


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def no_opening(text: str) -> Cause:
    text = text.removeprefix("\ufeff")
    if not text.strip():
        return Cause("it is empty", 1, "Write frontmatter with a name and a description.")
    if text.startswith(("\udcff\udcfe", "\udcfe\udcff")) or "\x00" in text[:4]:
        return Cause("it is encoded as UTF-16, not UTF-8", 1, "Save it as UTF-8.")
    if "\r" in text and "\n" not in text.rstrip():
        return Cause("its lines end in CR alone", 1, "Save it with LF or CRLF line endings.")
    if text.startswith("---"):
        fix = "Put `---` alone on the first line, and the keys below it."
        return Cause("its first line is not just `---`", 1, fix)
    fence = re.search(r"---[ \t\r]*\n(?:[ \t]*[\w-]+:.*\n){0,20}?[ \t]*name:", text[:4000])
    if fence and line_at(text, fence.start()) <= 20:
        before = text[: fence.start()]
        if before.strip():
            what = "a comment" if before.lstrip().startswith("<!--") else "text"
        else:
            what = "a blank line" if "\n" in before else "white space"
        fix = "Make `---` the very first thing in the file."
        return Cause(f"{what} comes before the opening `---`", 1, fix)
    fix = "Start it with `---`, `name:`, `description:` and `---`, or move it out of the folder."
    return Cause(NO_FRONTMATTER, 1, fix)


def no_closing(text: str) -> Cause:
    if dots := re.search(r"^\.\.\.\s*$", text, re.MULTILINE):
        cause = "its frontmatter is closed with `...`, not `---`"
        return Cause(cause, line_at(text, dots.start()), "Replace `...` with `---`.")
    return Cause("its frontmatter has no closing `---`", 1, "Add `---` after the last key.")


def too_long() -> Cause:
    cause = f"its frontmatter is over {MAX_BLOCK:,} characters, more than advisor reads"
    return Cause(cause, 1, "Move the long text below the closing `---`.")


def bad_yaml(text: str, end: int, first_at: int, at: int, problem: str) -> Cause:
    """The parser failed at `first_at`, and at `at` after the repair. The block ends at `end`."""
    lines = [line.removesuffix("\r") for line in text[:end].split("\n")]
    number = line_at(text, at)
    line = lines[number - 1]
    key_line, key, value = _key_above(lines, number)
    if lines[-1] and key_line == _key_above(lines, len(lines))[0] and _is_open(value):
        cause = f"the `---` inside `{key}` ends the frontmatter in the middle of that value"
        return Cause(cause, len(lines), "Remove that `---`; quotes do not protect it.")
    if tight := re.match(r"([\w-]+):(?!//)\S", line):
        cause = f"`{tight[1]}:` has no space after the colon"
        return Cause(cause, number, f"Write `{tight[1]}: ` with a space.")
    crlf = text.startswith("\r\n", text.find("\n", at) - 1)
    if crlf and repair_line(line) != line and risky_line(lines) is not None and not _is_open(value):
        cause = f"`{key}` is not valid YAML, and in this CRLF file the client can't repair it"
        return Cause(cause, number, "Put the value in quotes.")
    if number > key_line > 0 and line.strip():
        if re.match(r"[|>][-+\d]*\s*$", value) and line[0] in " \t":
            if (first := line_at(text, first_at)) == number and line[0] == " ":
                return _as_parser_says(problem, number)
            cause = f"this line is not valid YAML, and the repair for it breaks the `{key}` block"
            return Cause(cause, first, "Quote this line's value, and indent with spaces only.")
        if line[0] not in " \t":
            return _unindented(lines, number)
        if value and not value.startswith(("'", '"')):
            cause = f"`{key}` runs over several lines and holds `: ` or another sign of YAML"
            return Cause(cause, key_line, _BLOCK_FIX.format(key))
    if value.startswith(("'", '"')):
        if _is_open(value):
            fix = "Close the quote on that line, or indent the lines that follow."
            return Cause(f"`{key}` has an unclosed quote", key_line, fix)
        cause = f"`{key}` has a quote, text or a backslash that breaks its quoting"
        return Cause(cause, key_line, _BLOCK_FIX.format(key))
    if value.endswith(":"):
        following = next(filter(str.strip, lines[key_line:]), " ")
        if following[0] not in " \t" and following.partition(":")[0] not in KEYS:
            return _unindented(lines, key_line)
        return Cause(f"`{key}` is unquoted and ends in a colon", key_line, _BLOCK_FIX.format(key))
    return _as_parser_says(problem, number)


def _unindented(lines: list[str], number: int) -> Cause:
    # In an example, a line such as `user: hi` looks like a key too.
    names = [line.partition(":")[0] for line in reversed(lines[:number])]
    key = next((name for name in names if name in KEYS), _key_above(lines, number)[1])
    cause = f"`{key}` is a multi-line value with unindented lines, which is not valid YAML"
    return Cause(cause, number, _BLOCK_FIX.format(key))


def _as_parser_says(problem: str, line: int) -> Cause:
    cause = f"its frontmatter is YAML that the client can't repair ({problem[:120]})"
    return Cause(cause, line, "Quote the value on that line, or mend its indentation.")


def _key_above(lines: list[str], number: int) -> tuple[int, str, str]:
    for index in range(number, 0, -1):
        if match := _KEY.match(lines[index - 1]):
            return index, match[1], (match[2] or "").rstrip()
    return 0, "", ""


def _is_open(value: str) -> bool:
    """It starts a quote that its line does not close."""
    return value.startswith(("'", '"')) and value[0] not in value[1:].replace('\\"', "")
