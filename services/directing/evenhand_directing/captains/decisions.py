"""What captains and their director change. Each gives the records to add, none on a repeat, or refuses."""

from collections.abc import Sequence
from itertools import zip_longest

from evenhand_directing.captains import teams
from evenhand_directing.captains.state import APPROVED, DECLINED, TAKEN_BACK, WAITING, request_not_found
from evenhand_directing.events import entry_changes
from evenhand_directing.events.roster import PLAYING, copy_of
from evenhand_directing.events.state import EventState
from evenhand_directing.running.reseating import Decision
from evenhand_proto.v1.captain_records_pb2 import LineUpNamed, SubstitutionAsked, TeamsListed
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_runtime.errors import Conflict, Invalid, NotFound


def list_teams(state: EventState) -> list[EventRecord]:
    names = teams.team_names(teams.require_team_cup(state))
    new = [name for name in names if name not in state.captains.team_ids]
    numbered = enumerate(new, state.captains.teams_listed + 1)
    listed = TeamsListed(teams=[TeamsListed.Team(team_id=f"t{n}", name=name) for n, name in numbered])
    return [EventRecord(teams_listed=listed)] if new else []


def set_deadline(state: EventState, deadline_ms: int) -> list[EventRecord]:
    is_new = teams.require_team_cup(state).captains.deadline_ms != deadline_ms
    return [EventRecord(captains_deadline_set=deadline_ms)] if is_new else []


def name_line_up(state: EventState, team: str, player_ids: Sequence[str], now_ms: int) -> list[EventRecord]:
    """There is no draw to cancel, and decks go by the number of teams, so this voids nobody's work."""
    _require_open(state, team, now_ms)
    if state.sessions:
        raise Conflict("line_up_fixed", "The seats have been drawn. Ask for a substitution instead.")
    wanted, holders = list(dict.fromkeys(player_ids)), teams.place_holders(state, team)
    _require_among(wanted, teams.available(state, team))
    if len(wanted) != (places := teams.line_up_size(state, team)):
        message = f"Name {places} players, not {len(wanted)}."
        raise Invalid("line_up_size", message, places=places, named=len(wanted))
    incoming = [player_id for player_id in wanted if player_id not in holders]
    leaving = [player_id for player_id in holders if player_id not in wanted][: len(incoming)]
    team_id = state.captains.team_ids[team]
    if not incoming and team_id in state.captains.named_at_ms:
        return []
    records = [EventRecord(line_up_named=LineUpNamed(team_id=team_id, player_ids=wanted))]
    for incoming_id, player_id in zip_longest(incoming, leaving):
        if player_id:
            change = EventRecord.Substitution(player_id=player_id, incoming_id=incoming_id)
            records.append(EventRecord(entry_substituted=change))
        else:  # The line-up was short.
            records.append(EventRecord(entry_corrected=copy_of(state.roster.entries[incoming_id])))
            records[-1].entry_corrected.status = PLAYING
    return records


def ask(
    state: EventState, team: str, player_id: str, reserve_id: str, illness: bool, now_ms: int
) -> list[EventRecord]:
    _require_among([player_id, reserve_id], [entry.player_id for entry in teams.squad(state, team)])
    for other in (one.asked for one in state.captains.requests.values() if one.status == WAITING):
        if (other.player_id, other.reserve_id, other.illness) == (player_id, reserve_id, illness):
            return []
        if both := {player_id, reserve_id} & {other.player_id, other.reserve_id}:
            name = state.roster.entries[min(both)].name
            message = f"A request about {name} is waiting. Take that back first."
            raise Conflict("already_asked", message, name=name)
    _require_open(state, team, now_ms)
    _require_change(state, team, player_id, reserve_id)
    asked = SubstitutionAsked(
        number=state.captains.requests_made + 1,
        team_id=state.captains.team_ids[team],
        player_id=player_id,
        reserve_id=reserve_id,
        illness=illness,
    )
    return [EventRecord(substitution_asked=asked)]


def take_back(state: EventState, team: str, number: int) -> list[EventRecord]:
    request = state.captains.request(number)
    if request.asked.team_id != state.captains.team_ids[team]:
        raise request_not_found()
    if request.status == APPROVED:
        raise _approved_already()
    return [EventRecord(substitution_taken_back=number)] if request.status == WAITING else []


def decline(state: EventState, number: int) -> list[EventRecord]:
    request = state.captains.request(number)
    if request.status == APPROVED:
        raise _approved_already()
    return [] if request.status in (DECLINED, TAKEN_BACK) else [EventRecord(substitution_declined=number)]


def require_approvable(state: EventState, number: int) -> None:
    """Not a part of `approve`, which must still go through once recording has seated the reserve."""
    request = state.captains.request(number)
    if request.status == APPROVED:
        return
    if request.status == TAKEN_BACK:
        raise Conflict("request_taken_back", "The captain has taken this request back.")
    if teams.is_finished(state):
        raise Conflict("finished", "The cup has finished.")
    if teams.waits_for_close(state, request):
        raise Conflict(
            "waits_for_close", "This is for the next session. Approve it once this one has closed."
        )
    asked = request.asked
    if not _is_made(state, asked):
        _require_change(state, state.roster.entry(asked.player_id).team, asked.player_id, asked.reserve_id)


def approve(state: EventState, number: int) -> Decision:
    request = state.captains.request(number)
    if request.status == APPROVED:
        return [], None
    asked, approval = request.asked, EventRecord(substitution_approved=number)
    if _is_made(state, asked):
        return [approval], None
    reason = "Illness" if asked.illness else "Substitution"
    records, ruling = entry_changes.substitute(state, asked.player_id, asked.reserve_id, reason)
    return [*records, approval], ruling


def _is_made(state: EventState, asked: SubstitutionAsked) -> bool:
    """As when the director has made it on the list of entries meanwhile."""
    holders = teams.place_holders(state, state.roster.entry(asked.player_id).team)
    return asked.reserve_id in holders and asked.player_id not in holders


def _require_open(state: EventState, team: str, now_ms: int) -> None:
    if refusal := teams.why_closed(state, team, now_ms):
        raise refusal


def _require_among(player_ids: Sequence[str], known: Sequence[str]) -> None:
    if not set(player_ids) <= set(known):
        raise NotFound("not_in_team", "One of these players is no longer in your team.")


def _require_change(state: EventState, team: str, player_id: str, reserve_id: str) -> None:
    holders, entries = teams.place_holders(state, team), state.roster.entries
    if player_id not in holders:
        name = entries[player_id].name
        raise Conflict("not_playing", f"{name} has no place to give up.", name=name)
    if reserve_id in holders or reserve_id not in teams.available(state, team):
        name = entries[reserve_id].name
        raise Conflict("not_a_reserve", f"{name} is not a reserve.", name=name)


def _approved_already() -> Conflict:
    return Conflict("request_approved", "This substitution has been made. It takes another to undo it.")
