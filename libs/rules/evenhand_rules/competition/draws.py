"""The draws of a championship, club event or club night (C1, C3, C9, N1)."""

from collections.abc import Sequence
from dataclasses import replace

from evenhand_rules.competition.club_night import with_fewest_repeats
from evenhand_rules.competition.clubmates import Clubs, shared_clubs, spread_clubs
from evenhand_rules.competition.ladder import FieldError, PlannedSession, round_up
from evenhand_rules.competition.lots import Lots
from evenhand_rules.competition.opponents import keep_apart, past_opponents
from evenhand_rules.competition.places import Place, Seating, empty_seats
from evenhand_rules.competition.seat_groups import without_lone_players
from evenhand_rules.settings import Stage

# A club night's round is the best of so many seatings by lot. Changing this changes recorded draws.
ROUND_TRIES = 4


def draw_players(
    session: PlannedSession,
    players: Sequence[str],
    seed: str,
    earlier: Sequence[Seating] = (),
    avoid_repeats: bool = True,
    fit_field: bool = True,
    clubs: Clubs | None = None,
) -> list[Place]:
    """`players` are ids, best first after a cut; `earlier` are the seatings of the sessions before.

    A field that has shrunk may take fewer tables than were planned, or a third so that nobody is alone in
    a seat group. Without `fit_field` someone may be, as in the draws that 0.1.0 recorded.
    With `clubs`, by player, as few clubmates as possible share a table.
    """
    room = session.tables * session.rules.seats
    if not 2 <= len(players) <= room:
        raise FieldError(f"session {session.number} seats 2 to {room:,} players, not {len(players):,}")
    if len(set(players)) < len(players):
        raise FieldError("a player is in the draw twice")
    lots = Lots(seed, session.number)
    if session.rules.match_deals:
        return _round_robin(session, players, lots)
    mates = shared_clubs({player: clubs.get(player, "") for player in players}) if clubs else {}
    to_avoid = earlier if avoid_repeats else ()
    if not earlier:
        return spread_clubs(_first_seating(session, players, lots), mates, {})
    if session.rules.stage is Stage.CLUB_ROUND:
        tries = [_first_seating(session, players, lots, f"try {one}") for one in range(1, ROUND_TRIES + 1)]
        return with_fewest_repeats([spread_clubs(one, mates, {}) for one in tries], to_avoid, mates)
    seats = session.rules.seats
    resized = max(place.seat for place in earlier[-1]) > seats
    if session.rules.stage is Stage.QUARTER_FINAL or resized:
        groups = _snake(players, seats)
    else:
        groups = _kept_seats(session, players, earlier[-1])
    if fit_field:
        groups = without_lone_players(groups)
    met = past_opponents(to_avoid)
    table_of = keep_apart(_drawn_tables(groups, lots), met)
    places = [Place(player, table_of[player], seat) for seat, group in groups.items() for player in group]
    places.sort(key=lambda place: (place.table, place.seat))
    return spread_clubs(places, mates, met) if mates else places


def _first_seating(
    session: PlannedSession, players: Sequence[str], lots: Lots, purpose: str = "players"
) -> list[Place]:
    seats = session.rules.seats
    session = replace(session, players=len(players), tables=round_up(len(players), seats))
    empty = set(empty_seats(session))
    chairs = [(table, seat) for table in range(1, session.tables + 1) for seat in range(1, seats + 1)]
    taken = [chair for chair in chairs if chair not in empty]
    return [Place(player, *chair) for player, chair in zip(lots.order(purpose, players), taken, strict=True)]


def _snake(players: Sequence[str], seats: int) -> dict[int, list[str]]:
    there_and_back = [*range(1, seats + 1), *range(seats, 0, -1)]
    groups: dict[int, list[str]] = {seat: [] for seat in range(1, seats + 1)}
    for position, player in enumerate(players):
        groups[there_and_back[position % len(there_and_back)]].append(player)
    return groups


def _kept_seats(session: PlannedSession, players: Sequence[str], before: Seating) -> dict[int, list[str]]:
    """A newcomer, or a replacement whose own seat group is full, joins the smallest group."""
    old_seats = {place.player_id: place.seat for place in before}
    groups: dict[int, list[str]] = {seat: [] for seat in range(1, session.rules.seats + 1)}
    movers: list[str] = []
    for player in players:
        group = groups.get(old_seats.get(player, 0))
        (group if group is not None and len(group) < session.tables else movers).append(player)
    for player in movers:
        min(groups.values(), key=len).append(player)
    return groups


def _drawn_tables(groups: dict[int, list[str]], lots: Lots) -> list[dict[str, int]]:
    """Empty seats go round the tables in turn, so no table has two before all have one (C1)."""
    tables = lots.order("empty seats", range(1, max(map(len, groups.values())) + 1))
    drawn = []
    for seat, group in groups.items():
        empty = len(tables) - len(group)
        drawn.append(dict(zip(lots.order(f"seat {seat}", group), tables[empty:], strict=True)))
        tables = tables[empty:] + tables[:empty]
    return drawn


def _round_robin(session: PlannedSession, players: Sequence[str], lots: Lots) -> list[Place]:
    """The circle method. Mirrored pairs and an alternating pivot share out the two seats evenly."""
    matches = session.rules.matches()
    # A finalist who could not be replaced leaves a bye, which scores 0 (C12).
    pivot, *circle = [*lots.order("finalists", players), *[""] * (len(matches) + 1 - len(players))]
    places = []
    for match, deals in enumerate(matches):
        pairs = [(circle[match], pivot) if match % 2 else (pivot, circle[match])]
        for step in range(1, session.tables):
            pairs.append((circle[(match + step) % len(circle)], circle[match - step]))
        for table, pair in enumerate(lots.order(f"match {match + 1}", range(len(pairs))), 1):
            seated = enumerate(pairs[pair], 1)
            places += [
                Place(player, table, seat, "", deals[0], deals[-1]) for seat, player in seated if player
            ]
    return places
