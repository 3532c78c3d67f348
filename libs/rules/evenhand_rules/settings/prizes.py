"""Lists of prizes, overall and by category."""

from collections.abc import Sequence
from dataclasses import dataclass

from evenhand_rules.settings.checks import MAX_CHIPS, require, within

MAX_CATEGORY_PRIZES, MAX_CATEGORY_PLACES, MAX_CATEGORY_LETTERS = 20, 100, 40


def category_key(category: str) -> str:
    return " ".join(category.casefold().split())


def check_prizes(prizes: Sequence[int], most: int) -> None:
    require(len(prizes) <= most, "prizes", f"must list {most:,} places at most")
    for prize in prizes:
        within("prizes", prize, 0, MAX_CHIPS)
    require(
        list(prizes) == sorted(prizes, reverse=True), "prizes", "must go from the largest to the smallest"
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class CategoryPrizes:
    category: str
    prizes: tuple[int, ...]

    def __post_init__(self) -> None:
        require(bool(self.category.strip()), "category", "is missing")
        is_short = len(self.category) <= MAX_CATEGORY_LETTERS
        require(is_short, "category", f"must be {MAX_CATEGORY_LETTERS} characters at most")
        require(bool(self.prizes), "prizes", "is missing")
        check_prizes(self.prizes, MAX_CATEGORY_PLACES)


def check_categories(listed: Sequence[CategoryPrizes]) -> None:
    require(len(listed) <= MAX_CATEGORY_PRIZES, "category_prizes", f"must list {MAX_CATEGORY_PRIZES} at most")
    is_distinct = len({category_key(one.category) for one in listed}) == len(listed)
    require(is_distinct, "category_prizes", "must not name a category twice")
