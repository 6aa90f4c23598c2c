import pytest

from tests.support.calibration import verdict_shares

TRIALS = 150


@pytest.mark.parametrize(
    "scenario",
    [
        "8% tool errors on both sides",
        "8% errors and 10% failed runs on both sides",
        "3 sessions a side, each at 0% to 16%",
    ],
)
def test_an_unchanged_agent_is_mostly_kept_and_rarely_reverted(scenario):
    shares = verdict_shares(scenario, TRIALS)
    assert shares["revert"] <= 0.05
    assert shares["keep"] >= 0.75


def test_a_rise_to_30_percent_is_caught():
    shares = verdict_shares("8% to 30%", TRIALS)
    assert shares["revert"] >= 0.9
    assert shares["keep"] == 0


def test_three_sessions_mostly_catch_it():
    assert verdict_shares("3 sessions a side, 8% to 30%", TRIALS)["revert"] >= 0.6


@pytest.mark.parametrize(
    "scenario", ["2 runs after, 8% to 30%", "2 runs after, every call failing"]
)
def test_two_runs_are_always_too_early(scenario):
    assert verdict_shares(scenario, 50)["too-early"] == 1
