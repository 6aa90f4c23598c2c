"""Faults that users of other meters have reported, each with its smallest input."""

import json
import os
import tracemalloc

import pytest

from advisor.meter import scan
from advisor.meter.records import MAIN
from tests.support.metering import ledger, read, total
from tests.support.transcripts import OPUS, SONNET, days_ago, session


def copy_of(thread, into):
    """The thread's lines, as a resumed session repeats them."""
    for line in thread.path.read_text().splitlines():
        into.append(json.loads(line) | {"sessionId": into.session_id})


def test_the_last_line_of_a_response_has_its_output(claude_dir):
    main = session(claude_dir)
    for output in (9, 9, 159):
        main.turn(id="m1", request_id="r1", output=output)
    counted = total(read(claude_dir))
    assert (counted["requests"], counted["output"]) == (1, 159)


def test_lines_without_a_request_id_are_one_request(claude_dir):
    session(claude_dir).turn(id="m1", request_id=None).turn(id="m1", request_id=None)
    counted = total(read(claude_dir))
    assert (counted["requests"], counted["input"]) == (1, 100)


@pytest.mark.parametrize("request_id", ["r1", None])
def test_copied_history_counts_once(claude_dir, request_id):
    first = session(claude_dir).turn(request_id=request_id)
    copy_of(first, session(claude_dir))
    counted = total(read(claude_dir))
    assert (counted["requests"], counted["output"]) == (1, 50)


@pytest.mark.parametrize("second", [300, 100])
def test_an_id_that_a_gateway_reuses_is_another_request(claude_dir, second):
    first = session(claude_dir, at=days_ago(3)).turn(id="m1", request_id=None, input=100)
    session(claude_dir, at=days_ago(2)).turn(id="m1", request_id=None, input=second)
    copy_of(first, session(claude_dir))
    counted = total(read(claude_dir))
    assert (counted["requests"], counted["input"]) == (2, 100 + second)


def test_a_gateway_may_give_every_turn_one_id(claude_dir):
    main = session(claude_dir)
    for size in (100, 200, 300):
        main.turn("Read", id="m1", request_id=None, input=size)
    assert total(read(claude_dir))["input"] == 600


def test_workflow_agents_count_and_their_journal_does_not(claude_dir):
    child = session(claude_dir).spawn("x", meta={"agentType": "workflow-subagent"}).turn()
    folder = child.path.parent / "workflows" / "wf_1"
    folder.mkdir(parents=True)
    for path in (child.path, child.path.with_suffix(".meta.json")):
        path.rename(folder / path.name)
    (folder / "journal.jsonl").write_text('{"type": "started", "agentId": "a"}\n')
    logs = read(claude_dir)
    row = ledger(logs)["agents"]["workflow-subagent"]
    assert (row["requests"], row["runs"], total(logs)["requests"]) == (1, 1, 2)
    assert logs.coverage.unknown_lines == 0


def test_subagents_are_in_the_total(claude_dir):
    session(claude_dir).spawn("helper", output=10).turn(output=90)
    assert total(read(claude_dir))["output"] == 100


def test_a_call_to_an_advisor_model_is_billed_on_that_model(claude_dir):
    iterations = [
        {"type": "message", "input_tokens": 100, "output_tokens": 491},
        {"type": "advisor_message", "model": OPUS, "input_tokens": 159_419, "output_tokens": 7_805},
    ]
    session(claude_dir, model=SONNET).turn(output=491, usage={"iterations": iterations})
    logs = read(claude_dir)
    models = ledger(logs)["models"]
    assert (models[SONNET]["input"], models[SONNET]["output"]) == (100, 491)
    assert (models[OPUS]["input"], models[OPUS]["output"]) == (159_419, 7_805)
    assert [(run.turns, run.model) for run in logs.runs] == [(1, SONNET)]


