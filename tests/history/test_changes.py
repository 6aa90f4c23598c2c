"""The history stays right whatever happens to the transcripts between two runs."""

import random
import shutil

import pytest

from advisor.history import intake
from tests.support.metering import everything, ledger, read, total
from tests.support.transcripts import call, session


def stored(*folders):
    return read(*folders, history=True)


def requests(*folders):
    return total(stored(*folders))["requests"]


@pytest.fixture
def starts(monkeypatch):
    """The offset at which each reading of a file began."""
    offsets, scan = [], intake.scan

    def spy(found, before):
        offsets.append(before.offset if before else 0)
        return scan(found, before)

    monkeypatch.setattr(intake, "scan", spy)
    return offsets


def test_only_new_bytes_are_read(claude_dir, starts):
    main, _ = session(claude_dir).turn(), session(claude_dir).turn()
    assert requests(claude_dir) == requests(claude_dir) == 2
    assert starts == [0, 0]
    size = main.path.stat().st_size
    main.turn()
    assert requests(claude_dir) == 3
    assert starts == [0, 0, size]


def test_a_half_written_line_counts_once_it_is_whole(claude_dir):
    path = session(claude_dir).turn().turn(output=777).path
    whole = path.read_bytes()
    path.write_bytes(whole[:-40])
    logs = stored(claude_dir)
    assert (total(logs)["requests"], logs.coverage.bad_lines) == (1, 1)
    with path.open("ab") as file:
        file.write(whole[-40:])
    logs = stored(claude_dir)
    assert (total(logs)["output"], logs.coverage.bad_lines) == (827, 0)


def grow_in_pieces(source, target, seed):
    """Write the folder again as a client would, a piece of one file at a time."""
    chance = random.Random(seed)
    left = {p.relative_to(source): p.read_bytes() for p in source.rglob("*") if p.is_file()}
    while left:
        name = chance.choice(sorted(left))
        cut = chance.randint(1, len(left[name]) * 3 // 2 + 1)
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        with (target / name).open("ab") as file:
            file.write(left[name][:cut])
        if not (rest := left.pop(name)[cut:]):
            continue
        left[name] = rest
        stored(target)


@pytest.mark.parametrize("seed", range(6))
def test_reading_in_pieces_gives_what_reading_at_once_does(home, seed):
    main = session(home / "whole").turn("Read", call("Bash", command="pytest", failed=True))
    lead = main.spawn("lead").turn("Grep")
    lead.run("worker", outcome="turn-limit")
    lead.turn().finish()
    main.compact().say("And now?").run("tester", errors=1, outcome="interrupted")
    grow_in_pieces(home / "whole", home / "grown", seed)
    assert everything(stored(home / "grown")) == everything(read(home / "whole"))


@pytest.mark.parametrize(
    "scenario", ["1.0.128-inline", "2.1.50-progress", "2.1.358-resume-fork", "2.1.358-unlogged"]
)
def test_so_it_does_for_real_clients(shared, home, scenario):
    source = shared / "claude-code" / "recorded" / scenario
    grow_in_pieces(source / "projects", home / "grown" / "projects", 0)
    assert everything(stored(home / "grown")) == everything(read(source))


def test_a_rewrite_of_the_same_size_is_noticed(claude_dir):
    path = session(claude_dir).turn(output=111).path
    stored(claude_dir)
    path.write_bytes(path.read_bytes().replace(b'tokens": 111', b'tokens": 999'))
    assert total(stored(claude_dir))["output"] == 999


@pytest.mark.parametrize("more", [0, 5], ids=["shorter", "longer"])
def test_requests_that_a_rewrite_drops_were_still_billed(claude_dir, more):
    main = session(claude_dir).turn().turn().turn()
    stored(claude_dir)
    main.path.write_bytes(main.path.read_bytes().splitlines(keepends=True)[-1])
    for _ in range(more):
        main.turn()
    logs = stored(claude_dir)
    assert (total(logs)["requests"], len(logs.runs)) == (3 + more, 1)
    assert "deleted or rewritten" in " ".join(logs.caveats())
    assert total(read(claude_dir))["requests"] == 1 + more


@pytest.mark.parametrize("more", [0, 1], ids=["as it was", "and continued"])
def test_a_moved_session_counts_once(claude_dir, more):
    main = session(claude_dir)
    main.run("tester")
    stored(claude_dir)
    main.path = main.path.parent.rename(claude_dir / "projects" / "-moved") / main.path.name
    for _ in range(more):
        main.turn()
    assert ledger(stored(claude_dir)) == ledger(read(claude_dir))


def test_deleted_transcripts_still_count(advisor, claude_dir):
    session(claude_dir).run("tester")
    before = everything(stored(claude_dir))
    shutil.rmtree(claude_dir / "projects")
    assert everything(stored(claude_dir)) == before
    assert "2 transcripts since deleted" in advisor("usage").words
    assert advisor("usage", "--no-history", "--json").json["total"]["requests"] == 0


def test_claude_folders_are_kept_apart_and_merge_without_doubles(home):
    session(home / "work").turn()
    shutil.copytree(home / "work", home / "laptop")
    session(home / "laptop").turn().turn()
    assert requests(home / "work", home / "laptop") == 3
    assert (requests(home / "work"), requests(home / "laptop")) == (1, 3)


def test_a_new_price_corrects_the_past(advisor, claude_dir):
    session(claude_dir, model="claude-opus-99").turn(input=1_000_000, output=0)
    assert advisor("usage", "--json").json["total"]["cost_usd"] is None
    shutil.rmtree(claude_dir / "projects")
    rates = "input = 7\noutput = 9\ncache_read = 1\ncache_write_5m = 8\ncache_write_1h = 9\n"
    (claude_dir / "advisor.toml").write_text(f'[prices."claude-opus-99"]\n{rates}')
    assert advisor("usage", "--json").json["total"]["cost_usd"] == 7


def test_no_text_is_stored(advisor, claude_dir, home):
    main = session(claude_dir, prompt="SECRET prompt")
    main.turn(call("Bash", command="echo SECRET", result="SECRET output"), text="SECRET answer")
    main.turn(call("Write", file_path="SECRET.py", content="SECRET", failed=True, result="SECRET"))
    main.run("tester", prompt="SECRET task", meta={"description": "SECRET"})
    advisor("usage")
    kept = b"".join(path.read_bytes() for path in (home / ".advisor-home").iterdir())
    assert b"tester" in kept
    assert b"SECRET" not in kept
