"""`advisor audit`."""

import io
import json
import random
import sys

import pytest

from tests.clinic.projects import write

OPUS = "claude-opus-4-8"  # $5 in and $25 out, for a million tokens


def call(model=OPUS, tokens_in=1_000, tokens_out=200, **more):
    return json.dumps({"model": model, "inputTokens": tokens_in, "outputTokens": tokens_out} | more)


@pytest.fixture
def audit(advisor):
    def run(lines, *flags):
        write({"calls.jsonl": lines if isinstance(lines, bytes) else "\n".join(lines)})
        return advisor("audit", "calls.jsonl", *flags)

    return run


def test_the_published_audit_is_reproduced(advisor, shared):
    log = shared / "clinic/sample-calls.jsonl"
    words = advisor("audit", log, "--routable-model", "claude-haiku-4-5").words
    for row in ("eliminable 6 $0.09 42%", "routable 3 $0.05 24%", "essential 3 $0.07 34%"):
        assert row in words
    assert "all 12 $0.20 100% $0.08" in words
    assert "or 59% of the spend" in words


def test_each_bucket_is_projected_in_its_own_way(audit):
    lines = [call(category=name) for name in ("lint", "docs", "debug")]
    report = audit(lines, "--json", "--routable-model", "claude-haiku-4-5").json
    assert {name: each["projected_usd"] for name, each in report["buckets"].items()} == {
        "eliminable": 0,
        "routable": 0.002,
        "essential": 0.01,
    }
    assert (report["spend_usd"], report["saving_usd"]) == (0.03, 0.018)
    assert (report["estimated"], report["cost_bound"]) == (False, "exact")


@pytest.mark.parametrize(
    ("fields", "bucket", "estimated"),
    [
        ({"category": "design", "task": "remove unused import"}, "essential", False),
        ({"category": " Lint "}, "eliminable", False),
        ({"category": "chore", "task": "Remove unused import"}, "eliminable", True),
        ({"task": "write docstrings"}, "routable", True),
        ({"task": "why does the linter crash"}, "essential", True),
        ({"task": "an important splinter"}, "essential", True),
        ({"task": None}, "essential", True),
    ],
)
def test_a_category_decides_and_a_task_is_a_guess(audit, fields, bucket, estimated):
    report = audit([call(**fields)], "--json").json
    assert (report["buckets"][bucket]["calls"], report["estimated"]) == (1, estimated)


def test_the_rules_can_be_shown(audit, advisor):
    assert 'eliminable task says "eslint" 1' in audit([call(task="ESLint")], "--rules").words
    assert "routable: refactor, boilerplate, docs, test" in advisor("audit", "--rules").words


def test_another_providers_model_has_a_price(audit):
    report = audit([call("gpt-4o", 100_000, 0), call("openai/gpt-4o", 0, 10_000)], "--json").json
    assert (report["spend_usd"], report["cost_bound"]) == (0.35, "exact")


@pytest.mark.parametrize("model", ["house-model", "claude-opus-4-99"])
def test_an_unknown_model_is_never_free(audit, model):
    lines = [call(category="debug"), call(model, category="lint")]
    report = audit(lines, "--json").json
    assert (report["spend_usd"], report["cost_bound"]) == (0.01, "at-least")
    assert report["buckets"]["eliminable"]["spend_usd"] is None
    words = audit(lines).words
    assert "eliminable 1 ? ?" in words
    assert "all 2 at least $0.01" in words
    assert audit(lines[1:], "--json").json["spend_usd"] is None


def test_a_price_from_the_settings_is_used(audit):
    write({".claude/advisor.toml": '[prices."house-model"]\ninput = 1\noutput = 5\n'})
    assert audit([call("house-model")], "--json").json["spend_usd"] == 0.002


def test_without_the_extra_it_says_how_to_get_other_prices(audit, without_extra):
    words = audit([call(), call("gpt-4o")]).words
    assert "at least $0.01" in words
    assert "pip install '.[clinic]'" in words


def test_bad_lines_are_counted_with_their_numbers(audit):
    lines = [call(), "{", "", "[]", call(tokens_in=-1), call(tokens_in=True), call(""), "[" * 9999]
    report = audit(lines, "--json").json
    assert [each["line"] for each in report["bad_lines"]] == [2, 4, 5, 6, 7, 8]
    assert report["calls"] == 1
    assert "6 bad lines (2, 4, 5, 6, 7, 8), so the totals may be too low" in audit(lines).words


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(b"\xef\xbb\xbf" + call().encode() + b"\r\n\r\n", id="BOM and CRLF"),
        pytest.param(call().replace("Tokens", "_tokens").encode(), id="snake_case"),
        pytest.param(call(OPUS, "1000", 200.0).encode(), id="numbers spelled otherwise"),
        pytest.param(call(task="X").encode().replace(b"X", b"\xe9"), id="Latin-1 in a task"),
    ],
)
def test_other_spellings_give_the_same_spend(audit, data):
    report = audit(data, "--json").json
    assert (report["spend_usd"], report["bad_lines"]) == (0.01, [])


def test_standard_input(advisor, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(call().encode())))
    assert "| all | 1 | $0.01 |" in advisor("audit", "-", "--format", "md").out


@pytest.mark.parametrize(
    ("data", "flags", "said"),
    [
        (b"", [], "it is empty"),
        (call().encode("utf-16"), [], "Save it as UTF-8"),
        (b'{"model": "x"}', [], "line 1: Object missing required field `inputTokens`"),
        (call().encode(), ["--routable-model", "claude-haiku-45"], "No price is known"),
    ],
)
def test_unusable_input_is_an_error(audit, data, flags, said):
    result = audit(data, *flags)
    assert (result.code, result.out) == (2, "")
    assert said in result.words


@pytest.mark.parametrize("arguments", [[], ["nowhere.jsonl"], ["."]])
def test_no_log_is_an_error(advisor, arguments):
    result = advisor("audit", *arguments)
    assert (result.code, result.err[:9]) == (2, "advisor: ")


@pytest.mark.parametrize("seed", range(3))
def test_buckets_add_up_and_routing_never_costs_more(audit, seed):
    rng = random.Random(seed)
    models = [OPUS, "claude-sonnet-4-6", "claude-haiku-5-5", "gpt-4o-mini"]
    lines = [
        call(
            rng.choice(models),
            rng.randrange(150_000),
            rng.randrange(9_000),
            category=rng.choice(["lint", "docs", "debug", None]),
        )
        for _ in range(200)
    ]
    report = audit(lines, "--json", "--routable-model", "sonnet").json
    buckets = report["buckets"].values()
    assert sum(each["calls"] for each in buckets) == 200
    assert sum(each["spend_usd"] for each in buckets) == pytest.approx(report["spend_usd"])
    assert all(each["projected_usd"] <= each["spend_usd"] for each in buckets)
    assert report["saving_usd"] == pytest.approx(report["spend_usd"] - report["projected_usd"])
