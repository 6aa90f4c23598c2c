"""A lint report as text, Markdown, JSON, GitHub annotations or SARIF."""

import json
import os
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import Any

from advisor.lint.records import Finding, Report
from advisor.lint.registry import RULES
from advisor.output.streams import emit, emit_json, note, styled
from advisor.output.text import count, markdown, plain, short_path, wrap
from advisor.patch.roots import repository_top

_COLOURS = {"error": "red", "warning": "yellow"}


class Format(StrEnum):
    TEXT = "text"
    MD = "md"
    JSON = "json"
    GITHUB = "github"
    SARIF = "sarif"


def show(report: Report, output: Format) -> None:
    for caveat in report.caveats:
        note(caveat)
    match output:
        case Format.JSON:
            emit_json(as_json(report))
        case Format.SARIF:
            emit(json.dumps(as_sarif(report), indent=2))
        case Format.GITHUB:
            emit(as_github(report))
        case Format.MD:
            emit(as_markdown(report))
        case Format.TEXT:
            emit(as_text(report))


def as_text(report: Report) -> str:
    lines = []
    for finding in _errors_last(report):
        label = styled(f"{finding.severity} {finding.code}", _COLOURS[finding.severity])
        lines += [
            f"{plain(short_path(finding.path))}:{finding.line}: {label}",
            wrap(finding.message, "  "),
            wrap(finding.fix, "  Fix: ", "  "),
            "",
        ]
    lines.append(summary(report))
    if report.findings:
        patch = " `advisor lint --export-patch` gives the mechanical fixes as a diff."
        mechanical = any(finding.splice for finding in report.findings)
        lines.append(wrap(f"`advisor explain CODE` says more.{patch if mechanical else ''}"))
    return "\n".join(lines)


def summary(report: Report) -> str:
    files = count(report.files, "file")
    ignored = f" ({report.ignored:,} ignored)" if report.ignored else ""
    if not report.findings:
        return f"No findings in {files}{ignored}."
    errors, warnings = report.count("error"), report.count("warning")
    return f"{count(errors, 'error')} and {count(warnings, 'warning')} in {files}{ignored}."


def as_markdown(report: Report) -> str:
    lines = [summary(report)]
    for path, findings in groupby(report.findings, lambda finding: finding.path):
        lines += ["", f"**{markdown(_from_top(path))}**", ""]
        lines += [
            f"- Line {found.line}, {found.severity} `{found.code}`: "
            + markdown(f"{found.message} Fix: {found.fix}")
            for found in findings
        ]
    return "\n".join(lines)


def as_json(report: Report) -> dict[str, object]:
    findings = [
        {
            "code": finding.code,
            "severity": finding.severity,
            "path": _relative(finding.path, Path.cwd()),
            "line": finding.line,
            "message": finding.message,
            "fix": finding.fix,
        }
        for finding in report.findings
    ]
    return {
        "findings": findings,
        "files": report.files,
        "ignored": report.ignored,
        "caveats": list(report.caveats),
    }


def as_github(report: Report) -> str:
    """Workflow commands, which show as annotations on a pull request."""
    lines = []
    for found in report.findings:
        path = _escaped(_from_top(found.path)).replace(":", "%3A").replace(",", "%2C")
        text = _escaped(f"{found.message} Fix: {found.fix}")
        lines.append(f"::{found.severity} file={path},line={found.line},title={found.code}::{text}")
    return "\n".join([*lines, summary(report)])


def as_sarif(report: Report) -> dict[str, Any]:
    from importlib.metadata import version

    rules = [
        {
            "id": rule.code,
            "shortDescription": {"text": rule.summary},
            "help": {"text": rule.text},
            "defaultConfiguration": {"level": rule.severity},
        }
        for rule in RULES.values()
    ]
    driver = {"name": "advisor", "version": version("advisor"), "rules": rules}
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "results": list(map(_result, report.findings))}],
    }


def _result(finding: Finding) -> dict[str, Any]:
    from urllib.parse import quote

    path = _from_top(finding.path)
    uri = finding.path.as_uri() if Path(path).is_absolute() else quote(os.fsencode(path))
    place = {"artifactLocation": {"uri": uri}, "region": {"startLine": finding.line}}
    return {
        "ruleId": finding.code,
        "ruleIndex": list(RULES).index(finding.code),
        "level": finding.severity,
        "message": {"text": f"{finding.message} Fix: {finding.fix}"},
        "locations": [{"physicalLocation": place}],
    }


def _errors_last(report: Report) -> list[Finding]:
    """In a terminal the end is what stays in view."""
    return sorted(report.findings, key=lambda finding: finding.severity == "error")


def _from_top(path: Path) -> str:
    """Code hosts count paths from the repository's top."""
    return _relative(path, repository_top(Path.cwd()) or Path.cwd())


def _relative(path: Path, base: Path) -> str:
    return (path.relative_to(base) if path.is_relative_to(base) else path).as_posix()


def _escaped(text: str) -> str:
    return plain(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))
