"""Giving each finding that needs a model its packet and its model."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from advisor.clinic.packets import Packet, packet_for
from advisor.clinic.records import Finding
from advisor.clinic.source import Source
from advisor.config.clinic import Routing
from advisor.output.templates import render


@dataclass(frozen=True)
class Escalation:
    finding: Finding
    packet: Packet
    model: str
    """As advisor.toml spells it: an alias or an id."""

    def prompt(self, rejection: str | None = None) -> str:
        return render(
            "clinic-fix-question.txt.j2",
            finding=self.finding,
            packet=self.packet,
            rejection=rejection,
        )


@cache
def fix_instructions() -> str:
    return render("clinic-fix.txt.j2")


def escalate(findings: Iterable[Finding], root: Path, routing: Routing) -> list[Escalation]:
    source = cache(lambda file: Source.read(root / file))
    return [
        Escalation(each, packet_for(each, source(each.file)), getattr(routing, each.difficulty))
        for each in findings
    ]
