import json
import re
import textwrap

import pytest

from advisor.lint.explain import CODES, explain_code, rules_page
from advisor.lint.registry import RULES
from tests.support.agent_files import CASES, REFUNDS, agent_text, write
from tests.support.needs import ROOT

EXPECTED = json.loads((CASES / "expected.json").read_text())["files"]
CAUSES = {
    "bytes-cr-only": "CR alone",
    "bytes-empty": "empty",
    "bytes-utf16": "UTF-16",
    "desc-colon-continued": "several lines",
    "desc-dashes-quoted": "`---` inside",
    "desc-empty": "description is empty",
    "desc-example-multiline": "unindented",
    "desc-list": "a list",
    "desc-missing": "no description",
    "desc-unclosed-quote": "unclosed quote",
    "fence-blank-line-before": "blank line",
    "fence-comment-before": "comment",
    "fence-dots-close": "`...`",
    "fence-none": "no frontmatter",
    "fence-unclosed": "no closing",
    "model-no-space": "no space",
    "name-colon": "colon",
    "name-leading-dash": "dash",
    "name-missing": "no name",
    "name-number": "a number",
}
NOT_AS_WRITTEN = {
    "desc-dashes-in-block": "KEYS_LOST",
    "desc-dashes-model-after": "KEYS_LOST",
    "model-comment-with-colon-desc": "MODEL_COMMENT",
    "model-comment-with-tab-list": "MODEL_COMMENT",
    "model-default": "UNKNOWN_MODEL",
    "model-nested-key": "NESTED_MODEL",
    "model-other-vendor": "UNKNOWN_MODEL",
    "model-typo": "UNKNOWN_MODEL",
    "tools-empty": "NO_USABLE_TOOL",
    "tools-unknown-only": "NO_USABLE_TOOL",
    "twin-a": "DUPLICATE_NAME",
    "twin-b": "DUPLICATE_NAME",
}


@pytest.fixture
def findings(home, advisor):
    def run(text, plugin=False):
        folder = home / "kit" if plugin else home / ".claude"
        write(folder / ".claude-plugin" / "plugin.json", "{}")
        return advisor("lint", write(folder / "agents" / "a.md", text), "--json").json["findings"]

    return run


def codes(findings):
    return [finding["code"] for finding in findings]


def test_errors_on_the_recorded_cases(home, advisor):
    (home / "cases").symlink_to(CASES)
    result = advisor("lint", "cases", "--json")
    errors = {f["path"][6:-3]: f for f in result.json["findings"] if f["severity"] == "error"}
    assert result.code == 1
    assert {name: finding["code"] for name, finding in errors.items()} == {
        **dict.fromkeys(CAUSES, "NOT_LOADED"),
        **NOT_AS_WRITTEN,
    }
    assert all(words in errors[name]["message"] for name, words in CAUSES.items())
    skipped = {name for name, case in EXPECTED.items() if not case["loaded"]}
    assert skipped - {f"{name}.md" for name in CAUSES} == {"ext-backup.md.bak", "ext-upper.MD"}


@pytest.mark.parametrize("code", [code for code in CODES if "\nBad:\n" in RULES[code].text])
def test_a_rules_own_examples_hold(findings, code):
    examples = re.findall(r"^(?:Bad|Good):\n((?:    .*\n?)+)", RULES[code].text + "\n", re.M)
    bad, good = (f"---\n{textwrap.dedent(example)}---\nDo the job.\n" for example in examples)
    plugin = code.startswith("PLUGIN")
    assert code in codes(findings(bad, plugin))
    assert findings(good, plugin) == []


@pytest.mark.parametrize(
    ("model", "suggestion"),
    [
        ("hiaku", "haiku"),
        ("Opsu", "opus"),
        ("inherits", "inherit"),
        ("sonet[1m]", "sonnet[1m]"),
        ("claude-sonet-4-6", "claude-sonnet-4-6"),
        ("claude-sonnet-4.6", "claude-sonnet-4-6"),
        ("Claude Opus 4.7", "claude-opus-4-7"),
        ("opus-4-7", "claude-opus-4-7"),
        ("claude-haiku-4-6", "haiku"),
        ("claude-sonnet", "sonnet"),
    ],
)
def test_a_typo_gets_the_nearest_model(findings, model, suggestion):
    (finding,) = findings(agent_text(model=model, description="Writes code."))
    assert (finding["code"], finding["line"]) == ("UNKNOWN_MODEL", 4)
    assert f"did you mean `{suggestion}`" in finding["message"]


@pytest.mark.parametrize(
    "line",
    [
        "model: Sonnet[1m]",
        "model: best",
        "model: claude-opus-99",
        "model: claude-haiku-4-5@20251001",
        "model: us.anthropic.claude-sonnet-4-6-v1:0",
        "model: arn:aws:bedrock:us-east-1:1:application-inference-profile/x",
        "tools: []",
        "tools: mcp__shop__search",
        "tools: Read, LS, MultiEdit, Bash(git diff:*)",
        "category: tools\nauthor: x\nversion: 1\ntags: [a]",
        "hooks:\n  Stop:\n    - hooks:\n        - {type: prompt, model: haiku}",
        'maxTurns: "5"\neffort: HIGH\nbackground: true',
    ],
)
def test_sound_lines_pass(findings, line):
    assert findings(agent_text(description="Writes code.", more=line + "\n")) == []


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (agent_text(more="tools: LS\n"), "NO_USABLE_TOOL"),
        (agent_text(more="tools: Read\ndisallowedTools: Read\n"), "NO_USABLE_TOOL"),
        (agent_text(more="disallowedTools: Wrte\n"), "UNKNOWN_TOOL"),
        (agent_text(more="---\nmodel: haiku\n"), "KEYS_LOST"),
        (agent_text(description="a --- b", more="tools: Read\n"), "KEYS_LOST"),
        (agent_text(more="max_cost_usd: 1\n"), "IGNORED_KEY"),
        (agent_text(more="allowed-tools: Read\n"), "IGNORED_KEY"),
        (agent_text(more="modle: haiku\n"), "IGNORED_KEY"),
        (agent_text(more="maxTurns: 0\n"), "BAD_VALUE"),
        ("\ufeff" + agent_text(), "OLD_CLIENTS"),
        (agent_text(description="Use when: asked").replace("\n", "\r\n"), "OLD_CLIENTS"),
    ],
)
def test_faults(findings, text, code):
    assert codes(findings(text)) == [code]


def test_no_cheaper_model_is_hinted_for_a_guarded_agent(findings):
    assert findings(agent_text("refund-finder", "opus", f"Finds files. {REFUNDS}")) == []


def test_the_manual_is_current():
    assert (ROOT / "docs" / "lint-rules.md").read_text(encoding="utf-8") == rules_page()


def test_every_rule_file_is_listed_and_explained():
    files = {path.stem.upper() for path in (ROOT / "advisor/lint/rules").glob("[a-z]*.py")}
    assert files == set(CODES)
    assert all(explain_code(code.lower()).startswith(f"{code} (lint ") for code in CODES)
    assert explain_code("payment") is None


def test_public_files_get_no_false_alarm_about_loading_and_no_common_warning(advisor, shared):
    result = advisor("lint", shared / "agents" / "files", "--json").json
    found = codes(result["findings"])
    labels = (shared / "agents" / "labels.jsonl").read_text()
    assert found.count("NOT_LOADED") == labels.count("skipped_by_client")
    assert max(map(found.count, CODES)) < result["files"] / 6
