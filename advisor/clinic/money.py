"""What plain calls cost on any provider's model, and sums in which a part may be unknown."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from advisor.clinic import extra
from advisor.meter.records import Usage
from advisor.output.text import dollars
from advisor.prices.ids import FAMILIES, canonical
from advisor.prices.table import PriceTable
from advisor.prices.tally import Bound


@dataclass(frozen=True)
class Money:
    known: float = 0.0
    priced: int = 0
    unpriced: int = 0

    @classmethod
    def of(cls, costs: Iterable[float | None]) -> "Money":
        listed = list(costs)
        known = [cost for cost in listed if cost is not None]
        return cls(sum(known), len(known), len(listed) - len(known))

    @property
    def usd(self) -> float | None:
        return None if self.unpriced and not self.priced else round(self.known, 9)

    @property
    def bound(self) -> Bound:
        if self.usd is None:
            return "unknown"
        return "at-least" if self.unpriced else "exact"

    def __str__(self) -> str:
        if self.usd is None:
            return "?"
        return ("at least " if self.unpriced else "") + dollars(self.known)


def model_id(prices: PriceTable, model: str) -> str:
    return prices.resolve(model) if canonical(model) in FAMILIES else model


def call_cost(prices: PriceTable, model: str, tokens_in: int, tokens_out: int) -> float | None:
    """Our own table prices Claude and whatever advisor.toml adds; genai-prices the rest."""
    usage = Usage(model, input=tokens_in, output=tokens_out, peak_prompt=tokens_in)
    cost = prices.cost(usage)
    # genai-prices matches some Claude ids by prefix, and would give a new model an old price.
    if cost is not None or "claude" in model.lower() or (found := _listed(model)) is None:
        return cost
    from genai_prices import Usage as Tokens
    from genai_prices import calc_price

    tokens = Tokens(input_tokens=tokens_in, output_tokens=tokens_out)
    return float(calc_price(tokens, found[1], provider_id=found[0]).total_price)


def how_to_price(models: Iterable[str]) -> str:
    advice = 'Add a [prices."MODEL"] table to advisor.toml.'
    if extra.has_genai_prices() or all("claude" in model.lower() for model in models):
        return advice
    return f"Other providers' prices come with the extra `clinic`. {extra.INSTALL}"


@cache
def _listed(model: str) -> tuple[str, str] | None:
    """The provider and name under which genai-prices prices `gpt-4o` or `openai/gpt-4o`."""
    if not extra.has_genai_prices():
        return None
    from genai_prices import Usage as Tokens
    from genai_prices import calc_price

    spellings: list[tuple[str | None, str]] = [(None, model.removeprefix("models/"))]
    for separator in "/:":
        provider, _, name = model.partition(separator)
        spellings += [(provider, name)] if name else []
    for provider_id, name in spellings:
        try:
            price = calc_price(
                Tokens(input_tokens=1, output_tokens=1), name, provider_id=provider_id
            )
        except LookupError:
            continue
        # A model that is listed without rates comes out as free.
        return (price.provider.id, name) if price.total_price else None
    return None
