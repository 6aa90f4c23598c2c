"""`advisor check` as a user calls it."""

import pytest

from fixtures.rule_cases import WARM, begin, shell, work, write_case
from tests.support.needs import ROOT
from tests.support.transcripts import days_ago, session


def loop(thread, turns=30, **tokens):
    for _ in range(turns):
        thread.turn(shell("deploy status"), **WARM | tokens)
    return thread


def configure(claude_dir, text):
    (claude_dir / "advisor.toml").write_text(f"[check]\n{text}\n")


@pytest.mark.parametrize(("turns", "severity"), [(10, "low"), (30, "medium"), (100, "high")])
def test_money_sets_the_severity(check, claude_dir, turns, severity):
    loop(begin(claude_dir), turns)
    assert [found["severity"] for found in check("LOOP_DEATH")] == [severity]


@pytest.mark.parametrize(("level", "code"), [("high", 0), ("medium", 1), ("low", 1)])
def test_fail_on(advisor, claude_dir, level, code):
    loop(begin(claude_dir))
    result = advisor("check", "--all", "--fail-on", level)
    assert (result.code, "LOOP_DEATH" in result.out) == (code, True)


def test_category_chooses_the_rules_and_the_exit_code(advisor, check, claude_dir):
    write_case("LOOP_DEATH", claude_dir)
    write_case("CACHE_REBUILD", claude_dir)
    assert [f["code"] for f in check(None, "--category", "loops")] == ["LOOP_DEATH"]
    both = check(None, "--category", "loops", "--category", "cost")
    assert [f["code"] for f in both] == ["CACHE_REBUILD", "LOOP_DEATH"]
    assert advisor("check", "--all", "--category", "tools", "--fail-on", "low").code == 0
    assert advisor("check", "--category", "speed").code == 2


@pytest.mark.parametrize(
    ("setting", "severities"),
    [
        ("loop_turns = 31", []),
        ("loop_turns = 30", ["medium"]),
        ("high_usd = 1.5", ["high"]),
        ("medium_usd = 2", ["low"]),
        ('ignore = ["LOOP_DEATH"]', []),
    ],
)
def test_thresholds_come_from_advisor_toml(check, claude_dir, setting, severities):
    loop(begin(claude_dir))
    configure(claude_dir, setting)
    assert [found["severity"] for found in check("LOOP_DEATH")] == severities


@pytest.mark.parametrize(
    ("setting", "hint"),
    [
        ("loop_turn = 3", "loop_turns"),
        ('ignore = ["LOOP_DETH"]', "LOOP_DEATH"),
        ("mcp_share = 20", "mcp_share"),
        ("min_usd = 2", "min_usd"),
    ],
)
def test_a_wrong_setting_is_an_error(advisor, claude_dir, setting, hint):
    configure(claude_dir, setting)
    result = advisor("check")
    assert (result.code, hint in result.err) == (2, True)


@pytest.mark.parametrize("form", ["text", "md"])
def test_the_header_and_a_finding(advisor, claude_dir, form):
    run = loop(begin(claude_dir, agent="deployer"))
    words = advisor("check", "--all", "--format", form).words
    for part in (
        "1 session in all logs: $1.80.",
        "Findings: 0 high, 1 medium, 0 low.",
        "Possible saving: $1.65.",
        f"{run.session_id[:8]} deployer",
        "29 repeated an earlier call",
        "`maxTurns`",
    ):
        assert part in words


def test_text_folds_what_is_low_and_json_keeps_it(advisor, check, claude_dir):
    write_case("SYSPROMPT_BLOAT", claude_dir)
    [found] = check()
    assert (found["severity"], found["at_stake_usd"] > 1) == ("low", True)
    assert found["evidence"] not in advisor("check", "--all").words
    assert found["evidence"] in advisor("check", "--all", "--verbose").words


def test_repeats_are_grouped_with_the_costliest_first(advisor, check, claude_dir):
    threads = [loop(begin(claude_dir, hour), 20 + hour) for hour in range(7)]
    for _ in range(2):
        loop(threads[0].spawn("poller"), 8).finish()
    found = check("LOOP_DEATH")
    assert [f["session"] for f in found[:7]] == [t.session_id for t in reversed(threads)]
    assert (found[7]["agent"], found[7]["repeats"]) == ("poller", 2)
    words = advisor("check", "--all").words
    assert (words.count("LOOP_DEATH"), "and 3 more" in words) == (1, True)


def test_days_limit_the_window_but_a_named_session_is_found(advisor, claude_dir):
    old = loop(session(claude_dir, at=days_ago(40)).turn())
    loop(session(claude_dir, at=days_ago(2)).turn())
    counts = [advisor("check", "--json", *flags).json["sessions"] for flags in ([], ["--days", 50])]
    assert counts == [1, 2]
    only = advisor("check", old.session_id[:8], "--json").json
    assert {found["session"] for found in only["findings"]} == {old.session_id}
    assert "Use --all" in advisor("check", old.session_id, "--days", 3).words
    assert advisor("check", "zzzzzzzz").code == 2


def test_no_logs_and_clean_logs_read_differently(advisor, claude_dir):
    assert "Nothing to check" in advisor("check").out
    work(begin(claude_dir), 20)
    assert "No findings." in advisor("check", "--all").out


def test_an_unknown_price_is_not_zero(advisor, check, claude_dir):
    loop(begin(claude_dir, model="claude-zephyr-9"))
    [found] = check()
    assert (found["at_stake_usd"], found["saving_usd"]) == (None, None)
    assert (found["cost_bound"], found["severity"]) == ("unknown", "medium")
    assert "Possible saving: not known." in advisor("check", "--all").words


def test_lost_output_makes_the_money_a_floor(advisor, claude_dir):
    main = session(claude_dir, client="2.1.50").turn()
    loop(main, stop_reason=None, output=1)
    words = advisor("check").words
    assert "at least $1.36 at stake" in words
    assert "plus what was not priced or logged" in words


@pytest.mark.parametrize("form", ["text", "md", "json"])
def test_anonymize(advisor, claude_dir, form):
    write_case("DEAD_SUBAGENT", claude_dir)
    write_case("LOOP_DEATH", claude_dir)
    write_case("MCP_CHATTER", claude_dir)
    out = advisor("check", "--all", "-v", "--anonymize", "--format", form).out
    assert "MCP_CHATTER" in out
    assert [name for name in ("translator", "deployer", "tracker", "shop") if name in out] == []


def test_a_hostile_name_stays_text(advisor, claude_dir):
    loop(begin(claude_dir, agent="\x1b[2J|<img src=x>"))
    assert "\\x1b[2J" in advisor("check", "--all").out
    assert "\\|\\<img" in advisor("check", "--all", "--format", "md").out


def test_stored_records_give_the_same_findings_in_80_columns(advisor):
    demo = ["check", "--all", "-v", "--claude-dir", ROOT / "fixtures" / "demo"]
    direct, cold, warm = advisor(*demo, "--no-history"), advisor(*demo), advisor(*demo)
    assert direct.out == cold.out == warm.out
    assert max(map(len, warm.out.splitlines())) == 80
