"""The `advisor` command, and the one place where errors become exit codes."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from advisor.errors import AdvisorError
from advisor.output.streams import note

# In the order of `--help`. Each is the function `command` in the module of its name.
COMMANDS = (
    "suggest-routing",
    "verify",
    "lint",
    "usage",
    "check",
    "explain",
    "report",
    "history",
    "audit",
    "scan",
    "learn",
    "skill",
)


def run() -> int:
    """The installed command. What is left at its end needs no search for garbage."""
    code = main()
    gc.freeze()
    return code


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    gc.set_threshold(100_000)  # The default spends much time on looking for cycles, and finds few.
    try:
        return _run(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    except AdvisorError as error:
        note(f"advisor: {error}")
        return error.exit_code
    except OSError as error:
        where = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        note(f"advisor: {where}{error.strerror or error}.")
        return AdvisorError.exit_code


def _run(arguments: list[str]) -> int:
    """Start-up time matters in a pre-commit hook, so only what the call needs is loaded."""
    if arguments[:1] == ["lint"]:
        from advisor.cli.hook import run_plain_call

        if (code := run_plain_call(arguments[1:])) is not None:
            return code
    from advisor.cli.parser import build

    wanted = [name for name in arguments[:1] if name in COMMANDS]
    build(wanted or COMMANDS)(arguments, prog_name="advisor")
    return 0
