"""Records as stored bytes. SQLite does not notice damage inside a value, so each has a checksum."""

import struct
from collections.abc import Collection
from typing import TypeVar
from zlib import crc32

import msgspec

T = TypeVar("T")

_encode = msgspec.msgpack.Encoder().encode


class Damaged(Exception):
    """The database does not hold what was written to it."""


def pack(record: object) -> bytes:
    body = _encode(record)
    return crc32(body).to_bytes(4) + body


def unpack(blob: object, decoder: msgspec.msgpack.Decoder[T]) -> T:
    if isinstance(blob, bytes):
        body = memoryview(blob)[4:]
        if crc32(body).to_bytes(4) == blob[:4] and body:
            return decoder.decode(body)
    raise Damaged("a record fails its checksum")


def pack_numbers(numbers: Collection[int]) -> bytes:
    return struct.pack(f"<{len(numbers)}q", *numbers)


def unpack_numbers(blob: object) -> tuple[int, ...]:
    if not isinstance(blob, bytes) or len(blob) % 8:
        raise Damaged("an array is cut short")
    return struct.unpack(f"<{len(blob) // 8}q", blob)
