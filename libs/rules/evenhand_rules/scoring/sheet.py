"""A score sheet: a row a player, a cell a deal."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal

NEVER: Final = "never"


class Mark(StrEnum):
    AVERAGE = "avg"
    OUT = "out"


# Chips won or lost, a mark, or None where the row did not play the deal.
Cell = int | Mark | None


@dataclass(frozen=True, slots=True)
class Row:
    """One player at one table and seat. A finalist has a row for each match, a club player for each round."""

    player: str
    table: int
    seat: int
    cells: tuple[Cell, ...] = ()
    team: str = ""
    carry_over: int = 0
    adjustment: int = 0
    # A recorded decision, which overrides the three-stack rule (C7). None leaves it to the rule.
    out_after: int | Literal["never"] | None = None
    # Tells namesakes apart.
    player_id: str = ""
    # The group of a team cup that the team plays in (T4).
    group: int = 1
    # A latecomer took an empty seat on this deal, so blanks before it are no gap.
    first_deal: int = 1
    # A program, whose results count for the others and which is never ranked (E7).
    house: bool = False
    # Only passed on: `player_id` says who is who.
    member_number: str = ""

    @property
    def key(self) -> str:
        return self.player_id or self.player

    def named(self) -> dict[str, object]:
        """How the player's line begins in JSON."""
        return {"player": self.player} | ({"member_number": self.member_number} if self.member_number else {})

    def cell(self, deal: int) -> Cell:
        return self.cells[deal - 1] if deal <= len(self.cells) else None


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: tuple[Row, ...]

    @property
    def deals(self) -> int:
        """How many have been played: empty columns at the end do not count."""
        deals = max((len(row.cells) for row in self.rows), default=0)
        while deals and all(row.cell(deals) is None for row in self.rows):
            deals -= 1
        return deals

    def column(self, deal: int) -> list[Cell]:
        return [row.cell(deal) for row in self.rows]


class SheetError(ValueError):
    """A sheet that cannot be scored. `row` is an index into its rows, for the reader to turn into a line."""

    def __init__(self, message: str, row: int, deal: int | None = None) -> None:
        super().__init__(message)
        self.row = row
        self.deal = deal


@dataclass(frozen=True, slots=True)
class IgnoredResults:
    """Results written for a player who was already out. `row` is an index into the sheet's rows."""

    row: int
    out_after: int
    deals: tuple[int, ...]


def ignored_results(sheet: Sheet, out_after: list[int | None]) -> list[IgnoredResults]:
    found = []
    for index, (row, last) in enumerate(zip(sheet.rows, out_after, strict=True)):
        if last is not None:
            later = enumerate(row.cells[last:], last + 1)
            if deals := tuple(deal for deal, cell in later if cell not in (None, Mark.OUT)):
                found.append(IgnoredResults(index, last, deals))
    return found


def gap_error(sheet: Sheet, index: int, deal: int) -> SheetError:
    player = sheet.rows[index].player
    return SheetError(f"{player} has no result for deal {deal}: write the chips, avg or out", index, deal)


def shared_seat_error(sheet: Sheet, first: int, second: int, deal: int | None = None) -> SheetError:
    one, other = sheet.rows[first], sheet.rows[second]
    when = f" on deal {deal}" if deal else ""
    message = f"{one.player} and {other.player} are both at table {one.table}, seat {one.seat}{when}"
    return SheetError(message, second, deal)
