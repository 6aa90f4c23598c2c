import random
from datetime import date, timedelta

import pytest
from genai_prices import Usage as TheirUsage
from genai_prices import calc_price
from genai_prices.data import providers

from advisor.config.prices import PriceOverride
from advisor.errors import AdvisorError
from advisor.meter.records import PROMPT_EDGES, Usage
from advisor.prices.ids import canonical, family, tier
from advisor.prices.rates import NEW_TOKENIZER_GROWTH
from advisor.prices.table import load_prices

PRICES = load_prices()
M = 1_000_000


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("claude-haiku-4-5-20251001", "claude-haiku-4-5"),
        ("claude-opus-4-20250514", "claude-opus-4"),
        ("claude-opus-4-0", "claude-opus-4"),
        ("claude-3-5-sonnet-20241022", "claude-sonnet-3-5"),
        ("claude-3-5-sonnet-v2@20241022", "claude-sonnet-3-5"),
        ("claude-3-5-haiku-latest", "claude-haiku-3-5"),
        ("claude-4.6-opus", "claude-opus-4-6"),
        ("us.anthropic.claude-sonnet-4-5-20250929-v1:0", "claude-sonnet-4-5"),
        ("global.anthropic.claude-opus-4-6-v1", "claude-opus-4-6"),
        ("arn:aws:bedrock:r:1:inference-profile/eu.anthropic.claude-opus-5", "claude-opus-5"),
        ("claude-opus-4-1@20250805", "claude-opus-4-1"),
        ("vertex/claude-opus-4-8@eu", "claude-opus-4-8"),
        ("anthropic/claude-sonnet-4.6", "claude-sonnet-4-6"),
        ("claude-opus-5-5[1m]", "claude-opus-5-5"),
        ("Opus[1m]", "opus"),
        ("claude-opus-4-10", "claude-opus-4-10"),
        ("claude-opus-5-turbo", "claude-opus-5-turbo"),
        ("gpt-4o", "gpt-4o"),
    ],
)
def test_one_name_for_a_model(spelling, name):
    assert canonical(spelling) == name


def test_families_rank_by_price():
    assert [tier(m) for m in ("haiku", "claude-sonnet-99", "claude-3-opus", "fable")] == [
        0,
        1,
        2,
        3,
    ]
    assert family("inherit") is family("claude-zephyr-9") is family("gpt-4o") is None


@pytest.mark.parametrize(
    ("usage", "cost"),
    [
        pytest.param(Usage("claude-opus-4-7", cache_write_1h=60_120), 0.6012, id="one-hour write"),
        pytest.param(Usage("claude-opus-4-7", cache_write_5m=M), 6.25, id="five-minute write"),
        pytest.param(Usage("claude-opus-4-6", input=M), 5, id="Opus 4.6 is not Opus 4"),
        pytest.param(Usage("claude-opus-4-20250514", input=M), 15, id="Opus 4"),
        pytest.param(Usage("claude-opus-4-8", output=M, fast=True), 50, id="fast mode"),
        pytest.param(Usage("claude-fable-5-2", cache_read=M), 0.2, id="reads are no fixed share"),
        pytest.param(Usage("claude-haiku-5-5", output=M, peak_prompt=100_000), 0.5, id="at tier"),
        pytest.param(Usage("claude-haiku-5-5", output=M, peak_prompt=100_001), 2.5, id="over tier"),
        pytest.param(Usage("claude-opus-5", input=M, us_only=True), 5.5, id="US inference"),
        pytest.param(Usage("us.anthropic.claude-opus-5", input=M), 5.5, id="regional Bedrock"),
        pytest.param(Usage("global.anthropic.claude-opus-5", input=M), 5, id="global Bedrock"),
        pytest.param(Usage("claude-opus-5", web_searches=3), 0.03, id="web search"),
    ],
)
def test_cost(usage, cost):
    assert PRICES.cost(usage) == pytest.approx(cost)


@pytest.mark.parametrize("model", ["claude-opus-99", "claude-opus-4-10", "gpt-4o", "opus"])
def test_an_unknown_model_is_neither_free_nor_another_model(model):
    tally = PRICES.tally([Usage(model, input=M)])
    assert (tally.input, tally.cost_usd, tally.cost_bound) == (M, None, "unknown")
    assert "$" not in tally.money()


