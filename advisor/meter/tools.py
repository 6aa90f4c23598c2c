"""What a tool call did, in a form that keeps none of its arguments."""

import re
from functools import cache, lru_cache
from zlib import crc32

from msgspec import Raw
from msgspec.json import Decoder

from advisor.meter.lines import UNREADABLE, Arguments, part_decoder
from advisor.meter.records import ToolCall

_SHELLS = frozenset({"Bash", "PowerShell"})
_EDITORS = frozenset({"Edit", "MultiEdit", "NotebookEdit", "Write"})
_SOURCE_TYPES = """
    astro bash c cc cjs clj cljc cljs cpp cs cts cu cxx dart elm erl ex exs f90 fs gd go groovy h hh
    hpp hs ipynb java jl js jsx kt kts lua m mjs ml mm mts nim php pl pm ps1 py pyi pyx r rb rs
    scala sh sol sql svelte swift ts tsx vb vue zig zsh
"""
_SOURCE = frozenset(_SOURCE_TYPES.split())
# A runner counts where a command begins, so `cat pytest.ini` and `pip install pytest` do not.
_TEST_RUN = re.compile(
    r"""
    (?:^|[;&|(\n]|\s-\w{0,3}c\s+["'])[ \t]*
    (?:(?:\w+=\S*|time|env|sudo|do|then|timeout|\d+[smh]?|-[\w=.-]+|npx|bunx|uvx|xvfb-run
        |(?:uv|poetry|pdm|pipenv|hatch|pixi|rye|conda|coverage)\s+run
        |(?:uv\s+run\s+)?--(?:with|extra|group|project|python|directory)\s+\S+
        |(?:bundle|npm|pnpm|yarn|mise|direnv)\s+exec|pnpm|yarn|bun
        |docker(?:[ -]compose)?\s+(?:exec|run)(?:\s+-\S+){0,6}\s+\S+
        |[\w./~-]*python[\d.]*(?:\s+-\w)?\s+-m)[ \t]+){0,8}
    (?:[\w.~$-]*[/\\]){0,12}
    (?:(?:pytest|py\.test|unittest|nose2|tox|nox|jest|vitest|mocha|ava|karma|jasmine|rspec|phpunit
        |pest|ctest|bats|behave|cucumber|busted|prove|gotestsum|Invoke-Pester)(?![\w./-])
      |(?:npm|pnpm|yarn|bun|deno|node|go|cargo|dotnet|mvnw?|gradlew?|sbt|mix|swift|dart|flutter
        |make|just|task|rake|rails|bazel|zig|stack|cabal|lein|composer|playwright|ng|nx|turbo
        |hatch|meson|forge|hardhat|xcodebuild|mise|php|manage\.py)
        (?:[ \t]+(?!install|add|get|new|init)[^\s;&|]+){0,6}?[ \t]+(?:--|[\w:]*:)?
        (?:tests?|nextest|spec|e2e)(?![\w./])
      |(?:make[ \t]+check|mvnw?[ \t]+verify|gradlew?[ \t]+check|cypress[ \t]+run|npm[ \t]+t)\b
      |(?:python[\d.]*|node|tsx|ruby|bash|sh)[ \t]+
        (?:manage\.py[ \t]+test|(?:\S*[/_.-])?(?:run)?(?:tests?|spec)[/_.-])
      |(?:run[_-]?)?tests?\.(?:sh|py|ps1)\b)
    """,
    re.VERBOSE,
)
_RUNNER_WORD = re.compile(
    r"est|spec|e2e|[tn]ox|nose2|mocha|ava|karma|jasmine|phpunit|bats|behave|cucumber|busted|prove"
    r"|check|verify|cypress|npm"
)
"""Each test run has one of these, and looking for them takes a tenth of the time."""
_TEST_TOOL = re.compile(r"(?:run|execute)[_-]?(?:all[_-]?)?tests?$", re.IGNORECASE)
_RED = re.compile(
    rb"[1-9]\d{0,5} (?:failed|failing|failures?)\b"
    rb"|(?:\\n|\")(?:FAILED|FAIL|--- FAIL)\b|result: FAILED"
)
_SUMMARY = 1_000
"""Bytes at the end of a test run's output that hold its summary."""
_COMMAND_EDGE = 2_000
"""A command that is longer holds a script or a file's text, and is searched at both ends only."""

_decode_plain = Decoder(Arguments).decode
_decode_arguments = part_decoder(Arguments)
_NO_ARGUMENTS = Arguments()


def describe_call(name: str, raw: Raw) -> ToolCall:
    try:
        arguments = _decode_plain(raw)
    except UNREADABLE:
        arguments = _decode_arguments(raw) or _NO_ARGUMENTS
    path = arguments.file_path or arguments.notebook_path
    if type(path) is str:
        edits_source = name in _EDITORS and path.rpartition(".")[2].lower() in _SOURCE
        return ToolCall(name, crc32(raw), crc32(path.encode()) or 1, False, 0, False, edits_source)
    command = arguments.command
    if name in _SHELLS and type(command) is str:
        if len(command) > 2 * _COMMAND_EDGE:
            tests = runs_tests(f"{command[:_COMMAND_EDGE]} {command[-_COMMAND_EDGE:]}")
        else:
            tests = runs_tests(command)
        # The model words the `description` of one and the same command anew each time.
        return ToolCall(name, crc32(command.encode()), 0, False, 0, tests)
    return ToolCall(name, crc32(raw), 0, False, 0, _is_test_tool(name))


def reports_failure(result: Raw) -> bool:
    """Whether a test run's output, as it stands in the log, ends with word of a failed test."""
    end = memoryview(result)[-_SUMMARY:].tobytes()
    return (b" fail" in end or b"FAIL" in end) and bool(_RED.search(end))


@cache
def _is_test_tool(name: str) -> bool:
    return bool(_TEST_TOOL.search(name))


@lru_cache(maxsize=1024)
def runs_tests(command: str) -> bool:
    return bool(_RUNNER_WORD.search(command) and _TEST_RUN.search(command))
