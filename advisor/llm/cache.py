"""Answers kept under `ADVISOR_HOME`, by a hash of the question. The question is not stored."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from advisor.output.streams import note
from advisor.places import advisor_home

T = TypeVar("T", bound=msgspec.Struct)


def load(question: Sequence[str], answer: type[T]) -> T | None:
    """A file that is missing, half-written or damaged only means asking again."""
    try:
        return msgspec.json.decode(_path(question, answer).read_bytes(), type=answer)
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def store(question: Sequence[str], value: msgspec.Struct) -> None:
    path = _path(question, type(value))
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_bytes(msgspec.json.encode(value))
    except OSError as error:
        note(f"The answer was not stored in {path.parent} ({error.strerror}).")


def _path(question: Sequence[str], answer: type[msgspec.Struct]) -> Path:
    content = json.dumps([*question, msgspec.json.schema(answer)], sort_keys=True)
    return advisor_home() / "answers" / f"{hashlib.sha256(content.encode()).hexdigest()}.json"
