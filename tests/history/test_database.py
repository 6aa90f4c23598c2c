"""The database under crowding, crashes, damage and other releases."""

import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from advisor.history.database import VERSION, database_path
from tests.support.needs import ROOT
from tests.support.transcripts import session

# Batches so small that even a few files go to the worker pool.
POOLED = """
import multiprocessing, os, sys
from advisor.cli.app import main
from advisor.history import intake, rebuild
multiprocessing.set_start_method(sys.argv[1])
intake.BATCH = rebuild.BATCH = 1
os.sched_getaffinity = lambda _: {0, 1}
sys.exit(main(["usage", "--json"]))
"""
# Dies just before the database's Nth statement.
DOOMED = """
import itertools, os, signal, sys
from advisor.cli.app import main
from advisor.history import database
connect, counter = database._connect, itertools.count()
def doomed(path):
    db = connect(path)
    db.set_trace_callback(
        lambda _: next(counter) == int(sys.argv[1]) and os.kill(os.getpid(), signal.SIGKILL)
    )
    return db
database._connect = doomed
main(["usage"])
print(next(counter), file=sys.stderr)
"""


def start(script, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def set_aside():
    return list(database_path().parent.glob("*.damaged-*[0-9]"))


@pytest.fixture
def truth(advisor, claude_dir):
    for _ in range(6):
        session(claude_dir).run("tester")
    return advisor("usage", "--no-history", "--json").json["total"]


def test_no_history_stores_nothing(truth):
    assert truth["requests"] == 24
    assert not database_path().parent.exists()


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_four_runs_at_once_agree(advisor, truth, method):
    runs = [start(POOLED, method) for _ in range(4)]
    for out, err in [run.communicate() for run in runs]:
        assert json.loads(out)["total"] == truth
        assert b"cannot be used" not in err and b"Traceback" not in err
    assert advisor("history", "--json").json["total"]["transcripts"] == 12
    assert not set_aside()


def test_spawned_workers_do_the_work_themselves():
    script = (
        "import multiprocessing, os; from advisor.meter.pool import in_parallel;"
        "multiprocessing.set_start_method('spawn'); os.sched_getaffinity = lambda _: {0, 1};"
        "print(os.getpid(), *[pid for _, pid in in_parallel(os.readlink, ['/proc/self'] * 8)])"
    )
    if sys.platform != "linux":
        pytest.skip("needs /proc")
    parent, *workers = start(script).communicate()[0].split()
    assert len(workers) == 8
    assert parent not in workers


@pytest.mark.parametrize("filled", [False, True], ids=["first run", "update"])
def test_a_kill_between_any_two_statements_loses_nothing(advisor, claude_dir, home, truth, filled):
    folder, saved = database_path().parent, home / "saved"
    folder.mkdir()
    if filled:
        advisor("usage")
        shutil.rmtree(claude_dir / "projects")
        session(claude_dir).run("tester")
    shutil.copytree(folder, saved)
    statements = int(start(DOOMED, -1).communicate()[1])
    right = advisor("usage", "--json").json["total"]
    assert right["requests"] == truth["requests"] + 4 * filled
    for moment in sorted(random.Random(1).sample(range(statements), 10)):
        shutil.rmtree(folder)
        shutil.copytree(saved, folder)
        doomed = start(DOOMED, moment)
        doomed.communicate()
        assert doomed.returncode == -signal.SIGKILL
        after = advisor("usage", "--json")
        assert (after.json["total"], after.err) == (right, "")


def test_a_kill_among_busy_workers_leaves_no_lock(advisor, claude_dir, truth):
    run = start(POOLED, "fork")
    while run.poll() is None and not os.path.exists(f"{database_path()}-wal"):  # noqa: PTH110
        time.sleep(0.001)
    time.sleep(0.02)
    run.kill()
    run.communicate()  # returns only once the workers, which share its pipes, are gone too
    assert advisor("usage", "--json").json["total"] == truth
    assert not set_aside()


def edit(*statements):
    with closing(sqlite3.connect(database_path())) as db, db:
        for statement in statements:
            db.execute(statement)


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda path: path.write_bytes(b"not a database" * 99), id="overwritten"),
        pytest.param(lambda path: path.write_bytes(path.read_bytes()[:5_000]), id="cut short"),
        pytest.param(lambda _: edit("DROP TABLE clusters"), id="table lost"),
        pytest.param(lambda _: edit("UPDATE clusters SET runs = x'0000000090'"), id="value"),
    ],
)
def test_a_damaged_database_is_set_aside(advisor, truth, damage):
    advisor("usage")
    damage(database_path())
    damaged = database_path().read_bytes()
    result = advisor("usage", "--json")
    assert result.json["total"] == truth
    assert "set aside" in result.words
    assert [path.read_bytes() for path in set_aside()] == [damaged]
    assert advisor("usage").err == ""


@pytest.mark.parametrize("command", [["usage"], ["history", "--forget", "--all"]])
def test_a_newer_database_is_refused_untouched(advisor, truth, command):
    advisor("usage")
    edit(f"PRAGMA user_version = {VERSION + 1}")
    before = database_path().read_bytes()
    result = advisor(*command)
    assert (result.code, "newer release" in result.words) == (2, True)
    assert database_path().read_bytes() == before
    assert advisor("usage", "--no-history", "--json").json["total"] == truth


def test_an_unwritable_home_falls_back_with_a_note(advisor, truth, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("ADVISOR_HOME", str(home / "file" / "advisor"))
    result = advisor("usage", "--json")
    assert (result.code, result.json["total"]) == (0, truth)
    assert "nothing is stored" in result.words


@pytest.mark.parametrize("remade", [False, True], ids=["stored runs", "from the digests"])
def test_a_version_1_database_opens_whole(advisor, claude_dir, remade):
    """The fixture is never written again: it stands for what that release left with its users."""
    fixture = ROOT / "fixtures" / "history"
    database_path().parent.mkdir()
    shutil.copy(fixture / "version-1.sqlite3", database_path())
    # Its transcripts are gone, and its Claude folder is put where this test's is.
    here = f"CAST('{claude_dir}' AS BLOB)"
    views = f"UPDATE views SET name = CAST(x'3100' || {here} AS BLOB)"
    edit(f"UPDATE files SET folder = {here}", "DELETE FROM views" if remade else views)
    if remade:
        edit("DELETE FROM clusters", "DELETE FROM requests")
    for by, rows in json.loads((fixture / "version-1.json").read_text()).items():
        result = advisor("usage", "--all", "--json", "--by", by)
        found = {row["key"]: row for row in result.json["rows"]}
        assert {key: {k: found[key][k] for k in rows[key]} for key in found} == rows
        assert result.err == ""
