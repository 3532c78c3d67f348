"""O9: what a game is played for."""

from dataclasses import dataclass, field

from evenhand_rules.games.dou_dizhu.cards import SEATS
from evenhand_rules.games.game import NOBODY

RUNNING_AWAY_TIMES = 3


@dataclass(slots=True)
class Stakes:
    base_points: int
    bid: int = 0
    # Who made that bid: the landlord, once the bidding is over.
    bidder: int = NOBODY
    kickers: set[int] = field(default_factory=set)
    pulled: bool = False
    bombs: int = 0
    spring: bool = False

    @property
    def multiple(self) -> int:
        """Before any bid, that of the lowest."""
        return max(self.bid, 1) << (self.bombs + self.spring)

    def doubling(self, seat: int) -> int:
        return 1 if seat not in self.kickers else 4 if self.pulled else 2

    def of(self, seat: int) -> int:
        """What that seat would win or lose, with the highest bidder as the landlord."""
        farmers = [other for other in SEATS if other != seat] if seat == self.bidder else [seat]
        return self.base_points * self.multiple * sum(map(self.doubling, farmers))

    def cost_of_leaving(self, seat: int) -> int:
        return RUNNING_AWAY_TIMES * self.of(seat)
