"""`--anonymize` leaves no private name anywhere in the page's source."""

import json
import re

import pytest

from fixtures.rule_cases import WARM, shell
from tests.support.agent_files import agent_text, write
from tests.support.needs import ROOT
from tests.support.plans import HAIKU, LIGHT, OPUS, PAYMENT, write_agent, write_runs
from tests.support.transcripts import call, days_ago, session


@pytest.fixture
def private(home):
    """A set-up in which every private name holds `zqx`. Gives the flags that read it."""
    folder, project = home / "zqx config", home / "zqx project"
    here = {"cwd": project, "at": days_ago(3)}
    later = here | {"at": days_ago(1)}
    write_agent(project / ".claude", "zqx-finder", f"{LIGHT} For zqx.")
    write_agent(folder, "zqx-finder")
    write_runs(folder, "zqx-finder", start=here, tools=["mcp__zqx__search"])
    write_agent(folder, "zqx-lister", model=None)
    write_agent(folder, "zqx-clerk", f"{PAYMENT} For zqx.")
    write_agent(folder, "zqx-gateway", model="zqx-llm-large")
    write_agent(folder, "zqx-protected")
    write_agent(folder, "zqx-stuck", model="haiku")
    write(folder / "agents" / "zqx-broken.md", "\n" + agent_text("zqx-broken"))
    write(folder / "advisor.toml", '[guards]\nprotect = ["zqx-prot*"]\n')
    write(folder / "settings.json", json.dumps({"availableModels": ["opus", "zqx-llm-large"]}))
    write_runs(folder, "zqx-clerk", 12, start=here)
    write_runs(folder, "zqx-clerk", 12, on=HAIKU, start=later, errors=2)
    write_runs(folder, "zqx-stuck", 3, start=here)
    write_runs(folder, "zqx-gateway", 2, on="zqx-llm-large", start=here)
    write_runs(folder, "zqx-plugin:zqx-helper", 2, start=here)
    write_runs(folder, "zqx-stray", 2, start={"cwd": "/srv/zqx other/app"})
    lead = session(folder, id="zqx00000-1111", model=OPUS, **here).spawn("zqx-lead")
    lead.run("zqx-stray")
    for _ in range(30):
        lead.turn(call("mcp__zqx__poll", failed=True), shell("zqx", failed=True), **WARM)
    return ["--claude-dir", folder, "--project", project]


def test_no_private_name_is_left(advisor, private, home):
    plain = advisor("report", "-o", "-", *private).out
    for name in ("zqx-finder", "zqx project", "For zqx.", "mcp__zqx__poll", "zqx-llm-large"):
        assert name in plain
    page = advisor("report", "-o", "-", "--anonymize", *private).out
    assert re.findall(rf".{{0,60}}(?:zqx|{home.name}|/srv).{{0,30}}", page, re.IGNORECASE) == []
    for kept in ("+model: haiku", "Guard: payment.", "LOOP_DEATH", "revert", "20 runs"):
        assert kept in page


def test_the_demo_keeps_its_figures_and_loses_its_names(advisor):
    demo = ROOT / "fixtures" / "demo"
    flags = ["report", "-o", "-", "--claude-dir", demo, "--all"]
    plain, page = advisor(*flags).out, advisor(*flags, "--anonymize").out
    # One agent is named like a built-in guard, whose id is no secret.
    names = {path.stem for path in demo.glob("agents/*.md")} - {"reality-checker"}
    assert [name for name in (*names, "shop", "fixtures") if name in page] == []
    assert set(re.findall(r"\$[\d.]+\d", page)) == set(re.findall(r"\$[\d.]+\d", plain))
