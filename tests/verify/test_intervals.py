import math
import random

import pytest

from advisor.verify import intervals


def alone(figures):
    return intervals.summarize([str(place) for place in range(len(figures))], figures)


def test_no_event_still_leaves_room():
    interval = intervals.rate(alone([(0, 1)] * 30))
    assert (interval.low, interval.high) == (0, pytest.approx(0.1135, abs=1e-4))


def test_independent_runs_give_about_newcombes_published_interval():
    """56/70 against 48/80, the first example of Newcombe (1998): 0.0524 to 0.3339."""
    before = intervals.rate(alone([(1, 1)] * 48 + [(0, 1)] * 32))
    after = intervals.rate(alone([(1, 1)] * 56 + [(0, 1)] * 14))
    rise = intervals.difference(before, after)
    assert (rise.low, rise.high) == pytest.approx((0.0524, 0.3339), abs=0.03)
    assert rise.low <= 0.0524 and rise.high >= 0.3339


def test_errors_that_come_in_one_run_count_for_less():
    spread = intervals.rate(alone([(1, 10)] * 10 + [(0, 10)] * 10))
    bunched = intervals.rate(alone([(10, 10)] + [(0, 10)] * 19))
    assert spread.value == bunched.value
    assert bunched.high > 2 * spread.high


def test_a_single_session_is_taken_to_vary_as_the_other_sides_do():
    figures = [(1 + session + run / 10, 1) for session in range(8) for run in range(5)]
    many = intervals.summarize([str(place // 5) for place in range(40)], figures)
    one = intervals.summarize(["only"] * 40, figures)
    assert one.inflation == 1
    assert one.borrowing_from(many).variance > 5 * many.variance
    assert many.borrowing_from(one) == many


def test_nothing_to_divide_by():
    assert alone([(0, 0)] * 3) is None


@pytest.mark.parametrize("sessions", [10, 150])
def test_a_means_interval_covers_the_truth_when_sessions_differ(sessions):
    rng, covered = random.Random(sessions), 0
    for _ in range(200):
        levels = [rng.lognormvariate(0, 0.3) for _ in range(sessions)]
        figures = [(level * rng.lognormvariate(0, 0.4), 1) for level in levels for _ in range(4)]
        names = [str(place // 4) for place in range(len(figures))]
        interval = intervals.mean(intervals.summarize(names, figures))
        covered += interval.low <= math.exp((0.3**2 + 0.4**2) / 2) <= interval.high
    assert 180 <= covered <= 198
