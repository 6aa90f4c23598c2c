"""Trials as instructions to copy and paste."""

import re

from advisor.output import text
from advisor.output.templates import render
from advisor.trial.records import Trial, TrialPlan
from advisor.trial.shells import SHELLS, TASK, Shell
from advisor.versions import show_version


def render_trials(plan: TrialPlan, markdown: bool = False) -> str:
    files = [trial.file for trial in plan.trials if trial.file]
    return render(
        "trial.j2",
        plan=plan,
        client=show_version(plan.version) if plan.version else None,
        folder=text.short_path(files[0].parent) if files else None,
        shells=SHELLS,
        task=TASK,
        by_model=_by_model,
        style=_Markdown() if markdown else _Terminal(),
    )


def _by_model(trial: Trial) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name, model in trial.moves.items():
        groups.setdefault(model, []).append(name)
    return groups


class _Terminal:
    def heading(self, title: str) -> str:
        return title

    def paragraph(self, words: str) -> str:
        return text.wrap(words, "  ")

    def item(self, words: str) -> str:
        return text.wrap(words, "  - ")

    def command(self, shell: Shell, line: str) -> str:
        return f"  {shell.title}:\n    {line}"

    def check(self, line: str) -> str:
        return f"    {line}"


class _Markdown(_Terminal):
    def heading(self, title: str) -> str:
        return f"## {title}\n"

    def paragraph(self, words: str) -> str:
        return text.markdown(words)

    def item(self, words: str) -> str:
        return f"- {text.markdown(words)}"

    def command(self, shell: Shell, line: str) -> str:
        return f"{shell.title}:\n\n{self.check(line, shell.language)}"

    def check(self, line: str, language: str = "sh") -> str:
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", line))])
        return f"{fence}{language}\n{line}\n{fence}"
