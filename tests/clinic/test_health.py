"""The health record and its trend."""

import json
from pathlib import Path

from tests.clinic.projects import ruff_project, script, write


def test_the_trend_and_an_append_only_history(advisor, home):
    ruff_project({"a.py": "import os\nimport re\n"})
    assert "first scan on record" in advisor("scan").words
    [history] = home.glob(".advisor-home/clinic/shop-*/history.jsonl")
    first = history.read_bytes()
    write({"a.py": "import re\nimport sys\nimport json\n"})
    assert "2 -> 3 findings. Since the last: 2 new, 1 gone." in advisor("scan").words
    assert history.read_bytes().startswith(first)
    assert json.loads(first)["schema"] == 1
    assert json.loads(history.with_name("profile.json").read_bytes())["stack"] == ["Python"]


def test_a_failed_analyzer_is_no_improvement(advisor):
    ruff_project({"a.py": "import os\n"})
    advisor("scan")
    write({"a.ts": ""})
    script("node_modules/.bin/tsc", "exit 3")
    trend = advisor("scan", "--json").json["trend"]
    assert (trend["scans"], len(trend["history"]), trend["gone"]) == (2, 1, None)


def test_a_damaged_record_is_passed_over(advisor):
    ruff_project({"a.py": "import os\n"})
    folder = Path(advisor("scan", "--json").json["trend"]["folder"])
    with (folder / "history.jsonl").open("ab") as history:
        history.write(b'{"at": "\xff')
    (folder / "profile.json").write_bytes(b"[")
    assert advisor("scan", "--json").json["trend"]["new"] is None
    assert "1 -> 1 -> 1 findings" in advisor("scan").words


def test_no_history_stores_nothing(advisor, home):
    ruff_project({"a.py": ""})
    assert advisor("scan", "--json", "--no-history").json["trend"] is None
    assert not (home / ".advisor-home").exists()


def test_a_record_that_cannot_be_written_does_not_stop_the_scan(advisor, home):
    ruff_project({"a.py": ""})
    (home / ".advisor-home").touch()
    result = advisor("scan")
    assert result.code == 0
    assert "no findings" in result.words
    assert "was not recorded" in result.words


def test_a_finding_on_an_edited_line_is_not_new(advisor):
    ruff_project({"a.py": "print(f'a', gone)\n"})
    advisor("scan")
    write({"a.py": "print('a', gone)\n"})
    assert "0 new, 1 gone" in advisor("scan").words
