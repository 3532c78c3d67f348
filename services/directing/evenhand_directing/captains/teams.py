"""Who plays for a team, and what its captain may do just now."""

from evenhand_directing.captains.state import Request
from evenhand_directing.events.roster import GONE
from evenhand_directing.events.state import EventState
from evenhand_directing.running import plan
from evenhand_directing.running.session import CLOSED, DRAWN
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED
from evenhand_runtime.errors import Conflict


def require_team_cup(state: EventState) -> EventState:
    if not plan.is_team_cup(state.settings):
        raise Conflict("no_captains", "Only a team cup has captains.")
    return state


def team_names(state: EventState) -> list[str]:
    return list(dict.fromkeys(entry.team for entry in state.roster.entries.values()))


def squad(state: EventState, team: str) -> list[Entry]:
    return [entry for entry in state.roster.entries.values() if entry.team == team]


def available(state: EventState, team: str) -> list[str]:
    return [entry.player_id for entry in squad(state, team) if entry.status not in GONE]


def seats_at_a_table(state: EventState) -> int:
    """In the first session that has not closed. With few teams there are fewer than a team has players."""
    coming = (one.rules.seats for one in plan.planned_sessions(state) if one.phase != CLOSED)
    return next(coming, 0) or state.settings.teams.team_size


def line_up_size(state: EventState, team: str) -> int:
    return min(seats_at_a_table(state), len(available(state, team)))


def chairs(state: EventState) -> dict[str, tuple[int, int]]:
    """Each player's table and seat in the session that is drawn or in play."""
    session = state.latest
    places = session.places if session and session.phase != CLOSED else []
    return {place.player_id: (place.table, place.seat) for place in places}


def place_holders(state: EventState, team: str) -> list[str]:
    """With those who have withdrawn and not been replaced, who come last."""
    line_up = state.roster.teams().get(team, [])
    if seated := chairs(state):
        return [player_id for player_id in line_up if player_id in seated]
    return line_up[: seats_at_a_table(state)]


def is_in_play(state: EventState) -> bool:
    return state.latest is not None and state.latest.phase not in (DRAWN, CLOSED)


def is_finished(state: EventState) -> bool:
    return plan.event_status(state) == EVENT_STATUS_FINISHED


def waits_for_close(state: EventState, request: Request) -> bool:
    """Only illness lets a reserve in between two deals (T1)."""
    return is_in_play(state) and not request.asked.illness


def why_closed(state: EventState, team: str, now_ms: int) -> Conflict | None:
    if is_finished(state):
        return Conflict("finished", "The cup has finished.")
    cuts = [session.cut for session in state.sessions.values() if session.phase == CLOSED and session.cut]
    if not available(state, team) or (cuts and team not in cuts[-1].teams):
        return Conflict("team_out", "Your team has no more sessions to play.")
    if 0 < state.captains.deadline_ms <= now_ms:
        return Conflict("deadline_passed", "The deadline has passed. Speak to the director.")
    return None
