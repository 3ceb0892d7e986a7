"""95% intervals for win rates."""

from __future__ import annotations

from math import sqrt

_Z = 1.959964


def rate_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, which stays sensible near 0% and 100%."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return 0.0 if wins == 0 else middle - half, 1.0 if wins == games else middle + half


def difference_interval(only_first: int, only_second: int, games: int) -> tuple[float, float]:
    """For two players on the same deals, from the deals that just one won (Agresti and Min, 2005)."""
    first, second, total = only_first + 0.5, only_second + 0.5, games + 2
    middle = (first - second) / total
    half = _Z * sqrt(first + second - (first - second) ** 2 / total) / total
    return max(middle - half, -1.0), min(middle + half, 1.0)
