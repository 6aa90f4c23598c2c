import json
import os
import subprocess

import pytest

from tests.support.transcripts import HAIKU, OPUS, SONNET, days_ago, session

FINDER = "Finds files and lists where they are."
PAYMENTS = "Issues refunds and charges customers' cards through Stripe."


def define(folder, model, name="finder", description=FINDER, edited=10):
    path = folder / "agents" / f"{name}.md"
    path.parent.mkdir(parents=True, exist_ok=True)
    line = f"model: {model}\n" if model else ""
    path.write_text(f"---\nname: {name}\ndescription: {description}\n{line}---\n{description}\n")
    os.utime(path, (days_ago(edited),) * 2)
    return path


def work(claude_dir, model, day, runs=16, name="finder", main=None, **habits):
    """Runs in five sessions that start `day` days ago."""
    mains = [session(claude_dir, at=days_ago(day) + n * 3_600, **main or {}) for n in range(5)]
    for number in range(runs):
        mains[number % 5].run(name, model=model, input=20_000, **habits)


def downgrade(claude_dir, **habits):
    work(claude_dir, OPUS, 20, name=habits.get("name", "finder"), main=habits.get("main"))
    work(claude_dir, HAIKU, 5, **habits)


def verdicts(result):
    return [(change["agent"], change["verdict"]) for change in result.json["changes"]]


def test_a_downgrade_that_held(advisor, claude_dir):
    define(claude_dir, "haiku")
    downgrade(claude_dir)
    [change] = advisor("verify", "--json").json["changes"]
    assert (change["before"], change["after"]) == (OPUS, "claude-haiku-4-5")
    assert change["verdict"] == "keep"
    # 3 turns of 20,000 input and 50 output tokens, at $5 and $25 and then at $1 and $5.
    assert change["saving_usd"]["realised"]["value"] == pytest.approx(16 * (0.30375 - 0.06075))
    result = advisor("verify")
    assert result.code == 0
    assert "could hide" in result.words
    assert "Repricing predicted" in result.words
    assert "Nothing to do: its file says haiku." in result.words
    assert "as good" not in result.words
    assert max(map(len, result.out.splitlines())) <= 80


def test_the_whole_loop(advisor, claude_dir):
    def planned():
        [row] = advisor("suggest-routing", "--json").json["agents"]
        return row["verdict"], row["target"]

    path = define(claude_dir, "opus", edited=25)
    work(claude_dir, OPUS, 20, runs=8)
    assert planned() == ("trial", "haiku")

    work(claude_dir, HAIKU, 15)
    assert verdicts(advisor("verify", "--json")) == [("finder", "keep")]
    assert planned() == ("downgrade", "haiku")
    subprocess.run(["git", "apply"], input=advisor("suggest-routing", "--export-patch").raw)
    assert "model: haiku" in path.read_text()

    work(claude_dir, HAIKU, 5, runs=30, errors=2)
    assert verdicts(advisor("verify", "--json")) == [("finder", "revert")]
    subprocess.run(["git", "apply"], input=advisor("verify", "--export-patch").raw)
    assert "model: opus" in path.read_text()
    assert planned()[1] != "haiku"
    assert "failed before" in advisor("suggest-routing").words


def test_the_patch_goes_back_and_changes_nothing_else(advisor, claude_dir):
    path = define(claude_dir, "haiku")
    downgrade(claude_dir, errors=1)
    before = path.read_bytes()
    assert "advisor verify finder --export-patch | git apply" in advisor("verify").words
    patch = advisor("verify", "--export-patch")
    assert path.read_bytes() == before
    assert "tool errors rose from 0% to 50%" in patch.words.replace("# ", "")
    subprocess.run(["git", "apply"], input=patch.raw, check=True)
    assert path.read_bytes() == before.replace(b"haiku", b"opus")
    assert advisor("verify", "--export-patch").raw == b""


@pytest.mark.parametrize("model", ["opus", None, "inherit", "claude-haiku-5-5"])
def test_no_patch_unless_the_file_holds_the_failed_model(advisor, claude_dir, model):
    define(claude_dir, model)
    downgrade(claude_dir, errors=1)
    assert verdicts(advisor("verify", "--json")) == [("finder", "revert")]
    patch = advisor("verify", "--export-patch")
    assert (patch.code, patch.raw) == (0, b"")
    assert "finder: No patch, as its file does not say haiku" in patch.words


