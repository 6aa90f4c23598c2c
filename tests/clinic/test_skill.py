"""`advisor skill`."""

import re
import shlex

from tests.clinic.projects import ruff_project, write
from tests.support.hostlab import CLIENTS, run_client


def test_the_real_client_loads_it(advisor, home, project):
    write({".claude/skills/advisor-scan/SKILL.md": advisor("skill").raw})
    calls = [{"name": "Skill", "input": {"skill": name}} for name in ("advisor-scan", "absent")]
    report = run_client(CLIENTS[-1], home, project, steps=[{"tools": calls}])
    [refused] = report["tool_errors"]
    assert "absent" in refused["error"]
    [transcript] = home.glob(".claude/projects/*/*.jsonl")
    assert "# Scan before you fix" in transcript.read_text()


def test_its_commands_run_and_its_keys_exist(advisor):
    ruff_project({"a.py": "import os\nprint(gone)\n"})
    skill = advisor("skill").out
    commands = re.findall(r"[Rr]un `advisor (scan \. [^`|]+)", skill)
    report, patch = (advisor(*shlex.split(command)) for command in commands)
    assert "-import os" in patch.out
    assert set(re.findall(r"`advice\.(\w+)`", skill)) == set(report.json["advice"])
