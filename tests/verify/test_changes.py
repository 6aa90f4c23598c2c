import json
import random

import pytest
from msgspec.structs import replace

from advisor.config.prices import PriceOverride
from advisor.meter.records import MAIN, Outcome, Usage
from advisor.prices.table import load_prices
from advisor.verify.changes import compare, steps_up
from tests.support.runs import HAIKU, OPUS, SONNET, Timeline

PRICES = load_prices()
OLD_OPUS, OLD_HAIKU, FABLE = "claude-opus-4-8", "claude-haiku-4-5", "claude-fable-5-2"
BAD = {"errors": 0.5}


def timeline(*stretches):
    """Each stretch is a model, or (model, runs), or (model, runs, habits)."""
    made = Timeline()
    for stretch in stretches:
        model, runs, habits = (stretch, 30, {}) if isinstance(stretch, str) else (*stretch, {})[:3]
        made.add(model, runs, **habits)
    return made.runs


def only(runs, prices=PRICES):
    [change] = compare(runs, prices)
    return change


@pytest.mark.parametrize(
    ("stretches", "expected"),
    [
        pytest.param([], [], id="no runs"),
        pytest.param([OPUS], [], id="one model"),
        pytest.param([OPUS, HAIKU], [(OPUS, HAIKU, "keep")], id="held"),
        pytest.param([OPUS, (HAIKU, 30, BAD)], [(OPUS, HAIKU, "revert")], id="failed"),
        pytest.param([OLD_OPUS, OPUS], [], id="a new version is no downgrade"),
        pytest.param([OPUS, f"us.anthropic.{OPUS}-v1:0"], [], id="nor is another provider"),
        pytest.param([HAIKU, OPUS], [], id="a step up is not told to revert"),
        pytest.param(
            [OPUS, (HAIKU, 30, BAD), (OPUS, 200, BAD)],
            [(OPUS, HAIKU, "revert")],
            id="going back erases no failure",
        ),
        pytest.param(
            [OPUS, SONNET, (HAIKU, 30, BAD)],
            [(OPUS, SONNET, "keep"), (SONNET, HAIKU, "revert")],
            id="two steps",
        ),
        pytest.param(
            [OPUS, (HAIKU, 30, BAD), SONNET],
            [(OPUS, HAIKU, "revert"), (OPUS, SONNET, "keep")],
            id="half way back is a downgrade from the start",
        ),
        pytest.param(
            [OPUS, (SONNET, 30, BAD), (HAIKU, 30, {"errors": 0.4})],
            [(OPUS, SONNET, "revert"), (SONNET, HAIKU, "keep"), (OPUS, HAIKU, "revert")],
            id="no worse than a failure",
        ),
        pytest.param([(OPUS, 1), (HAIKU, 1)] * 30, [(OPUS, HAIKU, "keep")], id="interleaved"),
        pytest.param([(HAIKU, 1), (OPUS, 1)] * 30, [(OPUS, HAIKU, "keep")], id="cheaper first"),
        pytest.param(
            [OPUS, (SONNET, 1), HAIKU],
            [(OPUS, SONNET, "too-early"), (OPUS, HAIKU, "keep")],
            id="a stray run hides no starting point",
        ),
        pytest.param([OPUS, (FABLE, 2), OPUS], [], id="back from a stray run"),
        pytest.param(
            [OLD_OPUS, (OLD_HAIKU, 3), HAIKU],
            [(OLD_OPUS, HAIKU, "keep")],
            id="an upgrade of the client after the change",
        ),
        pytest.param([OPUS, (HAIKU, 30, {"agent": MAIN})], [], id="main threads are no runs"),
    ],
)
def test_which_changes_are_found(stretches, expected):
    changes = compare(timeline(*stretches), PRICES)
    assert [(change.before, change.after, change.verdict) for change in changes] == expected


def test_a_step_up_gets_figures_unless_it_is_part_of_a_downgrade():
    [step] = steps_up(timeline(HAIKU, OPUS), PRICES)
    assert (step.before, step.after) == (HAIKU, OPUS)
    assert step.cost.ratio.low > 1
    assert steps_up(timeline(OPUS, HAIKU, OPUS), PRICES) == []
    assert steps_up(timeline(*[(HAIKU, 1), (OPUS, 1)] * 30), PRICES) == []


