"""The classes of escalated finding that recur often enough to be worth a rule."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from advisor.clinic import rules
from advisor.clinic.analyzers import learned
from advisor.clinic.diagnose import Escalation

MIN_FINDINGS = 3
MAX_SAMPLES = 8


@dataclass(frozen=True)
class Recurring:
    kind: str
    language: str
    members: tuple[Escalation, ...]

    @property
    def samples(self) -> tuple[Escalation, ...]:
        """What the model is shown, and so what its rule must match."""
        return self.members[:MAX_SAMPLES]


def recurring(escalations: Sequence[Escalation], root: Path) -> list[Recurring]:
    """The commonest first. A class that already has a rule is not paid for again."""
    groups: dict[tuple[str, str], list[Escalation]] = {}
    for each in escalations:
        language = rules.language_of(each.finding.file)
        if language and each.packet.exact and each.finding.analyzer != learned.NAME:
            groups.setdefault((each.finding.kind, language), []).append(each)
    known = _already_learned(root)
    classes = [
        Recurring(*key, tuple(members))
        for key, members in groups.items()
        if len(members) >= MIN_FINDINGS and key not in known
    ]
    return sorted(classes, key=lambda each: (-len(each.members), each.kind))


def _already_learned(root: Path) -> set[tuple[str | None, str]]:
    known = set()
    for path in rules.rule_files(root):
        with suppress(rules.BadRule, OSError):  # triage has reported it
            rule = rules.shaped(rules.load_yaml(path.read_bytes()))
            known.add((rule.metadata.learned_from, rule.language.lower()))
    return known
