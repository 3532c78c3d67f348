"""The dead-button rule: the big blind moves to the next player, and the rest follow where it has been."""

from collections.abc import Collection
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Positions:
    # It may be on an empty seat.
    button: int
    # Where the small blind falls. If that seat is empty the blind is dead.
    small_blind_place: int
    big_blind_seat: int
    # 0 if it is dead.
    small_blind_seat: int


def next_positions(seats: Collection[int], last: Positions | None) -> Positions:
    """For two or more players. The first hand's button is on the lowest seat."""

    def after(seat: int) -> int:
        return min((each for each in seats if each > seat), default=min(seats))

    def before(seat: int) -> int:
        return max((each for each in seats if each < seat), default=max(seats))

    if len(seats) == 2:
        # The big blind moves on as ever, so nobody posts it twice running; the other player has the button.
        big = after(last.big_blind_seat if last else min(seats))
        return Positions(after(big), after(big), big, after(big))
    button, small = (last.small_blind_place, last.big_blind_seat) if last else (min(seats), after(min(seats)))
    big = after(small)
    if button == big:  # A recount has brought a third player back.
        button = before(small)
    return Positions(button, small, big, small if small in seats else 0)
