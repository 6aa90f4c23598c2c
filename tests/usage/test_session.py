import pytest

from advisor.errors import AdvisorError
from advisor.meter.logs import read_logs
from advisor.places import locate
from advisor.prices.table import load_prices
from advisor.usage.session import explain_session, find_session
from advisor.window import choose_window
from tests.support.transcripts import SONNET, call, days_ago, session


def logs():
    return read_logs(locate(), choose_window())


def test_a_prefix_must_name_one_session(claude_dir):
    for name in ("abc1", "abc12", "abd"):
        session(claude_dir, id=name, at=days_ago(90)).turn()
    assert [find_session(logs(), p) for p in ("ABD", "abc1", "x", "")] == [
        "abd",
        "abc1",
        None,
        None,
    ]
    with pytest.raises(AdvisorError, match=r"(?s)3 sessions.*abc12"):
        find_session(logs(), "ab")
    with pytest.raises(AdvisorError, match="--by session"):
        explain_session(logs(), load_prices(), "x")


REWRITE = {"cache_write_5m": 90_000}


@pytest.mark.parametrize(
    ("then", "words"),
    [
        (lambda main: main.wait(1800).turn(**REWRITE), "expired after a pause of 30 minutes"),
        (lambda main: main.turn(**REWRITE), "the cache was missed"),
        (lambda main: main.compact().turn(**REWRITE), "just been compacted"),
        (lambda main: main.turn(model=SONNET, cache_write_1h=90_000), "the model changed"),
        (lambda main: main.turn(cache_read=60_000, **REWRITE), "returned about 300K characters"),
        (
            lambda main: main.turn("Write", output=30_000),
            "30K tokens of output, with calls of Write",
        ),
        (lambda main: main.turn(cache_read=900_000), "reading 900K tokens"),
        (lambda main: main.turn(input=90_000), "input that were not cached"),
        (lambda main: main.spawn("helper").turn(**REWRITE), "thread's first turn"),
    ],
)
def test_the_dearest_turn_comes_first_with_its_cause(claude_dir, then, words):
    main = session(claude_dir, id="abc", at=days_ago(90))
    then(main.turn(call("Read", file_path="log", result="x" * 300_000), cache_write_5m=60_000))
    story = explain_session(logs(), load_prices(), "a")
    assert words in story.as_json()["turns"][0]["causes"][0]
    assert words in " ".join(story.text().split())