def test_the_way_back_passes_over_a_model_that_failed_too(advisor, claude_dir):
    define(claude_dir, "haiku")
    work(claude_dir, OPUS, 20, turns=5)
    work(claude_dir, SONNET, 15, turns=5, errors=1)
    work(claude_dir, HAIKU, 5, turns=5, errors=3)
    assert "+model: opus\n" in advisor("verify", "--export-patch").out


def test_a_patch_out_of_reach_gives_the_call_that_works(advisor, claude_dir, tmp_path, monkeypatch):
    define(claude_dir, "haiku")
    downgrade(claude_dir, errors=1)
    monkeypatch.chdir(tmp_path)
    result = advisor("verify", "finder", "--claude-dir", claude_dir, "--all", "--export-patch")
    assert (result.code, result.raw) == (1, b"")
    assert (
        f"verify finder --claude-dir {claude_dir} --all --export-patch --patch-root" in result.err
    )


def test_the_default_window_reaches_back_and_a_chosen_one_does_not(advisor, claude_dir):
    work(claude_dir, OPUS, 50)
    work(claude_dir, HAIKU, 5)
    assert verdicts(advisor("verify", "--json")) == [("finder", "keep")]
    assert verdicts(advisor("verify", "--json", "--days", 30)) == []


def test_an_old_change_is_pointed_to(advisor, claude_dir):
    work(claude_dir, OPUS, 60)
    work(claude_dir, HAIKU, 50)
    assert "Not shown: 1 change" in advisor("verify").words
    assert verdicts(advisor("verify", "--json", "--all")) == [("finder", "keep")]


def test_what_else_changed_is_flagged(advisor, claude_dir):
    work(claude_dir, OPUS, 20, main={"client": "2.1.320"})
    work(claude_dir, SONNET, 5, main={"model": SONNET})
    [change] = advisor("verify", "--json").json["changes"]
    main, client = change["also_changed"]
    assert f"main thread's model ({OPUS} before; {SONNET} after)" in main
    assert client == "the client version (2.1.320 before; 2.1.358 after)"


def test_nothing_is_flagged_when_nothing_else_changed(advisor, claude_dir):
    downgrade(claude_dir)
    assert advisor("verify", "--json").json["changes"][0]["also_changed"] == []


@pytest.mark.parametrize(
    ("edited", "state", "words"),
    [
        (10, "no-effect", "never took effect: the file says haiku, but its 4 runs since"),
        (1, "no-run-yet", "file says haiku, but its last 20 runs were on claude-opus-4-7"),
    ],
)
def test_only_runs_after_the_edit_show_that_it_had_no_effect(
    advisor, claude_dir, edited, state, words
):
    define(claude_dir, "haiku", edited=edited)
    work(claude_dir, OPUS, 20)
    work(claude_dir, OPUS, 5, runs=4)
    assert [one["state"] for one in advisor("verify", "--json").json["not_in_effect"]] == [state]
    assert words in advisor("verify").words


@pytest.mark.parametrize(
    ("settings", "habits", "cause"),
    [
        ({"availableModels": ["opus"]}, {}, "availableModels in"),
        ({"env": {"CLAUDE_CODE_SUBAGENT_MODEL_FORCE": "1"}}, {}, "_FORCE in"),
        ({}, {"call_model": "opus"}, "In 4 of 4 runs the call itself chose the model (opus)"),
        ({}, {"main": {"client": "2.1.250"}}, "Look for CLAUDE_CODE_SUBAGENT_MODEL in the shell"),
    ],
)
def test_the_likely_cause_is_named(advisor, claude_dir, settings, habits, cause):
    define(claude_dir, "haiku")
    (claude_dir / "settings.json").write_text(json.dumps(settings))
    work(claude_dir, OPUS, 5, runs=4, **habits)
    assert cause in advisor("verify").words


def test_an_edit_to_a_shadowed_file(advisor, claude_dir, home):
    project = home / "shop"
    define(project / ".claude", "opus", edited=40)
    define(claude_dir, "haiku")
    work(claude_dir, OPUS, 5, runs=4, main={"cwd": project})
    words = advisor("verify", "--project", project).words
    assert "never took effect" in words
    assert ".claude/agents/finder.md loses to shop/.claude/agents/finder.md" in words


