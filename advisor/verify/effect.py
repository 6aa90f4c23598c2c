"""An agent's file names one model and its runs are on another: did the change take effect?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile
from operator import attrgetter

from advisor.agents.effective import FILE_BEATS_VARIABLE_FROM, FORCE, VARIABLE, obstacles
from advisor.agents.records import Definition, Shadowed
from advisor.agents.settings import Settings
from advisor.meter.records import MAIN, Run
from advisor.output.text import count, short_path
from advisor.prices.ids import canonical
from advisor.verify.moves import is_cheaper, line_of
from advisor.versions import Version, parse_version

LAPSE_RUNS = 3
"""After the file's model has run, this many in a row on another are more than an exception."""


class State(StrEnum):
    NO_EFFECT = "no-effect"
    LAPSED = "lapsed"
    NO_RUN_YET = "no-run-yet"


@dataclass(frozen=True)
class Mismatch:
    agent: str
    wanted: str
    """The model as the file has it."""
    seen: str
    """The id of the model behind most of `runs`."""
    runs: int
    state: State
    causes: tuple[str, ...]
    """Sentences, the likeliest first."""
    mixed: bool = False
    """Some of `runs` were on yet another model."""

    @property
    def message(self) -> str:
        runs = "run" if self.runs == 1 else count(self.runs, "run")
        on = f"other models, such as {self.seen}" if self.mixed else self.seen
        were = f"{'was' if self.runs == 1 else 'were'} on {on}"
        says = f"file says {self.wanted}, but its"
        return {
            State.NO_EFFECT: f"The change never took effect: the {says} {runs} since the file "
            f"was last edited {were}.",
            State.LAPSED: f"The change is no longer in effect: the {says} last {runs} {were}.",
            State.NO_RUN_YET: f"The {says} last {runs} {were}. It has not run since the file was "
            "last saved, so the next run will show whether the change took effect.",
        }[self.state]

    def as_json(self) -> dict[str, object]:
        return vars(self) | {"state": self.state.value, "message": self.message}


def check_effect(
    agent: Definition,
    runs: Sequence[Run],
    settings: Settings,
    version: Version | None,
    shadowed: Sequence[Shadowed] = (),
) -> Mismatch | None:
    """The mismatch between an agent's file and its latest runs, if there is one.

    Runs on a cheaper model than the file's are a trial, unless a setting explains them. A new
    version of the file's family is no mismatch. `shadowed` is the inventory's whole list.
    """
    ordered = sorted(
        (run for run in runs if run.model and run.agent != MAIN), key=attrgetter("started")
    )
    if not ordered:
        return None
    if mismatch := _against(agent, ordered, settings, version):
        return mismatch
    for loser in shadowed:
        edited_last = loser.by == agent and edited_at(loser.agent) > edited_at(agent)
        if edited_last and (mismatch := _against(loser.agent, ordered, settings, version, loser)):
            return mismatch
    return None


def _against(
    file: Definition,
    runs: Sequence[Run],
    settings: Settings,
    version: Version | None,
    shadow: Shadowed | None = None,
) -> Mismatch | None:
    if file.model is None or canonical(file.model) == "inherit":
        return None
    wanted, edited = line_of(file.model), edited_at(file)
    astray = list(takewhile(lambda run: line_of(run.model) != wanted, reversed(runs)))
    if not astray:
        return None
    since_edit = sum(run.started > edited for run in runs)
    if since_edit > len(astray):
        if len(astray) < LAPSE_RUNS:
            return None
        state = State.LAPSED
    elif since_edit:
        state, astray = State.NO_EFFECT, astray[:since_edit]
    else:
        state = State.NO_RUN_YET
    seen = canonical(Counter(run.model for run in astray).most_common(1)[0][0])
    blocked = obstacles(file.model, settings, version)
    if is_cheaper(seen, file.model) and (shadow or not blocked):
        return None
    causes = [*_shadowing(shadow), *blocked, *_calls(astray)]
    if not causes and state is not State.NO_RUN_YET:
        causes = [_guess(astray)]
    mixed = any(canonical(run.model) != seen for run in astray)
    return Mismatch(file.name, file.model, seen, len(astray), state, tuple(causes), mixed)


def edited_at(agent: Definition) -> float:
    """A file that has gone since it was read counts as edited just now."""
    try:
        return agent.path.stat().st_mtime
    except OSError:
        return float("inf")


def _shadowing(shadow: Shadowed | None) -> Iterator[str]:
    if shadow:
        yield (
            f"{short_path(shadow.agent.path)} {'may lose' if shadow.ambiguous else 'loses'} to "
            f"{short_path(shadow.by.path)}, which has the same name. Make the change there."
        )


def _calls(runs: Sequence[Run]) -> Iterator[str]:
    chosen = Counter(run.call_model for run in runs if run.call_model)
    if chosen:
        yield (
            f"In {chosen.total():,} of {count(len(runs), 'run')} the call itself chose the model "
            f"({', '.join(sorted(chosen))}), which beats the file. Remove `model` from the skill, "
            "command or instruction that starts this agent."
        )


def _guess(runs: Sequence[Run]) -> str:
    client = parse_version(runs[0].client)
    override = VARIABLE if client and client < FILE_BEATS_VARIABLE_FROM else FORCE
    return (
        f"No cause shows from here. Look for {override} in the shell that starts Claude Code, "
        "an `availableModels` setting, `claude --agents`, or an agent of the same name in the "
        "project or worktree where it ran."
    )
