"""Following findings across an edit: which are gone, which remain and which are new."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from advisor.clinic.records import Finding
from advisor.clinic.source import Source
from advisor.clinic.triage import signature


@dataclass(frozen=True)
class Difference:
    remaining: list[Finding]
    """At their new places, under their old ids."""
    new: list[Finding]


def follow(
    before: Sequence[Finding], after: Sequence[Finding], edits: Mapping[str, tuple[Source, Source]]
) -> Difference:
    """Findings on untouched lines pair up first. Then one that was rewritten or moved, but still
    has the same rule and message in the same file, is the same finding.
    """
    moves = {file: _untouched_lines(old, new) for file, (old, new) in edits.items()}
    unclaimed: defaultdict[object, list[Finding]] = defaultdict(list)
    for finding in sorted(after, key=_position):
        unclaimed[signature(finding)].append(finding)
    remaining, displaced = [], []
    for old in sorted(before, key=_position):
        line = moves[old.file].get(old.line) if old.file in moves else old.line
        alike = unclaimed[signature(old)]
        index = next((index for index, each in enumerate(alike) if each.line == line), None)
        if index is None:
            displaced.append(old)
        else:
            remaining.append(replace(alike.pop(index), id=old.id))
    for old in displaced:
        if alike := unclaimed[signature(old)]:
            remaining.append(replace(alike.pop(0), id=old.id))
    return Difference(remaining, [finding for alike in unclaimed.values() for finding in alike])


def _position(finding: Finding) -> tuple[int, int]:
    return finding.line, finding.column


def _untouched_lines(old: Source, new: Source) -> dict[int, int]:
    blocks = SequenceMatcher(None, old.lines, new.lines).get_matching_blocks()
    return {a + step: b + step for a, b, size in blocks for step in range(1, size + 1)}
