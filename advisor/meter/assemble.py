"""The digests of related files, made into runs in which each request counts once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import attrgetter

from advisor.meter.attribution import Family
from advisor.meter.copies import Seen, merge_calls, merge_counts
from advisor.meter.digest import Digest, Kind, Response, Thread
from advisor.meter.records import Request, Run
from advisor.meter.sums import measured


def assemble(digests: Sequence[Digest]) -> Iterator[tuple[Run, list[Request] | None]]:
    """Each run that has a request. The digests' order does not matter, and they are used up.

    A run comes without its requests where they are just those of one thread in `Digest.threads`.
    """
    parts = sorted((t for digest in digests for t in digest.all_threads()), key=_seniority)
    had_copies = _drop_copies(parts)
    threads = _join(parts)
    as_read = not had_copies and len(threads) == sum(len(d.threads) for d in digests) == len(parts)
    family = Family(threads, [digest.notices for digest in digests])
    for thread in threads:
        if requests := _requests(thread.responses):
            unchanged = as_read and requests == thread.responses
            yield measured(family.describe(thread), requests), None if unchanged else requests


def _seniority(part: Thread) -> tuple[bool, float, float, str]:
    """Originals come before copies: a forked session's file opens no sooner, and goes on longer."""
    closed = part.responses[-1].at if part.responses else 0
    return (part.echoed_by is not None, part.opened, closed, part.id)


def _drop_copies(parts: Sequence[Thread]) -> bool:
    """Leave each response with a main thread that has it, or else with its earliest holder."""
    keys = [response.key for part in parts for response in part.responses]
    holders = Counter(keys)
    if len(holders) == len(keys):
        return False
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
    return bool(copies)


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
    requests: list[Request] = []
    for response in sorted(responses, key=attrgetter("at")):
        requests.append(response)
        if response.asides:
            requests += [Request(response.at, aside) for aside in response.asides]
    return requests
