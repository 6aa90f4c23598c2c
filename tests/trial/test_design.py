import json
import random
from dataclasses import replace

import pytest

from advisor.agents.effective import FORCE, VARIABLE
from advisor.meter.records import Run
from advisor.trial.flag import ARGUMENT_LIMIT
from advisor.trial.render import render_trials
from tests.support.trials import GUARDED, trial_for, write_agent

OLD, NEW = "2.1.250", "2.1.358"
FINDER = {"finder": "haiku"}


def methods(plan):
    return [trial["method"] for trial in plan.as_json()]


def entry(plan, name="finder"):
    return json.loads(plan.trials[-1].args[1])[name]


@pytest.mark.parametrize(
    ("version", "finder", "guarded", "why"),
    [
        (OLD, "opus", "opus", "would also reach biller"),
        (NEW, None, None, "would also reach biller"),
        (NEW, None, "inherit", "biller, which would inherit haiku"),
        (NEW, "opus", "opus", "loses to the model"),
        (None, None, "opus", "on some clients it would also reach biller"),
        (NEW, None, "opus", None),
    ],
)
def test_the_variable_needs_a_wanted_agent_and_no_guarded_one(
    claude_dir, version, finder, guarded, why
):
    write_agent(claude_dir, "finder", finder)
    write_agent(claude_dir, "biller", guarded, GUARDED)
    plan = trial_for(FINDER, version)
    assert methods(plan) == ["agents-flag" if why else "env"]
    assert why in plan.why_no_variable if why else plan.why_no_variable is None


def forced(claude_dir):
    (claude_dir / "settings.json").write_text(json.dumps({"env": {FORCE: "1"}}))
    write_agent(claude_dir, "biller", "opus", GUARDED)


def shadowed(claude_dir):
    write_agent(claude_dir, "twin", None, GUARDED)
    write_agent(claude_dir.parent / "shop/.claude", "twin", "haiku")


@pytest.mark.parametrize(
    ("version", "arrange"),
    [
        (NEW, forced),
        (NEW, shadowed),
        (NEW, lambda folder: write_agent(folder, "unasked")),
        (NEW, lambda folder: write_agent(folder, "Plan", None, GUARDED)),
        (NEW, lambda folder: (folder / "settings.json").write_text("{")),
        (OLD, lambda folder: write_agent(folder, "broken", "opus", "Examples:\n<example>")),
        (None, lambda folder: None),
    ],
)
def test_any_doubt_about_its_reach_rules_out_the_variable(claude_dir, version, arrange):
    (project := claude_dir.parent / "shop").mkdir()
    write_agent(claude_dir, "finder")
    assert methods(trial_for(FINDER, version or NEW, project)) == ["env"]
    arrange(claude_dir)
    assert "env" not in methods(trial_for(FINDER, version, project))


def test_the_logs_count_towards_the_variables_reach(claude_dir):
    write_agent(claude_dir, "finder")
    run = Run("r", "s", "general-purpose", "/p", 0, 0, NEW, "opus", (), 1, {}, spawned=("Plan",))
    assert "general-purpose" in trial_for(FINDER, NEW, runs=[run]).why_no_variable
    assert "visitor" in trial_for(FINDER, NEW, logged=["visitor"]).why_no_variable
    assert methods(trial_for(FINDER, NEW, logged=["(main)", "Explore", "finder"])) == ["env"]


def test_what_the_variable_leaves_gets_the_flag(claude_dir):
    write_agent(claude_dir, "finder")
    write_agent(claude_dir, "writer", "opus")
    by_variable, by_flag = trial_for(FINDER | {"writer": "sonnet"}, NEW).trials
    assert set(by_variable.moves) == {"finder", "general-purpose", "claude"}
    assert by_flag.moves == {"writer": "sonnet"}


