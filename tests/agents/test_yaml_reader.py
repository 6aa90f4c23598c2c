import random

import pytest

from advisor.agents.yaml_reader import BadYaml, read_yaml

WORDS = ["a", "two words", "12", "null", "é", "語", "a:b"]
SYNTAX = [*" :#-[]{},\"'|>&*!?\\\t%\r\n\x85\ufeff\udc80", ": ", " #", "\n  ", "\n- ", "|\n  a"]


def outcome(text, quick):
    try:
        return read_yaml(text, quick)
    except BadYaml as error:
        return str(error), error.at


def test_the_two_parsers_agree():
    rng, loaded = random.Random(1), 0
    for _ in range(4000):
        value = "".join(rng.choices(WORDS * 4 + SYNTAX, k=rng.randint(1, 6)))
        text = f"key: {value}" + rng.choice(["\n", "\r\n", "\nmodel: opus\n", ""])
        assert outcome(text, quick=True) == outcome(text, quick=False), repr(text)
        loaded += isinstance(outcome(text, quick=True)[0], dict)
    assert loaded > 1500


def test_a_block_may_open_with_a_line_of_spaces():
    assert read_yaml("key: |\n \n  text\n")[0] == {"key": "\ntext\n"}


def test_a_fault_that_the_parser_gives_no_place_has_a_cause():
    with pytest.raises(BadYaml, match="block scalar"):
        read_yaml("key: &a >\n \n  text\n")
