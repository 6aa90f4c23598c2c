"""A guarded agent that has started running on a cheaper model."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from advisor.agents.records import Definition
from advisor.meter.records import Run
from advisor.output.text import count, short_path
from advisor.prices.ids import canonical
from advisor.verify.changes import Change, dearest_before
from advisor.verify.effect import edited_at
from advisor.verify.moves import is_cheaper, line_of


@dataclass(frozen=True)
class Alert:
    agent: str
    guards: tuple[str, ...]
    usual: str
    """The model that it ran on before, or that its file names."""
    seen: str
    runs: int
    ongoing: bool
    """Its latest run was on a cheaper model than the usual one."""
    remedy: str

    @property
    def message(self) -> str:
        return (
            f"It is guarded ({', '.join(self.guards)}) but had {count(self.runs, 'run')} on "
            f"{self.seen}, a cheaper model than {self.usual}."
            f"{'' if self.ongoing else ' Its latest run was not one of them.'}"
        )

    def as_json(self) -> dict[str, object]:
        return vars(self) | {"message": self.message}


def check_guarded(
    guards: tuple[str, ...], file: Definition | None, runs: Sequence[Run], changes: Sequence[Change]
) -> Alert | None:
    """`runs` are one agent's, in time order, and `changes` are the steps down among them."""
    if not guards or not runs:
        return None
    latest = runs[-1]
    if changes:
        change = max(changes, key=lambda change: change.after_runs[-1].started)
        usual, cheaper = dearest_before(changes), list(change.after_runs)
    elif file and file.model and is_cheaper(latest.model, file.model):
        usual = file.model
        cheaper = list(takewhile(lambda run: is_cheaper(run.model, usual), reversed(runs)))[::-1]
    else:
        return None
    last = cheaper[-1]
    ongoing = line_of(latest.model) == line_of(last.model)
    remedy = _remedy(file, last, usual)
    return Alert(last.agent, guards, usual, canonical(last.model), len(cheaper), ongoing, remedy)


def _remedy(file: Definition | None, run: Run, usual: str) -> str:
    line = f"`model: {line_of(usual)}`"
    if file and file.model and line_of(file.model) == line_of(run.model):
        return f"Unless you meant that, set {line} in {short_path(file.path)}."
    if run.call_model:
        return f"The call chose {run.call_model}: remove `model` from whatever starts this agent."
    if file is None:
        return "Check the session's model and CLAUDE_CODE_SUBAGENT_MODEL."
    if file.model is None or canonical(file.model) == "inherit":
        return (
            "Its file names no model of its own, so it follows the session or "
            f"CLAUDE_CODE_SUBAGENT_MODEL. To hold it, set {line} in {short_path(file.path)}."
        )
    changed_back = " If you have just changed it back, the next run will show that."
    return (
        f"Its file says {file.model}, so look for CLAUDE_CODE_SUBAGENT_MODEL in your shell and "
        f"settings, or a `claude --agents` trial.{changed_back * (edited_at(file) > run.started)}"
    )
