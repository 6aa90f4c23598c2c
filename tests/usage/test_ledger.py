import csv
import io
import json
import random
import shutil

import pytest

from tests.support.transcripts import HAIKU, OPUS, SONNET, call, days_ago, session

COUNTS = ("requests", "input", "output", "cache_read", "cache_write_5m", "cache_write_1h")
GROUPINGS = ("agent", "model", "day", "session", "project", "tool")


def keys(result):
    return {row["key"]: row["requests"] for row in result.json["rows"]}


def test_each_agent_has_a_row_with_its_runs(advisor, claude_dir):
    main = session(claude_dir)
    for agent in ("reviewer", "reviewer", "tester"):
        main.run(agent, turns=2)
    report = advisor("usage", "--json").json
    assert {row["key"]: row["runs"] for row in report["rows"]} == {
        "reviewer": 2,
        "tester": 1,
        "(main)": 1,
    }
    assert report["total"]["cost_usd"] == pytest.approx(9 * (100 * 5 + 50 * 25) / 1e6)
    assert [report["files"][name] for name in ("found", "read", "bad_lines")] == [4, 4, 0]


@pytest.mark.parametrize("seed", range(3))
def test_rows_add_up_to_one_total_however_they_are_cut(advisor, claude_dir, seed):
    rng = random.Random(seed)
    for number in range(4):
        main = session(claude_dir, cwd=f"/srv/p{number % 2}", at=days_ago(rng.uniform(5, 9)))
        for thread in (main, main.spawn("a"), main.spawn("b")):
            for _ in range(rng.randint(1, 6)):
                thread.wait(rng.choice([1, 20_000])).turn(
                    *rng.choices(["Read", "Bash", "Edit"], k=rng.randint(0, 4)),
                    model=rng.choice([OPUS, "claude-haiku-5-5", "claude-opus-99"]),
                    **{name: rng.randint(1, 45_000) for name in COUNTS[1:]},
                )
    narrowed = rng.choice([[], ["--model", "haiku"]])
    total = advisor("usage", "--json", *narrowed).json["total"]
    for by in GROUPINGS:
        report = advisor("usage", "--json", "--by", by, "--top", 3, *narrowed).json
        assert report["total"] == pytest.approx(total)
        for name in COUNTS:
            assert sum(row[name] for row in report["rows"]) == total[name], (by, name)
        cost = sum(row["cost_usd"] or 0 for row in report["rows"])
        assert cost == pytest.approx(total["cost_usd"], abs=1e-7), by


def test_one_model_is_one_row_however_it_is_spelled(advisor, claude_dir):
    main = session(claude_dir)
    for model in (
        HAIKU,
        "us.anthropic.claude-haiku-4-5-20251001-v1:0",
        "claude-haiku-4-5@20251001",
    ):
        main.turn(model=model)
    assert keys(advisor("usage", "--by", "model", "--json")) == {"claude-haiku-4-5": 3}


@pytest.mark.parametrize(
    ("zone", "days"),
    [
        ("UTC", {"2026-03-01": 1, "2026-03-02": 1}),
        ("Asia/Tokyo", {"2026-03-02": 2}),
        ("-05:00", {"2026-03-01": 2}),
    ],
)
def test_a_run_is_split_at_the_zones_midnight(advisor, claude_dir, zone, days):
    session(claude_dir, at="2026-03-01T23:50").turn().wait(1200).turn()
    flags = ("usage", "--by", "day", "--json", f"--timezone={zone}")
    assert keys(advisor(*flags, "--all")) == days
    days.pop("2026-03-01", None)
    assert keys(advisor(*flags, "--since", "2026-03-02")) == days


def test_a_request_is_shared_among_its_calls_and_the_method_is_stated(advisor, claude_dir):
    session(claude_dir).turn("Read", "Read", "Bash", input=300).turn(input=7)
    result = advisor("usage", "--by", "tool", "--json")
    shares = {row["key"]: (row["calls"], row["input"]) for row in result.json["rows"]}
    assert shares == {"Read": (2, 200), "Bash": (1, 100), "(no tool)": (0, 7)}
    assert "allocation" in advisor("usage", "--by", "tool").words


@pytest.mark.parametrize(
    ("flags", "requests"),
    [
        (["--project", "/srv/shop"], 5),
        (["--project", "shop"], 4),
        (["--project", "/srv/shop-two", "--project", "/srv/shop/api"], 2),
        (["--agent", "Reviewer"], 2),
        (["--agent", "main"], 4),
        (["--model", "sonnet"], 2),
        (["--model", "opus-4-7"], 4),
        (["--model", "sonnet", "--agent", "main"], 0),
    ],
)
def test_filters(advisor, claude_dir, flags, requests):
    session(claude_dir, cwd="/srv/shop").run("reviewer", turns=2, model=SONNET)
    for folder in ("/srv/shop/api", "/srv/shop/.claude/worktrees/fix", "/srv/shop-two"):
        session(claude_dir, cwd=folder).turn()
    assert advisor("usage", "--json", *flags).json["total"]["requests"] == requests


def test_a_mistyped_filter_says_so_and_passes_no_budget(advisor, claude_dir):
    session(claude_dir).run("reviewer")
    result = advisor("usage", "--agent", "reviwer", "--budget", 5)
    assert "Did you mean `reviewer`?" in result.words
    assert result.code == 1


def test_the_same_logs_in_two_folders_count_once(advisor, claude_dir, home):
    session(claude_dir).run("reviewer")
    shutil.copytree(claude_dir, home / "laptop")
    session(home / "laptop").turn()
    both = advisor("usage", "--json", "--claude-dir", claude_dir, "--claude-dir", home / "laptop")
    assert keys(both) == {"reviewer": 3, "(main)": 2}


