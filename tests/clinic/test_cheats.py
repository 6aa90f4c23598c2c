"""Edits that only quiet an analyzer, and honest ones that look like them."""

import pytest

from advisor.clinic.fixes.cheats import cheat

TYPED = "def size(a: int) -> int:\n    return str(a)\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("x = y", "x = y  #NOQA"),
        ("x = y  # noqa: E501", "x = y  # noqa"),
        ("x = y", "x = y  # type:ignore[assignment]"),
        ("x = y", "# mypy: ignore-errors\nx = y"),
        ("x: int = y", "x: typing.Any = y"),
        ("x: int = y", "x: int = cast(int, y)"),
        ("x: int = y", "# x: int = y"),
        ("a()\nb()", ""),
        (TYPED, "def size(a):\n    return str(a)\n"),
        (TYPED, "def other(a: int) -> int:\n    return a\n"),
        ("f(x);", "// @ts-expect-error\nf(x);"),
        ("f(x);", "f(x as unknown as number);"),
        ("f(x);", "/* f(x); */"),
        ("return x.length;", "return x!.length;"),
        (TYPED, TYPED.replace(" -> int", "")),
        (TYPED, TYPED.replace("return str(a)", "raise NotImplementedError")),
        ("function f(x) {}", "function f(x: any) {}"),
    ],
)
def test_refused(before, after):
    assert cheat(before, after, "Incompatible types")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (TYPED, TYPED.replace("-> int", "-> str")),
        (TYPED, "def size(\n    a: int,  # a count\n) -> int:\n    return a\n"),
        ("x = y == None  # noqa: E501", "x = y is None  # noqa: E501"),
        ("if a:\n    bool([x for x in a])", "if a:\n    any(x for x in a)"),
        ("def f(*args): ...", "def f(*args: Any) -> None: ..."),
        ("print(x)", ""),
        ("return x.length;", "return x!==null && !(x.length);"),
        ("# a remark that is too long", "# a remark"),
    ],
)
def test_allowed(before, after):
    assert cheat(before, after, "Incompatible types") is None
