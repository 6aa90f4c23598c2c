"""Shares and their differences, as people read them."""


def percent(share: float) -> str:
    """`30%`, `4.6%`, `0%`. A share short of the whole never reads as `100%`."""
    return f"{_hundredths(share)}%"


def more_or_less(times: float) -> str:
    """`40% less` for 0.6."""
    return f"{percent(abs(times - 1))} {'less' if times < 1 else 'more'}"


def points(rise: float) -> str:
    size = _hundredths(rise)
    return f"{size} point{'' if size == '1' else 's'}"


def _hundredths(share: float) -> str:
    fine = abs(share) < 0.0995 or 0.995 <= abs(share) < 1
    return f"{share * 100:,.{int(fine)}f}".removesuffix(".0")
