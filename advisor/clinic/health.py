"""A project's health record under `ADVISOR_HOME`: its profile, and a line for every scan."""

import hashlib
import json
import os
import re
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from advisor.clinic.project import Project
from advisor.clinic.triage import Triage, signature
from advisor.output.streams import SCHEMA
from advisor.places import advisor_home

TREND_LENGTH = 8


class Visit(msgspec.Struct, frozen=True):
    at: datetime
    findings: int
    lanes: dict[str, int]
    analyzers: dict[str, str]
    """The status of each. Only scans that agree on these can be compared."""
    estimated_usd: float | None
    schema: int = SCHEMA


class Profile(msgspec.Struct, frozen=True):
    path: str
    stack: list[str]
    files: int
    analyzers: dict[str, str]
    findings: dict[str, int]
    """How many there are of each file, rule and message, by a digest of the three."""
    schema: int = SCHEMA


@dataclass(frozen=True)
class Trend:
    folder: Path
    scans: int
    comparable: tuple[Visit, ...]
    """The latest scans in which the same analyzers ran as in this one, which is last."""
    new: int | None
    gone: int | None
    """Since the last scan; None if that one can't be compared."""


def record_folder(path: Path) -> Path:
    name = re.sub(r"[^A-Za-z0-9_-]", "_", path.name)[:40]
    return advisor_home() / "clinic" / f"{name}-{_digest(str(path))}"


def record(project: Project, triage: Triage, estimated_usd: float | None) -> Trend:
    folder = record_folder(project.path)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    analyzers = {outcome.analyzer: outcome.status.value for outcome in triage.outcomes}
    lanes = dict(Counter(finding.lane.value for finding in triage.findings))
    now = datetime.now(UTC).replace(microsecond=0)
    visits = _append(folder, Visit(now, len(triage.findings), lanes, analyzers, estimated_usd))
    seen = Counter(_digest(json.dumps(signature(finding))) for finding in triage.findings)
    path = os.fsencode(project.path).decode(errors="replace")
    last = _swap(folder, Profile(path, project.stack, len(project.files), analyzers, seen))
    comparable = tuple(visit for visit in visits if visit.analyzers == analyzers)[-TREND_LENGTH:]
    if last is None or last.analyzers != analyzers:
        return Trend(folder, len(visits), comparable, None, None)
    before = Counter(last.findings)
    return Trend(folder, len(visits), comparable, (seen - before).total(), (before - seen).total())


def _digest(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:12]


def _append(folder: Path, visit: Visit) -> list[Visit]:
    """Every visit on record. A line that a crash cut short stays, and is passed over."""
    with (folder / "history.jsonl").open("a+b") as history:
        history.seek(0)
        lines = history.readlines()
        torn = lines and not lines[-1].endswith(b"\n")
        history.write((b"\n" if torn else b"") + msgspec.json.encode(visit) + b"\n")
    visits = []
    for line in lines:
        try:
            visits.append(msgspec.json.decode(line, type=Visit))
        except (msgspec.DecodeError, ValueError):
            continue
    return [*visits, visit]


def _swap(folder: Path, profile: Profile) -> Profile | None:
    path = folder / "profile.json"
    try:
        last = msgspec.json.decode(path.read_bytes(), type=Profile)
    except (FileNotFoundError, msgspec.DecodeError, ValueError):
        last = None
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    draft.write_bytes(msgspec.json.format(msgspec.json.encode(profile)))
    draft.replace(path)
    return last
