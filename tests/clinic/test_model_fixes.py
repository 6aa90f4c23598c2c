"""`advisor scan --fix`, with the real SDK against a loopback server."""

import random
from pathlib import Path

import pytest

from advisor.llm.client import Client
from tests.clinic.projects import apply, lines_sent, question, ruff_project, ts_project
from tests.support.anthropic_server import answer, anthropic_server, cut_off, error, refusal

BROKEN = "def is_empty(cart):\n    return cart == None\n"
MENDED = BROKEN.replace("==", "is")
# A thousand tokens in and two hundred out cost $0.002.
CHEAP = '[clinic.routing]\nmechanical = "claude-haiku-4-5"\n'


def rewrite(old, new, imports=(), **usage):
    """A model that makes one replacement in the lines that it is sent."""

    def step(request):
        replacement = lines_sent(request).replace(old, new)
        return answer({"replacement": replacement, "imports": list(imports)}, **usage)

    return step


RIGHT = rewrite("== None", "is None")


def many(number):
    return {f"m{n}.py": BROKEN for n in range(number)}


def test_no_key_is_a_clear_refusal(advisor):
    ruff_project({"a.py": BROKEN})
    result = advisor("scan", "--fix")
    assert (result.code, result.raw) == (2, b"")
    assert "ANTHROPIC_API_KEY is not set. Nothing was sent." in result.words


def test_a_right_fix_is_kept_and_billed_exactly(advisor, monkeypatch):
    rest = "\n\nPASSWORD = 'far away'"
    ruff_project({"a.py": f"\ufeffimport os\n{BROKEN}{rest}".replace("\n", "\r\n")}, CHEAP)
    with anthropic_server(monkeypatch, RIGHT) as server:
        result = advisor("scan", "--fix")
    apply(result)
    assert Path("a.py").read_bytes().decode() == f"\ufeff{MENDED}{rest}".replace("\n", "\r\n")
    [request] = server.requests
    assert request["output_config"]["format"]["type"] == "json_schema"
    assert "PASSWORD" not in question(request)
    assert "1 locally for $0 and 1 by a model" in result.words
    assert "Spent $0.0020 on 1 model call, exact" in result.words
    assert "claude-haiku-4-5 1 $0.0020" in result.words


def test_each_packet_goes_to_its_model_and_an_import_goes_to_the_top(advisor, monkeypatch):
    head = '"""A tool."""\n\nimport sys\n'
    body = "\n\ndef here():\n    return os.sep, sys.argv\n"
    ruff_project({"a.py": BROKEN, "b.py": head + body}, CHEAP + 'semantic = "claude-opus-4-8"\n')
    with anthropic_server(monkeypatch, rewrite("", "", ["import os"]), RIGHT) as server:
        report = advisor("scan", "--fix", "--json").json
    assert [each["model"] for each in server.requests] == ["claude-opus-4-8", "claude-haiku-4-5"]
    assert len(report["fixes"]["model"]) == 2
    assert " import sys\n+import os\n" in report["patch"]
    eob = report["eob"]
    assert (eob["estimated"], eob["cost_usd"], eob["cost_bound"]) == (False, 0.012, "exact")


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (rewrite("", ""), "it changes nothing"),
        (rewrite("cart == None", "(cart == None)"), "still there"),
        (rewrite("cart == None", "basket is None"), "a new finding, F821"),
        (rewrite("== None", "is is"), "a new finding, invalid-syntax"),
        (rewrite("None", "None  # noqa: E711"), "adds a suppression"),
        (rewrite("== None", "is None", ["print(1)"]), "no import"),
        (answer({"replacement": ""}), "deletes or renames is_empty"),
        (answer("Here is the fix!"), "did not have the form"),
        (refusal(), "refused to answer"),
        (cut_off(), "cut off"),
    ],
)
def test_a_bad_answer_is_paid_for_and_not_counted(advisor, monkeypatch, step, reason):
    ruff_project({"a.py": BROKEN}, CHEAP)
    with anthropic_server(monkeypatch, step):
        report = advisor("scan", "--fix", "--json").json
    assert (report["patch"], report["fixes"]["model"]) == ("", [])
    assert reason in report["fixes"]["unfixed"][0]["reason"]
    assert (report["eob"]["spent"]["calls"], report["eob"]["cost_usd"]) == (2, 0.004)


