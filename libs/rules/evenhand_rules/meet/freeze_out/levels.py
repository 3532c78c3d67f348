"""The stack and the blind levels."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from evenhand_rules.hand import Setup
from evenhand_rules.settings import Betting
from evenhand_rules.settings.checks import MAX_CHIPS, each_within, require, within

MOST_LEVELS = 60
# So that one deck has a card for every odd chip in a race.
LARGEST_CHIP_STEP = 5


@dataclass(frozen=True, slots=True)
class Level:
    small_blind: int
    big_blind: int
    smallest_chip: int
    ante: int = 0
    big_blind_ante: int = 0
    minutes: int = 10
    break_minutes: int = 0

    def __post_init__(self) -> None:
        each_within(self, smallest_chip=(1, MAX_CHIPS), big_blind=(1, MAX_CHIPS))
        each_within(self, small_blind=(1, self.big_blind), ante=(0, MAX_CHIPS), big_blind_ante=(0, MAX_CHIPS))
        each_within(self, minutes=(1, 600), break_minutes=(0, 600))
        for name in ("small_blind", "big_blind", "ante", "big_blind_ante"):
            require(
                getattr(self, name) % self.smallest_chip == 0, name, "must be a multiple of the smallest chip"
            )


STANDARD_LEVELS = (
    *(Level(small, 2 * small, 25) for small in (25, 50)),
    *(Level(small, 2 * small, 100) for small in (100, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 5000)),
)


@dataclass(frozen=True, slots=True)
class FreezeOutSettings:
    stack: int = 10_000
    betting: Betting = Betting.NO_LIMIT
    levels: tuple[Level, ...] = STANDARD_LEVELS
    action_seconds: int | None = 45

    def __post_init__(self) -> None:
        within("stack", self.stack, 1, MAX_CHIPS)
        within("action_seconds", self.action_seconds, 0, 3_600)
        require(1 <= len(self.levels) <= MOST_LEVELS, "levels", f"must number 1 to {MOST_LEVELS}")
        chips = [level.smallest_chip for level in self.levels]
        require(self.stack % chips[0] == 0, "stack", "must be a multiple of the smallest chip")
        require(
            all(new % old == 0 and new <= LARGEST_CHIP_STEP * old for old, new in pairwise(chips)),
            "levels",
            f"must each keep the smallest chip, or multiply it by a whole number up to {LARGEST_CHIP_STEP}",
        )

    def hand_setup(
        self, level: int, stacks: Mapping[int, int], button: int, small_blind_seat: int, big_blind_seat: int
    ) -> Setup:
        """A small blind's seat of 0 is a dead small blind."""
        blinds = self.levels[level - 1]
        return Setup(
            dict(stacks),
            button=button,
            small_blind_seat=small_blind_seat or None,
            big_blind_seat=big_blind_seat,
            small_blind=blinds.small_blind,
            big_blind=blinds.big_blind,
            smallest_chip=blinds.smallest_chip,
            betting=self.betting,
            ante=blinds.ante,
            big_blind_ante=blinds.big_blind_ante,
        )
