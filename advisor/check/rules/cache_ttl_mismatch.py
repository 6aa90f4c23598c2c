"""CACHE_TTL_MISMATCH: the 1-hour cache cost more than it saved."""

from collections.abc import Iterator
from itertools import pairwise

from advisor.check.hits import in_thread
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import FIVE_MINUTES, Stakes, Thread, scaled, total
from advisor.output.text import count, dollars, tokens


def find(survey: Survey) -> Iterator[Hit]:
    writers = [thread for thread in survey.threads if _hour_writes(thread)]
    for is_main in (True, False):
        gains = {thread: _gains(thread) for thread in writers if thread.is_main is is_main}
        # One setting covers all threads of a kind, so the threads that it would hurt count too.
        overall = sum(map(total, gains.values()))
        for thread, by_turn in gains.items():
            if total(by_turn) > 0:
                yield _hit(thread, by_turn, overall)


def _hour_writes(thread: Thread) -> int:
    return sum(usage.cache_write_1h for usage in thread.run.sums)


def _gains(thread: Thread) -> Stakes:
    """What each turn would save with a 5-minute cache. After a pause, it loses."""
    gains: Stakes = {}
    before = thread.turns[0].at
    for number, turn in enumerate(thread.turns):
        usage = turn.usage
        expired, before = usage.cache_read if turn.at - before > FIVE_MINUTES else 0, turn.at
        hour = usage.cache_write_1h
        gains[thread, number] = thread.cache_cost(number, expired, -hour - expired, hour)
    return gains


def _hit(thread: Thread, gains: Stakes, overall: float) -> Hit:
    pauses = sum([b.at - a.at > FIVE_MINUTES for a, b in pairwise(thread.turns)])
    evidence = (
        f"{tokens(_hour_writes(thread))} tokens went to the 1-hour cache, with "
        f"{count(pauses, 'pause')} of over 5 minutes in {count(len(gains), 'turn')}."
    )
    if overall <= 0:
        evidence += (
            f" Over all your sessions the 1-hour cache still saves {dollars(-overall)}, so change "
            "it only for runs like this one."
        )
    won: Stakes = {turn: gain for turn, gain in gains.items() if gain is None or gain > 0}
    net = scaled(won, total(gains) / total(won))
    return in_thread(thread, 0, Basis.SHOWN if overall > 0 else Basis.LEAD, evidence, net)


RULE = Rule(
    code="CACHE_TTL_MISMATCH",
    category=Category.COST,
    title="The 1-hour cache cost more than it saved",
    signature="A thread wrote to the 1-hour cache, and a 5-minute cache would have cost less, "
    "counting a full rewrite after every real pause of over 5 minutes. It is only a lead if the "
    "1-hour cache still wins over all your sessions.",
    mechanism="A 1-hour write costs 2 times the input rate, and a 5-minute write 1.25 times. "
    "Every read renews the entry, so a thread that never pauses gets nothing for the premium. A "
    "subscription gives the main thread 1 hour by default, and there these dollars are not a bill.",
    case="An unattended session takes 60 turns, seconds apart, on the 1-hour cache.",
    finds='That gives a low finding, with $0.45 at stake: "120K tokens went to the 1-hour cache, '
    'with 0 pauses of over 5 minutes in 61 turns."',
    fix='Set `"promptCacheTtl": "5m"` in settings.json (`subagentPromptCacheTtl` for subagents), '
    "or start one run with `FORCE_PROMPT_CACHING_5M=1`.",
    find=find,
    prompt_only=True,
)