@pytest.mark.parametrize(("strays", "states"), [(2, []), (3, ["lapsed"])])
def test_a_change_that_stopped_having_effect(advisor, claude_dir, strays, states):
    define(claude_dir, "haiku")
    work(claude_dir, HAIKU, 8, runs=4)
    work(claude_dir, OPUS, 5, runs=strays)
    assert [one["state"] for one in advisor("verify", "--json").json["not_in_effect"]] == states


@pytest.mark.parametrize("model", ["opus", "claude-opus-5-6", "inherit", None])
def test_a_trial_or_another_version_is_no_mismatch(advisor, claude_dir, model):
    define(claude_dir, model)
    work(claude_dir, OPUS, 8, runs=4)
    assert advisor("verify", "--json").json["not_in_effect"] == []
    work(claude_dir, HAIKU, 5, runs=4)
    assert advisor("verify", "--json").json["not_in_effect"] == []


@pytest.mark.parametrize(
    ("model", "remedy"),
    [
        ("haiku", "Unless you meant that, set `model: opus`"),
        (None, "Its file names no model of its own"),
        ("opus", "look for CLAUDE_CODE_SUBAGENT_MODEL"),
    ],
)
def test_a_guarded_agent_on_a_cheaper_model(advisor, claude_dir, model, remedy):
    define(claude_dir, model, "payments", PAYMENTS)
    downgrade(claude_dir, name="payments")
    [alert] = advisor("verify", "--json").json["guarded"]
    assert (alert["agent"], alert["guards"], alert["runs"]) == ("payments", ["payment"], 16)
    words = advisor("verify").words
    assert remedy in words
    assert "no figure here is a reason to run it on a cheaper model" in words
    assert advisor("verify", "--export-patch").raw == b""


def test_a_guarded_agent_needs_no_earlier_runs_to_be_reported(advisor, claude_dir):
    define(claude_dir, "opus", "payments", PAYMENTS)
    work(claude_dir, OPUS, 8, runs=1, name="other")
    assert advisor("verify", "--json").json["guarded"] == []
    work(claude_dir, HAIKU, 5, runs=1, name="payments")
    assert "guarded (payment) but had 1 run on claude-haiku-4-5" in advisor("verify").words


def test_a_guarded_agent_may_go_back_up(advisor, claude_dir):
    define(claude_dir, "haiku", "payments", PAYMENTS)
    downgrade(claude_dir, name="payments", errors=1)
    assert "+model: opus\n" in advisor("verify", "--export-patch").out


def test_one_agent_and_a_misspelt_one(advisor, claude_dir):
    downgrade(claude_dir)
    downgrade(claude_dir, name="Explore", runs=2)
    assert verdicts(advisor("verify", "Explore", "--json")) == [("Explore", "too-early")]
    wrong = advisor("verify", "findr")
    assert wrong.code == 2
    assert "Did you mean `finder`?" in wrong.words


def test_two_projects_agents_of_one_name_are_no_change(advisor, claude_dir, home):
    for project, model, day in ((home / "shop", OPUS, 20), (home / "blog", HAIKU, 5)):
        define(project / ".claude", None)
        work(claude_dir, model, day, runs=2, main={"cwd": project})
    assert verdicts(advisor("verify", "--json")) == []


def test_another_projects_failure_points_there(advisor, claude_dir, home):
    project = home / "shop"
    define(project / ".claude", "haiku")
    downgrade(claude_dir, errors=1, main={"cwd": project})
    assert f"Run this with --project {project}" in advisor("verify", "--export-patch").words
    assert "+model: opus" in advisor("verify", "--export-patch", "--project", project).out


def test_no_logs(advisor, claude_dir):
    define(claude_dir, "opus")
    result = advisor("verify")
    assert result.code == 0
    assert "Nothing to compare" in result.words
    assert "--claude-dir" in result.words


def test_no_change(advisor, claude_dir):
    work(claude_dir, OPUS, 5, runs=2)
    words = advisor("verify").words
    assert "No move to a cheaper model in 2 subagent runs" in words
    assert "advisor suggest-routing" in words


def test_a_patch_has_no_other_format(advisor, claude_dir):
    assert advisor("verify", "--export-patch", "--json").code == 2


def test_a_name_stays_text(advisor, claude_dir):
    downgrade(claude_dir, name="<b>|\x1b[2J", runs=2)
    assert "\x1b" not in advisor("verify").out
    page = advisor("verify", "--format", "md").out
    assert "## \\<b\\>\\|" in page
    assert "| Runs | 16 in 5 sessions | 2 in 2 sessions |" in page
