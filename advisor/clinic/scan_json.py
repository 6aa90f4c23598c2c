"""A scan as JSON: the contract for a host agent."""

import msgspec

from advisor.clinic.bill import ASSUMPTION
from advisor.clinic.diagnose import Escalation
from advisor.clinic.fixes.repair import Repair
from advisor.clinic.health import Trend
from advisor.clinic.money import model_id
from advisor.clinic.records import Finding, Lane
from advisor.clinic.scan import Scan
from advisor.clinic.triage import Triage


def as_json(scan: Scan) -> dict[str, object]:
    found, project = scan.triage, scan.setting.project
    return {
        "root": str(project.root),
        "stack": project.stack,
        **analyzers_json(found),
        "findings": [_finding(finding) for finding in found.findings],
        "advice": {
            "autoApply": [finding.id for finding in found.lane(Lane.LOCAL)],
            "escalate": [_escalation(each, scan) for each in scan.escalations],
            "setup": [finding.id for finding in found.lane(Lane.SETUP)],
        },
        "eob": _eob(scan),
        "trend": _trend(scan.trend) if scan.trend else None,
        **({"fixes": _fixes(scan.repair)} if scan.repair else {}),
    }


def analyzers_json(found: Triage) -> dict[str, object]:
    analyzers = [
        {
            "name": outcome.analyzer,
            "status": outcome.status,
            "problem": outcome.problem,
            "program": outcome.program,
            "notes": outcome.notes,
        }
        for outcome in found.outcomes
    ]
    return {"complete": found.complete, "analyzers": analyzers}


def _finding(finding: Finding) -> dict[str, object]:
    return {
        "id": finding.id,
        "analyzer": finding.analyzer,
        "rule": finding.rule,
        "file": finding.file,
        "line": finding.line,
        "column": finding.column,
        "severity": finding.severity,
        "message": finding.message,
        "lane": finding.lane,
    }


def _escalation(escalation: Escalation, scan: Scan) -> dict[str, object]:
    packet = escalation.packet
    return {
        **_finding(escalation.finding),
        "detail": escalation.finding.detail,
        "class": escalation.finding.difficulty,
        "context": {
            "snippet": packet.snippet,
            "startLine": packet.first_line,
            "endLine": packet.last_line,
            "exact": packet.exact,
        },
        "recommendedModel": escalation.model,
        "modelId": model_id(scan.setting.prices, escalation.model),
    }


def _eob(scan: Scan) -> dict[str, object]:
    bill = scan.bill
    cost = scan.purse.spent if scan.purse else bill.cost
    classes = {
        row.difficulty: {"findings": row.findings, "model": row.model, "estimate_usd": row.cost.usd}
        for row in bill.rows
    }
    return {
        "findings": len(scan.triage.findings),
        "lanes": {lane: len(scan.triage.lane(lane)) for lane in Lane},
        "classes": classes,
        "estimated": scan.purse is None,
        "cost_usd": cost.usd,
        "cost_bound": cost.bound if scan.purse or cost.unpriced else "estimate",
        "estimate_usd": bill.cost.usd,
        "whole_files": {
            "files": bill.files,
            "model": bill.top_model,
            "estimate_usd": bill.whole_files.usd,
        },
        "assumption": ASSUMPTION,
        "spent": scan.purse.as_json() if scan.purse else None,
    }


def _trend(trend: Trend) -> dict[str, object]:
    return {
        "scans": trend.scans,
        "new": trend.new,
        "gone": trend.gone,
        "history": msgspec.to_builtins(trend.comparable),
        "folder": str(trend.folder),
    }


def _fixes(repair: Repair) -> dict[str, object]:
    return {
        "local": [finding.id for finding in repair.locally],
        "model": [finding.id for finding in repair.by_model],
        "unfixed": [{"id": finding.id, "reason": reason} for finding, reason in repair.unfixed],
    }
