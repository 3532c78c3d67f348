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
    # The 95% interval as (low, high). None where the deals are too few to give one.
    interval: tuple[float, float] | None

    @property
    def provisional(self) -> bool:
        return self.deals < PROVISIONAL_UNDER_DEALS


def form(sums: FormSums) -> Form:
    interval = mean_interval(sums)
    per_hundred = None if interval is None else (100 * interval[0], 100 * interval[1])
    return Form(sums.deals, 100 * sums.scores / (sums.deals or 1), per_hundred)


def mean_interval(sums: FormSums) -> tuple[float, float] | None:
    if sums.deals < 2:
        return None
    mean = sums.scores / sums.deals
    variance = max(0.0, sums.squares - sums.scores * mean) / (sums.deals - 1)
    reach = STANDARD_ERRORS * sqrt(variance / sums.deals)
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
