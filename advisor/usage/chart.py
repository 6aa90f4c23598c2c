"""Spend by day as upright bars, so that a month takes a few lines."""

import math
import sys
from collections.abc import Sequence
from datetime import date

from advisor.output.text import dollars, width
from advisor.usage.ledger import Row

HEIGHT = 4
WIDEST_BAR = 4


def draw_days(days: Sequence[Row]) -> list[str]:
    """`days` are in order. Where they would not fit, a bar holds several."""
    first, last = (date.fromisoformat(row.key) for row in (days[0], days[-1]))
    span = (last - first).days + 1
    room = width() - len(">=$10,000.00 |") - 1
    per_bar = math.ceil(span / room)
    bars = [0.0] * math.ceil(span / per_bar)
    unpriced = set()
    for row in days:
        bar = (date.fromisoformat(row.key) - first).days // per_bar
        bars[bar] += row.tally.cost_usd or 0
        if row.tally.cost_usd is None:
            unpriced.add(bar)
    floor = any(row.tally.gaps for row in days)
    scale = (">=" if floor else "") + dollars(max(bars))
    step = min(WIDEST_BAR, room // len(bars))
    lines = ["Spend by day" if per_bar == 1 else f"Spend by day, {per_bar} days to a bar"]
    if unpriced:
        lines[0] += " (? has no price)"
    for level in reversed(range(HEIGHT)):
        marks = [_mark(HEIGHT * amount / (max(bars) or 1) - level) for amount in bars]
        if level == 0:
            marks = ["?" if n in unpriced and not bars[n] else m for n, m in enumerate(marks)]
        drawn = "".join((mark * max(1, step - 1)).ljust(step) for mark in marks)
        lines.append(f"{scale if level == HEIGHT - 1 else '':>{len(scale)}} |{drawn}".rstrip())
    dates = str(first)
    if last != first:
        spare = step * len(bars) - 2 * len(dates) - 1
        dates += f"{' ' * spare if spare > 3 else ' to '}{last}"
    return [*lines, " " * (len(scale) + 2) + dates]


def _mark(fill: float) -> str:
    """One cell of a bar. Any spend at all shows."""
    shades = " ▁▂▃▄▅▆▇█" if (sys.stdout.encoding or "").lower().startswith("utf") else " .#"
    return shades[math.ceil(min(max(fill, 0), 1) * (len(shades) - 1))]
