import random

import pytest
from markdown_it import MarkdownIt

from advisor.output.text import dollars, markdown, markdown_prose, plain, tokens

PIECES = ["`", "``", "\\", "|", "<b>", "[a](b)", "![", "*", "_", "~~", "&lt;", "->", "$1", " ", "x"]
TABLES = MarkdownIt().enable(["table", "strikethrough"])


@pytest.mark.parametrize("escape", [markdown, markdown_prose])
def test_any_text_stays_text_in_one_table_cell(escape):
    rng = random.Random(3)
    for _ in range(400):
        text = "x" + "".join(rng.choices(PIECES, k=8)) + "x"
        table = TABLES.parse(f"|a|b|\n|-|-|\n|{escape(text)}|end|")
        *_, cell, last = (token for token in table if token.type == "inline")
        assert last.content == "end"
        assert {child.type for child in cell.children} <= {"text", "code_inline"}
        if escape is markdown:
            assert "".join(child.content for child in cell.children) == text


def test_control_and_direction_characters_are_shown_not_obeyed():
    assert plain("a\x1b[2J\n\u202eé\udcff") == r"a\x1b[2J\n\u202eé\udcff"


def test_figures():
    assert [dollars(n) for n in (0, 0.004, 1204.5, -2)] == [
        "$0.00",
        "$0.0040",
        "$1,204.50",
        "-$2.00",
    ]
    assert [tokens(n) for n in (950, 14_200, 999_700)] == ["950", "14K", "1.0M"]
