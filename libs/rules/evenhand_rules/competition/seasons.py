"""A season's points and ranks (S2). Weights and points are whole hundredths, so nothing is inexact."""

from collections.abc import Iterable
from fractions import Fraction
from math import isqrt
from typing import NamedTuple

from evenhand_rules.scoring.exact import nearest

RESULTS_COUNTED = 8
DEFAULT_WEIGHT = 100


class Merit(NamedTuple):
    """The greater ranks higher, and equals share a rank."""

    total: int
    best: int


def place_points(weight: int, entrants: int, place: int) -> int:
    """weight × 10 × √(n ÷ k), with a half rounded up."""
    doubled = isqrt(400 * weight * weight * entrants // place)
    return (doubled + 1) // 2


def spanned_points(weight: int, entrants: int, place: int, sharing: int) -> list[int]:
    """What each of the places earns that `sharing` entrants, all given `place`, take up."""
    return [place_points(weight, entrants, one) for one in range(place, place + sharing)]


def shared_points(weight: int, entrants: int, place: int, sharing: int) -> int:
    """Each one's share of those, with a half rounded up."""
    if sharing == 1:
        return place_points(weight, entrants, place)
    return nearest(Fraction(sum(spanned_points(weight, entrants, place, sharing)), sharing))


def counted(points: Iterable[int]) -> list[int]:
    """The results that count, best first."""
    return sorted(points, reverse=True)[:RESULTS_COUNTED]


def merit(points: Iterable[int]) -> Merit:
    """Of a member with at least one result."""
    best = counted(points)
    return Merit(sum(best), best[0])
