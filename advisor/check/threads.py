"""A thread and a session as the rules see them: turns, and what each of them cost."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from advisor.meter.records import MAIN, Request, Run, ToolCall, Usage
from advisor.prices.table import PriceTable

EDIT_TOOLS = frozenset({"Edit", "MultiEdit", "Write", "NotebookEdit"})
SHELL_TOOLS = frozenset({"Bash", "PowerShell"})
_ACTING = SHELL_TOOLS | {"Agent", "Task"}
SAME_SIZE = 16
"""Characters by which two results can differ through a time or a counter alone."""
CHARS_PER_TOKEN = 4
FIVE_MINUTES = 300
HOUR = 3_600

Stakes = dict[tuple["Thread", int], float | None]
"""The dollars that a rule questions in each turn; None where the turn has no price."""


def broke(call: ToolCall) -> bool:
    """A call that the user turned down has not failed."""
    return call.failed and not call.declined


def _brings_nothing(call: ToolCall, earlier: ToolCall) -> bool:
    if call.failed:
        return True
    return not broke(earlier) and abs(call.result_chars - earlier.result_chars) <= SAME_SIZE


def all_broke(request: Request) -> bool:
    return bool(request.calls) and all(map(broke, request.calls))


def total(stakes: Stakes) -> float:
    return sum(filter(None, stakes.values()))


def scaled(stakes: Stakes, factor: float) -> Stakes:
    return {turn: amount and amount * factor for turn, amount in stakes.items()}


@dataclass(eq=False)
class Thread:
    run: Run
    turns: Sequence[Request]
    prices: PriceTable
    from_start: bool = True
    """The window holds its first request."""

    @property
    def is_main(self) -> bool:
        return self.run.agent == MAIN

    @cached_property
    def cost(self) -> float:
        """Of the turns that have a price."""
        return sum(self.prices.cost(usage) or 0 for usage in self.run.sums)

    @cached_property
    def repeats(self) -> frozenset[tuple[int, int]]:
        """(turn, position) of each call that was made before, with nothing changed since.

        An edit changes things. So may a subagent or a command that comes only once, and a word
        from the user, except for a call that fails again. A result of another size is news.
        """
        hashes = [call.input_hash for turn in self.turns for call in turn.calls]
        if len(set(hashes)) == len(hashes):
            return frozenset()
        times = Counter(hashes)
        found = []
        seen: dict[tuple[str, int], ToolCall] = {}
        for number, turn in enumerate(self.turns):
            if seen and (turn.prompted or turn.after_compaction):
                seen = {key: call for key, call in seen.items() if broke(call)}
            for position, call in enumerate(turn.calls):
                key = call.name, call.input_hash
                if key in seen and _brings_nothing(call, seen[key]):
                    found.append((number, position))
                elif not call.failed and (
                    call.name in EDIT_TOOLS or (call.name in _ACTING and times[key[1]] == 1)
                ):
                    seen.clear()
                seen[key] = call
        return frozenset(found)

    def edits_one_file(self, times: int) -> bool:
        """At least so often."""
        if sum([self.run.tools.get(tool, 0) for tool in EDIT_TOOLS]) < times:
            return False
        files = [c.file_hash for turn in self.turns for c in turn.calls if c.name in EDIT_TOOLS]
        return max(Counter(files).values(), default=0) >= times

    def pause_before(self, turn: int) -> float:
        return self.turns[turn].at - self.turns[turn - 1].at if turn else 0

    def calls_of(self, wanted: Callable[[str], bool]) -> list[tuple[int, int]]:
        """(turn, position) of each call to the tools that are wanted."""
        return [
            (number, position)
            for number, turn in enumerate(self.turns)
            for position, call in enumerate(turn.calls)
            if wanted(call.name)
        ]

    def is_idle(self, turn: int, position: int) -> bool:
        """The call failed or was a repeat."""
        return (turn, position) in self.repeats or broke(self.turns[turn].calls[position])

    def whole(self, turns: Iterable[int]) -> Stakes:
        return {(self, turn): self.prices.cost(self.turns[turn].usage) for turn in turns}

    def everything(self) -> Stakes:
        return self.whole(range(len(self.turns)))

    def for_calls(self, calls: Iterable[tuple[int, int]]) -> Stakes:
        """Each call's share of its turn, and the sending of its result in the turns after."""
        counts: dict[int, int] = {}
        results: dict[int, float] = {}
        for turn, position in calls:
            counts[turn] = counts.get(turn, 0) + 1
            size = self.turns[turn].calls[position].result_chars / CHARS_PER_TOKEN
            results[turn + 1] = results.get(turn + 1, 0) + size
        stakes = self.carrying(results)
        for key, cost in self.whole(counts).items():
            share = counts[key[1]] / len(self.turns[key[1]].calls)
            stakes[key] = cost and cost * share + (stakes.get(key) or 0) * (1 - share)
        return stakes

    def carrying(self, arrivals: Mapping[int, float]) -> Stakes:
        """What it cost to send tokens again, from the turn they arrive in to a compaction."""
        stakes: Stakes = {}
        carried = 0.0
        for number in range(min(arrivals, default=len(self.turns)), len(self.turns)):
            if self.turns[number].after_compaction:
                carried = 0
            carried += arrivals.get(number, 0)
            if carried:
                stakes[self, number] = self.prompt_share(number, carried)
        return stakes

    def prompt_share(self, turn: int, tokens: float) -> float | None:
        """What that many tokens of the turn's prompt cost, at the prompt's average rate."""
        usage = self.turns[turn].usage
        cost = self.prices.cost(replace(usage, output=0, web_searches=0))
        return cost and cost * min(1, tokens / max(usage.peak_prompt, 1))

    def cache_cost(self, turn: int, read: int, write_5m: int, write_1h: int) -> float | None:
        """What these cache tokens cost at the turn's rates. Counts may be negative."""
        own = self.turns[turn].usage
        counts = (1, 0, 0, read, write_5m, write_1h, own.peak_prompt)
        return self.prices.cost(Usage(own.model, *counts, own.fast, own.us_only))


@dataclass(eq=False)
class Session:
    id: str
    threads: list[Thread]
    """In the order in which they started."""

    @cached_property
    def cost(self) -> float:
        return sum(thread.cost for thread in self.threads)

    @property
    def started(self) -> float:
        return self.threads[0].run.started

    @property
    def project(self) -> str:
        return self.threads[0].run.project

    @property
    def costliest(self) -> Thread:
        return max(self.threads, key=lambda thread: (thread.cost, thread.run.turns))
