"""The dated price table, with the user's overrides."""

import tomllib
from collections.abc import Iterable, Mapping
from datetime import date

import msgspec

from advisor.config.prices import PriceOverride
from advisor.errors import AdvisorError
from advisor.meter.records import Usage
from advisor.meter.sums import add_up
from advisor.output.text import count
from advisor.places import data_file
from advisor.prices.ids import FAMILIES, canonical
from advisor.prices.rates import Price
from advisor.prices.tally import Tally
from advisor.versions import Version, parse_version

STALE_AFTER_DAYS = 90


class _Data(msgspec.Struct, forbid_unknown_fields=True):
    checked: date
    web_search: float
    aliases: dict[str, dict[str, str]]
    models: dict[str, Price]


class PriceTable:
    def __init__(self, data: _Data) -> None:
        self.checked = data.checked
        self.rows: Mapping[str, Price] = data.models
        self._web_search = data.web_search
        self._aliases = {
            version: meanings
            for text, meanings in data.aliases.items()
            if (version := parse_version(text))
        }

    def row(self, model: str) -> Price | None:
        """The row of exactly this model. An alias has none: `resolve` it first."""
        return self.rows.get(canonical(model))

    def resolve(self, model: str, version: Version | None = None) -> str:
        """The id behind an alias on a client version (default: the newest known), or an id."""
        name = canonical(model)
        if name not in FAMILIES:
            return name
        return self._aliases[self.alias_seen_on(name, version)][name]

    def alias_seen_on(self, alias: str, version: Version | None) -> Version:
        """The observed client version that stands in for `version`: the nearest one before it."""
        seen = sorted(known for known, meanings in self._aliases.items() if alias in meanings)
        return max((known for known in seen if not version or known <= version), default=seen[0])

    def cost(
        self, usage: Usage, on: str | None = None, growth: float | None = None
    ) -> float | None:
        """What the usage cost, or would cost `on` another model. None where a price is missing.

        Repricing assumes standard speed, and multiplies the tokens by `growth`, which by default
        is the difference between the two tokenizers.
        """
        own = self.row(usage.model)
        searches = usage.web_searches * self._web_search
        if on is None:
            if own is None:
                return None
            return own.token_cost(usage) * ((usage.fast and own.fast) or 1) + searches
        other = self.row(self.resolve(on))
        if other is None:
            return None
        if growth is None:
            growth = other.growth_from(own) if own else 1
        if other.cache_minimum and 0 < usage.peak_prompt * growth < other.cache_minimum:
            usage = _uncached(usage)
        return other.token_cost(usage, growth) + searches

    def tally(self, usages: Iterable[Usage]) -> Tally:
        requests = fresh = output = read = write_5m = write_1h = lost = premium = 0
        cost = 0.0
        rows: dict[str, Price | None] = {}
        for usage in add_up(usages):
            requests += usage.requests
            fresh += usage.input
            output += usage.output
            read += usage.cache_read
            write_5m += usage.cache_write_5m
            write_1h += usage.cache_write_1h
            lost += usage.lost_output
            row = rows[canonical(usage.model)] = self.row(usage.model)
            if row is not None:
                cost += self.cost(usage) or 0
                premium += usage.requests * row.lacks_premium(usage)
        unpriced = tuple(sorted(model for model, row in rows.items() if row is None))
        return Tally(
            requests=requests,
            input=fresh,
            output=output,
            cache_read=read,
            cache_write_5m=write_5m,
            cache_write_1h=write_1h,
            cost_usd=None if rows and len(unpriced) == len(rows) else cost,
            models=tuple(sorted(rows)),
            unpriced=unpriced,
            lost_output=lost,
            unknown_premium=premium,
        )

    def caveats(self, tally: Tally, today: date | None = None) -> list[str]:
        """What a reader of the tally's cost should know about the prices behind it."""
        notes = []
        if tally.unpriced:
            notes.append(
                f"No price for {', '.join(tally.unpriced)}: the tokens are counted and their cost "
                'is not, so dollars are too low. Add a [prices."MODEL"] table to advisor.toml.'
            )
        if tally.unknown_premium:
            notes.append(
                f"{count(tally.unknown_premium, 'request')} in fast mode or past the usual context "
                "window had a premium that the table lacks, so dollars are too low."
            )
        doubts: dict[str, list[str]] = {}
        for model in tally.models:
            if (row := self.row(model)) and row.doubt:
                doubts.setdefault(row.doubt, []).append(model)
        notes += [f"{', '.join(models)}: {doubt}" for doubt, models in doubts.items()]
        age = ((today or date.today()) - self.checked).days
        if age > STALE_AFTER_DAYS:
            notes.append(
                f"The price table is {age} days old ({self.checked}), so dollars may be off either "
                "way. Update advisor, or set prices in advisor.toml."
            )
        return notes


def load_prices(overrides: Mapping[str, PriceOverride] | None = None) -> PriceTable:
    text = data_file("advisor.prices", "prices.toml").read_text(encoding="utf-8")
    data = msgspec.convert(tomllib.loads(text), _Data)
    for model, override in (overrides or {}).items():
        name = canonical(model)
        data.models[name] = _overridden(name, data.models.get(name), override)
    return PriceTable(data)


def _overridden(model: str, row: Price | None, override: PriceOverride) -> Price:
    if model in FAMILIES:
        raise AdvisorError(
            f'advisor.toml: [prices."{model}"] names an alias, whose model changes with the '
            "client. Use the model's id, as `advisor usage --by model` shows it."
        )
    given = {
        key: value for key, value in msgspec.structs.asdict(override).items() if value is not None
    }
    if row is not None:
        doubt = None if "cache_read" in given else row.doubt
        return msgspec.structs.replace(row, **given, source="advisor.toml", doubt=doubt)
    if missing := [key for key in ("input", "output") if key not in given]:
        raise AdvisorError(
            f'advisor.toml: [prices."{model}"] is a model that the table lacks, so it needs '
            f"{' and '.join(missing)} too, in USD per million tokens."
        )
    if "cache_read" in given:
        return Price(**given, source="advisor.toml")
    return Price(
        **given,
        cache_read=given["input"] / 10,
        source="advisor.toml",
        doubt="advisor.toml gives no cache_read, so a tenth of the input rate is assumed. "
        "Newer models charge less, so dollars may be too high.",
    )


def _uncached(usage: Usage) -> Usage:
    """Prompts below a model's cache minimum are billed as plain input."""
    prompt = usage.input + usage.cache_read + usage.cache_write_5m + usage.cache_write_1h
    return msgspec.structs.replace(
        usage, input=prompt, cache_read=0, cache_write_5m=0, cache_write_1h=0
    )
