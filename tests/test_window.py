from datetime import UTC, datetime, timedelta, timezone

import pytest

from advisor.window import choose_window


def moment(text):
    return datetime.fromisoformat(text).timestamp()


def test_both_dates_are_whole_days_in_the_chosen_zone():
    zone = timezone(timedelta(hours=9))
    window = choose_window(since="2026-03-01", until="2026-03-02", zone=zone)
    assert (window.since, window.until) == (moment("2026-02-28T15Z"), moment("2026-03-02T15Z"))
    assert window.since in window
    assert window.until not in window


def test_days_count_back_from_until_or_from_now():
    assert choose_window(2, until="2026-03-02", zone=UTC).since == moment("2026-03-01T00Z")
    assert choose_window().since == pytest.approx(datetime.now().timestamp() - 30 * 86_400, abs=60)
