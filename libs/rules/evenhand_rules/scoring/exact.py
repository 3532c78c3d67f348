"""Exact arithmetic that every scoring shares."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from typing import Any


def nearest(value: Fraction) -> int:
    """To the nearest whole point, halves away from zero (D6)."""
    size = (2 * abs(value.numerator) + value.denominator) // (2 * value.denominator)
    return size if value >= 0 else -size


def mean(values: Sequence[int]) -> Fraction:
    """0 where there are none (D6)."""
    return Fraction(sum(values), len(values) or 1)


def shared_ranks(scores: Sequence[Any]) -> list[int]:
    """The highest score is first, and equal scores share a rank: 1, 2, 2, 4 (C4)."""
    ordered = sorted(scores)
    return [len(ordered) - bisect_right(ordered, score) + 1 for score in scores]


def halves_beaten(scores: Sequence[int]) -> list[int]:
    """For each score, 2 for every lower one and 1 for every other equal one (C5)."""
    ordered = sorted(scores)
    return [bisect_left(ordered, score) + bisect_right(ordered, score) - 1 for score in scores]
