from typing import Literal

import msgspec
import pytest

from advisor.errors import AdvisorError
from advisor.llm.client import connect, estimate
from advisor.prices.table import load_prices
from tests.support.anthropic_server import (
    KEY,
    Step,
    answer,
    anthropic_server,
    cut_off,
    error,
    refusal,
    silence,
)

MODEL = "claude-sonnet-5-5"
BILL = pytest.approx(1000 * 2e-6 + 200 * 10e-6)


class Part(msgspec.Struct):
    size: int


class Answer(msgspec.Struct):
    colour: Literal["red", "green"]
    parts: list[Part]


GOOD = {"colour": "red", "parts": [{"size": 1}]}


def ask(user="Which?", model=MODEL, timeout=None, **options):
    return connect(load_prices({}), timeout).ask(model, "Be brief.", user, Answer, 500, **options)


def test_an_answer_comes_back_typed_with_its_real_cost(monkeypatch):
    with anthropic_server(monkeypatch, answer(GOOD)) as server:
        reply = ask()
    assert (reply.value, reply.problem, reply.cost_usd) == (Answer("red", [Part(1)]), None, BILL)
    schema = server.requests[0]["output_config"]["format"]["schema"]
    assert (schema["type"], schema["additionalProperties"]) == ("object", False)
    assert list(schema["$defs"]) == ["Part"]
    assert KEY in str(server.headers[0])


def test_cache_classes_are_billed_apart(monkeypatch):
    split = {"ephemeral_5m_input_tokens": 100, "ephemeral_1h_input_tokens": 200}
    step = answer(
        GOOD, cache_read_input_tokens=50, cache_creation_input_tokens=300, cache_creation=split
    )
    with anthropic_server(monkeypatch, step):
        usage = ask().usage
    assert (usage.cache_read, usage.cache_write_5m, usage.cache_write_1h) == (50, 100, 200)


def test_an_alias_is_sent_as_an_id(monkeypatch):
    with anthropic_server(monkeypatch, answer(GOOD)) as server:
        ask(model="haiku")
    assert server.requests[0]["model"].startswith("claude-haiku-")


@pytest.mark.parametrize(
    ("step", "words", "cost"),
    [
        (error(429), "rate limit", 0),
        (error(401), "key was not accepted", 0),
        (error(529, "Overloaded"), "error 529: Overloaded", 0),
        (refusal(), "refused", BILL),
        (cut_off(), "cut off", BILL),
        (answer(GOOD, "max_tokens"), "cut off", BILL),
        (answer(GOOD, "schema_enforcement_failed"), "form", BILL),
        (answer({"colour": "blue", "parts": []}), "form", BILL),
        (answer("Certainly!"), "form", BILL),
        (silence(), "timed out", None),
        (Step(body="<html>Sign in</html>"), "did not answer as", None),
        (Step(body={"ok": True}), "did not answer as", None),
    ],
)
def test_a_failure_is_a_reply_that_is_sent_once_and_not_stored(
    monkeypatch, home, step, words, cost
):
    with anthropic_server(monkeypatch, step) as server:
        reply = ask(timeout=0.5 if step.hangs else None, cache=True)
    assert reply.value is None
    assert words in reply.problem
    assert reply.cost_usd == cost
    assert len(server.requests) == 1
    assert not (home / ".advisor-home").exists()


def test_an_unpriced_model_does_not_cost_nothing(monkeypatch):
    with anthropic_server(monkeypatch, answer(GOOD)):
        assert ask(model="house-model").cost_usd is None
    assert estimate(load_prices({}), "house-model", ["text"], 100) is None


def test_answers_are_cached_by_content_and_a_damaged_one_is_asked_again(monkeypatch, home):
    with anthropic_server(monkeypatch, answer(GOOD)) as server:
        first, again = ask(cache=True), ask(cache=True)
        assert (again.value, again.cached, again.cost_usd) == (first.value, True, 0)
        [stored] = (home / ".advisor-home/answers").iterdir()
        assert b"Which?" not in stored.read_bytes()
        stored.write_bytes(b'{"colour": "\xff')
        assert not ask(cache=True).cached
        assert not ask("Which one?", cache=True).cached
        assert not ask(model="haiku", cache=True).cached
    assert len(server.requests) == 4


def test_a_home_that_cannot_be_written_loses_no_answer(monkeypatch, home):
    (home / ".advisor-home").write_text("a file")
    with anthropic_server(monkeypatch, answer(GOOD)):
        assert ask(cache=True).value is not None


@pytest.mark.parametrize("key", [None, "", "  "])
def test_no_key_is_refused(monkeypatch, key):
    if key is not None:
        monkeypatch.setenv("ANTHROPIC_API_KEY", key)
    with pytest.raises(AdvisorError, match="ANTHROPIC_API_KEY is not set"):
        connect(load_prices({}))
