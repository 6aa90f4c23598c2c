"""Reading a log of past model calls, one JSON object a line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated

import msgspec

Tokens = Annotated[int, msgspec.Meta(ge=0, le=10**12)]
SHAPE = '{"model": "claude-opus-4-8", "inputTokens": 1500, "outputTokens": 250}'
_SNAKE_CASE = {"input_tokens": "inputTokens", "output_tokens": "outputTokens"}


class Call(msgspec.Struct, frozen=True, rename="camel", gc=False):
    model: Annotated[str, msgspec.Meta(pattern=r"\S", max_length=300)]
    input_tokens: Tokens
    output_tokens: Tokens
    task: str | None = None
    category: str | None = None


@dataclass(frozen=True)
class BadLine:
    line: int
    problem: str


def read_calls(lines: Iterable[bytes]) -> Iterator[Call | BadLine]:
    for number, line in enumerate(lines, 1):
        if text := line.decode("utf-8-sig", errors="replace").strip():
            try:
                yield _call(text)
            except msgspec.ValidationError as error:
                yield BadLine(number, str(error).replace("`$.", "`"))
            except (msgspec.DecodeError, RecursionError):
                yield BadLine(number, "not a whole JSON object")


def _call(text: str) -> Call:
    fields = msgspec.json.decode(text, type=dict[str, object])
    renamed = {_SNAKE_CASE.get(key, key): value for key, value in fields.items()}
    # Not strict, so that "1500" and 1500.0 count as spreadsheets and loggers mean them.
    return msgspec.convert(renamed, Call, strict=False)
