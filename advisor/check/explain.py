"""A rule's own text: for `advisor explain CODE`, and as the rule page of the docs.

`python -m advisor.check.explain > docs/rules.md` writes that page.
"""

from string import Formatter

import msgspec

from advisor.check.levels import Category
from advisor.check.records import Rule
from advisor.check.rules import RULES
from advisor.config.check import CheckConfig
from advisor.output.streams import emit, styled
from advisor.output.text import wrap

CODES = tuple(rule.code for rule in RULES)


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
        ("Worked case, made up for the project's fixtures", f"{rule.case} It finds: {rule.finds}"),
        ("Fix", rule.fix),
    ]
    if settings := ", ".join(f"`{key} = {values[key]:g}`" for key in keys(rule)):
        parts.append(("Thresholds, under [check] in advisor.toml", settings))
    return parts


def keys(rule: Rule) -> list[str]:
    fields = (field for _, field, _, _ in Formatter().parse(rule.signature))
    return list(dict.fromkeys(filter(None, fields)))


def rules_page() -> str:
    from advisor.output.templates import render

    limits = CheckConfig()
    return render(
        "rules.md.j2",
        limits=limits,
        categories={each: [rule for rule in RULES if rule.category is each] for each in Category},
        sections=lambda rule: sections(rule, limits),
    )


if __name__ == "__main__":
    emit(rules_page())
