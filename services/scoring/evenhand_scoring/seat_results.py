"""What the others in a player's seat made of a deal. Each seat's results are sorted once, for all who ask."""

from typing import NamedTuple

from evenhand_proto.v1.own_results_pb2 import SeatResult
from evenhand_rules.scoring import Row, Tally
from evenhand_wire.own_results import others_shown


class _Played(NamedTuple):
    best_first: list[tuple[Row, int]]
    positions: dict[str, int]


class SeatResults:
    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self._seats: dict[tuple[int, int], _Played] = {}

    def others(self, player_id: str, deal: int, seat: int) -> tuple[int, list[SeatResult]]:
        """How many there are, and those that are shown, best first."""
        results, positions = self._played(deal, seat)
        count, own = len(results) - (player_id in positions), positions.get(player_id, len(results))
        shown = (results[position + (position >= own)] for position in others_shown(count))
        return count, [
            SeatResult(name=row.player, house=row.house, table=row.table, chips=chips) for row, chips in shown
        ]

    def _played(self, number: int, seat: int) -> _Played:
        if (number, seat) not in self._seats:
            deal, rows = self._tally.deals[number - 1], self._tally.rows
            played = [
                (rows[index], cell)
                for index in self._tally.seat_groups[seat]
                if isinstance(cell := deal.cells[index], int) and deal.results[index] is not None
            ]
            played.sort(key=lambda result: (-result[1], result[0].table))
            positions = {row.player_id: position for position, (row, _) in enumerate(played)}
            self._seats[number, seat] = _Played(played, positions)
        return self._seats[number, seat]
