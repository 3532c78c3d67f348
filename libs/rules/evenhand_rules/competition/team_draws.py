"""The draws of a team cup (T1, T4)."""

from collections.abc import Collection, Mapping, Sequence

from evenhand_rules.competition.ladder import FieldError, PlannedSession
from evenhand_rules.competition.lots import Lots
from evenhand_rules.competition.places import Place, Seating


def draw_teams(
    session: PlannedSession,
    line_ups: Mapping[str, Sequence[str]],
    seed: str,
    earlier: Sequence[Seating] = (),
    fit_field: bool = True,
) -> list[Place]:
    """The first of each line-up play, as many as there are seats; the rest are reserves.

    A short line-up leaves empty seats. Groups are drawn for the first session and then kept. One that
    has lost a team leaves its last table unused, and any seat numbers beyond its count of teams. Without
    `fit_field` it is spread over all its tables, as in the draws that 0.1.0 recorded.
    """
    if not 2 <= len(line_ups) <= session.tables:
        raise FieldError(f"session {session.number} seats 2 to {session.tables} teams, not {len(line_ups)}")
    lots = Lots(seed, session.number)
    before = earlier[-1] if earlier else ()
    old_seats = {place.player_id: place.seat for place in before}
    places, first_table = [], 1
    for group, (planned, teams) in enumerate(_groups(session, line_ups, lots, before), 1):
        size = len(teams) if fit_field else planned
        seats = min(session.rules.seats, size)
        # A different offset for each seat puts a team's players at different tables.
        offsets = lots.order(f"offsets {group}", range(size))
        for position, team in enumerate(teams):
            for player, seat in _team_seats(line_ups[team][:seats], seats, old_seats, lots, team).items():
                places.append(Place(player, first_table + (position + offsets[seat - 1]) % size, seat, team))
        first_table += planned
    return sorted(places, key=lambda place: (place.table, place.seat))


def _groups(
    session: PlannedSession, teams: Collection[str], lots: Lots, before: Seating
) -> list[tuple[int, list[str]]]:
    sizes = session.rules.group_tables or (session.tables,)
    kept = {place.team: session.rules.group(place.table) - 1 for place in before}
    groups: list[list[str]] = [[] for _ in sizes]
    for team in sorted(lots.order("teams", teams), key=lambda team: team not in kept):
        with_room = [group for group, size in enumerate(sizes) if len(groups[group]) < size]
        groups[kept[team] if kept.get(team) in with_room else with_room[0]].append(team)
    return list(zip(sizes, groups, strict=True))


def _team_seats(
    players: Sequence[str], seats: int, old_seats: Mapping[str, int], lots: Lots, team: str
) -> dict[str, int]:
    """By lot, drawn again until nobody keeps a seat number."""
    in_order = lots.order("line-up", players)
    attempts = (
        dict(zip(in_order, lots.order(f"seats {team} {attempt}", range(1, seats + 1)), strict=False))
        for attempt in range(100)
    )
    for drawn in attempts:
        if all(old_seats.get(player) != seat for player, seat in drawn.items()):
            break
    return drawn
