"""The agents to look at: those with a file here, and those that only the logs know."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from advisor.advice.inputs import Inputs
from advisor.agents.records import Definition
from advisor.errors import AdvisorError, did_you_mean
from advisor.meter.records import MAIN, UNKNOWN, WARMUP, Run
from advisor.names import loose


@dataclass(frozen=True)
class Subject:
    name: str
    runs: Sequence[Run]
    """In time order."""
    file: Definition | None = None
    home: Path | None = None
    """The other project that defines it."""


def find_subjects(inputs: Inputs, wanted: str | None) -> list[Subject]:
    """By name. Two projects' agents of one name are two subjects, never two sides of a change."""
    found = [
        Subject(file.name, inputs.runs_of(file, all_time=True), file)
        for file in inputs.inventory.agents
    ]
    strays: dict[tuple[str, Path | None], list[Run]] = {}
    for run in inputs.logs.all_runs:
        if run.agent in (MAIN, WARMUP, UNKNOWN) or inputs.join.owner(run.agent, run.project):
            continue
        home = inputs.join.home_of(run.agent, run.project)
        strays.setdefault((loose(run.agent), home), []).append(run)
    found += [Subject(runs[-1].agent, runs, home=home) for (_, home), runs in strays.items()]
    if wanted is None:
        return sorted(found, key=lambda subject: subject.name.casefold())
    if matching := [subject for subject in found if loose(subject.name) == loose(wanted)]:
        return matching
    raise AdvisorError(
        f"No agent named `{wanted}` has a file here or a run in the logs."
        f"{did_you_mean(wanted, (subject.name for subject in found))} "
        "`advisor suggest-routing` lists the agents."
    )
