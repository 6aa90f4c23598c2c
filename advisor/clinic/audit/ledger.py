"""What a log of calls cost, and what it would have cost with each call in its place."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from advisor.clinic.audit.buckets import Bucket, sort_call
from advisor.clinic.audit.calls import SHAPE, BadLine, Call, read_calls
from advisor.clinic.money import Money, call_cost, how_to_price, model_id
from advisor.errors import AdvisorError, did_you_mean
from advisor.prices.table import PriceTable


@dataclass(frozen=True, slots=True)
class Entry:
    model: str
    bucket: Bucket
    cost: float | None
    projected: float | None


@dataclass
class Audit:
    routable_model: str
    entries: list[Entry] = field(default_factory=list)
    rules_used: Counter[tuple[Bucket, str]] = field(default_factory=Counter)
    guessed: int = 0
    bad_lines: list[BadLine] = field(default_factory=list)
    rescaled: bool = False
    """Some routable calls were repriced with more tokens, for the other model's tokenizer."""

    def within(self, bucket: Bucket | None) -> list[Entry]:
        return [entry for entry in self.entries if bucket in (None, entry.bucket)]

    def spend(self, bucket: Bucket | None = None) -> Money:
        return Money.of(entry.cost for entry in self.within(bucket))

    def projected(self, bucket: Bucket | None = None) -> Money:
        return Money.of(entry.projected for entry in self.within(bucket))

    def saving(self) -> Money:
        return Money.of(
            None if entry.cost is None else entry.cost - (entry.projected or 0)
            for entry in self.entries
        )

    def share(self, money: Money) -> float | None:
        """Of the spend that has a price."""
        total = self.spend().known
        return None if money.usd is None or not total else money.known / total

    def unpriced(self) -> Counter[str]:
        return Counter(entry.model for entry in self.entries if entry.cost is None)


def audit(lines: Iterable[bytes], name: str, prices: PriceTable, routable_model: str) -> Audit:
    result = Audit(model_id(prices, routable_model))
    if call_cost(prices, result.routable_model, 1, 1) is None:
        hint = did_you_mean(routable_model, prices.rows) or f" {how_to_price([routable_model])}"
        raise AdvisorError(f"No price is known for {routable_model}, to route calls to.{hint}")
    for call in read_calls(lines):
        if isinstance(call, BadLine):
            result.bad_lines.append(call)
        else:
            _enter(result, call, prices)
    if not result.entries:
        first = result.bad_lines[0] if result.bad_lines else None
        cause = f"line {first.line}: {first.problem}" if first else "it is empty"
        raise AdvisorError(
            f"{name} holds no calls ({cause}). Save it as UTF-8, with one JSON object a line, "
            f"such as:\n  {SHAPE}"
        )
    return result


def _enter(result: Audit, call: Call, prices: PriceTable) -> None:
    bucket, rule, guessed = sort_call(call)
    result.rules_used[bucket, rule] += 1
    result.guessed += guessed
    model = call.model.strip()
    cost = projected = call_cost(prices, model, call.input_tokens, call.output_tokens)
    if bucket is Bucket.ELIMINABLE:
        projected = 0.0
    elif bucket is Bucket.ROUTABLE and cost is not None:
        growth = _growth(prices, model, result.routable_model)
        result.rescaled |= growth > 1
        tokens = (round(call.input_tokens * growth), round(call.output_tokens * growth))
        routed = call_cost(prices, result.routable_model, *tokens)
        # A call that was already on a cheaper model stays there.
        projected = cost if routed is None else min(cost, routed)
    result.entries.append(Entry(model, bucket, cost, projected))


def _growth(prices: PriceTable, model: str, other: str) -> float:
    """A saving never counts on fewer tokens."""
    old, new = prices.row(model), prices.row(other)
    return max(1, new.growth_from(old)) if old and new else 1