def test_output_without_a_final_count_is_a_floor(advisor, claude_dir):
    session(claude_dir).spawn("writer").turn(stop_reason=None, output=1, text="x" * 4_000)
    rows = {row["key"]: row for row in advisor("usage", "--json").json["rows"]}
    assert (rows["writer"]["output"], rows["writer"]["cost_bound"]) == (1, "at-least")
    assert rows[MAIN]["cost_bound"] == "exact"


def test_a_teammate_is_joined_to_its_definition(claude_dir):
    meta = {"agentType": "alice", "customAgentType": "reviewer"}
    session(claude_dir).run("alice", meta=meta)
    assert set(ledger(read(claude_dir))["agents"]) == {MAIN, "reviewer"}


def test_a_large_file_is_never_held_whole(claude_dir):
    snapshot = json.dumps({"type": "file-history-snapshot", "snapshot": "x" * 20_000}).encode()
    session(claude_dir).append((snapshot + b"\n") * 1_500).turn()
    tracemalloc.start()
    try:
        logs = read(claude_dir)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert total(logs)["requests"] == 1
    assert peak < 6_000_000, "the file has 30 MB"


def test_a_line_past_the_limit_is_skipped_and_counted(claude_dir, monkeypatch):
    monkeypatch.setattr(scan, "MAX_LINE", 200_000)
    session(claude_dir).turn(text="x" * 150_000).turn(text="x" * 250_000).turn()
    logs = read(claude_dir)
    assert (total(logs)["requests"], logs.coverage.long_lines) == (2, 1)
    assert not logs.coverage.complete


def test_a_moved_claude_folder_is_found_or_named(advisor, home, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "moved"))
    (home / "moved").mkdir()
    assert "moved/projects" in advisor("usage").words
    session(home / "moved").turn()
    assert advisor("usage", "--json").json["total"]["requests"] == 1


@pytest.mark.parametrize(
    ("junk", "bad", "unknown"),
    [
        pytest.param(b'{"type": "assistant", "mess\n', 1, 0, id="torn"),
        pytest.param(b"\0" * 40 + b"\n", 1, 0, id="zeros after a crash"),
        pytest.param(b"[1, 2]\n", 1, 0, id="not an object"),
        pytest.param(b"[" * 50_000 + b"\n", 1, 0, id="deeply nested"),
        pytest.param(
            b'{"type": "assistant", "message": {"usage": {"output_tokens": -5}}}\n',
            1,
            0,
            id="negative count",
        ),
        pytest.param(b'{"type": "hologram", "message": 7}\n', 0, 1, id="unknown type"),
        pytest.param(b"\n\r\n", 0, 0, id="blank lines"),
        pytest.param(
            b'{"type": "user", "message": {"content": "cut \\ud83d"}}\n', 0, 0, id="half an emoji"
        ),
    ],
)
def test_an_odd_line_hides_no_other(advisor, claude_dir, junk, bad, unknown):
    session(claude_dir).turn().append(junk).turn()
    result = advisor("usage", "--json").json
    assert (result["files"]["bad_lines"], result["files"]["unknown_lines"]) == (bad, unknown)
    assert result["total"]["requests"] == 2
    assert result["total"]["cost_bound"] == ("at-least" if bad else "exact")


def test_empty_and_unreadable_files_are_counted(advisor, claude_dir):
    folder = session(claude_dir).turn().path.parent
    (folder / "empty.jsonl").touch()
    (folder / "dangling.jsonl").symlink_to(folder / "nowhere")
    os.mkfifo(folder / "pipe.jsonl")
    result = advisor("usage", "--json")
    assert [result.json["files"][key] for key in ("found", "read", "empty")] == [4, 2, 1]
    assert result.json["total"]["cost_bound"] == "at-least"
    assert "2 transcripts could not be read" in result.words


def test_an_old_bad_line_leaves_later_windows_exact(advisor, claude_dir):
    old = session(claude_dir, at=days_ago(200)).turn().append(b'{"torn\n').path
    os.utime(old, (days_ago(199), days_ago(199)))
    session(claude_dir).turn()
    assert advisor("usage", "--budget", 100).code == 0
    assert advisor("usage", "--budget", 100, "--all").code == 1
