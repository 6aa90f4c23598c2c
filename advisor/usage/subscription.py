"""What the same tokens would cost at list prices, beside what a subscription costs."""

import math
import re
from dataclasses import dataclass

from advisor.errors import AdvisorError
from advisor.output.text import count, dollars
from advisor.prices.tally import Tally

PLANS = {"pro": 20.0, "max5": 100.0, "max20": 200.0}
"""USD a month, billed monthly."""
DAYS_A_MONTH = 30


def monthly_price(plan: str) -> float:
    """Of a plan such as `max20` or `Max 20x`, or the number itself."""
    if name := PLANS.get(re.sub(r"[-_ ]|(?<=\d)x$", "", plan.lower())):
        return name
    try:
        price = float(plan.removeprefix("$"))
    except ValueError:
        price = math.nan
    if not 0.01 <= price < math.inf:
        raise AdvisorError(
            f"{plan} is not a plan or a price. Give {', '.join(PLANS)} or the USD that you pay "
            "a month."
        )
    return price


@dataclass(frozen=True)
class Subscription:
    monthly: float
    days: int
    value: Tally

    @property
    def price(self) -> float:
        return self.monthly * self.days / DAYS_A_MONTH

    @property
    def multiple(self) -> float | None:
        return None if self.value.cost_usd is None else self.value.cost_usd / self.price

    def sentence(self) -> str:
        paid = f"{dollars(self.price)} for {count(self.days, 'day')}"
        said = f"Subscription: {paid} at {dollars(self.monthly)} a month."
        if self.multiple is None:
            return f"{said} The list-price value is not known."
        least = "at least " if self.value.gaps else ""
        times = f"{self.multiple:,.1f}" if self.multiple >= 1 else f"{self.multiple:.2g}"
        return f"{said} The list-price value is {least}{times} times that."

    def as_json(self) -> dict[str, object]:
        return {
            "monthly_usd": self.monthly,
            "days": self.days,
            "price_usd": round(self.price, 9),
            "multiple": self.multiple,
            "multiple_bound": self.value.cost_bound,
        }
