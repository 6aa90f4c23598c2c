"""`explain SESSION --second-opinion`, with the real SDK and a loopback server."""

import json

import pytest

from fixtures.rule_cases import WARM, begin, shell
from tests.support.anthropic_server import answer, anthropic_server, cut_off, error, refusal
from tests.support.transcripts import call

CAUSE = "From turn 3 the assistant repeats a failing command."


@pytest.fixture
def ask(advisor, claude_dir):
    main = begin(claude_dir)
    main.say("SECRET prompt")
    main.turn(call("Read", file_path="/SECRET/path.py", result="SECRET content"), text="SECRET")
    for _ in range(20):
        main.turn(shell("SECRET command", failed=True), **WARM)
    return lambda *flags: advisor("explain", main.session_id[:8], *flags)


def test_only_the_digest_that_was_shown_is_sent(ask, monkeypatch):
    with anthropic_server(monkeypatch, answer({"cause": CAUSE, "pattern": "LOOP_DEATH"})) as server:
        result = ask("--second-opinion")
    [request] = server.requests
    [message] = request["messages"]
    digest = " ".join(message["content"].split())
    assert "3-22 81K Bash #3 FAILED" in digest
    assert result.words.index(digest) < result.words.index(CAUSE)
    assert "SECRET" not in json.dumps(request)
    assert "shop" not in json.dumps(request)
    assert "`maxTurns`" in result.words.partition(CAUSE)[2]
    assert "127.0.0.1" in result.err


def test_nothing_is_sent_without_the_flag_or_a_second_time(ask, monkeypatch):
    with anthropic_server(monkeypatch, answer({"cause": CAUSE, "pattern": "NONE"})) as server:
        assert "Digest of session" in ask().out
        assert server.requests == []
        first, second = ask("--second-opinion"), ask("--second-opinion")
    assert (len(server.requests), first.out) == (1, second.out)


@pytest.mark.parametrize(
    "advice",
    [
        "Move refund-handler to Haiku.",
        "Move refund-handler to Hai\u200bku.",
        "Give refund-handler a cheaper model.",
        "Add max_cost_usd to refund-handler.",
    ],
)
def test_its_advice_on_models_and_settings_is_dropped(ask, monkeypatch, advice):
    with anthropic_server(monkeypatch, answer({"cause": f"{CAUSE} {advice}", "pattern": "NONE"})):
        words = ask("--second-opinion").words
    assert CAUSE in words
    assert "refund-handler" not in words


@pytest.mark.parametrize(
    "step",
    [refusal(), cut_off(), error(429), answer({"cause": CAUSE, "pattern": "USE_HAIKU"})],
    ids=["refusal", "cut off", "rate limit", "unknown pattern"],
)
def test_the_findings_stand_when_the_answer_fails(ask, monkeypatch, step):
    with anthropic_server(monkeypatch, step):
        result = ask("--second-opinion")
    assert result.code == 0
    assert "No second opinion" in result.words
    assert "LOOP_DEATH in (main)" in result.words


def test_without_a_key_it_says_which_to_set(ask):
    result = ask("--second-opinion")
    assert (result.code, "ANTHROPIC_API_KEY" in result.err) == (2, True)