def test_a_floor_says_so_beside_the_figure():
    known = Usage("claude-opus-5", input=M)
    assert PRICES.tally([known]).money() == "$5.00"
    mixed = PRICES.tally([known, Usage("claude-opus-99"), Usage("other")])
    assert (mixed.money(), mixed.cost_bound) == ("at least $5.00 (2 models unpriced)", "at-least")
    for usage in (
        Usage("claude-opus-5", input=M, lost_output=1),
        Usage("claude-opus-4-7", input=M, fast=True),
        Usage("claude-opus-4-5", input=M, peak_prompt=M),
    ):
        assert PRICES.tally([usage]).money().startswith("at least $5.00 (")


def test_repricing_grows_old_tokens_before_the_tier_check():
    usage = Usage("claude-opus-4-6", input=80_000, peak_prompt=80_000)
    assert PRICES.cost(usage, on="claude-haiku-5-5") == pytest.approx(104_000 * 0.5 / M)


def test_repricing_bills_a_prompt_below_the_cache_minimum_as_input():
    usage = Usage("claude-sonnet-4-6", cache_read=2_000, peak_prompt=2_000)
    assert PRICES.cost(usage, on="claude-haiku-4-5") == pytest.approx(2_000 / M)


def test_sums_are_split_wherever_a_tier_can_start():
    for above in {row.tier_above for row in PRICES.rows.values()} - {None}:
        assert {above, int(above / NEW_TOKENIZER_GROWTH)} <= set(PROMPT_EDGES)


@pytest.mark.parametrize(
    ("version", "model"),
    [
        ((1, 0, 0), "claude-sonnet-4"),
        ((2, 1, 150), "claude-sonnet-4-6"),
        ((2, 1, 305), "claude-sonnet-5"),
        ((3, 0, 0), "claude-sonnet-5-6"),
        (None, "claude-sonnet-5-6"),
    ],
)
def test_an_alias_follows_the_client(version, model):
    assert PRICES.resolve("sonnet", version) == model


def test_overrides_change_a_row_or_add_one():
    prices = load_prices(
        {
            "claude-opus-5-20260101": PriceOverride(input=1),
            "house-model": PriceOverride(input=2, output=3, cache_read=0.5),
        }
    )
    assert prices.cost(Usage("claude-opus-5", input=M, output=M)) == 26
    assert prices.cost(Usage("house-model", cache_read=M, cache_write_1h=M)) == 4.5


def test_an_assumed_rate_is_said():
    prices = load_prices({"house-model": PriceOverride(input=2, output=3)})
    assert "too high" in prices.caveats(prices.tally([Usage("house-model")]))[0]


@pytest.mark.parametrize(("model", "message"), [("house-model", "needs output"), ("opus", "alias")])
def test_an_unusable_override_is_refused(model, message):
    with pytest.raises(AdvisorError, match=message):
        load_prices({model: PriceOverride(input=1)})


def test_an_old_table_says_so():
    tally = PRICES.tally([])
    assert PRICES.caveats(tally, PRICES.checked + timedelta(days=90)) == []
    assert "91 days old" in PRICES.caveats(tally, PRICES.checked + timedelta(days=91))[0]


def test_every_row_has_a_source_and_a_date():
    assert all(row.source and isinstance(row.checked, date) for row in PRICES.rows.values())


@pytest.mark.parametrize(
    "model", [model.id for maker in providers if maker.id == "anthropic" for model in maker.models]
)
def test_genai_prices_agrees(model):
    rng = random.Random(model)
    row = PRICES.row(model)
    assert row, "genai-prices lists a Claude model that the table lacks"
    cached = row.cache_read != row.input
    for size in (30_000, 65_000, 300_000)[: 3 if row.tier_above or row.context == M else 2]:
        fresh, output = rng.randrange(size // 2, size), rng.randrange(size)
        read, written = size * cached, size * cached
        prompt = fresh + read + written
        ours = Usage(model, 1, fresh, output, read, written, 0, prompt)
        theirs = TheirUsage(
            input_tokens=prompt,
            cache_read_tokens=read,
            cache_write_tokens=written,
            output_tokens=output,
        )
        expected = calc_price(theirs, model, provider_id="anthropic").total_price
        assert PRICES.cost(ours) == pytest.approx(float(expected))
