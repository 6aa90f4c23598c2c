import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.needs import ROOT
from tests.support.plans import DEEP, LIGHT, PAYMENT, rows, write_agent, write_runs
from tests.support.transcripts import days_ago

DEMO = ("--claude-dir", ROOT / "fixtures/demo", "--all")
TALLY = {"requests", "input", "output", "cache_read", "cache_write_5m", "cache_write_1h"}


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_demo_shows_every_verdict_and_guard(advisor):
    found = rows(advisor, *DEMO).values()
    assert {row["verdict"] for row in found} == {"downgrade", "trial", "keep", "guarded"}
    guards = {hit["id"] for row in found for hit in row["guards"]}
    assert guards == {"orchestrator", "payment", "compliance", "reality-checker"}


def test_json_has_the_documented_keys(advisor):
    plan = advisor("suggest-routing", "--json", *DEMO).json
    assert plan["schema"] == 1
    assert set(plan["total"]) == TALLY | {"cost_usd", "cost_bound"}
    row = plan["agents"][0]
    assert set(row) >= {"name", "path", "scope", "model", "verdict", "target", "reasons", "guards"}
    assert set(row["usage"]) == set(plan["total"]) | {"runs"}
    assert 0 < row["saving_usd"]["low"] < row["saving_usd"]["high"] < row["usage"]["cost_usd"]


def test_the_plan_leads_with_the_saving_and_keeps_its_order(advisor):
    lines = advisor("suggest-routing", *DEMO).out.splitlines()
    assert lines[0].startswith("Saving: $")
    headings = [line.split(" (")[0] for line in lines if line.endswith(")") and line[0] != " "]
    assert headings == ["Safe to try", "Worth a trial", "Keep", "Don't touch"]


def test_150_agents_fit_80_columns(advisor, claude_dir):
    for number in range(150):
        name = f"{'a-rather-long-name-' * (number % 4)}{number}"
        write_agent(claude_dir, f"n{name}", (LIGHT, DEEP, PAYMENT)[number % 3], file=f"{number}.md")
    plan = advisor("suggest-routing").out.partition("What next")[0].splitlines()
    assert max(map(len, plan)) <= 80
    assert len(plan) < 450


def test_markdown_is_tables_whatever_the_names(advisor, claude_dir):
    write_agent(claude_dir, "a|b <img src=x> [c](d)", file="odd.md")
    text = advisor("suggest-routing", "--format", "md").out
    table = [line for line in text.splitlines() if line.startswith("|")]
    assert len(table) == 3
    assert all(line.replace("\\|", "").count("|") == 6 for line in table)
    assert "<img" not in table[2].replace("\\<", "")


def test_control_characters_never_reach_the_terminal(advisor, claude_dir):
    write_agent(claude_dir, '"scout\\e[2J"', file="odd.md")
    write_runs(claude_dir, "other\x1b]0;x\x07", runs=1, start={"cwd": "/tmp/\x1b[31m"})
    for flags in ((), ("--trial",), ("--format", "md")):
        result = advisor("suggest-routing", *flags)
        assert "scout" in result.out
        assert "\x1b" not in result.out + result.err


@pytest.mark.parametrize("start", [".", "elsewhere"])
def test_the_printed_command_applies_the_plan(advisor, home, monkeypatch, start):
    demo = shutil.copytree(ROOT / "fixtures/demo", home / "my démo")
    (home / "elsewhere").mkdir()
    monkeypatch.chdir(home / start)
    before = snapshot(demo)
    plan = advisor("suggest-routing", "--claude-dir", demo, "--all").out
    assert snapshot(demo) == before
    [command] = [line for line in plan.splitlines() if line.endswith(" apply")]
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    subprocess.run(command, shell=True, check=True)
    changed = {path.stem: text for path, text in snapshot(demo).items() if text != before[path]}
    assert set(changed) == {"file-finder", "test-runner", "api-developer"}
    old = before[demo / "agents/file-finder.md"]
    assert changed["file-finder"] == old.replace(b"model: opus", b"model: haiku")


def test_trials_are_in_the_patch_only_when_asked_for(advisor, claude_dir):
    write_agent(claude_dir)
    result = advisor("suggest-routing", "--export-patch")
    assert (result.code, result.out) == (0, "")
    assert "--include-trials" in result.err
    assert "+model: haiku" in advisor("suggest-routing", "--export-patch", "--include-trials").out


def test_a_skipped_file_is_named_and_hides_no_other(advisor, claude_dir):
    write_agent(claude_dir)
    (claude_dir / "agents/broken.md").write_text("---\nname: broken\n---\n")
    plan = advisor("suggest-routing", "--json").json
    assert [row["name"] for row in plan["agents"]] == ["scout"]
    assert "description" in plan["skipped"][0]["cause"]
    assert "skips .claude/agents/broken.md" in advisor("suggest-routing").words
    assert "skips" in advisor("suggest-routing", "--agent", "broken").err


def test_nothing_to_read_names_the_folders_tried(advisor):
    result = advisor("suggest-routing")
    assert result.code == 0
    assert "No agent files were found in .claude/agents" in result.words
    assert "No transcripts in .claude/projects" in result.words


def test_an_empty_window_says_how_to_widen_it(advisor, claude_dir):
    write_runs(claude_dir, runs=1, start={"at": days_ago(90)})
    assert "--all" in advisor("suggest-routing").words


def test_an_unpriced_model_makes_the_total_a_floor(advisor, claude_dir):
    write_runs(claude_dir, runs=1, on="claude-opus-99")
    assert "at least $0.0014 (1 model unpriced)" in advisor("suggest-routing").words


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--agent", "scot"], "Did you mean `scout`?"),
        (["--claude-dir", "nowhere"], "nowhere does not exist"),
        (["--project", ".claude/agents/scout.md"], "is a file"),
        (["--since", "yesterday"], "is not a date"),
        (["--since", "2026-02-01", "--until", "2026-01-01"], "Swap them"),
        (["--all", "--days", "3"], "Drop one"),
        (["--days", "0"], "--days"),
        (["--client-version", "latest"], "is not a version"),
        (["--export-patch", "--trial"], "only a diff"),
        (["--second-opinion"], "ANTHROPIC_API_KEY"),
    ],
)
def test_a_wrong_call_names_its_cause(advisor, claude_dir, flags, words):
    write_agent(claude_dir)
    result = advisor("suggest-routing", *flags)
    assert (result.code, result.out) == (2, "")
    assert words in result.words
