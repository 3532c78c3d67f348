"""Latecomers and leavers (N4). Each gives the records to add, none on a repeat, or refuses.

None of them touches a seat. Add the records under `Duties.owed`, after which `NightRunner` seats whoever
has come and tells recording who has gone.
"""

from collections.abc import Sequence

from evenhand_directing import limits
from evenhand_directing.events.roster import GONE, PLAYING
from evenhand_directing.events.state import EventState
from evenhand_directing.nights import field
from evenhand_directing.running import plan
from evenhand_directing.running.session import CLOSED
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_rules.competition.club_night import MAX_NIGHT_PLAYERS
from evenhand_runtime.errors import Conflict


def require_night(state: EventState) -> None:
    if not field.is_night(state):
        raise Conflict("not_a_club_night", "This is only for a club night.")


def require_room(state: EventState, coming: int) -> None:
    """For this many more players."""
    if coming > 0:
        there = len(field.people(state)) + state.night.house_players
        limits.require_room(there + coming - 1, MAX_NIGHT_PLAYERS, "players at a club night")


def require_person(entry: Entry) -> None:
    if entry.house:
        message = f"{entry.name} is a house player. Change the number of house players instead."
        raise Conflict("house_player", message, name=entry.name)


def night_over() -> Conflict:
    return Conflict("night_over", "The night has been ended. The director can take that back.")


def _require_going_on(state: EventState) -> None:
    require_night(state)
    if field.is_over(state):
        raise night_over()


def admit(state: EventState, entries: Sequence[Entry], request_id: str = "") -> list[EventRecord]:
    """Each has a checked name, and a `player_id` of the caller's choosing."""
    new = {one.player_id: one for one in entries if one.player_id not in state.roster.entries}
    if new:
        _require_going_on(state)
        require_room(state, len(new))
        limits.require_room(len(state.roster.entries) + len(new) - 1, limits.ENTRIES_AN_EVENT, "entries")
    admitted = (
        Entry(
            player_id=key, name=one.name, team=one.team, id=one.id, categories=one.categories, status=PLAYING
        )
        for key, one in new.items()
    )
    return [
        EventRecord(entry_added=EventRecord.Addition(entry=one, request_id=request_id)) for one in admitted
    ]


def leave(state: EventState, player_id: str, reason: str = "", no_show: bool = False) -> list[EventRecord]:
    """The player keeps their score."""
    require_night(state)
    entry = state.roster.entry(player_id)
    require_person(entry)
    if entry.status in GONE:
        return []
    withdrawal = EventRecord.Withdrawal(player_id=player_id, no_show=no_show)
    return [EventRecord(entry_withdrawn=withdrawal, reason=reason)]


def come_back(state: EventState, player_id: str, reason: str = "") -> list[EventRecord]:
    """To their own seat if nobody has taken it, and else as a latecomer."""
    if state.roster.entry(player_id).status not in GONE:
        return []
    _require_going_on(state)
    require_room(state, 1)
    return [EventRecord(entry_reinstated=player_id, reason=reason)]


def waiting(state: EventState) -> list[Entry]:
    """Those who are there, and have no seat in the round that is drawn or in play."""
    session = state.latest
    places = plan.taken_places(state, session) if session and session.phase != CLOSED else []
    seated = {place.player_id for place in places}
    return [state.roster.entries[player_id] for player_id in field.people(state) if player_id not in seated]
