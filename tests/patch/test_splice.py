import random
from pathlib import Path

import pytest

from advisor.agents.parse import parse_agent
from advisor.agents.records import Definition
from advisor.patch.splice import with_model
from advisor.patch.unified import FileEdit, file_diff, reads_back
from tests.support.agent_files import CASES, git, write
from tests.support.hostlab import run_client

TOP = "---\nname: a\ndescription: b\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("model: opus\n", "model: haiku\n"),
        ("model: 'opus'  # opus\n", "model: 'haiku'  # opus\n"),
        ('"model" :\t"opus"\r\n', '"model" :\t"haiku"\r\n'),
        ("model:\n  opus\n", "model:\n  haiku\n"),
        ("model: |\n  opus\n", "model: |\n  haiku\n"),
        ("model: # none\n", "model: haiku # none\n"),
        ("model:\n- opus\n", "model: haiku\n"),
        ("model: fable\nmodel: opus\n", "model: fable\nmodel: haiku\n"),
        ("x: &m opus\nmodel: *m\n", "x: &m opus\nmodel: haiku\n"),
        ("model: &m opus\nx: *m\n", "model: &m opus\nx: *m\nmodel: haiku\n"),
        ("x: a: b\nmodel: opus # swallowed\n", "x: a: b\nmodel: haiku\n"),
        ("x: |\n  model: opus\n", "x: |\n  model: opus\nmodel: haiku\n"),
        ("x: a --- b\n", "model: haiku\nx: a --- b\n"),
        ("x: y\r\n", "x: y\r\nmodel: haiku\r\n"),
    ],
)
def test_only_the_model_changes(before, after):
    assert with_model(f"{TOP}{before}---".encode(), "haiku") == f"{TOP}{after}---".encode()


def made_up_file(rng):
    entries = [
        rng.choice(["name: a", 'name: "a b"', "name:\tcafé"]),
        "description:"
        + rng.choice([" b", " b: c", " |\n  model: opus\n", " >+\n  b\n", " b --- c", " 'b\n  c'"]),
        *rng.sample(
            [
                *("tools: *", "tools:\n\t- Read", "tools:\n- Read", "tools: [Read,\n  Grep]"),
                *("# model: opus", "", "x:\n  model: opus", "Model: opus", "x: \udce9\x0c\u2028"),
                *("model: opus", "model: 'opus' # why", "model:", "model:\n  opus", "model: [a]"),
                *("model: opus # why", "model: &m opus\ny: *m", "model: !!str opus", "model: 4"),
                *('model: "op\\x75s"', "model: >-\n  opus", "model:\n  a: b", "model: ''"),
            ],
            rng.randint(0, 3),
        ),
    ]
    rng.shuffle(entries)
    block = "\n".join(entries)
    if rng.random() < 0.1:
        block = "  " + block.replace("\n", "\n  ")
    elif rng.random() < 0.1:
        block = "{name: a, description: b" + rng.choice(["}", ",}", ", model: opus}", ", model}"])
    end = rng.choice(["\n---", "\n---\n", "\n...\n---\n", "\n--- \n-- a\n++ b\r\\ c", "---\nHi"])
    text = rng.choice(["", "\ufeff"]) + f"---\n{block}{end}"
    crlf = rng.choice([0, 0, 0.5, 1])
    text = "".join("\r\n" if c == "\n" and rng.random() < crlf else c for c in text)
    return text.encode("utf-8", "surrogateescape")


def check_property(folder, sources):
    """The patch applies, gives the target, leaves all else, and reverses."""
    edits = []
    for number, source in enumerate(sources):
        old = parse_agent(source, Path())
        if not isinstance(old, Definition):
            continue
        target = ("haiku", "sonnet[1m]")[number % 5 == 0]
        after = with_model(source, target)
        assert after is not None, source
        new = parse_agent(after, Path())
        assert (new.model, new.prompt) == (target, old.prompt)
        assert {**new.fields, "model": 0} == {**old.fields, "model": 0}
        assert is_one_small_edit(source, after, target), (source, after)
        if after != source:
            edits.append(FileEdit(write(folder / f"{number}.md", source), source, after))
    patch = b"".join(file_diff(edit, edit.path.name) for edit in edits)
    assert reads_back(patch, edits)
    git(folder, "apply", stdin=patch)
    assert all(edit.path.read_bytes() == edit.after for edit in edits)
    git(folder, "apply", "-R", stdin=patch)
    assert all(edit.path.read_bytes() == edit.before for edit in edits)
    return len(edits)


def shared_start(one, other):
    shorter = min(len(one), len(other))
    return next((at for at in range(shorter) if one[at] != other[at]), shorter)


def is_one_small_edit(before, after, target):
    start = shared_start(before, after)
    kept = start + shared_start(before[start:][::-1], after[start:][::-1])
    return len(after) - kept <= len(f'  model: "{target}"\r\n') and len(before) - kept <= 30


def test_any_file_that_loads_can_be_patched(home):
    rng = random.Random(1)
    cases = [path.read_bytes() for path in sorted(CASES.rglob("*.md"))]
    assert check_property(home, [*cases, *(made_up_file(rng) for _ in range(600))]) > 400


def test_odd_public_files_can_be_patched(home, shared):
    paths = sorted((shared / "agents" / "odd").rglob("*.md"))
    assert check_property(home, map(Path.read_bytes, paths)) > 15


def test_the_real_client_runs_patched_files_on_the_target(home, claude_dir):
    names = ["desc-colon-crlf", "desc-dashes-in-block", "model-comment-with-tab-list"]
    for name in names:
        patched = with_model((CASES / f"{name}.md").read_bytes(), "haiku")
        write(claude_dir / "agents" / f"{name}.md", patched)
    seen = run_client("2.1.358", home, home / "project", agents=names)
    assert seen["agent_models"] == dict.fromkeys(names, "claude-haiku-5-5")
