"""`advisor scan`: triage, packets, routing and the receipt, with real ruff and mypy."""

import socket
import sysconfig
from pathlib import Path

import pytest

from tests.clinic.projects import RUFF, git, lanes, ruff_project, script, statuses, write

MIXED = """\
import os


def is_empty(cart):
    return cart == None


def total():
    return subtotal


def grade(score):
    if score > 2:
        return "a"
    if score > 1:
        return "b"
    return "c"
"""


def test_the_contract_for_a_host_agent(advisor, monkeypatch):
    ruff_project({"cart.py": MIXED})
    monkeypatch.delattr(socket, "socket")
    report = advisor("scan", ".", "--json").json
    rules = {each["id"]: each["rule"] for each in report["findings"]}
    assert list(rules.values()) == ["F821", "C901", "E711", "F401"]
    assert [rules[id] for id in report["advice"]["autoApply"]] == ["F401"]
    escalated = report["advice"]["escalate"]
    assert [(e["file"], e["line"], e["class"], e["recommendedModel"]) for e in escalated] == [
        ("cart.py", 9, "semantic", "sonnet"),
        ("cart.py", 12, "architectural", "opus"),
        ("cart.py", 5, "mechanical", "haiku"),
    ]
    assert escalated[0]["context"]["snippet"] == "def total():\n    return subtotal\n"
    eob = report["eob"]
    assert eob["lanes"] == {"local": 1, "model": 3, "setup": 0}
    assert (eob["estimated"], eob["cost_bound"], eob["spent"]) == (True, "estimate", None)
    parts = [each["estimate_usd"] for each in eob["classes"].values()]
    assert eob["cost_usd"] == pytest.approx(sum(parts))
    assert 0 < eob["cost_usd"] < eob["whole_files"]["estimate_usd"]


def test_the_page_fits_a_terminal_and_marks_its_estimate(advisor):
    ruff_project({"cart.py": MIXED})
    result = advisor("scan")
    assert max(map(len, result.out.splitlines()[1:])) <= 80
    for phrase in ("cart.py:9 F821 (semantic, sonnet)", "Receipt (an estimate", "Assumptions: "):
        assert phrase in result.words
    assert "| local | none | 1 | $0.00 |" in advisor("scan", "--format", "md").out


def test_a_long_list_is_cut_unless_all_is_asked_for(advisor):
    ruff_project({"a.py": "".join(f"print(name{n})\n" for n in range(12))})
    assert "and 2 more" in advisor("scan").words
    assert advisor("scan", "--all").out.count("F821") == 12


def test_a_class_can_be_routed_to_any_model_and_an_unknown_price_is_not_zero(advisor):
    routing = '[clinic.routing]\nmechanical = "gpt-4o-mini"\nsemantic = "house-model"\n'
    ruff_project({"cart.py": MIXED}, routing)
    report = advisor("scan", "--json").json
    models = [each["recommendedModel"] for each in report["advice"]["escalate"]]
    assert models == ["house-model", "opus", "gpt-4o-mini"]
    assert report["eob"]["classes"]["semantic"]["estimate_usd"] is None
    assert report["eob"]["classes"]["mechanical"]["estimate_usd"] > 0
    assert report["eob"]["cost_bound"] == "at-least"
    assert "No price for house-model" in advisor("scan").words


def test_ids_are_distinct_and_outlive_moved_lines_and_folders(advisor):
    def ids(folder, text):
        ruff_project({"cart.py": text}, folder=Path(folder))
        return [each["id"] for each in advisor("scan", folder, "--json").json["findings"]]

    twice = "print(gone)\nprint(gone)\n"
    assert len(set(ids("one", twice))) == 2
    assert ids("one", twice) == ids("two", f"# moved\n\n{twice}")


def test_only_the_path_that_was_asked_for_is_reported(advisor):
    ruff_project({"a/one.py": "import os\n", "b/two.py": "import os\n"})
    for path in ("a", "a/one.py"):
        assert [f["file"] for f in advisor("scan", path, "--json").json["findings"]] == ["a/one.py"]


