import json
import random
from pathlib import Path

import pytest

from advisor.agents.files import load_file
from advisor.agents.parse import MAX_BYTES, parse_agent
from advisor.agents.records import Definition, Scope, Skipped
from advisor.prices.table import load_prices
from tests.support.agent_files import CASES, agent_text, write
from tests.support.hostlab import run_client

EXPECTED = json.loads((CASES / "expected.json").read_text())["files"]
BAD = "x: a: b\n"
# Frontmatter after the name, and the description that the client reads. None: it skips the file.
AWKWARD = {
    "repair swallows a comment": (BAD + "description: a # b\n", "a # b"),
    "repair spares a quoted value": (BAD + 'description: "a" # b\n', "a"),
    "repair spares a list": (BAD + "description: [a]\n", None),
    "repair breaks a block": (BAD + "description: |\n  a\n", None),
    "repair breaks a list of two lines": (BAD + "description: a\ntools: [Read,\n  Grep]\n", None),
    "repair keeps backslashes": ('description: a: "b" \\\n', 'a: "b" \\'),
    "no repair for a key with a digit": ("description: a\nx1: a: b\n", None),
    "no repair for a nested key": ("description: a\nx:\n  y: a: b\n", None),
    "no repair for a final colon": ("description: Examples:\n", None),
    "no repair for two quoted words": ('description: "a" and "b"\n', None),
    "a backtick first": ("description: `a` b\n", "`a` b"),
    "a comma first": ("description: , a\n", ", a"),
    "an undefined alias": ("description: *a\n", "*a"),
    "tabs as indentation": ("description: a\n\tb\n", "a b"),
    "a tab after spaces": ("description: a\ntools:\n \t- Read\n", None),
    "a tab inside": ("description: a\tb\n", "a\tb"),
    "a tab at the end": ("description: a\t\n", "a"),
    "a tab-only line calls for repair": ("description: a # b\n\t\nx: 1\n", "a # b"),
    "quotes over an unindented line": ('description: "a\nb"\n', None),
    "quotes over an indented line": ('description: "a\n  b"\n', "a b"),
    "an unindented flow item": ("description: a\ntools: [\nRead\n]\n", None),
    "an unindented closing bracket": ("description: a\ntools: [\n  Read\n]\n", "a"),
    "an unknown escape": ('description: "a\\qb"\n', None),
    "an escaped pair": ('description: "\\ud83d\\ude00"\n', "😀"),
    "a written newline": ("description: a\\nb\n", "a\nb"),
    "control characters": ("description: a\x1bb\x85c\u2028d\n", "a\x1bb\x85c\u2028d"),
    "NUL": ("description: a\x00b\n", None),
    "a date is text": ("description: 2024-01-01\n", "2024-01-01"),
    "yes is text": ("description: yes\n", "yes"),
    "true is not": ("description: true\n", None),
    "hex is not": ("description: 0x1F\n", None),
    "a tag makes text": ("description: !!str 12\n", "12"),
    "a merge": ("x: &x {description: a}\n<<: *x\n", "a"),
    "a second document": ("description: a\n...\nx: 1\n", None),
    "CRLF and a colon": ("description: a: b\r\n", "a: b"),
    "CRLF, a colon and a comment": ("x: a: b\r\ndescription: a # b\r\n", None),
    "CRLF and a bracket": ("description: [a] b\r\n", None),
    "CRLF and an alias": ("description: *a b\r\n", None),
    "CRLF and bold text": ("description: **a** b\r\n", "**a** b"),
    "CRLF, tabs and a comment": ("description: a # b\r\ntools:\r\n\t- Read\r\n", "a"),
}


def parse(text, scope=Scope.USER):
    return parse_agent(text if isinstance(text, bytes) else text.encode(), Path("a.md"), scope)


def awkward_file(name, lines):
    return f"---\nname: {name}\n{lines}---\nBody\n"


@pytest.mark.parametrize("file", EXPECTED)
def test_agrees_with_the_recorded_client(file):
    expected, agent = EXPECTED[file], load_file(CASES / file, Scope.PROJECT)
    assert isinstance(agent, Definition if expected["loaded"] else Skipped)
    if expected["loaded"]:
        assert agent.name == expected["name"]
    if expected["model"]:
        model = {"opusplan": "sonnet"}.get(agent.model, agent.model or "inherit")
        resolve = load_prices().resolve
        assert resolve(model) == resolve(expected["model"].replace("main-thread-model", "inherit"))


