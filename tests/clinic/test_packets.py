"""The lines that a model is given."""

import random

import pytest

from advisor.clinic.packets import MAX_CHARS, MAX_LINES, packet_for
from advisor.clinic.records import Finding
from advisor.clinic.source import Source


def packet(data, line):
    return packet_for(Finding("tsc", "TS1", "a", line, 1, ""), Source(data))


@pytest.mark.parametrize(
    ("before", "wanted", "after"),
    [
        (
            "class A:\n    a = 1\n\n",
            "    def f(self):\n        if a:\n            HERE\n",
            "\nb = 2\n",
        ),
        ("a = 1\n\n", "def f(\n    a,\n):\n    HERE\n", "def g(): ...\n"),
        ("class A {\n", "  run(a: number) {\n    HERE;\n  }\n", "  stop() {}\n}\n"),
        ("let a;\n\n", "export const f = (a) => {\n  HERE;\n};\n", "let b;\n"),
        ("a\n\n", "b\nHERE\nc\n", "\nd\n"),
    ],
)
def test_the_enclosing_lines(before, wanted, after):
    text = before + wanted + after
    assert packet(text.encode(), text[: text.index("HERE")].count("\n") + 1).snippet == wanted


@pytest.mark.parametrize("data", [b"x = '" + b"y" * 99_999 + b"'\n", b"x = '\xe9'\n"])
def test_lines_that_cannot_be_sent_as_they_are_are_marked(data):
    found = packet(data, 1)
    assert not found.exact
    assert len(found.snippet) <= MAX_CHARS


def test_any_packet_is_small_and_is_the_very_lines_around_its_finding():
    rng = random.Random(1)
    pieces = ["def f():", "if a {", "}", ")", "", "# note", "x = 1", "function g() {", "\x0c", "é"]
    for _ in range(500):
        lines = [
            " " * rng.choice([0, 2, 2, 2, 4, 4, 8])
            + rng.choice(pieces)
            + rng.choice(["\n", "\r\n"])
            for _ in range(rng.randint(1, 120))
        ]
        line = rng.randint(1, len(lines))
        found = packet("".join(lines).encode(), line)
        assert found.first_line <= line <= found.last_line < found.first_line + MAX_LINES
        assert found.snippet == "".join(lines[found.first_line - 1 : found.last_line])
