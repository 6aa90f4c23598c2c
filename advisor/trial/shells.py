"""A trial as one line for each shell. Users' text is only ever inside single quotes."""

import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from advisor.output.text import plain
from advisor.trial.records import Trial

TASK = "YOUR TASK"


@dataclass(frozen=True)
class Shell:
    title: str
    language: str
    """For a Markdown code block."""
    quote: Callable[[str], str]
    enter: str
    """Goes to a folder, and stops the line if it can't."""
    read: str
    """A file's text as one argument."""
    with_variable: str

    def command(self, trial: Trial, project: Path) -> str:
        line = "claude"
        if trial.print_only:
            line += f" --print {self.quote(TASK)} --agents {self.quote(str(trial.file))}"
        elif trial.file and _can_be_pasted(trial.file):
            line += f" --agents {self.read.format(self.quote(str(trial.file)))}"
        elif trial.definitions:
            line += f" --agents {self.quote(trial.definitions)}"
        for name, value in trial.env.items():
            line = self.with_variable.format(name=name, value=self.quote(value), command=line)
        if _can_be_pasted(project):
            line = f"{self.enter.format(self.quote(str(project)))} {line}"
        return plain(line)


def _can_be_pasted(path: Path) -> bool:
    return plain(path) == str(path)


def _fish_quote(text: str) -> str:
    if re.fullmatch(r"[\w./-]+", text, re.ASCII):
        return text
    return "'" + re.sub(r"(['\\])", r"\\\1", text) + "'"


def _powershell_quote(text: str) -> str:
    """PowerShell takes curly quotes for quotes too."""
    return "'" + re.sub("(['\u2018-\u201b])", r"\1\1", text) + "'"


SHELLS = (
    Shell(
        "bash, zsh, sh", "sh", shlex.quote, "cd {} &&", '"$(cat {})"', "{name}={value} {command}"
    ),
    Shell("fish", "fish", _fish_quote, "cd {}; and", "(cat {})", "{name}={value} {command}"),
    Shell(
        # Earlier versions strip the double quotes from a program's arguments.
        "PowerShell 7.3 or later",
        "powershell",
        _powershell_quote,
        "Set-Location -LiteralPath {} -ErrorAction Stop;",
        "(Get-Content -Raw -LiteralPath {})",
        "& {{ $was = $env:{name}; "
        "try {{ $env:{name} = {value}; {command} }} finally {{ $env:{name} = $was }} }}",
    ),
)
