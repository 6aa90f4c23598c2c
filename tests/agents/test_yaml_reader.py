import random

from advisor.agents.yaml_reader import read_any, read_simple

KEYS = ["name", "model", "a-b", "x1", "true", "null", "y", "é", "1"]
PLAIN = ["a", "word", " ", "12", "0x1F", "1e3", "null", "True", "é", "語", ",", ".", "-", "a:b"]
SYNTAX = [*":#\"'[]{}*&!|>\\\t\r\x85\xa0\u2028\ufeff\udc80", ": ", " #", "\n ", "\n- ", "..."]


def made_up_value(rng):
    def text():
        words = PLAIN * 8 + SYNTAX
        return "".join(rng.choices(words, k=rng.randint(1, 3)))

    return rng.choice([text(), text(), f'"{text()}"', f'[{text()}, "{text()}"]'])


def test_the_short_cut_agrees_with_the_parser():
    rng, taken = random.Random(1), 0
    for _ in range(6000):
        lines = (f"{key}: {made_up_value(rng)}" for key in rng.choices(KEYS, k=rng.randint(1, 2)))
        text = "".join(line + rng.choice(["\n", "\r\n", " \n", "\n\n", ""]) for line in lines)
        if simple := read_simple(text):
            taken += 1
            assert simple == read_any(text), repr(text)
    assert taken > 1000
