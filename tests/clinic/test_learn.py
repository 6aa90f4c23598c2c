"""`advisor learn` and learned rules, with real ast-grep and the real SDK."""

from pathlib import Path

import pytest
import yaml

from tests.clinic.projects import apply, lanes, ruff_project, statuses, ts_project, write
from tests.support.anthropic_server import answer, anthropic_server, error

THRICE = "def f(a, é):\n    print('😀', a == None, é == None)\n    return a.b == None\n"
DRAFT = {
    "id": "compare-none",
    "message": "Compare with None by identity.",
    "rule": "rule:\n  pattern: $A == None",
    "fix": "$A is None",
    "positives": ["x == None", "f(y == None)"],
    "negatives": ["x is None"],
}
RULE = "id: no-print\nlanguage: Python\nrule:\n  pattern: print($$$ARGS)\nfix: repr([$$$ARGS])\n"
ENDLESS = "rule: {kind: identifier, matches: a}\nutils: {a: {inside: {has: {matches: a}}}}"


@pytest.fixture
def learn(advisor, monkeypatch):
    def run(*flags, source=THRICE, **changes):
        ruff_project({"a.py": source})
        with anthropic_server(monkeypatch, answer(DRAFT | changes)) as server:
            result = advisor("learn", ".", *flags)
        return result, server.requests

    return run


def test_without_a_key_it_lists_the_classes_and_stops(advisor):
    ruff_project({"a.py": THRICE + "print(one, two)\nimport os, re, sys\n"})
    result = advisor("learn")
    assert result.code == 0
    assert "ruff:E711 in python: 3 findings" in result.words
    assert "Nothing was sent" in result.words
    assert [each["class"] for each in advisor("learn", "--json").json["classes"]] == ["ruff:E711"]


@pytest.mark.parametrize("flags", [["--list"], ["--max-cost", "0.001"]])
def test_flags_that_keep_it_from_calling(learn, flags):
    result, requests = learn(*flags)
    assert (result.code, requests) == (0, [])


def test_a_promoted_rule_fixes_its_class_in_later_scans(advisor, learn):
    result, requests = learn("--model", "claude-haiku-4-5")
    assert [each["model"] for each in requests] == ["claude-haiku-4-5"]
    assert "matches 3 of 3 findings and nothing else" in result.words
    apply(result)
    stored = yaml.safe_load(Path(".advisor/rules/compare-none.yml").read_text())
    assert stored["metadata"]["negatives"] == DRAFT["negatives"]

    report = advisor("scan", "--json").json
    assert lanes(report) == {("compare-none", "local"), ("E711", "local")}
    assert learn()[1] == []
    apply(advisor("scan", "--export-patch"))
    assert Path("a.py").read_text() == THRICE.replace("==", "is")


def test_a_typescript_rule(advisor, monkeypatch):
    text = "".join(f'export const n{n}: number = "{n}";\n' for n in range(3))
    ts_project(7, {"a.ts": text})
    draft = {
        "rule": 'pattern: {context: "const $N: number = $V", selector: variable_declarator}\n'
        "has: {field: value, kind: string}",
        "fix": "$N: number = Number($V)",
        "positives": ['const a: number = "1"'],
        "negatives": ["const a: number = 1"],
    }
    with anthropic_server(monkeypatch, answer(DRAFT | draft)):
        apply(advisor("learn"))
    apply(advisor("scan", "--export-patch"))
    assert Path("a.ts").read_text() == text.replace('= "', '= Number("').replace('";', '");')


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"positives": ["x == None", "x != None"]}, "misses its positive"),
        ({"negatives": ["x is None", "y == None"]}, "matches its negative"),
        ({"negatives": [" "]}, "lacks a positive or a negative"),
        ({"rule": "pattern: x == None", "positives": ["x == None"]}, "real finding at a.py:2"),
        ({"rule": "rule: {kind: nonsense}"}, "ast-grep rejects it"),
        ({"rule": "rule: ["}, "not valid YAML"),
        ({"rule": "import os"}, "no YAML mapping"),
        ({"rule": "rule: !!python/name:os.getcwd"}, "not valid YAML"),
        ({"rule": "rule: {all: [&a {pattern: x}, *a]}"}, "YAML alias"),
        ({"rule": ENDLESS}, "refers to itself"),
    ],
)
def test_a_bad_rule_is_quarantined_with_the_reason(learn, home, changes, reason):
    result, _ = learn(**changes)
    assert (result.code, result.raw) == (0, b"")
    [path] = home.glob(".advisor-home/clinic/*/quarantine/*.yml")
    stored = yaml.safe_load(path.read_text())
    assert reason in stored["reason"]
    assert (stored["schema"], stored["draft"]) == (1, DRAFT | changes)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"fix": "$A is nothing"}, "a new finding"),
        ({"fix": "$A == None  # noqa"}, "adds a suppression"),
        ({"rule": "pattern: $A == $B", "fix": "$A is $B"}, "no analyzer can confirm it"),
    ],
)
def test_a_fix_that_is_not_proved_is_dropped_from_its_rule(advisor, learn, changes, reason):
    result, _ = learn(source=THRICE + "print(f == 1)\n", **changes)
    assert reason in result.words
    apply(result)
    assert lanes(advisor("scan", "--json").json) == {("compare-none", "model"), ("E711", "model")}


def test_a_rules_name_stays_in_its_folder_and_replaces_no_file(learn):
    write({".advisor/rules/no-print.yml": RULE})
    [rule] = learn("--json", id="../../No Print")[0].json["rules"]
    assert rule["path"] == str(Path(".advisor/rules/no-print-2.yml").absolute())


def test_an_api_error_promotes_nothing(advisor, monkeypatch):
    ruff_project({"a.py": THRICE})
    with anthropic_server(monkeypatch, error(500)):
        result = advisor("learn", "--json")
    assert (result.code, result.json["patch"]) == (2, "")
    assert result.json["rules"][0]["status"] == "unanswered"


def test_a_broken_rule_file_is_reported_and_the_others_run(advisor):
    ruff_project({"a.py": "print(1,\r\n  2)\r\n"})
    write({".advisor/rules/bad.yml": "id: [", ".advisor/rules/good.yaml": RULE})
    result = advisor("scan", "--export-patch")
    assert ".advisor/rules/bad.yml was left out" in result.words
    assert "The scan is incomplete" in result.words
    apply(result)
    assert Path("a.py").read_bytes() == b"repr([1,\r\n  2])\r\n"


def test_without_the_extra_nothing_is_sent_and_rules_are_not_passed_over(
    advisor, learn, without_extra
):
    result, requests = learn()
    assert (result.code, requests) == (2, [])
    assert "pip install '.[clinic]'" in result.words
    write({".advisor/rules/no-print.yml": RULE})
    report = advisor("scan", "--json").json
    assert (report["complete"], statuses(report)["learned"]) == (False, "missing")