@pytest.mark.parametrize(
    ("version", "settings", "cause"),
    [
        (OLD, {"env": {VARIABLE: "opus"}}, VARIABLE),
        (None, {"env": {VARIABLE: "opus"}}, VARIABLE),
        (NEW, {"env": {FORCE: "1"}}, FORCE),
        (NEW, {"availableModels": ["opus"]}, "availableModels"),
    ],
)
def test_a_trial_that_a_setting_would_defeat_is_not_offered(claude_dir, version, settings, cause):
    write_agent(claude_dir, "finder", "opus")
    (claude_dir / "settings.json").write_text(json.dumps(settings))
    plan = trial_for(FINDER, version)
    assert plan.trials == ()
    assert cause in plan.left_out["finder"]
    assert cause in render_trials(plan)


def test_a_managed_agent_is_out_of_reach(home, monkeypatch):
    monkeypatch.setenv("ADVISOR_MANAGED_DIR", str(home / "managed"))
    write_agent(home / "managed/.claude", "finder", "opus")
    assert "organisation" in trial_for(FINDER, NEW).left_out["finder"]


def test_a_guarded_twin_of_the_same_name_is_not_replaced(claude_dir):
    write_agent(claude_dir, "finder", "opus")
    twin = write_agent(claude_dir, "zz", "opus", GUARDED)
    twin.write_text(twin.read_text().replace("name: zz", "name: finder"))
    assert "same name" in trial_for(FINDER, NEW).left_out["finder"]


def test_a_guarded_agent_cannot_be_passed_in(claude_dir):
    write_agent(claude_dir, "biller", "opus", GUARDED)
    with pytest.raises(TypeError):
        trial_for({"biller": "haiku"}, NEW)


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("tools: Read, Bash(git add)\n", {"tools": ["Read", "Bash(git add)"]}),
        ("tools:\n", {"tools": []}),
        ("tools: '*'\n", {}),
        ("disallowedTools: Edit Write\n", {"disallowedTools": ["Edit", "Write"]}),
        ("maxTurns: '5'\neffort: High\n", {"maxTurns": 5, "effort": "high"}),
        ("maxTurns: 0\neffort: lots\nmemory: [a]\nhooks: x\nmcpServers: {a: 1}\n", {}),
        ("background: 'true'\nnewKey: [1]\n", {"background": True, "newKey": [1]}),
        ("prompt: other\n", {}),
    ],
)
def test_the_definition_is_whole_and_in_the_form_that_the_flag_takes(claude_dir, more, expected):
    write_agent(claude_dir, "finder", "opus", "Finds files.", more, prompt="List them.")
    base = {"description": "Finds files.", "prompt": "List them.", "model": "haiku"}
    assert entry(trial_for(FINDER, NEW)) == base | expected


@pytest.mark.parametrize("seed", range(3))
def test_every_agent_is_in_exactly_one_command_that_fits(claude_dir, seed):
    rng = random.Random(seed)
    wanted = {f"finder-{number}": "haiku" for number in range(8)}
    for name in wanted:
        write_agent(claude_dir, name, "opus", more=f"notes: {'é' * rng.randint(3000, 4500)}\n")
    plan = trial_for(wanted, NEW)
    assert len(plan.trials) > 1
    assert [name for trial in plan.trials for name in json.loads(trial.args[1])] == list(wanted)
    assert all(len(trial.args[1].encode()) <= ARGUMENT_LIMIT for trial in plan.trials)


def test_a_definition_past_the_limit_needs_a_client_that_reads_files(claude_dir):
    write_agent(claude_dir, "finder", "opus", prompt="List the files. " * (ARGUMENT_LIMIT // 15))
    write_agent(claude_dir, "biller", "opus", GUARDED)
    assert "too long" in trial_for(FINDER, OLD).left_out["finder"]
    [trial] = trial_for(FINDER, NEW).trials
    assert trial.args == ["--print", "--agents", str(trial.file)]


def test_the_instructions_say_how_to_undo_and_check(claude_dir):
    write_agent(claude_dir, "finder", "opus")
    plan = trial_for(FINDER, NEW)
    text = render_trials(plan)
    assert "Moves to haiku: finder" in text
    assert "To undo it" in text
    assert text.endswith("advisor verify\n")
    assert all(len(line) <= 80 for line in text.splitlines() if not line.startswith("    "))
    hostile = replace(plan, notes=("<img src=x>\x1b[2J",))
    assert "\\<img" in render_trials(hostile, markdown=True)
    assert "\x1b" not in render_trials(hostile)
