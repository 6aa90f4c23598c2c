"""The mechanical fixes as edits. None of them lowers the model of an agent that is guarded."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from advisor.agents.header import spliced, to_text
from advisor.agents.records import Definition
from advisor.gate.approval import Gate
from advisor.lint.downgrade import may_be_lower
from advisor.lint.records import Finding
from advisor.lint.run import File, examine, read_files
from advisor.meter.records import Run
from advisor.output.streams import note
from advisor.output.text import short_path
from advisor.patch.export import export_patch
from advisor.patch.unified import FileEdit
from advisor.places import Places

MAX_FIXES = 20
"""In one file."""


def export_fixes(targets: Sequence[Path], places: Places, root: Path | None, command: str) -> None:
    mender = _Mender(places)
    edits, preamble, by_hand = [], [], 0
    for file in read_files(targets, places):
        mended, fixed = mender.mend(file)
        edits.append(FileEdit(file.path, file.source, mended.source))
        preamble += [f"{file.path.name}: {found.code}: {found.message}" for found in fixed]
        by_hand += len(_open_findings(mended))
    for message in dict.fromkeys(mender.withheld):
        note(message)
    if by_hand:
        note("Some findings have no mechanical fix. `advisor lint` lists them.")
    export_patch(edits, root, preamble, command)


class _Mender:
    def __init__(self, places: Places) -> None:
        self._places = places
        self.withheld: list[str] = []

    def mend(self, original: File) -> tuple[File, list[Finding]]:
        """One fix at a time, since each can move the others or bring a new finding to light."""
        file, fixed = original, list[Finding]()
        while len(fixed) < MAX_FIXES and (step := self._next_fix(original, file)):
            file = step[0]
            fixed.append(step[1])
        return file, fixed

    def _next_fix(self, original: File, file: File) -> tuple[File, Finding] | None:
        for finding in _open_findings(file):
            if finding.splice is None:
                continue
            source = spliced(to_text(file.source), finding.splice)
            mended = examine(file.path, source, file.layout, file.context)
            if source == file.source or mended is None or mended.subject is None:
                continue
            if objection := self._objection(original, mended.subject.agent):
                self.withheld.append(
                    f"Left out the fix for {finding.code} in {short_path(file.path)}: {objection}. "
                    "Choose its model by hand."
                )
                continue
            return mended, finding
        return None

    def _objection(self, original: File, after: Definition) -> str | None:
        before = original.subject.agent if original.subject else None
        if not may_be_lower(before, after):
            return None
        gate = Gate(original.context.guards, self._runs)
        for agent in filter(None, (after, before)):
            ruling = gate.ruling(agent)
            if ruling.plainly_free:
                continue
            why = f"can't be judged ({ruling.unjudged})"
            if signal := next(iter(ruling.signals or ruling.stray), None):
                verb = "is" if signal.clear else "may be"
                why = f"{verb} guarded ({signal.guard}: {signal.evidence})"
            return (
                f"it would put `{after.name}` on {after.model or 'no model'}, and that agent {why}"
            )
        return None

    @cached_property
    def _runs(self) -> Sequence[Run]:
        """Some agents are guarded by what they did. Logs are read where there are any."""
        from advisor.meter.logs import read_logs
        from advisor.window import Window

        return read_logs(self._places, Window(), history=False).all_runs


def _open_findings(file: File) -> list[Finding]:
    ignored = file.ignored()
    return [finding for finding in file.findings() if finding.code not in ignored]
