"""Shares and their differences, as people read them."""


def percent(share: float) -> str:
    """`30%`, `4.6%`, `0%`. A share short of the whole never reads as `100%`."""
    return f"{_hundredths(share)}%"


def points(rise: float) -> str:
    size = _hundredths(rise)
    return f"{size} point{'' if size == '1' else 's'}"


def _hundredths(share: float) -> str:
    fine = abs(share) < 0.0995 or 0.995 <= abs(share) < 1
    return f"{share * 100:,.{int(fine)}f}".removesuffix(".0")
