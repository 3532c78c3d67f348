"""What the scorings share that compare each deal with a mean, and give a player several rows (C9, N3)."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from evenhand_rules.scoring.sheet import Sheet, SheetError, shared_seat_error


@dataclass(frozen=True, slots=True)
class ScoredDeal:
    deal: int
    table: int
    seat: int
    # None where a finalist's opponent had left.
    result: int | None
    is_average: bool
    # What the result is measured against.
    seat_mean: Fraction
    # Nobody else played the seat, so the result is measured against itself (N3).
    is_unmatched: bool = False

    @property
    def score(self) -> Fraction:
        return Fraction(0) if self.result is None else self.result - self.seat_mean


def seats_taken(sheet: Sheet, deal: int, seated: Iterable[int]) -> dict[str, int]:
    """Each player's row among `seated`. Refuses a player in two seats, and two players in one."""
    players: dict[str, int] = {}
    seats: dict[tuple[int, int], int] = {}
    for index in seated:
        row = sheet.rows[index]
        if players.setdefault(row.key, index) != index:
            raise SheetError(f"{row.player} has two results for deal {deal}", index, deal)
        if (first := seats.setdefault((row.table, row.seat), index)) != index:
            raise shared_seat_error(sheet, first, index, deal)
    return players
