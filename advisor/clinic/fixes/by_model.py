"""Sending packets to their models, in passes, with a new triage after each."""

from collections import Counter
from collections.abc import Iterator

import msgspec

from advisor.clinic.diagnose import Escalation, escalate, fix_instructions
from advisor.clinic.fixes.bench import Bench, Change
from advisor.clinic.fixes.cheats import cheat
from advisor.clinic.fixes.imports import is_import, place_for_imports
from advisor.clinic.records import Lane, Splice
from advisor.clinic.source import Source
from advisor.clinic.spending import Purse
from advisor.output.streams import note
from advisor.output.text import count

ATTEMPTS = 2
THINKING_TOKENS = 2_000


class Answer(msgspec.Struct):
    replacement: str
    imports: list[str] = []


class _Refused(Exception):
    """Why an answer is not worth a triage."""


def fix_by_model(bench: Bench, purse: Purse) -> None:
    """A rejected fix is asked for once more, with the reason. So every pass uses up an attempt."""
    attempts: Counter[str] = Counter()
    number = 0
    while batch := list(_next_batch(bench, attempts)):
        number += 1
        note(f"Pass {number}: {count(len(batch), 'packet')}.")
        changes: list[Change] = []
        for escalation in batch:
            if change := _ask(bench, purse, escalation, attempts, changes):
                changes.append(change)
        bench.try_changes(changes)


def _next_batch(bench: Bench, attempts: Counter[str]) -> Iterator[Escalation]:
    """Packets that share lines take turns, and one fix often removes the other's finding."""
    workspace = bench.scratch.workspace
    # What is left in the local lane by now is what its own fix failed on.
    pending = [f for f in bench.pending(Lane.MODEL, Lane.LOCAL) if attempts[f.id] < ATTEMPTS]
    taken: dict[str, list[Escalation]] = {}
    for escalation in escalate(pending, workspace.root, workspace.config.routing):
        in_file = taken.setdefault(escalation.finding.file, [])
        if not any(escalation.packet.overlaps(other.packet) for other in in_file):
            in_file.append(escalation)
            yield escalation


def _ask(
    bench: Bench, purse: Purse, escalation: Escalation, attempts: Counter[str], others: list[Change]
) -> Change | None:
    id, system = escalation.finding.id, fix_instructions()
    earlier = bench.reasons.get(id) if attempts[id] else None
    prompt = escalation.prompt(earlier)
    max_tokens = THINKING_TOKENS + len(escalation.packet.snippet)
    obstacle = purse.obstacle(escalation.model, system + prompt, max_tokens)
    if not escalation.packet.exact:
        obstacle = "not sent: its lines are too long, or not UTF-8"
    if obstacle:
        attempts[id], bench.reasons[id] = ATTEMPTS, earlier or obstacle
        return None
    attempts[id] += 1
    reply = purse.ask(escalation.model, system, prompt, Answer, max_tokens)
    if reply.value is None:
        bench.reasons[id] = str(reply.problem)
        return None
    try:
        change = _change(escalation, reply.value, bench.source(escalation.finding.file))
    except _Refused as refusal:
        bench.reasons[id] = f"the fix was refused: {refusal}"
        return None
    if _collides(change, others):
        bench.reasons[id] = "the fix met another in the same lines"
        return None
    return change


def _change(escalation: Escalation, answer: Answer, source: Source) -> Change:
    finding, packet = escalation.finding, escalation.packet
    text = source.with_own_line_ends(answer.replacement).rstrip("\r\n")
    if text:
        text += packet.snippet[len(packet.snippet.rstrip("\r\n")) :]
    imports = _new_imports(answer, finding.file, source, text)
    if text == packet.snippet and not imports:
        raise _Refused("it changes nothing")
    if objection := cheat(packet.snippet, text, finding.message) or cheat("", imports, ""):
        raise _Refused(objection)
    start, end = source.start_of(packet.first_line), source.start_of(packet.last_line + 1)
    splices = [Splice(start, end, text)]
    if imports:
        at = min(place_for_imports(finding.file, source), start)
        splices.append(Splice(at, at, imports))
    return Change(finding.file, tuple(splices), frozenset([finding.id]), bool(imports))


def _new_imports(answer: Answer, file: str, source: Source, replacement: str) -> str:
    present = {line.rstrip() for line in (*source.lines, *replacement.split("\n"))}
    lines = [line for line in dict.fromkeys(map(str.strip, answer.imports)) if line]
    if not all(is_import(file, line) for line in lines):
        raise _Refused("`imports` holds something that is no import")
    return source.with_own_line_ends("".join(f"{line}\n" for line in lines if line not in present))


def _collides(change: Change, others: list[Change]) -> bool:
    """Packets never overlap, but an import can land inside another's lines."""
    theirs = [splice for other in others if other.file == change.file for splice in other.splices]
    return any(
        ours.start < other.end and other.start < ours.end
        for ours in change.splices
        for other in theirs
    )
