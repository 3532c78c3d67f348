"""A whole team leaves a team cup, or comes back (T1). Each gives the records to add, none on a repeat."""

from evenhand_directing.events.roster import GONE
from evenhand_directing.events.state import EventState
from evenhand_directing.running import cuts, plan, reseating
from evenhand_directing.running.draws import cancel_draw
from evenhand_directing.running.reseating import Decision
from evenhand_directing.running.session import IN_PLAY, Session
from evenhand_proto.v1 import rulings_pb2
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED
from evenhand_proto.v1.rulings_pb2 import Ruling
from evenhand_runtime.errors import Conflict, NotFound


def withdraw_team(state: EventState, team: str, reason: str, fresh_cut: EventRecord.Cut | None) -> Decision:
    if all(entry.status in GONE for entry in _members(state, team)):
        return [], None
    session = _changeable_session(state)
    _require_opponents(state, team)
    records = state.roster.team_leaving(team, reason, len(state.sessions))
    is_drawn = session is not None and _is_drawn_in(state, session, team)
    if session and session.phase in IN_PLAY and is_drawn:
        return records, Ruling(kind=rulings_pb2.RULING_KIND_WITHDRAW_TEAM, team=team, reason=reason)
    if closed := cuts.to_refill(state, team):
        records += cuts.refill_records(closed, fresh_cut, team)[0]
    return [*records, *(cancel_draw(state) if is_drawn else [])], None


def reinstate_team(state: EventState, team: str, reason: str) -> Decision:
    members = _members(state, team)
    if team not in state.roster.withdrawn_teams():
        if all(entry.status in GONE for entry in members):
            message = f"The players of {team} were withdrawn one by one. Reinstate each of them."
            raise Conflict("team_not_withdrawn", message, team=team)
        return [], None
    session = _changeable_session(state)
    returning = [entry.player_id for entry in members if entry.player_id in state.roster.left_with_team]
    records = [EventRecord(entry_reinstated=player_id) for player_id in returning]
    records.append(EventRecord(team_reinstated=EventRecord.TeamWithdrawal(team=team, player_ids=returning)))
    for record in records:
        record.reason, record.session = reason, len(state.sessions)
    if session and session.phase in IN_PLAY and _is_drawn_in(state, session, team):
        return records, Ruling(kind=rulings_pb2.RULING_KIND_REINSTATE_TEAM, team=team, reason=reason)
    before = state.latest_started
    if before and not (before.cut and team in before.cut.teams):
        message = f"{team}'s place has gone. Until the next session opens, reopening the last gives it back."
        raise Conflict("place_lost", message, name=team)
    return [*records, *cancel_draw(state)], None


def require_team_in(state: EventState, team: str) -> None:
    """One player must not bring a withdrawn team back into the draw."""
    if team in state.roster.withdrawn_teams():
        raise Conflict("team_withdrawn", f"{team} has withdrawn. Reinstate the team first.", team=team)


def _members(state: EventState, team: str) -> list[Entry]:
    if not plan.is_team_cup(state.settings):
        raise Conflict("not_a_team_cup", "Only a team cup's teams can be withdrawn. Withdraw each player.")
    if members := [entry for entry in state.roster.entries.values() if entry.team == team]:
        return members
    raise NotFound("team_not_found", "The event has no such team.")


def _changeable_session(state: EventState) -> Session | None:
    if plan.event_status(state) == EVENT_STATUS_FINISHED:
        raise Conflict("cup_finished", "The cup has finished. Reopen its last session to change its places.")
    return reseating.settled_session(state)


def _is_drawn_in(state: EventState, session: Session, team: str) -> bool:
    return any(state.roster.entries[place.player_id].team == team for place in session.places)


def _require_opponents(state: EventState, team: str) -> None:
    """With one team left, the sessions still to come could never be drawn."""
    session = state.latest_started
    if not session or not session.opening or session.opening.rules.last:
        return
    others = [other for other in state.roster.teams() if other != team]
    if sum(_is_drawn_in(state, session, other) for other in others) < 2:
        raise Conflict("too_few_teams", "The sessions still to be played need two teams or more.")
