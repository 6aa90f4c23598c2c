"""A rule's own text: for `advisor explain CODE`, and as the rule page of the docs.

`python -m advisor.check.explain > docs/rules.md` writes that page.
"""

from string import Formatter
from textwrap import fill

import msgspec

from advisor.check.records import Rule
from advisor.check.rules import RULES
from advisor.config.check import CheckConfig
from advisor.output.streams import emit, styled
from advisor.output.text import MAX_WIDTH, wrap

CODES = tuple(rule.code for rule in RULES)
_PREFACE = """\
# Session rules

<!-- Generated: python -m advisor.check.explain > docs/rules.md -->

The codes of [`advisor check`](check.md), which explains leads, notes and severities.
`advisor explain CODE` prints the same text, with your own thresholds.

The worked cases are made-up sessions from the project's fixtures, and what is said of them is real
output. To see one, in a clone:

```sh
python -m fixtures.rule_cases LOOP_DEATH /tmp/case
advisor check --claude-dir /tmp/case --all --verbose --no-history
```"""


def explain_code(code: str, limits: CheckConfig | None = None) -> str | None:
    """None where no rule has that code, in any case and with `-` or `_`."""
    wanted = code.strip().upper().replace("-", "_")
    rule = next((rule for rule in RULES if rule.code == wanted), None)
    if rule is None:
        return None
    blocks = [styled(wrap(f"{rule.code} ({rule.category}): {rule.title}"), "bold")]
    for heading, text in sections(rule, limits or CheckConfig()):
        blocks.append(f"{styled(heading, 'bold')}\n{wrap(text, '  ')}")
    return "\n\n".join(blocks)


def sections(rule: Rule, limits: CheckConfig) -> list[tuple[str, str]]:
    values = msgspec.structs.asdict(limits)
    parts = [
        ("Signature", rule.signature.format_map(values)),
        ("Mechanism", rule.mechanism),
        ("Worked case, from the project's made-up fixtures", f"{rule.case} {rule.finds}"),
        ("Fix", rule.fix),
    ]
    if settings := ", ".join(f"`{key} = {values[key]:g}`" for key in keys(rule)):
        parts.append(("Thresholds, under [check] in advisor.toml", settings))
    return parts


def keys(rule: Rule) -> list[str]:
    fields = (field for _, field, _, _ in Formatter().parse(rule.signature))
    return list(dict.fromkeys(filter(None, fields)))


def rules_page() -> str:
    rows = [f"| [{r.code}](#{r.code.lower()}) | {r.category} | {r.title} |" for r in RULES]
    parts = [_PREFACE, "\n".join(["| Code | Category | Meaning |", "|---|---|---|", *rows])]
    for rule in RULES:
        parts += [f"## {rule.code}", f"{rule.title}."]
        for heading, text in sections(rule, CheckConfig()):
            parts.append(fill(f"**{heading}.** {text}", MAX_WIDTH, break_on_hyphens=False))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    emit(rules_page())
