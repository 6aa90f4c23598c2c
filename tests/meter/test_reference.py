"""The meter against totals that were made without it."""

import json
import subprocess
import sys

import pytest

from advisor.meter.records import MAIN, WARMUP, Outcome
from tests.support.metering import FIELDS, everything, ledger, only, read, totals

SCENARIOS = [
    "1.0.128-inline",
    "2.0.30-warmup",
    "2.0.76-background",
    "2.1.50-progress",
    "2.1.150-cache-1h",
    "2.1.250-nested",
    "2.1.306-lost-output",
    "2.1.358-background-nested",
    "2.1.358-named",
    "2.1.358-resume-fork",
    "2.1.358-trial",
    "2.1.358-unlogged",
]
SETS = ["kata-models", "kata-long", "claude-code-log", "inline-sidechains", "spotter", "cburn"]


@pytest.fixture
def recorded(shared):
    return shared / "claude-code" / "recorded"


def read_every_way(folder):
    direct = read(folder)
    for _ in ("filling the history", "from the history"):
        assert everything(read(folder, history=True)) == everything(direct)
    return direct


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_recorded_clients_match_what_was_billed(recorded, scenario):
    truth = json.loads((recorded / scenario / "truth.json").read_text())
    billed = truth["agents"] | {MAIN: truth["main"], WARMUP: truth["warmup"]}
    logs = read_every_way(recorded / scenario)

    assert ledger(logs)["agents"] == {
        name: {key: row[key] for key in (*FIELDS, "runs")} | {"output": row["output_logged"]}
        for name, row in billed.items()
        if row["requests"]
    }
    for name, row in billed.items():
        sums = [usage for run in logs.runs if run.agent == name for usage in run.sums]
        assert sorted({usage.model for usage in sums}) == row["models"]
        is_floor = any(usage.lost_output for usage in sums)
        if row["output"] > row["output_logged"]:
            assert is_floor
        elif logs.newest_client > (2, 0, 76):
            assert not is_floor
    assert logs.coverage.complete
    assert logs.coverage.unknown_lines == 0


@pytest.mark.parametrize("name", SETS)
def test_real_transcripts_match_an_independent_meter(shared, name):
    folder = shared / "transcripts" / name
    assert ledger(read_every_way(folder)) == json.loads((folder / "expected.json").read_text())


def test_a_generated_corpus_matches_its_truth(shared, tmp_path):
    script = shared / "bench" / "make_corpus.py"
    subprocess.run([sys.executable, script, tmp_path / "c", "--scale", "0.02"], check=True)
    truth = json.loads((tmp_path / "c" / "truth.json").read_text())
    assert ledger(read_every_way(tmp_path / "c")) == truth


def test_the_recorded_compaction_stands_beside_the_total(recorded):
    logs = read(recorded / "2.1.358-unlogged")
    assert [usage.model for usage in logs.compactions] == ["claude-haiku-5-5"]
    assert list(totals(logs.compactions).values()) == [1, 53, 409, 0, 8963, 0]
    [(_, requests)] = logs.requests([only(logs, "log-scanner")])
    assert sum(request.after_compaction for request in requests) == 1


def test_recorded_endings(recorded):
    logs = read(recorded / "2.1.358-unlogged")
    assert {run.agent: run.outcome for run in logs.runs if run.agent != MAIN} == {
        "code-reviewer": Outcome.API_ERROR,
        "log-scanner": Outcome.COMPLETED,
        "quick-check": Outcome.TURN_LIMIT,
        "researcher": Outcome.COMPLETED,
    }
    assert "no-such-agent" not in only(logs, MAIN).spawned


@pytest.mark.parametrize("scenario", SCENARIOS[:-1])
def test_every_called_run_has_its_parent_task_and_ending(recorded, scenario):
    runs = {run.id: run for run in read(recorded / scenario).runs}
    for run in runs.values():
        assert run.project == "/home/dev/shop"
        assert run.client == scenario.split("-")[0]
        if run.agent not in (MAIN, WARMUP):
            assert run.agent in runs[run.parent].spawned
            assert run.prompt_hash
            assert run.outcome is Outcome.COMPLETED


@pytest.mark.parametrize("scenario", ["2.1.250-nested", "2.1.358-background-nested"])
def test_only_the_agent_that_delegated_has_spawned(recorded, scenario):
    logs = read(recorded / scenario)
    assert {run.agent for run in logs.runs if run.spawned} == {MAIN, "release-lead"}
    assert len(only(logs, "release-lead").spawned) == 2


def test_a_fork_did_not_make_the_call_that_its_file_repeats(recorded):
    fork = only(read(recorded / "2.1.358-resume-fork"), "fork")
    assert (fork.spawned, fork.call_model) == ((), None)
    assert "Agent" not in fork.tools


@pytest.mark.parametrize("scenario", ["2.1.50-progress", "2.1.358-named"])
def test_a_model_that_the_call_chose(recorded, scenario):
    chosen = [run for run in read(recorded / scenario).runs if run.call_model]
    assert len(chosen) == 1
    assert chosen[0].call_model in chosen[0].model


def test_a_session_run_as_an_agent(recorded):
    runs = read(recorded / "2.1.358-trial").runs
    assert [(r.agent, r.acting_as) for r in runs if r.acting_as] == [(MAIN, "code-reviewer")]
