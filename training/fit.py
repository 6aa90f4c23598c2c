"""Fit the word weights of advisor/gate/likeness.tsv. See README.md in this folder.

Run from the repository's root: python -m training.fit FOLDER
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from advisor.agents.parse import parse_agent
from advisor.agents.records import Definition
from advisor.gate.files import Example
from advisor.gate.guards import as_definition
from advisor.gate.likeness import BIAS, COLUMNS, UNIT, features
from advisor.gate.passages import passages

HERE = Path(__file__).parent
WEIGHTS = HERE.parent / "advisor/gate/likeness.tsv"
FEWEST_SOURCES = 3
"""That use a term, so that no weight stands for one project's own words."""
PUBLIC_VOTES = 3
"""A real file counts as much as so many made-up ones."""
INVERSE_PENALTY = 15
LEAST_WEIGHT = 0.15
"""A term that weighs less than this in each of the first three columns is left out."""


class Labelled(NamedTuple):
    agent: Definition
    source: str
    guards: Sequence[str]
    work: str
    borderline: bool = False


def written() -> Iterator[Labelled]:
    for path in sorted(HERE.glob("written/*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
            guard, work, name, description, prompt = line.split("|")
            agent = as_definition(Example(description, name, prompt))
            guards = [] if guard == "-" else [guard]
            yield Labelled(agent, f"{path.name}:{number}", guards, work)


def public(folder: Path) -> Iterator[Labelled]:
    for line in (HERE / "public.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        path = folder / row["file"]
        agent = parse_agent(path.read_bytes(), path)
        if not isinstance(agent, Definition):
            raise SystemExit(f"{path} is no agent file: {agent.cause}")
        owner = row["source"].partition("/")[0]
        yield Labelled(agent, owner, row["guard"], row["work"], row["borderline"])


def answer(one: Labelled, column: str) -> bool | None:
    """None where the example has no say in that column."""
    if column == "guarded":
        return True if one.guards else None if one.borderline else False
    if column in ("light", "deep"):
        return None if one.guards else one.work == column
    return column in one.guards if one.guards else None


def fit(examples: Sequence[Labelled]) -> str:
    """The text of the file: one logistic regression for each column."""
    found = [features(passages(one.agent)) for one in examples]
    sources = defaultdict(set)
    for one, terms in zip(examples, found, strict=True):
        for term in terms:
            sources[term].add(one.source)
    common = {term for term, own in sources.items() if len(own) >= FEWEST_SOURCES}
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform([{t: f[t] for t in common.intersection(f)} for f in found])
    weights = np.column_stack([_column(matrix, examples, column) for column in COLUMNS])
    return "".join(
        f"{term}\t{' '.join(str(round(weight * UNIT)) for weight in row)}\n"
        for term, row in zip([*vectorizer.feature_names_, BIAS], weights, strict=True)
        if term == BIAS or abs(row[:3]).max() >= LEAST_WEIGHT
    )


def _column(matrix, examples: Sequence[Labelled], column: str) -> np.ndarray:
    """The weights and then the bias. A term that leans to one side is penalised less."""
    voting = [index for index, one in enumerate(examples) if answer(one, column) is not None]
    rows = matrix[voting]
    wanted = np.array([answer(examples[index], column) for index in voting])
    yes, no = (np.ravel((rows[side] > 0).sum(axis=0)) + 1 for side in (wanted, ~wanted))
    lean = np.sqrt(abs(np.log(yes / yes.sum() * no.sum() / no)))
    model = LogisticRegression(C=INVERSE_PENALTY, max_iter=1000).fit(rows.multiply(lean), wanted)
    return np.append(model.coef_[0] * lean, model.intercept_)


if __name__ == "__main__":
    text = fit([*written(), *list(public(Path(sys.argv[1]))) * PUBLIC_VOTES])
    WEIGHTS.write_text(text, encoding="utf-8", newline="\n")
