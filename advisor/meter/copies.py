"""Telling copies of one response from different responses, and merging the copies."""

from msgspec.structs import replace

from advisor.meter.digest import Response, Spawn, Thread
from advisor.meter.records import ToolCall

NEAR = 600
"""Seconds within which the copies of one response are stamped."""
_LONGEST_RESPONSE = 3_600


def are_copies(one: Response, other: Response) -> bool:
    """Whether two responses with one message id are one request. A gateway may reuse an id."""
    if one.request_id and one.request_id == other.request_id:
        return True
    near = abs(one.at - other.at) <= NEAR
    if one.prompt and other.prompt and one.prompt != other.prompt:
        return near and not (one.finished and other.finished)
    return near or bool(one.request_id and other.request_id)


def continues(thread: Thread, part: Response) -> bool:
    """Whether a line with the id of the thread's last response goes on with it.

    The counts may change from line to line of one response, but not once it has been answered.
    """
    last = thread.responses[-1]
    if last.request_id and last.request_id == part.request_id:
        return True
    answered = thread.prompted or any(call.result_chars for call in last.calls)
    is_next = last.finished and answered and part.prompt and last.prompt != part.prompt
    return not is_next and abs(part.at - last.at) < _LONGEST_RESPONSE


class Seen:
    """Responses, found again from a copy. Quick even where a gateway gives all of them one id."""

    def __init__(self) -> None:
        self.latest: dict[str, Response] = {}
        self._displaced: dict[tuple[str, int], list[Response]] = {}

    def original(self, response: Response) -> Response | None:
        """The response that this one is a copy of."""
        latest = self.latest.get(response.key)
        if latest is None or are_copies(latest, response):
            return latest
        alike = self._displaced.get((response.key, response.prompt), ())
        return next((other for other in alike if are_copies(other, response)), None)

    def first_copy(self, response: Response) -> Response:
        """The original of this response; or itself, now added, where it is the first."""
        if self.latest.setdefault(response.key, response) is response:
            return response
        if original := self.original(response):
            return original
        self.add(response)
        return response

    def add(self, response: Response) -> None:
        if (earlier := self.latest.get(response.key)) is not None:
            self._displaced.setdefault((earlier.key, earlier.prompt), []).append(earlier)
        self.latest[response.key] = response


def merge_counts(kept: Response, copy: Response) -> None:
    """Early lines hold placeholders, so the largest value of each count is the true one."""
    one, other = kept.usage, copy.usage
    if one != other:
        fresh, read = max(one.input, other.input), max(one.cache_read, other.cache_read)
        written = max(each.cache_write_5m + each.cache_write_1h for each in (one, other))
        hour = max(one.cache_write_1h, other.cache_write_1h)
        kept.usage = replace(
            one,
            input=fresh,
            output=max(one.output, other.output),
            cache_read=read,
            cache_write_5m=written - hour,
            cache_write_1h=hour,
            peak_prompt=fresh + read + written,
            fast=one.fast or other.fast,
            us_only=one.us_only or other.us_only,
            web_searches=max(one.web_searches, other.web_searches),
            lost_output=min(one.lost_output, other.lost_output),
        )
    if copy.asides:
        kept.asides = max(kept.asides, copy.asides, key=lambda all: sum(u.output + 1 for u in all))


def merge_calls(kept: Response, copy: Response) -> None:
    """Add the calls and results that only the copy has."""
    calls: dict[int, ToolCall] = dict(zip(kept.call_ids, kept.calls, strict=True))
    for call_id, call in zip(copy.call_ids, copy.calls, strict=True):
        own = calls.get(call_id)
        if own is None or not (own.failed or own.result_chars):
            calls[call_id] = call
    kept.call_ids, kept.calls = tuple(calls), tuple(calls.values())
    spawns: dict[str, Spawn] = {spawn.call_id: spawn for spawn in kept.spawns}
    for spawn in copy.spawns:
        if spawn.call_id not in spawns or spawns[spawn.call_id].report is None:
            spawns[spawn.call_id] = spawn
    kept.spawns = tuple(spawns.values())
