"""How sure a session's margin is: S3's interval, in chips, and a grade for those who want no figures."""

from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from evenhand_rules.scoring.exact import nearest
from evenhand_rules.statistics.form import FormSums, mean_interval

# The shortest round of a club night (N1).
FEWEST_DEALS = 6
# One large pot alone takes a margin a little over half of the way, and tells nothing.
LEANING_REACH = 0.75


class Sureness(Enum):
    UNKNOWN = auto()
    COULD_BE_CHANCE = auto()
    LEANING = auto()
    CLEAR = auto()


class MarginEstimate(NamedTuple):
    margin: int
    low: int
    high: int
    sureness: Sureness


def estimate_margin(margins: Sequence[float]) -> MarginEstimate:
    """From the margin on each deal."""
    sums = FormSums.of(margins)
    margin, interval = nearest(Fraction(sums.scores)), mean_interval(sums)
    if sums.deals < FEWEST_DEALS or interval is None:
        return MarginEstimate(margin, 0, 0, Sureness.UNKNOWN)
    low, high = (round(end * sums.deals) for end in interval)
    reach = (high - low) / 2
    if not low <= 0 <= high:
        return MarginEstimate(margin, low, high, Sureness.CLEAR)
    sureness = Sureness.LEANING if abs(margin) > LEANING_REACH * reach else Sureness.COULD_BE_CHANCE
    return MarginEstimate(margin, low, high, sureness)
