"""The one way to the Anthropic API. Nothing imports this unless a flag asks for a model."""

import math
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

import anthropic
import msgspec
from anthropic.types import Message

from advisor.errors import AdvisorError
from advisor.llm import cache as answers
from advisor.meter.records import Usage
from advisor.prices.ids import FAMILIES, canonical
from advisor.prices.table import PriceTable

T = TypeVar("T", bound=msgspec.Struct)

TIMEOUT_SECONDS = 60.0
BYTES_PER_TOKEN = 3
# The schema, and the instructions that the API adds for it.
OVERHEAD_TOKENS = 400

_STOPS = {
    "refusal": "the model refused to answer",
    "max_tokens": "the answer was cut off",
    "model_context_window_exceeded": "the answer was cut off at the model's context limit",
    "schema_enforcement_failed": "the answer did not have the form that was asked for",
}


@dataclass(frozen=True)
class Reply(Generic[T]):
    """An answer, or the reason why there is none. A failed call can still cost money."""

    value: T | None = None
    problem: str | None = None
    usage: Usage | None = None
    cost_usd: float | None = 0.0
    """None where it is not known: the model has no price, or no bill came back."""
    cached: bool = False
    give_up: bool = False
    """The next call would most likely fail in the same way."""


class Client:
    def __init__(self, sdk: anthropic.Anthropic, prices: PriceTable) -> None:
        self._sdk = sdk
        self._prices = prices

    @property
    def host(self) -> str:
        """Where requests go, which `ANTHROPIC_BASE_URL` can change."""
        return self._sdk.base_url.host

    def recall(self, model: str, system: str, user: str, answer: type[T]) -> T | None:
        """The stored answer to this very question, if there is one."""
        return answers.load((model_id(self._prices, model), system, user), answer)

    def ask(
        self,
        model: str,
        system: str,
        user: str,
        answer: type[T],
        max_tokens: int,
        *,
        cache: bool = False,
    ) -> Reply[T]:
        """One request. With `cache`, a good answer is stored and never paid for twice.

        Current models think before they answer, and that counts against `max_tokens`.
        """
        if cache and (known := self.recall(model, system, user, answer)) is not None:
            return Reply(known, cached=True)
        model = model_id(self._prices, model)
        try:
            # `messages.parse` would raise on a cut-off answer and lose its bill.
            message = self._sdk.messages.create(
                model=model,
                max_tokens=max_tokens,
                system=_sendable(system),
                messages=[{"role": "user", "content": _sendable(user)}],
                output_config={"format": {"type": "json_schema", "schema": _schema(answer)}},
            )
        except anthropic.APIError as error:
            return _failure(error, model)
        reply = self._read(message, answer)
        if cache and reply.value is not None:
            answers.store((model, system, user), reply.value)
        return reply

    def _read(self, message: Message, answer: type[T]) -> Reply[T]:
        try:
            usage = _usage(message)
            cost = self._prices.cost(usage)
            text = "".join(block.text for block in message.content if block.type == "text")
        except (AttributeError, TypeError, ValueError):
            # The SDK checks no response, so a gateway's own page arrives here.
            problem = f"{self.host} did not answer as the Anthropic API does"
            return Reply(problem=problem, cost_usd=None, give_up=True)
        if message.stop_reason != "end_turn":
            stop = str(message.stop_reason)
            return Reply(None, _STOPS.get(stop, f"the answer ended early ({stop})"), usage, cost)
        try:
            return Reply(msgspec.json.decode(_sendable(text), type=answer), None, usage, cost)
        except msgspec.DecodeError:
            return Reply(None, _STOPS["schema_enforcement_failed"], usage, cost)


def connect(prices: PriceTable, timeout: float | None = None) -> Client:
    """A client on the key in the environment. A login stored on disk is never used."""
    key = os.environ.get("ANTHROPIC_API_KEY", "").strip()
    token = os.environ.get("ANTHROPIC_AUTH_TOKEN", "").strip()
    if not (key or token):
        raise AdvisorError(
            "Asking a model needs an Anthropic API key, and ANTHROPIC_API_KEY is not set. "
            "Nothing was sent. Set it, or leave out the flag to work offline."
        )
    if not ((key or token).isascii() and (key or token).isprintable()):
        raise AdvisorError("The Anthropic API key holds characters that no key has. Copy it again.")
    sdk = anthropic.Anthropic(
        api_key=key or None,
        auth_token=None if key else token,
        timeout=timeout or TIMEOUT_SECONDS,
        # The SDK would sleep for as long as `retry-after` says, and resend what may be billed.
        max_retries=0,
    )
    return Client(sdk, prices)


def estimate(
    prices: PriceTable, model: str, prompts: Iterable[str], output_tokens: int
) -> float | None:
    """About what one request for each prompt (system and user text) costs. None if unpriced."""
    total = 0.0
    for prompt in prompts:
        size = math.ceil(len(_sendable(prompt).encode()) / BYTES_PER_TOKEN) + OVERHEAD_TOKENS
        usage = Usage(model_id(prices, model), input=size, output=output_tokens, peak_prompt=size)
        cost = prices.cost(usage)
        if cost is None:
            return None
        total += cost
    return total


def model_id(prices: PriceTable, model: str) -> str:
    """The API knows no aliases. An id is sent as it was spelled, for a gateway's sake."""
    return prices.resolve(model) if canonical(model) in FAMILIES else model


def _sendable(text: str) -> str:
    """Without the lone surrogates that undecodable file names leave."""
    return text.encode(errors="replace").decode()


def _schema(answer: type[msgspec.Struct]) -> dict[str, object]:
    """msgspec's schema has a reference at its root, where the API wants the object."""
    schema = msgspec.json.schema(answer)
    parts = schema["$defs"]
    root = parts.pop(schema["$ref"].rpartition("/")[2])
    return anthropic.transform_schema({**root, "$defs": parts} if parts else root)


def _usage(message: Message) -> Usage:
    billed = message.usage
    read = billed.cache_read_input_tokens or 0
    written = billed.cache_creation_input_tokens or 0
    for_an_hour = billed.cache_creation.ephemeral_1h_input_tokens if billed.cache_creation else 0
    return Usage(
        message.model,
        input=int(billed.input_tokens),
        output=int(billed.output_tokens),
        cache_read=read,
        cache_write_5m=written - for_an_hour,
        cache_write_1h=for_an_hour,
        peak_prompt=billed.input_tokens + read + written,
        fast=billed.speed == "fast",
        us_only=billed.inference_geo == "us",
    )


def _failure(error: anthropic.APIError, model: str) -> Reply[T]:
    if isinstance(error, anthropic.APITimeoutError):
        return Reply(problem="the request timed out", cost_usd=None, give_up=True)
    if not isinstance(error, anthropic.APIStatusError):
        problem = f"the connection to {error.request.url.host} failed"
        return Reply(problem=problem, cost_usd=None, give_up=True)
    lasting = {
        401: "the API key was not accepted",
        402: "the account has no credit",
        403: "the API key may not use this model",
        404: f"the API does not know the model {model}",
        429: "the API's rate limit was reached",
    }
    if error.status_code in lasting:
        return Reply(problem=lasting[error.status_code], give_up=True)
    detail = error.body.get("error") if isinstance(error.body, dict) else None
    said = f": {detail.get('message')!s:.200}" if isinstance(detail, dict) else ""
    return Reply(problem=f"the API answered with error {error.status_code}{said}")
