from pathlib import Path

import pytest

from advisor.output.anonymize import Anonymizer

hide = Anonymizer()


def test_stand_ins_are_stable_and_distinct():
    assert hide.agent("acme-billing") == Anonymizer().agent("acme-billing") != hide.agent("acme")
    assert hide.project(Path("/srv/acme")) == hide.project(str(Path("/srv/acme")))


def test_public_names_stay():
    assert [hide.agent(name) for name in ("Explore", "(main)")] == ["Explore", "(main)"]
    assert hide.tool("WebFetch") == "WebFetch"
    assert hide.model("us.anthropic.claude-opus-4-7-v1:0") == "claude-opus-4-7"


@pytest.mark.parametrize(
    "hidden",
    [
        hide.agent("acme:deployer"),
        hide.tool("mcp__acme__deploy"),
        hide.model("arn:aws:bedrock:us-east-1:123:application-inference-profile/acme"),
        hide.text("No logs in /srv/acme/projects, or in ~/acme."),
        hide.text(r"Could not read C:\Users\acme\x.jsonl."),
        hide.text("No logs in /srv/my acme/projects.", [Path("/srv/my acme")]),
        hide.text("No price for acme-large.", models=["acme-large"]),
    ],
)
def test_private_names_go(hidden):
    assert "acme" not in hidden


def test_prose_with_slashes_is_left_alone():
    text = "See docs/usage.md for input/output, or https://example.invalid/a."
    assert hide.text(text) == text


def test_switched_off_it_changes_nothing():
    keep = Anonymizer(enabled=False)
    assert (keep.agent("a"), keep.project("/p"), keep.text("in /p/q")) == ("a", "/p", "in /p/q")
