"""All of a scan's fixes: the local lane first, then the models if they were asked for."""

from dataclasses import dataclass, field

from advisor.clinic.analyzers.workspace import Workspace
from advisor.clinic.fixes.bench import Bench
from advisor.clinic.fixes.by_model import fix_by_model
from advisor.clinic.fixes.local import fix_locally
from advisor.clinic.records import Finding, Lane
from advisor.clinic.spending import Purse
from advisor.clinic.triage import Triage
from advisor.output.streams import note
from advisor.patch.unified import FileEdit


@dataclass(frozen=True)
class Repair:
    edits: list[FileEdit] = field(default_factory=list)
    locally: list[Finding] = field(default_factory=list)
    by_model: list[Finding] = field(default_factory=list)
    unfixed: list[tuple[Finding, str]] = field(default_factory=list)
    """Those of the lanes that were worked on, each with the reason."""


def repair(workspace: Workspace, found: Triage, purse: Purse | None) -> Repair:
    lanes = (Lane.LOCAL, Lane.MODEL) if purse else (Lane.LOCAL,)
    wanted = [finding for finding in found.findings if finding.lane in lanes]
    if not wanted:
        return Repair()
    note("Trying fixes in a scratch copy.")
    bench = Bench(workspace, found)
    fix_locally(bench)
    locally = bench.fixed()
    if purse:
        fix_by_model(bench, purse)
    fixed = bench.fixed()
    return Repair(
        [
            FileEdit(workspace.project.root / file, before, bench.scratch.read(file))
            for file, before in sorted(bench.originals.items())
        ],
        [finding for finding in found.findings if finding.id in locally],
        [
            finding
            for finding in found.findings
            if finding.id in fixed and finding.id not in locally
        ],
        [
            (finding, bench.reasons.get(finding.id, "no fix was found"))
            for finding in wanted
            if finding.id not in fixed
        ],
    )
