"""Choosing how to try approved changes for one session, without editing a file."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from advisor.agents.effective import VARIABLE
from advisor.agents.records import Inventory, Scope
from advisor.agents.settings import Settings
from advisor.gate.approval import Approved, Gate
from advisor.output.text import count, short_path
from advisor.trial import flag
from advisor.trial.definition import as_entry, can_spawn, to_json
from advisor.trial.reach import Reach, names
from advisor.trial.records import Trial, TrialPlan
from advisor.versions import Version, show_version


def design_trials(
    changes: Sequence[Approved],
    inventory: Inventory,
    gate: Gate,
    settings: Settings,
    version: Version | None,
    project: Path | None = None,
    logged: Iterable[str] = (),
) -> TrialPlan:
    """The variable where it is safe, and `--agents` for whatever it leaves.

    `version` None means any client. `logged` names the agent types that ran in the project.
    Definitions are copied to files under `ADVISOR_HOME`, for the printed commands to read.
    """
    if not all(isinstance(change, Approved) for change in changes):
        raise TypeError("a trial takes only changes that the gate approved")
    reach = Reach(inventory, gate, settings, version, logged)
    left_out = {
        change.agent.name: why
        for change in changes
        if (why := _why_not(change, inventory, gate, reach))
    }
    movable = [change for change in changes if change.agent.name not in left_out]
    trials, notes = [], []
    by_variable, refusal = _variable_trial(movable, reach)
    if by_variable:
        trials.append(by_variable)
        notes += _variable_notes(by_variable, reach, inventory.folders)
        movable = [change for change in movable if change.agent.name not in by_variable.moves]
    guarded = reach.guarded_inheritors()
    entries = {
        change.agent.name: as_entry(change.agent, change.target, may_spawn=not guarded)
        for change in movable
    }
    by_flag, too_long = _flag_trials(entries, version)
    left_out |= too_long
    spawners = [
        c.agent.name for c in movable if can_spawn(c.agent) and c.agent.name not in left_out
    ]
    notes += _flag_notes(by_flag, spawners, guarded)
    return TrialPlan(
        (*trials, *by_flag), project or Path.cwd(), version, refusal, left_out, tuple(notes)
    )


def _why_not(change: Approved, inventory: Inventory, gate: Gate, reach: Reach) -> str | None:
    agent = change.agent
    if agent.scope is Scope.MANAGED:
        return "your organisation manages it, and a managed agent beats --agents."
    for twin in inventory.shadowed:
        if twin.ambiguous and twin.agent.name == agent.name and not gate.ruling(twin.agent).free:
            return (
                f"{short_path(twin.agent.path)} has the same name, and the guards hold it back. "
                "Rename one of the two."
            )
    if setting := reach.override(agent.name, agent.model, change.target):
        return f"its model would be decided by {setting}. Change that first."
    return None


def _variable_trial(changes: Sequence[Approved], reach: Reach) -> tuple[Trial | None, str | None]:
    """The trial, or else the sentence that says why there is none."""
    wanted = {change.agent.name: change.target for change in changes}
    refusal = None
    for target in sorted(set(wanted.values())):
        why = reach.why_no_variable(target, wanted)
        if why is None:
            moves = dict.fromkeys(reach.moved_by_variable(target), target)
            return Trial(moves, env={VARIABLE: target}), None
        refusal = refusal or f"Do not use {VARIABLE} here: {why}."
    return None, refusal


def _variable_notes(trial: Trial, reach: Reach, folders: Sequence[Path]) -> list[str]:
    target = trial.env[VARIABLE]
    checked = ", ".join(short_path(folder) for folder in folders if os.path.lexists(folder))
    notes = [
        f"Never export {VARIABLE} or put it in a settings file. Agents elsewhere may be guarded, "
        f"those of --add-dir folders too. The folders that were checked: {checked}."
    ]
    if followers := reach.followers(target):
        notes.append(
            f"When a moved agent starts {names(followers)}, that run inherits {target} too."
        )
    return notes


def _flag_trials(
    entries: flag.Entries, version: Version | None
) -> tuple[list[Trial], dict[str, str]]:
    """The trials, and the agents that fit in none, with the reason."""
    short = {name: entry for name, entry in entries.items() if flag.fits({name: entry})}
    long = {name: entry for name, entry in entries.items() if name not in short}
    trials = [_flag_trial(batch) for batch in flag.batches(short)]
    if long and version and version >= flag.PATH_FROM:
        from_file = _flag_trial(long, print_only=True)
        if from_file.file:
            return [*trials, from_file], {}
    why = (
        "its definition is too long for a command line. Reading it from a file needs client "
        f"{show_version(flag.PATH_FROM)} or later and an ADVISOR_HOME that can be written."
    )
    return trials, dict.fromkeys(long, why)


def _flag_trial(entries: flag.Entries, *, print_only: bool = False) -> Trial:
    definitions = to_json(entries)
    moves = {name: str(entry["model"]) for name, entry in entries.items()}
    return Trial(moves, {}, definitions, flag.store(definitions), print_only)


def _flag_notes(trials: Sequence[Trial], spawners: Sequence[str], guarded: set[str]) -> list[str]:
    notes = []
    if len(trials) > 1:
        notes.append(
            f"The definitions are too long for one command line, so they are split over "
            f"{count(len(trials), 'session')}. Choose your own set with --agent NAME."
        )
    if spawners and guarded:
        notes.append(
            f"In the trial, {names(spawners)} can't start subagents. Otherwise {names(guarded)}, "
            "which the guards hold back, could inherit the cheaper model."
        )
    elif spawners:
        notes.append(
            f"A subagent started by {names(spawners)} inherits the cheaper model, unless it names "
            "its own."
        )
    return notes
