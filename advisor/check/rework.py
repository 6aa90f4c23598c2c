"""Stretches of work on one file, which the two thrash rules judge.

Test-first work edits a file often and sees many failures, but each failure is followed by a pass.
So a stretch ends as soon as a check passes, and only what piles up before that counts.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from advisor.check.threads import EDIT_TOOLS, SHELL_TOOLS, Thread, broke
from advisor.meter.records import Request


@dataclass
class Stretch:
    """Each list holds turn numbers, one for each call."""

    edits: list[int] = field(default_factory=list)
    reads: list[int] = field(default_factory=list)
    setbacks: list[int] = field(default_factory=list)
    """Where an attempt ended badly: the edit failed, or a command after it did."""
    unchecked: bool = False

    def after_second_setback(self) -> range:
        """One failure and one retry are ordinary work."""
        return range(self.setbacks[1] + 1, max(self.edits[-1], self.setbacks[-1]) + 1)


def until_a_pass(thread: Thread) -> Iterator[Stretch]:
    """A pass is a test run that succeeds, or a command that had failed and now succeeds.

    A new message from the user also ends every stretch, unless a test is still failing.
    """
    files: dict[int, Stretch] = {}
    failing: set[int] = set()
    red = False
    for number, turn in enumerate(thread.turns):
        if turn.prompted and not red:
            yield from files.values()
            files = {}
        for call in turn.calls:
            if call.name in SHELL_TOOLS and (broke(call) or call.tests_red):
                failing.add(call.input_hash)
                red = red or call.runs_tests
                for stretch in files.values():
                    if stretch.unchecked:
                        stretch.setbacks.append(number)
                        stretch.unchecked = False
            elif call.failed and call.declined:
                continue
            elif call.runs_tests or call.input_hash in failing:
                yield from files.values()
                files, failing, red = {}, set(), False
            elif call.file_hash and call.name in EDIT_TOOLS:
                stretch = files.setdefault(call.file_hash, Stretch())
                stretch.edits.append(number)
                stretch.unchecked = not call.failed
                if call.failed:
                    stretch.setbacks.append(number)
            elif call.file_hash and call.name == "Read":
                files.setdefault(call.file_hash, Stretch()).reads.append(number)
    yield from files.values()


def on_one_file(thread: Thread) -> Iterator[Stretch]:
    """Turns in a row that touch one file and do nothing else."""
    for file, group in groupby(enumerate(thread.turns), key=lambda pair: _only_file(pair[1])):
        if file:
            calls = [(number, call.name) for number, turn in group for call in turn.calls]
            yield Stretch(
                edits=[number for number, name in calls if name in EDIT_TOOLS],
                reads=[number for number, name in calls if name == "Read"],
            )


def _only_file(turn: Request) -> int:
    files = {call.file_hash for call in turn.calls}
    return files.pop() if len(files) == 1 else 0
