"""Whose run a thread is, who started it, and how it ended."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from advisor.meter.digest import Kind, Meta, Report, Spawn, Thread, fingerprint, run_id
from advisor.meter.records import COMPACTION, MAIN, UNKNOWN, WARMUP, Outcome, Run

_WARMUP_PROMPT = fingerprint("Warmup")
_NO_META = Meta()
_NOT_STARTED = (Outcome.FAILED, Outcome.INTERRUPTED)


class _Call(NamedTuple):
    spawn: Spawn
    caller: Thread
    at: float


class Family:
    """Threads that may have started one another."""

    def __init__(self, threads: Sequence[Thread], notices: Iterable[Mapping[str, Report]]) -> None:
        self._threads = {thread.id: thread for thread in threads}
        self._notices: dict[str, list[Report]] = defaultdict(list)
        for of_one_file in notices:
            for run, report in of_one_file.items():
                self._notices[run].append(report)
        calls = [
            _Call(spawn, thread, response.at)
            for thread in threads
            for response in thread.responses
            for spawn in response.spawns
        ]
        calls.sort(key=lambda call: call.at)
        self._calls = _match([t for t in threads if t.kind is Kind.SUBAGENT], calls)
        self._spawned = self._find_spawned(calls)

    def describe(self, thread: Thread) -> Run:
        """The thread's run, with no figures yet."""
        calls = self._calls.get(thread.id)
        spawn = calls[0].spawn if calls else None
        session = self._threads.get(thread.session)
        return Run(
            id=thread.id,
            session=thread.session,
            agent=self._agent(thread),
            project=(session and session.cwd) or thread.cwd or thread.slug or UNKNOWN,
            started=0,
            ended=0,
            client=thread.client,
            model="",
            sums=(),
            turns=0,
            tools={},
            spawned=tuple(self._spawned.get(thread.id, ())),
            parent=self._parent(thread),
            acting_as=(thread.named or None) if thread.kind is Kind.MAIN else None,
            call_model=(spawn and spawn.model) or (thread.meta or _NO_META).call_model,
            prompt_hash=(spawn and spawn.prompt_hash) or thread.prompt_hash,
            outcome=self._outcome(thread),
        )

    def _agent(self, thread: Thread) -> str:
        if thread.kind is not Kind.SUBAGENT:
            return MAIN if thread.kind is Kind.MAIN else COMPACTION
        # A call's spelling is matched loosely, so the client's own record of the name comes first.
        if name := (thread.meta or _NO_META).agent or thread.named:
            return name
        if calls := self._calls.get(thread.id):
            return calls[0].spawn.agent
        return WARMUP if thread.prompt_hash == _WARMUP_PROMPT else UNKNOWN

    def _parent(self, thread: Thread) -> str | None:
        if thread.kind is not Kind.SUBAGENT:
            return None
        if thread.meta and thread.meta.parent:
            return run_id(thread.session, thread.meta.parent)
        calls = self._calls.get(thread.id)
        return calls[0].caller.id if calls else thread.session

    def _find_spawned(self, calls: Sequence[_Call]) -> dict[str, dict[str, None]]:
        """The types that each thread started: by their runs, or by the call where none is left."""
        spawned: dict[str, dict[str, None]] = defaultdict(dict)
        for thread in self._threads.values():
            agent, parent = self._agent(thread), self._parent(thread)
            if parent and thread.responses and agent not in (WARMUP, UNKNOWN):
                spawned[parent][agent] = None
        matched = {
            id(call.spawn)
            for run, own in self._calls.items()
            if self._threads[run].responses
            for call in own
        }
        for spawn, caller, _ in calls:
            was_refused = spawn.report and spawn.report.outcome in _NOT_STARTED
            if id(spawn) not in matched and not was_refused:
                spawned[caller.id][spawn.agent] = None
        return spawned

    def _outcome(self, thread: Thread) -> Outcome:
        if thread.ending in (Outcome.API_ERROR, Outcome.INTERRUPTED):
            return thread.ending
        reports = [call.spawn.report for call in self._calls.get(thread.id, ())]
        reports += self._notices.get(thread.id, ())
        current = [report for report in reports if report and _is_current(report, thread)]
        return max(current, key=lambda report: report.at).outcome if current else thread.ending


def _is_current(report: Report, thread: Thread) -> bool:
    """Not word of a launch, and not from before the run was resumed."""
    if report.outcome is Outcome.COMPLETED:
        return report.at >= thread.responses[-1].at
    return report.outcome is not Outcome.UNKNOWN and report.at >= thread.prompted_at


def _match(children: Sequence[Thread], calls: Sequence[_Call]) -> dict[str, list[_Call]]:
    """The call that started each run, then those that resumed it."""
    by_id = {(call.caller.session, call.spawn.call_id): call for call in calls}
    by_id_alone = {call.spawn.call_id: call for call in calls}
    by_child: dict[str, list[_Call]] = defaultdict(list)
    for call in calls:
        if call.spawn.child:
            by_child[run_id(call.caller.session, call.spawn.child)].append(call)
    matches = {}
    for child in children:
        own = by_child.get(child.id, [])
        call_id = (child.meta or _NO_META).call_id or child.echoed_by
        first = call_id and (by_id.get((child.session, call_id)) or by_id_alone.get(call_id))
        if first or own:
            matches[child.id] = [first, *own] if first else own
    taken = {id(call.spawn) for own in matches.values() for call in own}
    by_prompt: dict[tuple[str, int], list[_Call]] = defaultdict(list)
    for call in calls:
        if call.spawn.prompt_hash and id(call.spawn) not in taken:
            by_prompt[call.caller.session, call.spawn.prompt_hash].append(call)
    for child in children:
        if child.id not in matches and child.responses:
            candidates = by_prompt.get((child.session, child.prompt_hash), [])
            if chosen := _choose(candidates, child.responses[0].at):
                matches[child.id] = [chosen]
    return matches


def _choose(candidates: Sequence[_Call], started: float) -> _Call | None:
    """Of the calls with a run's prompt, the one that was waiting for it, unless types differ."""
    made = [call for call in candidates if call.at <= started]
    waiting = [c for c in made if c.spawn.report is None or c.spawn.report.at >= started]
    likely = waiting or made or candidates
    return likely[-1] if len({call.spawn.agent for call in likely}) == 1 else None
