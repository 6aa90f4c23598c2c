"""Trying changes in a scratch copy, and keeping only those that the analyzers confirm."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from advisor.clinic.analyzers import ruff
from advisor.clinic.analyzers.workspace import Workspace
from advisor.clinic.fixes.scratch import Scratch
from advisor.clinic.fixes.tracking import Difference, follow
from advisor.clinic.records import Finding, Lane, Splice, Status
from advisor.clinic.source import Source
from advisor.clinic.triage import Triage, triage


@dataclass(frozen=True)
class Change:
    """An edit to one file that stands or falls as a whole."""

    file: str
    splices: tuple[Splice, ...]
    targets: frozenset[str]
    """The ids of the findings that it must remove."""
    adds_imports: bool = False
    """It may add some, and ruff may then sort them."""


class Bench:
    """The scratch copy always holds the verified state, and `open` its findings."""

    def __init__(self, original: Workspace, found: Triage) -> None:
        self.scratch = Scratch(original)
        self._triage = triage(self.scratch.workspace)
        self.open = {each.id: each for each in (*self._triage.findings, *self._triage.elsewhere)}
        self.originals: dict[str, bytes] = {}
        self.reasons: dict[str, str] = {}
        """Why a finding has not been fixed."""
        self._wanted = [finding.id for finding in found.findings if finding.id in self.open]
        for finding in found.findings:
            if finding.id not in self.open:
                self.reasons[finding.id] = "the scratch copy does not show it, so no fix is sure"
            elif not self.scratch.owns(finding.file):
                self.reasons[finding.id] = "its file is a link out of the project, or not source"
        self._base: dict[str, Source] = {}

    def pending(self, *lanes: Lane) -> list[Finding]:
        """The findings that are still there and could be fixed, in their first order."""
        findings = (self.open[id] for id in self._wanted if id in self.open)
        return [each for each in findings if each.lane in lanes and self.scratch.owns(each.file)]

    def fixed(self) -> set[str]:
        return {id for id in self._wanted if id not in self.open}

    def source(self, file: str) -> Source:
        return Source(self.scratch.read(file))

    def try_changes(self, changes: Sequence[Change]) -> None:
        """The changes must not overlap. All are tried at once; a failure narrows the search."""
        self._base = {change.file: self.source(change.file) for change in changes}
        self._settle(list(changes), [])

    def objection_to(self, changes: Sequence[Change]) -> str | None:
        """Why the changes, taken together, would not be kept. They are undone either way."""
        self._base = {change.file: self.source(change.file) for change in changes}
        state = self._triage, self.open, self.originals
        objection, _ = self._attempt(list(changes), [])
        self.restore(self._base)
        self._triage, self.open, self.originals = state
        return objection

    def restore(self, sources: Mapping[str, Source]) -> None:
        for file, source in sources.items():
            self.scratch.write(file, source.data)

    def _settle(self, changes: list[Change], kept: list[Change]) -> None:
        changes = [change for change in changes if change.targets & self.open.keys()]
        if not changes:
            return
        objection, blamed = self._attempt(changes, kept)
        if objection is None:
            kept += changes
        elif len(changes) == 1:
            self.reasons.update(dict.fromkeys(changes[0].targets, objection))
        else:
            suspects = blamed if 0 < len(blamed) < len(changes) else changes[len(changes) // 2 :]
            self._settle([change for change in changes if change not in suspects], kept)
            self._settle(suspects, kept)

    def _attempt(
        self, changes: list[Change], kept: list[Change]
    ) -> tuple[str | None, list[Change]]:
        """Keep the changes, or undo them and give the objection and the likely causes."""
        before = {change.file: self.source(change.file) for change in changes}
        for file in before:
            splices = [s for each in (*kept, *changes) if each.file == file for s in each.splices]
            self.scratch.write(file, self._base[file].spliced(splices).data)
        result, difference = self._look(before)
        importing = {change.file for change in (*kept, *changes) if change.adds_imports}
        if unsorted := importing & {
            f.file for f in difference.new if f.rule == ruff.UNSORTED_IMPORTS
        }:
            ruff.fix(self.scratch.workspace, sorted(unsorted), only=ruff.UNSORTED_IMPORTS)
            result, difference = self._look(before)
        objection, blamed = self._judge(changes, result, difference)
        if objection is None:
            self._triage, self.open = result, {each.id: each for each in difference.remaining}
            self.originals = {file: old.data for file, old in before.items()} | self.originals
        else:
            self.restore(before)
        return objection, blamed

    def _look(self, before: Mapping[str, Source]) -> tuple[Triage, Difference]:
        result = triage(self.scratch.workspace, self._triage, before)
        edits = {file: (old, self.source(file)) for file, old in before.items()}
        after = [*result.findings, *result.elsewhere]
        return result, follow(list(self.open.values()), after, edits)

    def _judge(
        self, changes: list[Change], result: Triage, difference: Difference
    ) -> tuple[str | None, list[Change]]:
        harmed = {finding.file for finding in difference.new}
        remaining = {finding.id for finding in difference.remaining}
        blamed = [each for each in changes if each.file in harmed or each.targets & remaining]
        if difference.new:
            new = difference.new[0]
            return f"the fix brings a new finding, {new.rule} at {new.place}: {new.message}", blamed
        for old, now in zip(self._triage.outcomes, result.outcomes, strict=True):
            if now.status not in (old.status, Status.OK):
                return f"{now.analyzer} could not confirm the fix. {now.problem}", blamed
        return ("the finding is still there after the fix" if blamed else None), blamed