def test_settings_that_write_files_are_overruled(advisor):
    settings = (
        "[tool.ruff]\nfix = true\nunsafe-fixes = true\nlint.select = ['F', 'E711']\n"
        "[tool.mypy]\ncache_dir = 'cache'\njunit_xml = 'out.xml'\nlinecount_report = 'report'\n"
        "exclude = ['legacy']\n"
    )
    wrong = "count: int = 'one'\n"
    write({"pyproject.toml": settings, "legacy/old.py": wrong, "build/copy.py": wrong})
    write({"a.py": f"import os\nimport not_installed\n{wrong}print(not_installed == None)\n"})
    write({"one/conftest.py": "", "two/conftest.py": ""})
    report = advisor("scan", "--json").json
    assert statuses(report) == {"ruff": "ok", "mypy": "ok"}
    assert {each["file"] for each in report["findings"]} == {"a.py"}
    assert lanes(report) == {
        ("assignment", "model"),
        ("E711", "model"),
        ("F401", "local"),
        ("import-not-found", "setup"),
    }


def test_a_syntax_error_that_stops_mypy_leaves_the_scan_incomplete(advisor):
    write({"ruff.toml": RUFF, "a.py": "def broken(:\n", "b.py": "count: int = 'one'\n"})
    report = advisor("scan", "--json").json
    assert (report["complete"], statuses(report)["mypy"]) == (False, "partial")
    assert {("invalid-syntax", "model")} == lanes(report)


@pytest.mark.parametrize("analyzer", ["ruff", "mypy", "tsc"])
@pytest.mark.parametrize(
    ("body", "status", "said"),
    [
        ("echo out of memory >&2; exit 1", "crashed", "out of memory"),
        ("exit 3", "crashed", "exit code 3 and gave no result"),
        ("kill -9 $$", "crashed", "killed by signal 9"),
        ("sleep 600 & wait", "timed-out", "Raise --timeout"),
    ],
)
def test_a_broken_analyzer_is_never_a_clean_result(advisor, analyzer, body, status, said):
    others = [name for name in ("ruff", "mypy", "tsc") if name != analyzer]
    write({"a.py": "", "a.ts": "", ".claude/advisor.toml": f"[clinic]\nskip = {others}\n"})
    script(f"{'node_modules/.bin' if analyzer == 'tsc' else '.venv/bin'}/{analyzer}", body)
    result = advisor("scan", "--json", "--timeout", 0.05 if status == "timed-out" else 60)
    assert (result.code, result.json["complete"]) == (2, False)
    assert statuses(result.json)[analyzer] == status
    assert said in result.words


def test_missing_analyzers_say_how_to_install_them(advisor, monkeypatch):
    write({"a.py": "", "a.ts": ""})
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sysconfig, "get_path", lambda name: "")
    result = advisor("scan")
    assert result.code == 2
    for phrase in ("nothing was checked", "pip install ruff", "pip install mypy", "-D typescript"):
        assert phrase in result.words


def test_one_failure_does_not_hide_the_other_analyzers_findings(advisor):
    write({"ruff.toml": RUFF, "a.py": "import os\n"})
    script(".venv/bin/mypy", "exit 2")
    result = advisor("scan")
    assert result.code == 0
    assert "incomplete, with 1 finding so far" in result.words
    assert "mypy failed. .venv/bin/mypy ended with exit code 2" in result.words


def test_broken_ruff_settings_are_quoted(advisor):
    ruff_project({"a.py": "", "ruff.toml": "no-such-key = 1\n"})
    result = advisor("scan")
    assert result.code == 2
    assert "no-such-key" in result.words


def test_installed_and_ignored_files_are_no_source(advisor):
    git("init")
    write({".gitignore": "made.py\n", "made.py": "", "node_modules/x/a.ts": "", "dist/a.ts": ""})
    result = advisor("scan")
    assert result.code == 2
    assert "no Python or TypeScript source" in result.words


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["nowhere"], "does not exist"),
        (["--max-cost", "1"], "Add --fix"),
        (["--fix", "--max-cost", "inf"], "not a number"),
        (["--timeout", "0"], "--timeout"),
    ],
)
def test_a_wrong_call(advisor, arguments, said):
    result = advisor("scan", *arguments)
    assert result.code == 2
    assert said in result.words
