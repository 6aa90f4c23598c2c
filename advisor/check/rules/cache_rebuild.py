"""CACHE_REBUILD: a large context was paid for again after a pause."""

from collections.abc import Iterator

from advisor.check.hits import duration, in_thread
from advisor.check.levels import Category
from advisor.check.records import Basis, Hit, Rule
from advisor.check.survey import Survey
from advisor.check.threads import FIVE_MINUTES, HOUR, Stakes, Thread, total
from advisor.output.text import count, dollars, tokens


def find(survey: Survey) -> Iterator[Hit]:
    least = survey.limits.rebuild_tokens
    for thread in survey.threads:
        if thread.run.ended - thread.run.started <= FIVE_MINUTES:
            continue
        if not (rebuilt := dict(_rebuilds(thread, least))):
            continue
        stakes: Stakes = {
            (thread, turn): _above_a_read(thread, turn, size) for turn, size in rebuilt.items()
        }
        pauses = sorted(map(thread.pause_before, rebuilt))
        lengths = " to ".join(dict.fromkeys(map(duration, (pauses[0], pauses[-1]))))
        evidence = (
            f"The cache expired in {count(len(rebuilt), 'pause')} of {lengths}, and "
            f"{tokens(sum(rebuilt.values()))} tokens of context were written again."
        )
        if (gain := _gain_of_an_hour(thread, rebuilt)) is not None:
            longer = f"have cost {dollars(gain)} less" if gain > 0 else "not have paid"
            evidence += f" A 1-hour cache would {longer}."
        yield in_thread(thread, min(rebuilt), Basis.SHOWN, evidence, stakes)


def _rebuilds(thread: Thread, least: int) -> Iterator[tuple[int, int]]:
    """Each turn that wrote old context again after the cache's lifetime, and how much of it."""
    lifetime = FIVE_MINUTES
    for number in range(1, len(thread.turns)):
        before, turn = thread.turns[number - 1].usage, thread.turns[number]
        if before.cache_write_5m or before.cache_write_1h:
            lifetime = HOUR if before.cache_write_1h > before.cache_write_5m else FIVE_MINUTES
        if thread.pause_before(number) <= lifetime or turn.after_compaction:
            continue
        now = turn.usage
        kept = min(before.peak_prompt, now.peak_prompt)
        again = min(kept - now.cache_read, now.cache_write_5m + now.cache_write_1h)
        if now.model == before.model and kept > least and again > kept / 2:
            yield number, again


def _above_a_read(thread: Thread, turn: int, again: int) -> float | None:
    short = min(again, thread.turns[turn].usage.cache_write_5m)
    return thread.cache_cost(turn, -again, short, again - short)


def _gain_of_an_hour(thread: Thread, rebuilt: dict[int, int]) -> float | None:
    """The rebuilds that it would spare, less its premium on every other write.

    None where the thread has no 5-minute write to change, or a price is missing.
    """
    if not any(usage.cache_write_5m for usage in thread.run.sums):
        return None
    gains: Stakes = {}
    for number, turn in enumerate(thread.turns):
        short = turn.usage.cache_write_5m
        spared = min(rebuilt.get(number, 0), short) if thread.pause_before(number) <= HOUR else 0
        gains[thread, number] = thread.cache_cost(number, -spared, short, spared - short)
    return None if None in gains.values() else total(gains)


RULE = Rule(
    code="CACHE_REBUILD",
    category=Category.COST,
    title="A large context was paid for again after a pause",
    signature="After a pause longer than the cache's lifetime, a turn with over "
    "{rebuild_tokens:,} tokens of earlier context writes more than half of it again. A compaction "
    "or a change of model doesn't count. At stake is the write's cost above a read's.",
    mechanism="A cache entry lasts 5 minutes or 1 hour from its last use. After that, the next "
    "turn writes the whole conversation again, at 12 or more times the price of reading it.",
    case="A session with 120K tokens of context is picked up three times, each after 20 minutes.",
    finds='That gives a medium finding, with $2.07 at stake: "The cache expired in 3 pauses of 20 '
    "min, and 360K tokens of context were written again. A 1-hour cache would have cost $1.62 "
    'less."',
    fix="Run `/compact` before a break, or `/clear` after it if the task is done. Only where a "
    '1-hour cache would have cost less, set `"promptCacheTtl": "1h"` in settings.json '
    "(`subagentPromptCacheTtl` for subagents).",
    find=find,
    prompt_only=True,
)
