"""Who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass

from evenhand_rules.competition.ladder import PlannedSession


@dataclass(frozen=True, slots=True)
class Place:
    player_id: str
    table: int
    seat: int
    team: str = ""
    # 0 for a place that is held all session. A finalist has one for each match.
    first_deal: int = 0
    last_deal: int = 0


Seating = Sequence[Place]


def empty_seats(session: PlannedSession) -> list[tuple[int, int]]:
    """C1, as (table, seat): the highest seat numbers, one each, spaced evenly over the tables."""
    seats, tables = session.rules.seats, session.tables
    empty = tables * seats - session.players
    return sorted((tables - index * tables // empty, seats - index) for index in range(empty))
