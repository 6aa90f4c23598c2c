"""Seeded run records, with the habits of a light agent, for the before-and-after statistics."""

import random

from advisor.meter.records import Outcome, Run, Usage

OPUS, SONNET, HAIKU = "claude-opus-5-6", "claude-sonnet-5-6", "claude-haiku-5-5"
HOUR = 3_600


class Timeline:
    """Each call of `add` appends runs an hour apart."""

    def __init__(self, seed=0):
        self.rng = random.Random(seed)
        self.runs = []

    def add(
        self,
        model,
        runs=30,
        *,
        errors=0.0,
        failures=0.0,
        calls=(3, 6),
        per_session=1,
        session_spread=0.0,
        output=(80, 400),
        lost=False,
        **fields,
    ):
        """With `session_spread`, each session has its own error rate, that far from `errors`."""
        rng = self.rng
        for number in range(runs):
            place = len(self.runs)
            if number % per_session == 0:
                session = f"session-{place}"
                error_rate = errors + rng.uniform(-session_spread, session_spread)
            tool_calls = rng.randint(*calls)
            usage = self._usage(model, tool_calls + 1, output, lost)
            record = {
                "id": f"run-{place}",
                "session": session,
                "agent": "finder",
                "project": "/home/dev/shop",
                "started": 1.79e9 + place * HOUR,
                "ended": 1.79e9 + place * HOUR + 60,
                "client": "2.1.358",
                "model": model,
                "sums": (usage,),
                "turns": tool_calls + 1,
                "tools": {"Read": tool_calls},
                "tool_errors": sum(rng.random() < error_rate for _ in range(tool_calls)),
                "prompt_hash": place + 1,
                "outcome": Outcome.FAILED if rng.random() < failures else Outcome.COMPLETED,
            }
            self.runs.append(Run(**record | fields))
        return self

    def _usage(self, model, turns, output, lost):
        writes = [14_000, *(self.rng.randint(400, 2_500) for _ in range(turns - 1))]
        return Usage(
            model,
            requests=turns,
            input=4 * turns,
            output=turns if lost else sum(self.rng.randint(*output) for _ in range(turns)),
            cache_read=sum(sum(writes[:turn]) for turn in range(turns)),
            cache_write_5m=sum(writes),
            peak_prompt=sum(writes),
            lost_output=turns if lost else 0,
        )
