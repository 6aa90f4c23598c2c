"""What a trial promises, against the models that real clients ask a mock API for."""

import json

import pytest

from advisor.trial.flag import ARGUMENT_LIMIT
from tests.support.hostlab import CLIENTS, run_client, spawn
from tests.support.trials import GUARDED, write_agent

BUILT_INS = ("general-purpose", "Explore", "Plan", "claude", "statusline-setup")
# A file may get all this wrong. The flag refuses each of them.
SLOPPY = "tools: Read, Grep, Agent\neffort: lots\nmaxTurns: '9'\nskills: none\nhooks: []\n"


@pytest.fixture
def project(home):
    (home / "shop").mkdir()
    return home / "shop"


@pytest.fixture
def trial_of(advisor, project):
    def run(version):
        flags = ("--agent", "finder", "--project", project, "--client-version", version)
        [trial] = advisor("suggest-routing", "--trial", "--json", *flags).json["trials"]
        return trial

    return run


def start(version, project, trial=None, **script):
    env, args = (trial["env"], trial["args"]) if trial else ({}, [])
    args = ["--model", "opus", *args]
    return run_client(version, project.parent, project, env=env, args=args, **script)


@pytest.mark.parametrize("version", CLIENTS)
def test_the_flag_moves_the_chosen_agent_and_no_guarded_one(claude_dir, project, trial_of, version):
    prompt = "List the files. " * (ARGUMENT_LIMIT // 17)
    write_agent(claude_dir, "finder", "opus", more=SLOPPY, prompt=prompt)
    guarded = {"biller": None, "refunder": "inherit", "cashier": "opus"}
    for name, model in guarded.items():
        write_agent(project / ".claude", name, model, GUARDED)
    trial = trial_of(version)
    assert (trial["method"], trial["moves"]) == ("agents-flag", {"finder": "haiku"})

    # The moved agent also tries to start a guarded one, which would inherit its model.
    steps = [spawn("finder", spawn("biller"))]
    report = start(version, project, trial, agents=[*guarded, "general-purpose"], steps=steps)
    models = report["agent_models"]
    assert "haiku" in models.pop("finder")
    assert len(models) == 4
    assert all(model.startswith("claude-opus") for model in models.values()), models
    assert {row["tools"] for row in report["ledger"] if row["agent"] == "finder"} == {2}


@pytest.mark.parametrize("version", CLIENTS)
def test_the_variable_moves_exactly_what_it_lists(claude_dir, project, trial_of, version):
    write_agent(claude_dir, "finder")
    write_agent(claude_dir, "counter", "haiku")
    agents = ["finder", "counter", *BUILT_INS]
    if version != "2.1.250":
        agents.append(write_agent(claude_dir, "cashier", "opus", GUARDED).stem)
    trial = trial_of(version)
    assert trial["method"] == "env"

    before = start(version, project, agents=agents)["agent_models"]
    after = start(version, project, trial, agents=agents)["agent_models"]
    moved = {name: model.split("-")[1] for name, model in after.items() if model != before[name]}
    assert moved == trial["moves"]
    assert "finder" in moved


def test_a_definition_too_long_for_an_argument_is_read_from_its_file(claude_dir, project, trial_of):
    write_agent(claude_dir, "finder", "opus", prompt="List the files. " * (ARGUMENT_LIMIT // 12))
    trial = trial_of("2.1.358")
    assert len(json.dumps(trial)) < 1000
    assert "haiku" in start("2.1.358", project, trial, agents=["finder"])["agent_models"]["finder"]