@pytest.mark.parametrize(("lines", "description"), AWKWARD.values(), ids=AWKWARD)
def test_awkward_yaml(lines, description):
    assert getattr(parse(awkward_file("a", lines)), "description", None) == description


def test_the_real_client_loads_the_same_files(home):
    """Also on seeded nonsense, so that it is the rule that agrees and not a list of cases."""
    rng = random.Random(4)
    words = ["a ", "word ", "word", ": ", " #", "\n  ", *"\"'[]{*|\n\t"]
    blocks = [lines for lines, _ in AWKWARD.values()]
    for number in range(300):
        one, other = ("".join(rng.choices(words, k=rng.randint(1, 4))) for _ in range(2))
        block = f"description: {one}\nx: {other}\n"
        blocks.append(block.replace("\n", "\r\n") if number % 3 == 0 else block)
    files = {f"a{number}": awkward_file(f"a{number}", block) for number, block in enumerate(blocks)}
    for extra in (0, 1):
        files[f"big{extra}"] = agent_text(f"big{extra}").ljust(MAX_BYTES + extra)
        files["n" * (256 + extra)] = agent_text("n" * (256 + extra))
    for number, text in enumerate(files.values()):
        write(home / ".claude" / "agents" / f"{number}.md", text)
    loaded = run_client("2.1.358", home, home / "project")["agents_loaded"]
    differ = [
        text[:200]
        for name, text in files.items()
        if isinstance(parse(text), Definition) != (name in loaded)
    ]
    assert not differ, "\n".join(map(repr, differ))


@pytest.mark.parametrize(
    ("line", "tools"),
    [
        ("", None),
        ("tools: *\n", None),
        ("tools: Read, *\n", None),
        ("tools:\n", ()),
        ("tools: 3\n", ()),
        ("tools: Read, Glob, Grep\n", ("Read", "Glob", "Grep")),
        ("tools: Read Glob\n", ("Read", "Glob")),
        ('tools: ["Read, Glob", 3]\n', ("Read", "Glob")),
        ("tools: Bash(git add:*, x) Read\n", ("Bash(git add:*, x)", "Read")),
    ],
)
def test_tools(line, tools):
    assert parse(agent_text(more=line)).tools == tools


def test_lines_count_from_the_top_of_the_file():
    agent = parse(
        "\ufeff---\r\n\r\nname: a\r\ndescription: b: c\r\nmodel: opus\r\n---\r\n\r\nHi\r\n"
    )
    assert agent.key_lines == {"name": 3, "description": 4, "model": 5}
    assert (agent.prompt, agent.prompt_line) == ("Hi", 8)


def test_undecodable_bytes_become_printable_text():
    agent = parse(b"---\nname: a\ndescription: caf\xe9\n---\ncaf\xe9")
    assert agent.description == agent.prompt == "caf\ufffd"


def test_an_alias_bomb_is_never_expanded():
    lines = ["l0: &l0 [x, x]"] + [f"l{n}: &l{n} [*l{n - 1}, *l{n - 1}]" for n in range(1, 80)]
    agent = parse(agent_text(more="x:\n" + "".join(f"  {line}\n" for line in lines)))
    assert "expand" in agent.cause


@pytest.mark.parametrize(
    ("more", "cause"),
    [("x:\n  y: " + "[" * 3000 + "]" * 3000 + "\n", "nested"), ("#" * 200_000 + "\n", "100,000")],
    ids=["deep", "long"],
)
def test_limits(more, cause):
    assert cause in parse(agent_text(more=more)).cause


def test_a_plugin_file_loads_whatever_it_holds():
    agent = parse('---\ndescription: "open\nmodel: haiku\n---\n', Scope.PLUGIN)
    assert (agent.name, agent.model, agent.tools) == ("a", None, None)


def test_every_public_file_is_read(shared):
    labels = map(json.loads, (shared / "agents" / "labels.jsonl").read_text().splitlines())
    for label in labels:
        agent = load_file(shared / "agents" / "files" / label["file"], Scope.USER)
        assert isinstance(agent, Skipped) == bool(label.get("skipped_by_client")), label["file"]