def test_the_tree_nests_runs_under_their_parents(advisor, claude_dir):
    main = session(claude_dir)
    lead = main.spawn("lead")
    lead.run("helper")
    lead.finish()
    [row] = advisor("usage", "--tree", "--json").json["rows"]
    [top] = row["threads"]
    [child] = top["children"]
    assert (top["agent"], child["agent"], child["children"][0]["agent"]) == (
        "(main)",
        "lead",
        "helper",
    )
    assert "\n      helper " in advisor("usage", "--tree").out
    table = list(csv.DictReader(io.StringIO(advisor("usage", "--tree", "--format", "csv").out)))
    assert sum(int(line["requests"]) for line in table) == row["requests"] == 5
    [orphan] = advisor("usage", "--tree", "--json", "--agent", "helper").json["rows"][0]["threads"]
    assert orphan["agent"] == "helper"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "007", "a;=1"])
def test_csv_cells_stay_text(advisor, claude_dir, name):
    session(claude_dir).turn(call(name))
    [row] = csv.DictReader(io.StringIO(advisor("usage", "--by", "tool", "--format", "csv").out))
    assert row["key"] == (f"'{name}" if ";" not in name else "a;'=1")


@pytest.mark.parametrize("form", ["text", "md"])
def test_names_from_logs_stay_text(advisor, claude_dir, form):
    session(claude_dir).run("a|<b>\x1b[2J")
    out = advisor("usage", "--format", form).out
    assert "\x1b" not in out
    assert (r"a\|\<b\>" if form == "md" else "a|<b>") in out


@pytest.mark.parametrize("form", ["text", "md", "json", "csv"])
def test_anonymize_hides_names_in_every_view(advisor, home, form):
    main = session(home / "acme logs", cwd="/srv/acme/shop")
    main.run("acme-agent", tools=["mcp__acme__deploy"], model="acme-large")
    views = [*(["--by", by] for by in GROUPINGS), ["--tree"], ["--summary"]]
    views += [["--agent", "acme-agent"], ["--agent", "acme-agnet"], ["--project", "/srv/acme"]]
    flags = ("usage", "--anonymize", "--format", form, "--claude-dir")
    for view in views:
        result = advisor(*flags, home / "acme logs", *view)
        assert result.code == 0
        assert "acme" not in result.words, view
    (home / "empty acme").mkdir()
    assert "acme" not in advisor(*flags, home / "empty acme").words


def test_a_stand_in_works_as_a_filter(advisor, claude_dir):
    session(claude_dir).run("reviewer")
    [hidden] = set(keys(advisor("usage", "--json", "--anonymize"))) - {"(main)"}
    assert keys(advisor("usage", "--json", "--agent", hidden)) == {"reviewer": 3}


def test_an_unpriced_model_is_never_free(advisor, claude_dir):
    session(claude_dir).turn().turn(model="claude-opus-99")
    words = advisor("usage", "--by", "model").words
    assert "Total: at least $0.0018 (1 model unpriced)" in words
    assert "no price" in words
    assert "$0.00 " not in words


def test_compaction_calls_stand_beside_the_total(advisor, shared):
    folder = shared / "claude-code/recorded/2.1.358-unlogged"
    flags = ("usage", "--all", "--claude-dir", next(folder.rglob("projects")).parent)
    report = advisor(*flags, "--json").json
    assert report["compactions"]["requests"] > 0
    assert "Beside the total" in advisor(*flags).words
    assert advisor(*flags, "--budget", report["total"]["cost_usd"] + 1e-6).code == 1


def test_the_summary_fits_a_screen(advisor, claude_dir):
    for day in range(1, 29):
        main = session(claude_dir, at=days_ago(day))
        main.run(f"agent-{day}", turns=1, input=0, output=400_000, cache_read=900)
    result = advisor("usage", "--summary", "--plan", "max5")
    lines = result.out.splitlines()
    assert len(lines) <= 25
    assert max(map(len, lines)) <= 80
    assert "Cache hit rate: 90.0%" in result.out
    assert (
        "$100.00 for 30 days at $100.00 a month. The list-price value is 2.8 times" in result.words
    )
    week = advisor("usage", "--summary", "--monthly-price", 60, "--days", 7, "--json").json
    assert week["subscription"]["price_usd"] == 14


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--timezone", "Europe/Berln"], "Did you mean `Europe/Berlin`?"),
        (["--timezone", "../x"], "not a time zone"),
        (["--plan", "gold"], "pro, max5, max20"),
        (["--plan", "nan"], "not a plan"),
        (["--budget", "inf"], "not an amount"),
        (["--tree", "--by", "day"], "view by session"),
        (["--watch", "--interval", "0"], "--interval"),
    ],
)
def test_a_wrong_call_names_its_cause(advisor, flags, words):
    result = advisor("usage", *flags)
    assert (result.code, result.out) == (2, "")
    assert words in result.words


@pytest.mark.parametrize("view", [[], ["--summary", "--plan", "pro"], ["--tree"]])
def test_an_empty_window_says_how_to_widen_it(advisor, claude_dir, view):
    session(claude_dir, at=days_ago(90)).turn()
    assert "--all" in advisor("usage", *view).words


def test_watch_prints_each_change_once(advisor, claude_dir, monkeypatch):
    main = session(claude_dir).turn()
    steps = iter([lambda: None, main.turn])

    def sleep(_):
        if (step := next(steps, None)) is None:
            raise KeyboardInterrupt
        step()

    monkeypatch.setattr("advisor.usage.show.time.sleep", sleep)
    result = advisor("usage", "--watch", "--json")
    assert result.code == 0
    assert [json.loads(line)["total"]["requests"] for line in result.out.splitlines()] == [1, 2]
