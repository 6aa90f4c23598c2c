"""The libraries of the extra `clinic`, which may be absent."""

from importlib.util import find_spec

INSTALL = "In advisor's folder, run: pip install '.[clinic]'"


def has_ast_grep() -> bool:
    return find_spec("ast_grep_py") is not None


def has_genai_prices() -> bool:
    return find_spec("genai_prices") is not None
