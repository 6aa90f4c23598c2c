"""One transcript file, read into a digest from where the last reading stopped."""

import os
from collections.abc import Iterator
from zlib import crc32

import msgspec
from msgspec.structs import replace

from advisor.meter.copies import NEAR, Seen
from advisor.meter.coverage import MAX_LINE
from advisor.meter.digest import Digest, Kind, Meta, Response
from advisor.meter.find import META, TRANSCRIPT, Found, stamp_of
from advisor.meter.lines import Line, decode_lines, part_decoder
from advisor.meter.origin import origin_of
from advisor.meter.reader import Reader

_READING = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_EDGE = 2 << 10
_BLOCK = 96 << 10


class _MetaFile(msgspec.Struct, rename="camel"):
    agent_type: str | None = None
    custom_agent_type: str | None = None
    tool_use_id: str | None = None
    parent_agent_id: str | None = None
    model: str | None = None
    model_not_named: bool | None = None


_decode_meta = part_decoder(_MetaFile)


def scan(found: Found, before: Digest | None = None) -> Digest:
    """The file's digest. `before` is what an earlier scan gave, and is used up."""
    file = os.open(found.path, _READING)
    try:
        status = os.fstat(file)
        digest = before if before and _only_grew(before, file, status) else Digest()
        reader = Reader(digest, origin_of(found.name, status.st_mtime))
        for lines in _blocks(file, digest, status.st_size):
            reader.read(lines)
        digest.stamp, digest.inode = stamp_of(status), str(status.st_ino)
        digest.edges = _edges(file, digest.offset)
    finally:
        os.close(file)
    if before and digest is not before:
        _carry_over(before, digest)
    meta = _read_meta(found.path.removesuffix(TRANSCRIPT) + META) if found.has_meta else None
    for thread in digest.threads:
        if meta and thread.kind is Kind.SUBAGENT and thread.echoed_by is None:
            thread.meta = meta
        thread.opened = digest.opened
    return digest


def _only_grew(before: Digest, file: int, status: os.stat_result) -> bool:
    if before.stamp == stamp_of(status):
        return True
    grew = status.st_size > before.size and str(status.st_ino) == before.inode
    return grew and _edges(file, before.offset) == before.edges


def _edges(file: int, end: int) -> int:
    """A checksum of the first and last bytes before `end`."""
    length = min(end, _EDGE)
    return crc32(_read(file, end - length, length), crc32(_read(file, 0, length)))


def _read(file: int, start: int, length: int) -> bytes:
    os.lseek(file, start, os.SEEK_SET)
    return os.read(file, length)


def _blocks(file: int, digest: Digest, size: int) -> Iterator[list[Line]]:
    """Read up to `size`. A last line that is only half written is left for the next reading."""
    while digest.offset < size:
        block = _read(file, digest.offset, _BLOCK)
        end = block.rfind(b"\n") + 1
        ended = end > 0
        if not ended:  # a long line, or the last one
            end, ended = _measure_line(file, len(block))
            if end > MAX_LINE and ended:
                digest.long_lines += 1
                digest.offset += end
                continue
            if not 0 < end <= MAX_LINE:
                break
            block = _read(file, digest.offset, end)
        lines, bad = decode_lines(memoryview(block)[:end])
        if bad and not ended:
            break
        digest.bad_lines += bad
        digest.offset += end
        yield lines
    digest.size = max(size, digest.offset)


def _measure_line(file: int, read: int) -> tuple[int, bool]:
    """The length of a line of which `read` bytes are behind us, and whether it has an end."""
    while piece := os.read(file, _BLOCK):
        if end := piece.find(b"\n") + 1:
            return read + end, True
        read += len(piece)
    return read, False


def _carry_over(before: Digest, digest: Digest) -> None:
    """Keep the requests that a rewrite dropped: they were billed all the same."""
    present, latest = Seen(), {}
    for thread in digest.threads:
        for response in thread.responses:
            present.add(response)
            latest[response.key] = response.at

    def is_dropped(response: Response) -> bool:
        is_corrected = abs(latest.get(response.key, 0) - response.at) <= NEAR
        return not is_corrected and present.original(response) is None

    metas = {thread.id: thread.meta for thread in before.all_threads() if thread.meta}
    for thread in digest.threads:
        thread.meta = metas.get(thread.id)
    for thread in before.all_threads():
        if dropped := list(filter(is_dropped, thread.responses)):
            digest.earlier.append(replace(thread, responses=dropped))
    digest.notices = before.notices | digest.notices


def _read_meta(path: bytes) -> Meta | None:
    try:
        file = os.open(path, _READING)
        try:
            meta = _decode_meta(os.read(file, _BLOCK))
        finally:
            os.close(file)
    except OSError:
        return None
    if meta is None:
        return None
    was_chosen = not meta.model_not_named and meta.model != "inherit"
    return Meta(
        # A teammate's `agentType` is its nickname.
        agent=meta.custom_agent_type or meta.agent_type or "",
        call_id=meta.tool_use_id or "",
        parent=meta.parent_agent_id or "",
        call_model=meta.model if was_chosen else None,
    )
