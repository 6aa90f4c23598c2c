"""Each rule's own text, for `advisor explain` and for the manual.

`python -m advisor.lint.explain > docs/lint-rules.md` writes the page.
"""

import textwrap

from advisor.lint.registry import RULES
from advisor.output.text import wrap

CODES = tuple(RULES)


def explain_code(code: str) -> str | None:
    """Wrapped for the terminal. None if it is not one of lint's codes."""
    rule = RULES.get(code.upper().replace("-", "_"))
    if rule is None:
        return None
    blocks = [
        block if _is_example(block) else wrap(" ".join(block.split()))
        for block in rule.text.split("\n\n")
    ]
    return "\n\n".join([f"{rule.code} (lint {rule.severity})", *blocks])


def rules_page() -> str:
    rules = sorted(RULES.values(), key=lambda rule: rule.severity)
    rows = [f"| [{r.code}](#{r.code.lower()}) | {r.severity} | {r.summary} |" for r in rules]
    parts = [
        "# Lint rules",
        "<!-- Generated: python -m advisor.lint.explain > docs/lint-rules.md -->",
        "The codes of [`advisor lint`](lint.md). `advisor explain CODE` prints the same text.",
        "\n".join(["| Code | Severity | Meaning |", "|---|---|---|", *rows]),
    ]
    for rule in rules:
        parts += [f"## {rule.code}", *map(_as_markdown, rule.text.split("\n\n"))]
    return "\n\n".join(parts) + "\n"


def _is_example(block: str) -> bool:
    return "\n    " in block


def _as_markdown(block: str) -> str:
    if not _is_example(block):
        return block
    title, _, example = block.partition("\n")
    return f"{title}\n\n```\n{textwrap.dedent(example)}\n```"


if __name__ == "__main__":
    print(rules_page(), end="")
