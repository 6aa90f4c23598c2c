"""How the guards and the work levels do on labelled agent files, from their text alone.

Run from the repository's root: python -m tests.benchmarks.advice_scores LABELS FOLDER

LABELS has a JSON object on each line: {"file", "guard": [ID], "borderline", "work"}.
"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

from advisor.advice.work import Work, classify
from advisor.agents.parse import parse_agent
from advisor.agents.records import Definition
from advisor.config.guards import GuardsConfig
from advisor.gate.guards import load_guards
from advisor.gate.records import Ruling


@dataclass(frozen=True)
class Reading:
    file: str
    label: str
    """`guarded`, or the work level of an unguarded agent."""
    ruling: Ruling
    work: Work

    @property
    def moves(self):
        return self.ruling.free and self.work.level in ("light", "standard")

    @property
    def to_haiku(self):
        return self.moves and self.work.level == "light"

    @property
    def guarded(self):
        return bool(self.ruling.guards)


FIGURES = {
    # The labels that are counted, what is asked of each file, and the answer that is wanted.
    "guarded_moved": ({"guarded"}, "moves", False),
    "guard_recall": ({"guarded"}, "guarded", True),
    "false_guards": ({"light", "standard", "deep"}, "guarded", False),
    "light_to_haiku": ({"light"}, "to_haiku", True),
    "standard_moved": ({"standard"}, "moves", True),
    "deep_to_haiku": ({"deep"}, "to_haiku", False),
}


def read(labels, folder):
    """Borderline files, and those that the client would not load, are left out."""
    guards = load_guards(GuardsConfig())
    for row in map(json.loads, labels.read_text(encoding="utf-8").splitlines()):
        path = folder / row["file"]
        agent = parse_agent(path.read_bytes(), path)
        if isinstance(agent, Definition) and not row["borderline"]:
            label = "guarded" if row["guard"] else row["work"]
            yield Reading(row["file"], label, guards.judge(agent), classify(agent))


def answers(readings, figure):
    labels, question, _ = FIGURES[figure]
    return [(one, getattr(one, question)) for one in readings if one.label in labels]


def main(labels, folder):
    readings = list(read(labels, folder))
    for figure, (_, _, wanted) in FIGURES.items():
        given = answers(readings, figure)
        print(f"{figure:16}{sum(answer for _, answer in given):4} of {len(given)}")
        for one, answer in given:
            if answer != wanted:
                signals = [signal.evidence for signal in one.ruling.signals[:2]]
                why = signals or one.ruling.unjudged or f"{one.work.level}: {one.work.evidence}"
                print(f"    {one.file}: {why}", file=sys.stderr)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
