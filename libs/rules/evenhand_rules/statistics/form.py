"""Form (S3): the mean of a player's scores, and how far from it the true value may be."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum, sqrt

from evenhand_rules.scoring.club import score_deal
from evenhand_rules.scoring.tally import Tally
from evenhand_rules.settings import SessionRules

PROVISIONAL_UNDER_DEALS = 200
STANDARD_ERRORS = 1.96
FOR_FEW_DEALS = 3.6
FOR_LARGE_POTS = 0.4
# A spread this small beside the scores themselves is none.
ROUNDING = 1e-9


@dataclass(frozen=True, slots=True)
class FormSums:
    """Of scores and their powers. Those of several events add up to a career's."""

    deals: int = 0
    scores: float = 0.0
    squares: float = 0.0
    cubes: float = 0.0
    fourth_powers: float = 0.0

    @classmethod
    def of(cls, scores: Iterable[float]) -> "FormSums":
        listed = list(scores)
        return cls(len(listed), *(fsum(score**power for score in listed) for power in (1, 2, 3, 4)))

    def __add__(self, other: "FormSums") -> "FormSums":
        return FormSums(
            self.deals + other.deals,
            self.scores + other.scores,
            self.squares + other.squares,
            self.cubes + other.cubes,
            self.fourth_powers + other.fourth_powers,
        )


@dataclass(frozen=True, slots=True)
class Form:
    """In big blinds a hundred deals."""

    deals: int
    mean: float
    # The 95% interval as (low, high). None until two deals have had different scores.
    interval: tuple[float, float] | None

    @property
    def provisional(self) -> bool:
        return self.deals < PROVISIONAL_UNDER_DEALS


def form(sums: FormSums) -> Form:
    interval = mean_interval(sums)
    per_hundred = None if interval is None else (100 * interval[0], 100 * interval[1])
    return Form(sums.deals, 100 * sums.scores / (sums.deals or 1), per_hundred)


def mean_interval(sums: FormSums) -> tuple[float, float] | None:
    """S3's 1.96 standard errors, corrected for few deals and for a few large pots.

    A large pot moves the mean and widens the interval together, so that 1.96 alone holds the true value
    too often. The corrections were fitted to simulated play, and vanish as the deals grow.
    """
    deals, mean = sums.deals, sums.scores / (sums.deals or 1)
    squares = sums.squares - deals * mean**2
    if squares <= ROUNDING * sums.squares:
        return None
    fourth_powers = (
        sums.fourth_powers - 4 * mean * sums.cubes + 6 * mean**2 * sums.squares - 3 * deals * mean**4
    )
    # 1 if one deal makes all the variance, and 1 / k if k deals share it equally.
    concentration = min(1.0, max(0.0, fourth_powers / squares**2))
    errors = STANDARD_ERRORS + FOR_FEW_DEALS / deals - FOR_LARGE_POTS * concentration
    reach = errors * sqrt(squares / (deals - 1) / deals)
    return mean - reach, mean + reach


def session_sums(tally: Tally, rules: SessionRules) -> dict[str, FormSums]:
    """By player, whatever the session is scored by. House players are never rated (E7)."""
    scores: dict[str, list[float]] = defaultdict(list)
    for deal in range(1, len(tally.deals) + 1):
        big_blind = rules.blinds(deal).big
        for row, line in score_deal(tally, deal):
            if not row.house:
                scores[row.key].append(float(line.score) / big_blind)
    return {key: FormSums.of(own) for key, own in scores.items()}
