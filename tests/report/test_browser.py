"""The page in headless Chromium."""

import json
import re

import pytest
from playwright.sync_api import sync_playwright

from fixtures.rule_cases import write_case
from tests.support.needs import ROOT, program
from tests.support.plans import LIGHT, write_agent, write_runs

DEMO = ["--claude-dir", ROOT / "fixtures" / "demo", "--all"]
HOSTILE = [
    "<script>document.title='run'</script>",
    '"><img src=x onerror=alert(1)>',
    "</pre></style>`<u>`{{7*7}}",
    "w" * 150,
]


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    home = tmp_path_factory.mktemp("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program("chromium"), env={"HOME": str(home), "PATH": "/usr/bin:/bin"}
        )


@pytest.fixture
def open_report(advisor, browser, home):
    """Write the page and open it with every fold undone. Any request but its own fails the test."""
    page, file, seen = browser.new_page(), home / "report.html", []
    page.on("request", lambda request: seen.append(request.url))
    # A load that the page's policy blocks shows only here.
    page.on("console", lambda message: seen.append(message.text))

    def run(*flags):
        assert advisor("report", "-o", file, *flags).code == 0
        page.goto(file.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        return page

    yield run
    page.close()
    assert set(seen) == {file.as_uri()}


def overflow(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    return page.evaluate("document.documentElement.scrollWidth") - width


def brightness(page, style):
    colour = page.evaluate(f"getComputedStyle(document.body).{style}")
    return sum(map(int, re.findall(r"\d+", colour))) / 3


def test_the_page_agrees_with_the_commands(advisor, open_report):
    page = open_report(*DEMO)
    plan = advisor("suggest-routing", "--json", *DEMO).json
    assert f"${plan['total']['cost_usd']:.2f}" in page.inner_text(".tiles")
    for verdict in ("downgrade", "trial", "keep", "guarded"):
        names = [agent["name"] for agent in plan["agents"] if agent["verdict"] == verdict]
        assert page.locator(f"#plan .{verdict} h4").all_inner_texts() == names
    days = advisor("usage", "--by", "day", "--json", *DEMO).json["rows"]
    titles = page.eval_on_selector_all(".columns div", "all => all.map(one => one.title)")
    assert titles == [f"{day['key']}: ${day['cost_usd']:.2f}" for day in days]
    [finder] = [agent for agent in plan["agents"] if agent["name"] == "file-finder"]
    now, row = finder["usage"]["cost_usd"], page.inner_text(".costs tr:has-text('file-finder')")
    figures = [now, now - finder["saving_usd"]["high"], now - finder["saving_usd"]["low"]]
    assert re.findall(r"\$([\d.]+)", row) == [f"{figure:.2f}" for figure in figures]
    assert page.locator(".diff .added").first.inner_text().strip() == "+model: haiku"
    findings = advisor("check", "--json", *DEMO).json["findings"]
    assert set(page.locator("#findings h3 code").all_inner_texts()) == {f["code"] for f in findings}


def test_the_comparison_of_verify_is_shown(advisor, open_report):
    [change] = advisor("verify", "--json", *DEMO).json["changes"]
    shown = open_report(*DEMO).inner_text("#verify article")
    for part in (change["agent"], change["verdict"], "Cost per run", "Tool errors"):
        assert part in shown


def test_light_dark_and_phone(open_report):
    page = open_report(*DEMO)
    assert brightness(page, "backgroundColor") > 220 > 50 > brightness(page, "color")
    page.emulate_media(color_scheme="dark")
    assert brightness(page, "color") > 220 > 50 > brightness(page, "backgroundColor")
    assert [overflow(page, width) for width in (320, 390, 768, 1280)] == [0] * 4


def test_hostile_names_stay_text(open_report, claude_dir):
    for number, name in enumerate(HOSTILE):
        write_agent(claude_dir, json.dumps(name), f"{LIGHT} <u>x</u>", file=f"<u>{number}.md")
        write_runs(claude_dir, name, 10, tools=["<u>tool"])
        write_runs(claude_dir, f"{name}!", 1, on="<u>model")
        write_case("LOOP_DEATH", claude_dir, agent=f"{name}?")
    page = open_report("--all")
    assert page.locator("script, img, u, body style").count() == 0
    assert set(HOSTILE) <= set(page.locator("#plan h4").all_inner_texts())
    for name in HOSTILE:
        assert name in page.inner_text("#findings")
        assert name in "".join(page.locator(".diff").all_inner_texts())
    assert overflow(page, 320) == 0


def test_a_real_set_fits_a_phone(open_report, shared):
    page = open_report("--claude-dir", shared / "transcripts" / "claude-code-log", "--all")
    assert "at least $" in page.inner_text(".tiles")
    assert overflow(page, 320) == 0
