"""What users add through advisor.toml."""

import re

import pytest

from tests.support.agent_files import agent_text, write
from tests.support.needs import ROOT

MANUAL = (ROOT / "docs" / "guards.md").read_text(encoding="utf-8")
OWN = re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1]


@pytest.fixture
def plan(advisor, claude_dir):
    write(claude_dir / "agents" / "a.md", agent_text("prod-finder", "opus"))
    runs = "Runs the database migrations and prints their output."
    write(claude_dir / "agents" / "b.md", agent_text("runner", "opus", runs))

    def run(settings, guard=None):
        write(claude_dir / "advisor.toml", f"[guards]\n{settings}\n")
        if guard is not None:
            write(claude_dir / "own.yaml", guard)
        return advisor("suggest-routing", "--json")

    return run


def guarded(result):
    return {a["name"]: a["guards"][0]["id"] for a in result.json["agents"] if a["guards"]}


def test_a_pattern_protects_the_agents_that_it_names(plan):
    assert guarded(plan("")) == {}
    assert guarded(plan('protect = ["PROD-*"]')) == {"prod-finder": "protected"}


def test_the_manuals_guard_file_works(plan, advisor):
    assert guarded(plan('files = ["own.yaml"]', OWN)) == {"runner": "database"}
    assert "can't be undone" in advisor("explain", "database").words


@pytest.mark.parametrize(
    ("guard", "cause"),
    [
        (None, "can't be read"),
        ("", "it is empty"),
        ("id: [", "not valid YAML"),
        (OWN.encode("utf-16-le"), "not UTF-8"),
        (OWN.replace("signals:", "signal:"), "signals"),
        (OWN.replace("id: database", "id: payment"), "built-in guard"),
        (OWN.replace("migration*", "migrat(e|ion)"), "not regular expressions"),
        (OWN.replace("migration*", "elephant*"), "gives no signal"),
        (OWN + "why: again\n", "appears twice"),
    ],
)
def test_a_broken_guard_file_stops_the_run(plan, guard, cause):
    result = plan('files = ["own.yaml"]', guard)
    assert (result.code, result.raw) == (2, b"")
    assert cause in result.words
