"""A club night's rounds (N1, N2): each is sized for whoever is there, and drawn anew."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations

from evenhand_rules.competition.clubmates import Clubs
from evenhand_rules.competition.ladder import (
    FieldError,
    PlannedSession,
    largest_table_size,
    planned_session,
    whole_orbits,
)
from evenhand_rules.competition.opponents import past_opponents
from evenhand_rules.competition.places import Place, Seating
from evenhand_rules.settings import EventSettings, Scoring, Stage

MIN_NIGHT_PLAYERS, MAX_NIGHT_PLAYERS = 4, 60
# Two clubmates at a table count as more repeats than a night can have.
CLUBMATE_MEETINGS = 10**9

Meetings = Mapping[str, Counter[str]]


def needs_house_player(settings: EventSettings, players: int) -> bool:
    """N2. Only an odd number can be without a size, so one more is always enough."""
    assert settings.club_night
    return players >= MIN_NIGHT_PLAYERS and not largest_table_size(players, settings.club_night.seats)


def plan_round(settings: EventSettings, number: int, players: int) -> PlannedSession:
    """`players` counts house players too."""
    assert settings.club_night
    if not MIN_NIGHT_PLAYERS <= players <= MAX_NIGHT_PLAYERS:
        raise FieldError(
            f"a club night takes {MIN_NIGHT_PLAYERS} to {MAX_NIGHT_PLAYERS} players, "
            f"house players included, not {players:,}"
        )
    if not (seats := largest_table_size(players, settings.club_night.seats)):
        raise FieldError(f"no table size gives each of {players} players an opponent and a rival")
    deals = whole_orbits(settings.club_night.round_deals, seats)
    scoring = {"scoring": Scoring.SEAT_MEANS, "next_carry_over_step": 0}
    return planned_session(settings, number, Stage.CLUB_ROUND, players, seats, deals, **scoring)


def is_fairly_seated(session: PlannedSession, chairs: Sequence[tuple[int, int]]) -> bool:
    """Whether these tables and seats, when taken, leave what N2 asks for."""
    at_table, in_seat = Counter(table for table, _ in chairs), Counter(seat for _, seat in chairs)
    seats = session.rules.seats
    return all(in_seat[seat] >= 2 for seat in range(1, seats + 1)) and all(
        at_table[table] >= max(2, seats - 1) for table in range(1, session.tables + 1)
    )


def with_fewest_repeats(
    by_lot: Sequence[Seating], earlier: Sequence[Seating], clubs: Clubs | None = None
) -> list[Place]:
    """Improves each of the seatings, and takes the first of those in which the fewest meet again."""
    opponents = past_opponents(earlier)
    met = {place.player_id: Counter(opponents.get(place.player_id, ())) for place in by_lot[0]}
    for (player, club), (other, theirs) in permutations((clubs or {}).items(), 2):
        if club == theirs:
            met[player][other] += CLUBMATE_MEETINGS
    return min((_mixed(places, met) for places in by_lot), key=lambda places: _repeats(places, met))


def _mixed(places: Seating, met: Meetings) -> list[Place]:
    """Any two players trade chairs, for as long as that makes for fewer repeats."""
    players = [place.player_id for place in places]
    # How often each player has met those who are at each table.
    known = {player: Counter[int]() for player in players}
    for place in places:
        for player in players:
            known[player][place.table] += met[player][place.player_id]
    has_traded = True
    while has_traded:
        has_traded = False
        for first, own in enumerate(place.table for place in places):
            for second in range(first):
                one, other, theirs = players[first], players[second], places[second].table
                after = known[one][theirs] + known[other][own] - 2 * met[one][other]
                if own != theirs and after < known[one][own] + known[other][theirs]:
                    players[first], players[second], has_traded = other, one, True
                    for player in players:
                        change = met[player][other] - met[player][one]
                        known[player][own] += change
                        known[player][theirs] -= change
    return [Place(player, place.table, place.seat) for player, place in zip(players, places, strict=True)]


def _repeats(places: Seating, met: Meetings) -> int:
    return sum(met[player][other] for player, others in past_opponents([places]).items() for other in others)
