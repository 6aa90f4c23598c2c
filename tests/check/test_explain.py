"""The rules' own text."""

import mmap
import re

import pytest

from advisor.check.explain import keys, rules_page
from advisor.check.rules import RULES
from advisor.config.check import CheckConfig
from advisor.prices.ids import FAMILIES
from tests.support.needs import ROOT, node_modules


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.code)
def test_explain_gives_every_part(advisor, rule):
    result = advisor("explain", rule.code.lower())
    for part in ("Signature", rule.mechanism, "made-up fixtures", rule.finds, rule.fix):
        assert part in result.words
    assert max(map(len, result.out.splitlines())) <= 80


def test_explain_quotes_the_thresholds_in_force(advisor, claude_dir):
    (claude_dir / "advisor.toml").write_text("[check]\nloop_turns = 15\n")
    assert "In 15 or more turns" in advisor("explain", "LOOP_DEATH").words


def test_the_rule_page_is_the_generated_text():
    assert (ROOT / "docs" / "rules.md").read_text(encoding="utf-8") == rules_page()


def test_every_setting_is_in_a_signature_or_the_manual():
    manual = (ROOT / "docs" / "check.md").read_text(encoding="utf-8")
    others = set(CheckConfig.__struct_fields__) - {key for rule in RULES for key in keys(rule)}
    assert [key for key in others if f"`{key}`" not in manual] == []


def test_no_fix_chooses_a_model():
    routing = re.compile("|".join([*FAMILIES, "model"]), re.IGNORECASE)
    assert [rule.code for rule in RULES if routing.search(rule.fix)] == []


def test_the_settings_that_fixes_name_are_known_to_the_real_client():
    quoted = " ".join(re.findall(r"`([^`]+)`", " ".join(rule.fix for rule in RULES)))
    names = set(re.findall(r"--max[\w-]+|[a-z]+[A-Z]\w+|\w+_\w+", quoted))
    assert "maxTurns" in names
    assert not {"max_turns", "max_cost_usd"} & names
    programs = node_modules("claude-2.1.358").glob("@anthropic-ai/claude-code-*/claude")
    with next(programs).open("rb") as file:
        client = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        assert [name for name in names if client.find(name.encode()) < 0] == []