def test_a_step_up_from_a_model_that_did_badly_says_so():
    [step] = steps_up(timeline((HAIKU, 30, BAD), OPUS), PRICES)
    assert (step.way_down.after, step.way_down.verdict) == (HAIKU, "revert")
    assert "tool errors rose from 0% to" in step.reason


def test_an_older_version_is_left_out_only_when_the_newer_has_ample_runs():
    ample = only(timeline((OLD_OPUS, 50), OPUS, HAIKU))
    assert (ample.before, ample.runs_before, ample.older_versions) == (OPUS, 30, 50)
    pooled = only(timeline((OLD_OPUS, 50), (OPUS, 3), HAIKU))
    assert (pooled.before, pooled.runs_before, pooled.older_versions) == (OLD_OPUS, 53, 0)


def test_later_runs_on_the_old_model_make_up_a_thin_baseline():
    thin = only(timeline((OPUS, 2), HAIKU))
    assert (thin.verdict, thin.finding.more_runs) == ("too-early", (13, 0))
    assert only(timeline((OPUS, 2), HAIKU, (OPUS, 13))).verdict == "keep"


def test_too_early_asks_for_the_runs_that_give_a_verdict():
    early = only(timeline(OPUS, (HAIKU, 2)))
    assert f"about 13 more runs on {HAIKU}" in early.reason
    assert only(timeline(OPUS, (HAIKU, 14))).verdict == "too-early"
    assert only(timeline(OPUS, (HAIKU, 15))).verdict == "keep"


