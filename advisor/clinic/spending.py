"""Model calls under a cap, with an exact account of what they cost."""

import os
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

import msgspec

from advisor.clinic.money import Money, model_id
from advisor.errors import AdvisorError
from advisor.meter.records import Usage
from advisor.output.streams import note
from advisor.output.text import count, dollars
from advisor.prices.table import PriceTable

if TYPE_CHECKING:
    from advisor.llm.client import Client, Reply

T = TypeVar("T", bound=msgspec.Struct)

# Generous room for the answer's schema and the instructions that the API adds for it.
_OVERHEAD_TOKENS = 1_000
_MAX_ERRORS_IN_A_ROW = 5


@dataclass(frozen=True)
class Charge:
    model: str
    usage: Usage | None
    cost: float | None


@dataclass
class Purse:
    client: "Client"
    prices: PriceTable
    cap: float | None
    charges: list[Charge] = field(default_factory=list)
    interrupted: bool = False
    """By Ctrl-C during a call. What has been paid for is still verified and handed over."""
    _committed: float = 0.0
    _dead: dict[str, str] = field(default_factory=dict)

    def check_priced(self, model: str) -> None:
        if self.cap is not None and self.prices.row(model_id(self.prices, model)) is None:
            raise AdvisorError(
                f"--max-cost can't be kept, because no price is known for {model}. Nothing was "
                f'sent. Add a [prices."{model}"] table to advisor.toml.'
            )

    def obstacle(self, model: str, prompt: str, max_tokens: int) -> str | None:
        """Why this call must not be made. A call is made only if it fits the cap at its dearest."""
        if self.interrupted:
            return "not sent, as the run was interrupted"
        if model in self._dead:
            return f"not sent, as {self._dead[model]}"
        dearest = self._dearest(model, prompt, max_tokens)
        if self.cap is not None and self._committed + dearest > self.cap:
            return f"not sent: a call could pass the --max-cost of {dollars(self.cap)}"
        return None

    def ask(
        self, model: str, system: str, user: str, answer: type[T], max_tokens: int
    ) -> "Reply[T]":
        from advisor.llm.client import Reply

        try:
            reply = self.client.ask(model, system, user, answer, max_tokens)
        except KeyboardInterrupt:
            note("Interrupted. Checking the answers so far; press Ctrl-C again to drop them.")
            self.interrupted = True
            reply = Reply(problem="the call was interrupted", cost_usd=None)
        name = model_id(self.prices, model)
        self.charges.append(Charge(name, reply.usage, reply.cost_usd))
        unknown = reply.cost_usd is None
        self._committed += (
            self._dearest(model, system + user, max_tokens) if unknown else reply.cost_usd or 0
        )
        latest = self.by_model()[name][-_MAX_ERRORS_IN_A_ROW:]
        if reply.give_up or sum(not each.usage for each in latest) == _MAX_ERRORS_IN_A_ROW:
            self._dead[model] = str(reply.problem)
        return reply

    @property
    def spent(self) -> Money:
        return Money.of(charge.cost for charge in self.charges)

    @property
    def failed(self) -> bool:
        """Calls were made and the API answered none."""
        return bool(self.charges) and not any(charge.usage for charge in self.charges)

    def summary(self) -> str:
        calls, spent = count(len(self.charges), "model call"), self.spent
        if spent.unpriced:
            return f"Spent {spent} on {calls}: the cost of {spent.unpriced:,} is not known."
        return f"Spent {spent} on {calls}, exact from the API's usage at list prices."

    def by_model(self) -> dict[str, list[Charge]]:
        models: dict[str, list[Charge]] = {}
        for charge in self.charges:
            models.setdefault(charge.model, []).append(charge)
        return models

    def as_json(self) -> dict[str, object]:
        by_model = {model: _totals(charges) for model, charges in self.by_model().items()}
        return {**_totals(self.charges), "max_cost_usd": self.cap, "models": by_model}

    def _dearest(self, model: str, prompt: str, max_tokens: int) -> float:
        """No text has more tokens than bytes."""
        size = len(prompt.encode(errors="replace")) + _OVERHEAD_TOKENS
        name = model_id(self.prices, model)
        usage = Usage(name, input=size, output=max_tokens, peak_prompt=size, us_only=True)
        return self.prices.cost(usage) or 0


def has_key() -> bool:
    names = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")
    return any(os.environ.get(name, "").strip() for name in names)


def open_purse(prices: PriceTable, cap: float | None) -> Purse:
    """Refuses if there is no key."""
    from advisor.llm.client import connect

    return Purse(connect(prices), prices, cap)


def _totals(charges: list[Charge]) -> dict[str, object]:
    cost = Money.of(charge.cost for charge in charges)
    usages = [charge.usage for charge in charges if charge.usage]
    return {
        "calls": len(charges),
        "input": sum(usage.peak_prompt for usage in usages),
        "output": sum(usage.output for usage in usages),
        "cost_usd": cost.usd,
        "cost_bound": cost.bound,
    }