def test_a_wrong_fix_sinks_no_other_and_is_asked_for_again(advisor, monkeypatch):
    ruff_project(many(3))
    wrong = rewrite("cart == None", "basket is None")
    with anthropic_server(monkeypatch, RIGHT, wrong, RIGHT) as server:
        apply(advisor("scan", "--fix"))
    assert [Path(name).read_text() for name in many(3)] == [MENDED] * 3
    assert len(server.requests) == 4
    assert "An earlier attempt failed: the fix brings" in question(server.requests[3])


def test_a_finding_that_another_fix_removed_is_not_paid_for(advisor, monkeypatch):
    ruff_project({"a.py": "def both(a, b):\n    print(a == None)\n    print(b == None)\n"})
    with anthropic_server(monkeypatch, RIGHT) as server:
        report = advisor("scan", "--fix", "--json").json
    assert (len(report["fixes"]["model"]), len(server.requests)) == (2, 1)


def test_typescript_is_mended_not_silenced(advisor, monkeypatch):
    ts_project(7, {"a.ts": 'export const count: number = "1";\n'})
    with anthropic_server(monkeypatch, rewrite('"1"', '"1" as any'), rewrite('"1"', "1")):
        apply(advisor("scan", "--fix"))
    assert Path("a.ts").read_text() == "export const count: number = 1;\n"


@pytest.mark.parametrize(
    ("step", "calls", "said"),
    [
        (error(401), 1, "key was not accepted"),
        (error(429), 1, "rate limit"),
        (error(529), 5, "error 529"),
    ],
)
def test_a_failing_api_is_left_alone_and_local_fixes_still_come(
    advisor, monkeypatch, step, calls, said
):
    ruff_project({**many(8), "a.py": "import os\n"})
    with anthropic_server(monkeypatch, step) as server:
        result = advisor("scan", "--fix")
    assert (result.code, len(server.requests)) == (2, calls)
    assert said in result.words
    assert "-import os" in result.out


def test_ctrl_c_keeps_what_was_paid_for(advisor, monkeypatch):
    ruff_project(many(3), CHEAP)
    ask = Client.ask

    def ask_once(*arguments):
        if server.requests:
            raise KeyboardInterrupt
        return ask(*arguments)

    monkeypatch.setattr(Client, "ask", ask_once)
    with anthropic_server(monkeypatch, RIGHT) as server:
        result = advisor("scan", "--fix")
    assert (result.code, result.out.count("+++ ")) == (130, 1)
    assert "Spent at least $0.0020" in result.words


@pytest.mark.parametrize("seed", range(5))
def test_the_cap_holds_however_much_each_call_uses(advisor, monkeypatch, seed):
    rng, billed = random.Random(seed), []
    cap = rng.uniform(0.015, 0.05)

    def greedy(request):
        size = len(request["system"] + question(request))
        used = {"input_tokens": size, "output_tokens": request["max_tokens"] - rng.randrange(500)}
        billed.append((used["input_tokens"] + 5 * used["output_tokens"]) / 1e6)
        return rewrite("== None", rng.choice(["is None", "== None"]), **used)(request)

    ruff_project(many(8), CHEAP)
    with anthropic_server(monkeypatch, greedy):
        report = advisor("scan", "--fix", "--json", "--max-cost", cap).json
    assert 0 < sum(billed) <= cap
    assert report["eob"]["cost_usd"] == pytest.approx(sum(billed))
    assert "--max-cost" in report["fixes"]["unfixed"][-1]["reason"]


@pytest.mark.parametrize(
    ("model", "code", "said"),
    [("haiku", 0, "could pass the --max-cost"), ("house-model", 2, "no price is known")],
)
def test_nothing_is_sent_if_the_cap_cannot_be_kept(advisor, monkeypatch, model, code, said):
    ruff_project({"a.py": BROKEN}, f'[clinic.routing]\nmechanical = "{model}"\n')
    with anthropic_server(monkeypatch, RIGHT) as server:
        result = advisor("scan", "--fix", "--max-cost", 0)
    assert (result.code, server.requests) == (code, [])
    assert said in result.words
