"""What is fixed before a hand starts, and the forced bets that follow from it (H4, D4)."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from evenhand_rules.refusals import Malformed
from evenhand_rules.settings import Betting

MAX_SEATS = 10
# Ten such stacks still add up exactly in a browser's numbers.
MAX_CHIPS = 10**14

_BETTINGS = tuple(Betting)


@dataclass(frozen=True, slots=True)
class Setup:
    """Seats run clockwise from 1. The button may be on an empty seat; the house posts a blind that is."""

    # The occupied seats only.
    stacks: Mapping[int, int]
    button: int
    # None is a dead small blind, which nobody posts.
    small_blind_seat: int | None
    big_blind_seat: int
    small_blind: int
    big_blind: int
    smallest_chip: int = 1
    betting: Betting = Betting.NO_LIMIT
    ante: int = 0
    big_blind_ante: int = 0
    absent: frozenset[int] = frozenset()
    # Only hand histories from elsewhere have these: live straddles as (seat, amount) in the order of
    # posting, and a smallest bet that is not the big blind.
    straddles: tuple[tuple[int, int], ...] = ()
    min_bet: int | None = None

    def __post_init__(self) -> None:
        self._check_seats()
        for stack in self.stacks.values():
            _require_chips("a stack", stack, 1)
        _require_chips("the big blind", self.big_blind, 1)
        _require_chips("the small blind", self.small_blind, 0, self.big_blind)
        _require_chips("the smallest chip", self.smallest_chip, 1)
        _require_chips("the ante", self.ante, 0)
        _require_chips("the big-blind ante", self.big_blind_ante, 0)
        if self.betting not in _BETTINGS:
            raise Malformed("bad_setup", f"the betting is one of: {', '.join(Betting)}")
        if self.min_bet is not None:
            _require_chips("the smallest bet", self.min_bet, 1)
        price = self.big_blind
        for _, amount in self.straddles:
            _require_chips("a straddle", amount, price)
            price = amount

    def _check_seats(self) -> None:
        blinds = [self.big_blind_seat, *(seat for seat, _ in self.straddles)]
        if self.small_blind_seat is not None:
            blinds.append(self.small_blind_seat)
        for seat in (*self.stacks, self.button, *blinds):
            if type(seat) is not int or not 1 <= seat <= MAX_SEATS:
                raise Malformed("bad_setup", f"seats are numbered from 1 to {MAX_SEATS}, not {seat!r}")
        if len(self.stacks) < 2:
            raise Malformed("bad_setup", "a hand needs at least two players")
        if len(set(blinds)) < len(blinds):
            raise Malformed("bad_setup", "one seat cannot post two blinds")
        if not self.absent.issubset(self.stacks):
            raise Malformed("bad_setup", "only an occupied seat can be marked absent")

    def seats_after(self, seat: int) -> list[int]:
        """The occupied seats, clockwise from the left of `seat`."""
        seats = sorted(self.stacks)
        first = bisect_right(seats, seat)
        return seats[first:] + seats[:first]


def _require_chips(name: str, value: int, least: int, most: int = MAX_CHIPS) -> None:
    if type(value) is not int or not least <= value <= most:
        raise Malformed("bad_setup", f"{name} must be a whole number from {least:,} to {most:,}")


class ForcedBets(NamedTuple):
    stacks: dict[int, int]
    antes: dict[int, int]
    bets: dict[int, int]
    big_blind_ante: int
    house_money: int


def post_forced_bets(setup: Setup) -> ForcedBets:
    """Antes come first, then blinds, then the big-blind ante; each takes what the player has left."""
    stacks = dict(setup.stacks)
    antes, bets = dict.fromkeys(stacks, 0), dict.fromkeys(stacks, 0)
    if setup.ante:
        antes = {seat: min(stack, setup.ante) for seat, stack in stacks.items()}
        stacks = {seat: stack - antes[seat] for seat, stack in stacks.items()}
    house_money = big_blind_ante = 0
    blinds = (setup.small_blind_seat, setup.small_blind), (setup.big_blind_seat, setup.big_blind)
    for seat, amount in (*blinds, *setup.straddles):
        if seat is None:
            continue
        if seat in stacks:
            bets[seat] = min(stacks[seat], amount)
            stacks[seat] -= bets[seat]
        else:
            house_money += amount
    if setup.big_blind_seat in stacks:
        big_blind_ante = min(stacks[setup.big_blind_seat], setup.big_blind_ante)
        stacks[setup.big_blind_seat] -= big_blind_ante
    return ForcedBets(stacks, antes, bets, big_blind_ante, house_money)
