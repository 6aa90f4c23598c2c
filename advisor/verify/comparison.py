"""One agent's runs on two models, side by side. Each figure is worked out when first asked for."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

from advisor.meter.records import Run
from advisor.prices.ids import canonical
from advisor.prices.table import PriceTable
from advisor.verify.cost import Cost
from advisor.verify.measures import Mean, Rate, json_of, measure_mean, measure_rates


@dataclass(frozen=True)
class Comparison:
    agent: str
    at: float
    """When the first run on the new model started."""
    before_runs: Sequence[Run] = field(repr=False)
    after_runs: Sequence[Run] = field(repr=False)
    outages: int
    """Runs left out because an API error ended them."""
    older_versions: int
    """Runs left out because enough ran on a newer version of the same model."""
    restarted: Set[str] = field(repr=False)
    prices: PriceTable = field(repr=False)

    @cached_property
    def before(self) -> str:
        """The id of the model behind most of the old runs."""
        return _usual_model(self.before_runs)

    @cached_property
    def after(self) -> str:
        return _usual_model(self.after_runs)

    @property
    def runs_before(self) -> int:
        return len(self.before_runs)

    @property
    def runs_after(self) -> int:
        return len(self.after_runs)

    @cached_property
    def sessions(self) -> tuple[int, int]:
        return (
            len({run.session for run in self.before_runs}),
            len({run.session for run in self.after_runs}),
        )

    @cached_property
    def cost(self) -> Cost:
        return Cost(self.before_runs, self.after_runs, self.after, self.prices)

    @cached_property
    def turns(self) -> Mean:
        return measure_mean(self.before_runs, self.after_runs, lambda run: (run.turns, 1))

    @cached_property
    def rates(self) -> tuple[Rate, ...]:
        return measure_rates(self.before_runs, self.after_runs, self.restarted)

    def as_json(self) -> dict[str, object]:
        cost = self.cost
        return {
            "agent": self.agent,
            "before": self.before,
            "after": self.after,
            "at": datetime.fromtimestamp(self.at, UTC).isoformat(timespec="seconds"),
            "runs": {"before": self.runs_before, "after": self.runs_after},
            "sessions": dict(zip(("before", "after"), self.sessions, strict=True)),
            "left_out": {"api_errors": self.outages, "older_versions": self.older_versions},
            "cost_per_run_usd": {
                **json_of(before=cost.per_run.before, after=cost.per_run.after, ratio=cost.ratio),
                "at_new_prices": _rounded(cost.at_new_prices),
                "predicted": _rounded(cost.predicted),
                "unpriced": list(cost.unpriced),
                "lost_output_share": {
                    side: _rounded(gaps.lost_output)
                    for side, gaps in zip(("before", "after"), cost.gaps, strict=True)
                },
            },
            "saving_usd": {
                **json_of(realised=cost.saved),
                "predicted": _rounded(cost.predicted_saving),
            },
            "turns": self.turns.as_json(),
            "rates": {rate.sign.key: rate.as_json() for rate in self.rates},
        }


def _usual_model(runs: Sequence[Run]) -> str:
    return canonical(Counter(run.model for run in reversed(runs)).most_common(1)[0][0])


def _rounded(number: float | None) -> float | None:
    return None if number is None else round(number, 6)
