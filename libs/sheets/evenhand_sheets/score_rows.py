"""One line of a score sheet to the row that the rules score."""

from typing import Literal

from evenhand_rules import scoring
from evenhand_rules.scoring import NEVER, Cell, Mark
from evenhand_rules.settings.checks import MAX_DEALS, MAX_PLAYERS, MAX_SEATS
from evenhand_sheets.errors import SheetError
from evenhand_sheets.grid import Row
from evenhand_sheets.headers import fold
from evenhand_sheets.numbers import NumberReader
from evenhand_sheets.score_words import MARKS, NEVER_WORDS, PLACE_NUMBER, ROUND_HEADING, STRUCK_OUT, YES_OR_NO
from evenhand_sheets.table import Table
from evenhand_sheets.teams import TeamNames

_GROUP_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class ScoreRowReader:
    """A deal's column has its number as its meaning. `only_table` stands in for a blank or missing table."""

    def __init__(self, table: Table, only_table: int = 0) -> None:
        self.deals = tuple(sorted(int(meaning) for meaning in table.columns if meaning.isdigit()))
        self._table = table
        self._only_table = only_table
        self._deal_meanings = [str(deal) for deal in range(1, max(self.deals, default=0) + 1)]
        self._numbers = NumberReader(table, ["carry_over", "adjustment", *self._deal_meanings])
        self._teams = TeamNames(table)

    def is_player(self, row: Row) -> bool:
        """A row of totals may sum the tables and seats too, and a player could be called Total."""
        name, seat = self._table.cell(row, "player"), self._table.cell(row, "seat")
        return bool(name) and seat.isdecimal() and len(seat) < 3 and not self._sums_seats(row, name, seat)

    def _sums_seats(self, row: Row, name: str, seat: str) -> bool:
        if fold(name) not in ("total", "totals", "sum", "合计", "总计"):
            return False
        above = (self._table.cell(other, "seat") for other in self._table.rows if other.number < row.number)
        seats = [int(text) for text in above if text.isdecimal() and len(text) < 3]
        return len(seats) > 1 and int(seat) == sum(seats)

    def is_empty_seat(self, row: Row) -> bool:
        cells = [self._table.cell(row, meaning) for meaning in ("player", *self._deal_meanings)]
        # A formula that copies an empty cell shows 0.
        blanks = ("", "0") if cells[0] == "0" else ("",)
        return all(cell in blanks or STRUCK_OUT.fullmatch(cell) for cell in cells)

    def read(self, row: Row) -> scoring.Row:
        if not (player := self._table.text(row, "player")):
            raise self._table.error("missing_name", "the name is missing", row, "player")
        out_after, number = self._out_after(row), self._table.text(row, "member_number")
        return scoring.Row(
            player=player,
            table=self._place(row, "table", MAX_PLAYERS, self._only_table),
            seat=self._place(row, "seat", MAX_SEATS),
            cells=self._cells(row, out_after),
            team=self._teams.read(row),
            carry_over=self._amount(row, "carry_over"),
            adjustment=self._amount(row, "adjustment"),
            out_after=out_after,
            player_id=self._table.text(row, "id") or number,
            group=self._group(row),
            first_deal=self._place(row, "first_deal", MAX_DEALS, default=1),
            house=self._is_house(row),
            member_number=number,
        )

    def _is_house(self, row: Row) -> bool:
        text = self._table.cell(row, "house_player")
        if text in ("✓", "✔", "√"):
            return True
        if fold(text) not in YES_OR_NO:
            raise self._table.error(
                "not_yes_or_no", '"{value}" must be yes, no or blank', row, "house_player"
            )
        return YES_OR_NO[fold(text)]

    def _place(self, row: Row, meaning: str, highest: int, default: int = 0) -> int:
        text = self._table.cell(row, meaning)
        if not text and not default:
            raise self._table.error(f"missing_{meaning}", f"the {meaning} number is missing", row, meaning)
        if found := PLACE_NUMBER.fullmatch(text or str(default)):
            return self._within(int(found[1]), 1, highest, row, meaning)
        return self._within(self._numbers.whole(row, meaning), 1, highest, row, meaning)

    def _within(self, number: int, lowest: int, highest: int, row: Row, meaning: str) -> int:
        if not lowest <= number <= highest:
            cause = '"{value}" must be from {lowest} to {highest}'
            raise self._table.error("out_of_range", cause, row, meaning, lowest=lowest, highest=highest)
        return number

    def _group(self, row: Row) -> int:
        letter = fold(self._table.cell(row, "group")).removeprefix("group").removesuffix("组")
        if len(letter) == 1 and letter in _GROUP_LETTERS:
            return _GROUP_LETTERS.index(letter) + 1
        return self._place(row, "group", MAX_PLAYERS, default=1)

    def _amount(self, row: Row, meaning: str) -> int:
        text = self._table.cell(row, meaning)
        return self._numbers.whole(row, meaning) if text and not STRUCK_OUT.fullmatch(text) else 0

    def _out_after(self, row: Row) -> int | Literal["never"] | None:
        text = self._table.cell(row, "out_after")
        if not text:
            return None
        if fold(text) in NEVER_WORDS:
            return NEVER
        deal = self._numbers.whole(row, "out_after", "not_a_deal", "a deal's number or never")
        return self._within(deal, 0, MAX_DEALS, row, "out_after")

    def _cells(self, row: Row, out_after: int | str | None) -> tuple[Cell, ...]:
        cells: list[Cell] = []
        for meaning in self._deal_meanings:
            try:
                cells.append(self._cell(row, meaning))
            except SheetError:
                if Mark.OUT not in cells and not (isinstance(out_after, int) and len(cells) >= out_after):
                    raise
                self._table.warn("ignored_cell", '"{value}" is ignored, as the player was out', row, meaning)
                cells.append(None)
        return tuple(cells)

    def _cell(self, row: Row, meaning: str) -> Cell:
        text = self._table.cell(row, meaning)
        if not text[-1:].isdigit():
            if not text or STRUCK_OUT.fullmatch(text):
                return None
            if mark := MARKS.get(fold(text)):
                return mark
        return self._numbers.whole(row, meaning, "not_a_result", "a number of chips, avg or out")


class NightRowReader(ScoreRowReader):
    """A club night's sheet may head each round, and list those who sat it out."""

    def is_empty_seat(self, row: Row) -> bool:
        filled = [cell for cell in row.cells if cell and not STRUCK_OUT.fullmatch(cell)]
        if super().is_empty_seat(row) or (len(filled) == 1 and ROUND_HEADING.fullmatch(filled[0])):
            return True
        cells = (self._table.cell(row, one) for one in ("table", "seat", "adjustment", *self._deal_meanings))
        sat_out = all(not cell or STRUCK_OUT.fullmatch(cell) for cell in cells)
        if sat_out:
            self._table.warn("no_seat", '"{value}" has no seat and no results here: skipped', row, "player")
        return sat_out
