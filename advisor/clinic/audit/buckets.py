"""Which bucket a call belongs in: by its category, else by words in its task."""

import re
from enum import StrEnum

from advisor.clinic.audit.calls import Call


class Bucket(StrEnum):
    ELIMINABLE = "eliminable"
    ROUTABLE = "routable"
    ESSENTIAL = "essential"


CATEGORIES = {
    Bucket.ELIMINABLE: ("import", "lint", "type", "format", "syntax"),
    Bucket.ROUTABLE: ("refactor", "boilerplate", "docs", "test"),
    Bucket.ESSENTIAL: ("architecture", "design", "reasoning", "debug"),
}
# Whole words; `*` stands for any ending. The dearer bucket is tried first, so that a task which
# fits two is never counted as the larger saving.
WORDS = {
    Bucket.ESSENTIAL: (
        *("architect*", "design*", "redesign*", "why", "debug*", "investigat*", "diagnos*"),
        *("root cause", "race condition*", "deadlock*", "leak*", "crash*", "flaky", "security"),
        *("vulnerab*", "trade-off*", "tradeoff*", "algorithm*", "implement", "optimi*", "plan"),
    ),
    Bucket.ROUTABLE: (
        *("refactor*", "rename*", "extract", "boilerplate", "scaffold*", "docs", "docstring*"),
        *("document", "documentation", "jsdoc", "readme", "changelog", "comments", "summar*"),
        *("commit message*", "unit test*", "test case*", "tests for", "test for", "write test*"),
        "add test*",
    ),
    Bucket.ELIMINABLE: (
        *("missing import*", "unused", "add import*", "fix import*", "remove import*"),
        *("sort import*", "organize import*", "import error*", "import order", "lint", "linter"),
        *("linting", "eslint", "ruff", "flake8", "pylint", "prettier", "gofmt", "rustfmt"),
        *("formatting", "reformat*", "format code", "format the code", "format file*"),
        *("format this file", "indentation", "whitespace", "semicolon*", "trailing comma*"),
        *("syntax error*", "type error*", "not assignable", "type annotation*", "mypy", "tsc"),
    ),
}
_BY_CATEGORY = {name: bucket for bucket, names in CATEGORIES.items() for name in names}
_PATTERNS = {
    bucket: re.compile(rf"\b(?:{'|'.join(words)})\b".replace("*", "[a-z]*"), re.IGNORECASE)
    for bucket, words in WORDS.items()
}
NO_RULE = "no rule fits"


def sort_call(call: Call) -> tuple[Bucket, str, bool]:
    """The bucket, the rule that chose it, and whether that is a guess."""
    category = (call.category or "").strip().lower()
    if category in _BY_CATEGORY:
        return _BY_CATEGORY[category], f"category {category}", False
    for bucket, pattern in _PATTERNS.items():
        if match := pattern.search(call.task or ""):
            return bucket, f'task says "{match[0].lower()}"', True
    return Bucket.ESSENTIAL, NO_RULE, True