def test_a_rise_that_may_be_chance_is_settled_by_the_runs_asked_for():
    def runs(before, after):
        made = timeline((OPUS, before, {"calls": (5, 5)}), (HAIKU, after, {"calls": (5, 5)}))
        every = {OPUS: 5, HAIKU: 2}  # 4% and 10% of the calls
        return [replace(r, tool_errors=int(n % every[r.model] == 0)) for n, r in enumerate(made)]

    early = only(runs(30, 30))
    assert early.verdict == "too-early"
    assert "tool errors rose from 4% to 10%, which may be largely chance" in early.reason
    old, new = early.finding.more_runs
    assert only(runs(30 + old, 30 + new)).verdict == "revert"
    assert only(runs(30 + old // 3, 30 + new // 3)).verdict == "too-early"


def test_keep_says_what_could_hide_even_with_no_error_at_all():
    change = only(timeline((OPUS, 30, {"calls": (4, 4)}), (HAIKU, 30, {"calls": (4, 4)})))
    # Wilson's upper limits for 0 of 120 and 0 of 30.
    assert "up to 3.1 points in tool errors or 11 points in unfinished runs" in change.reason


@pytest.mark.parametrize(
    ("outcome", "words"),
    [
        (Outcome.FAILED, "failed runs"),
        (Outcome.TURN_LIMIT, "runs at the turn limit"),
        (Outcome.INTERRUPTED, "interrupted runs"),
    ],
)
def test_runs_that_end_badly(outcome, words):
    change = only(timeline(OPUS, (HAIKU, 20), (HAIKU, 10, {"outcome": outcome})))
    assert change.reason == f"Clearly worse: {words} rose from 0% to 33%."


def test_an_unknown_ending_is_not_a_good_one():
    change = only(timeline(OPUS, (HAIKU, 30, {"outcome": Outcome.UNKNOWN})))
    assert change.as_json()["rates"]["unfinished"]["after"] is None
    assert "unfinished" not in change.reason


def test_outages_are_left_out():
    outage = {"outcome": Outcome.API_ERROR, "errors": 1.0}
    change = only(timeline(OPUS, (HAIKU, 20, outage), HAIKU))
    assert (change.verdict, change.runs_after, change.outages) == ("keep", 30, 20)


@pytest.mark.parametrize(
    ("delay", "changed", "verdict"),
    [
        pytest.param(70, {}, "revert", id="the same task again"),
        pytest.param(70, {"model": OPUS}, "revert", id="again on the old model"),
        pytest.param(5, {}, "keep", id="side by side"),
        pytest.param(2_000, {}, "keep", id="much later"),
        pytest.param(70, {"prompt_hash": -1}, "keep", id="another task"),
        pytest.param(70, {"parent": "another"}, "keep", id="another parent"),
    ],
)
def test_runs_started_again(delay, changed, verdict):
    runs = timeline(OPUS, HAIKU)
    again = [
        replace(run, id=f"{run.id}b", started=run.started + delay, **changed) for run in runs[45:]
    ]
    assert only(runs + again).verdict == verdict


def test_price_effect_and_token_effect():
    change = only(timeline((OPUS, 30, {"calls": (4, 4)}), (SONNET, 30, {"calls": (8, 8)})))
    cost = change.cost
    before, after = cost.per_run.before.value, cost.per_run.after.value
    assert cost.at_new_prices == cost.predicted == pytest.approx(before / 2)
    assert cost.saved.value == pytest.approx(30 * (before - after))
    assert cost.saved.low < cost.saved.value < cost.saved.high < cost.predicted_saving


def test_a_saving_is_as_uncertain_as_the_old_cost():
    cost = only(timeline(OPUS, HAIKU)).cost
    before = cost.per_run.before
    assert cost.saved.high - cost.saved.low >= 30 * (before.high - before.low)


def test_an_aside_is_not_repriced():
    aside = Usage(OPUS, input=1_000_000, aside=True)  # $4
    runs = [replace(run, sums=(*run.sums, aside)) for run in timeline(OPUS, SONNET)]
    cost = only(runs).cost
    assert cost.predicted == pytest.approx(4 + (cost.per_run.before.value - 4) / 2)


def test_more_tokens_can_eat_the_saving():
    change = only(timeline(OPUS, (SONNET, 30, {"calls": (18, 24)})))
    assert change.verdict == "revert"
    assert change.reason.startswith("No cheaper: a run costs")
    assert change.cost.saved.high < 0 < change.cost.predicted_saving


@pytest.mark.parametrize("model", ["claude-haiku-9", "gateway/small-model"])
def test_an_unpriced_model_is_never_called_cheaper(model):
    runs = timeline(OPUS, model)
    change = only(runs)
    assert change.verdict == "too-early"
    assert f"no price for {model}" in change.reason
    assert change.as_json()["cost_per_run_usd"]["after"] is None
    assert only(timeline(OPUS, (model, 30, BAD))).verdict == "revert"
    assert only(runs, load_prices({model: PriceOverride(input=1, output=5)})).verdict == "keep"


def test_a_saving_that_is_only_lost_output_is_no_saving():
    wordy = {"output": (3_000, 4_000)}
    runs = timeline((OPUS, 30, wordy), (SONNET, 30, {"calls": (18, 24), "lost": True}))
    assert only(runs).cost.per_run.ratio.high < 1
    assert only(runs).verdict == "too-early"
    assert "output counts are missing" in only(runs).reason


def test_a_cost_that_only_seems_to_rise_is_no_reason_to_revert():
    runs = timeline((OPUS, 30, {"lost": True}), (SONNET, 30, {"output": (3_000, 4_000)}))
    assert only(runs).cost.per_run.ratio.low > 1
    assert only(runs).verdict == "too-early"


def test_a_saving_that_survives_lost_output_says_which_way_it_may_be_off():
    change = only(timeline(OPUS, (HAIKU, 30, {"lost": True})))
    assert change.verdict == "keep"
    assert "may be overstated" in change.reason


def test_one_bad_session_weighs_less_than_as_many_bad_runs():
    together = timeline(OPUS, HAIKU, (HAIKU, 10, BAD))
    assert only(together).verdict == "revert"
    together[-10:] = [replace(run, session="broken-build") for run in together[-10:]]
    assert only(together).verdict == "too-early"


@pytest.mark.parametrize("seed", range(30))
def test_any_history_gives_sound_figures_in_any_order(seed):
    rng, made = random.Random(seed), Timeline(seed)
    for _ in range(rng.randint(2, 7)):
        made.add(
            rng.choice([OPUS, OLD_OPUS, SONNET, HAIKU, FABLE, "stranger"]),
            rng.choice([1, 2, 6, 20]),
            errors=rng.choice([0, 0.2, 1]),
            failures=rng.choice([0, 0.2, 1]),
            calls=rng.choice([(0, 0), (0, 3), (4, 4), (1, 40)]),
            per_session=rng.choice([1, 4, 50]),
            lost=rng.random() < 0.2,
        )
    found = [change.as_json() for change in compare(made.runs, PRICES)]
    json.dumps(found, allow_nan=False)
    for change in found:
        for rate in change["rates"].values():
            for side in filter(None, (rate["before"], rate["after"])):
                assert 0 <= side["low"] <= side["value"] <= side["high"] <= 1
    rng.shuffle(made.runs)
    assert [change.as_json() for change in compare(made.runs, PRICES)] == found
