import pytest

from tests.support.transcripts import session

FLOORS = {
    "an unpriced model": lambda main: main.turn(model="claude-opus-99"),
    "a lost output count": lambda main: main.spawn("a").turn(stop_reason=None, output=1),
    "a bad line": lambda main: main.append(b'{"type": "assistant", "message": {"usa\n'),
}


@pytest.fixture
def five_dollars(claude_dir):
    main = session(claude_dir, client="2.1.150")
    return main.turn(input=0, output=200_000)


@pytest.mark.parametrize(
    ("limit", "code", "status"), [(0, 1, "over"), (4.99, 1, "over"), (5, 0, "under")]
)
def test_an_exact_total_is_over_or_under(advisor, five_dollars, limit, code, status):
    result = advisor("usage", "--json", "--budget", limit)
    assert (result.code, result.json["budget"]["status"]) == (code, status)


@pytest.mark.parametrize("cause", FLOORS)
def test_a_floor_can_be_over_but_never_under(advisor, five_dollars, cause):
    FLOORS[cause](five_dollars)
    doubtful = advisor("usage", "--budget", 100)
    assert doubtful.code == 1
    assert "may be exceeded: at least $5.0" in doubtful.words
    assert "under" not in doubtful.words.lower()
    assert advisor("usage", "--budget", 100, "--accept-floor").code == 0
    over = advisor("usage", "--budget", 1, "--accept-floor")
    assert over.code == 1
    assert "Over the budget of $1.00 by at least $4.0" in over.words


def test_no_logs_prove_nothing(advisor):
    assert advisor("usage", "--json", "--budget", 1).json["budget"]["status"] == "unknown"


def test_watch_stops_once_it_is_over(advisor, five_dollars):
    assert advisor("usage", "--watch", "--budget", 1).code == 1
