"""`advisor history`"""

import shutil

import pytest

from advisor.history.database import database_path
from tests.support.transcripts import days_ago, session


@pytest.fixture
def remembered(advisor, claude_dir):
    """Two sessions that only the history still has."""
    session(claude_dir, id="old-1", cwd="/home/dev/hush", at=days_ago(400)).run("whisperer")
    session(claude_dir, id="new-1", cwd="/home/dev/shop").run("tester")
    advisor("usage")
    shutil.rmtree(claude_dir / "projects")


def sessions(advisor):
    return {row["key"] for row in advisor("usage", "--all", "--by=session", "--json").json["rows"]}


def test_it_shows_what_is_stored(advisor, remembered):
    shown = advisor("history")
    assert "2 sessions from 4 transcripts, 4 of them gone" in shown.words
    assert max(map(len, shown.out.splitlines())) <= 80
    [folder] = advisor("history", "--json").json["folders"]
    assert [row["key"] for row in folder["projects"]] == ["/home/dev/hush", "/home/dev/shop"]


@pytest.mark.parametrize(
    "choice", [["--project", "hush"], ["--session", "old"], ["--older-than", 365]]
)
def test_a_forgotten_session_leaves_no_trace(advisor, remembered, choice):
    assert "Forgot 1 session" in advisor("history", "--forget", *choice).words
    kept = b"".join(path.read_bytes() for path in database_path().parent.iterdir())
    assert b"tester" in kept
    assert b"hush" not in kept and b"whisperer" not in kept
    assert sessions(advisor) == {"new-1"}


def test_everything_can_be_forgotten(advisor, remembered):
    advisor("history", "--forget", "--all")
    assert sessions(advisor) == set()


@pytest.mark.parametrize(
    "flags", [[], ["--project", "hus"], ["--session", ""], ["--all", "--session", "old"]]
)
def test_a_slip_forgets_nothing(advisor, remembered, flags):
    assert advisor("history", "--forget", *flags).code == 2
    assert sessions(advisor) == {"old-1", "new-1"}


def test_a_transcript_on_disk_comes_back_and_that_is_said(advisor, claude_dir):
    session(claude_dir, id="s").turn()
    advisor("usage")
    assert "Still on disk" in advisor("history", "--forget", "--all").words
    assert sessions(advisor) == {"s"}


def test_looking_makes_no_database(advisor):
    assert "Nothing is stored" in advisor("history").words
    assert not database_path().exists()
