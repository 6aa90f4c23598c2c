"""The digests of related files, made into runs in which each request counts once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import attrgetter

from advisor.meter.attribution import Family
from advisor.meter.copies import Seen, merge_calls, merge_counts
from advisor.meter.counts import usage_of
from advisor.meter.digest import Digest, Kind, Response, Thread
from advisor.meter.records import Request, Run
from advisor.meter.sums import measured


def assemble(digests: Sequence[Digest]) -> Iterator[tuple[Run, list[Request]]]:
    """Each run that has a request. The digests' order does not matter, and they are used up."""
    parts = sorted((t for digest in digests for t in digest.all_threads()), key=_seniority)
    _drop_copies(parts)
    threads = _join(parts)
    family = Family(threads, [digest.notices for digest in digests])
    for thread in threads:
        if requests := _requests(thread.responses):
            yield measured(family.describe(thread), requests), requests


def _seniority(part: Thread) -> tuple[bool, float, float, str]:
    """Originals come before copies: a forked session's file opens no sooner, and goes on longer."""
    closed = part.responses[-1].at if part.responses else 0
    return (part.echoed_by is not None, part.opened, closed, part.id)


def _drop_copies(parts: Sequence[Thread]) -> None:
    """Leave each response with a main thread that has it, or else with its earliest holder."""
    keys = [response.key for part in parts for response in part.responses]
    holders = Counter(keys)
    if len(holders) == len(keys):
        return
    shared = [
        (part.kind is not Kind.MAIN, part.echoed_by is not None, response.at, rank, response)
        for rank, part in enumerate(parts)
        for response in part.responses
        if holders[response.key] > 1
    ]
    seen, copies = Seen(), set()
    for *_, response in sorted(shared, key=lambda entry: entry[:-1]):
        original = seen.first_copy(response)
        if original is not response:
            merge_counts(original, response)
            merge_calls(original, response)
            copies.add(id(response))
    for part in parts if copies else ():
        part.responses = [response for response in part.responses if id(response) not in copies]


def _join(parts: Sequence[Thread]) -> list[Thread]:
    """One thread from all the files' parts of it."""
    threads: dict[str, Thread] = {}
    for part in parts:
        whole = threads.setdefault(part.id, part)
        if whole is part:
            continue
        is_later = not whole.responses or (
            part.responses and part.responses[-1].at >= whole.responses[-1].at
        )
        if is_later:
            whole.ending, whole.client = part.ending, part.client or whole.client
        whole.responses = sorted(whole.responses + part.responses, key=attrgetter("at"))
        whole.prompted_at = max(whole.prompted_at, part.prompted_at)
        for name in ("cwd", "prompt_hash", "named", "echoed_by", "meta"):
            setattr(whole, name, getattr(whole, name) or getattr(part, name))
    return list(threads.values())


def _requests(responses: list[Response]) -> list[Request]:
    requests = []
    for each in sorted(responses, key=attrgetter("at")):
        requests.append(
            Request(each.at, usage_of(each), each.calls, each.after_compaction, each.prompted)
        )
        if each.asides:
            requests += [Request(each.at, aside) for aside in each.asides]
    return requests
