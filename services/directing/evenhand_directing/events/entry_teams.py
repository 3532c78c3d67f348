"""Changes a player's team. Until play starts, a team cup's line-ups follow, and are kept full."""

from copy import deepcopy

from evenhand_directing import fields
from evenhand_directing.events.entry_changes import team_size
from evenhand_directing.events.roster import GONE, PLAYING, RESERVE, Roster, copy_of
from evenhand_directing.events.state import EventState
from evenhand_directing.events.team_withdrawals import require_team_in
from evenhand_directing.running.draws import cancel_draw
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry, EntryStatus
from evenhand_runtime.errors import Conflict


def change_team(
    state: EventState, player_id: str, team: str, whole_team: bool, earlier: list[EventRecord], reason: str
) -> list[EventRecord]:
    """The records that follow `earlier`, the same request's other corrections."""
    size, old_team = team_size(state), state.roster.entry(player_id).team
    team = fields.line(team, "team", required=size is not None)
    if team == old_team:
        return []
    require_team_in(state, team)
    roster, records = deepcopy(state.roster), []
    for record in earlier:
        roster.apply(record)

    def correct(entry: Entry, team: str, status: EntryStatus) -> None:
        corrected = copy_of(entry)
        corrected.team, corrected.status = team, status
        records.append(EventRecord(entry_corrected=corrected, reason=reason))
        roster.apply(records[-1])

    movers = _members(roster, old_team) if whole_team and old_team else [roster.entry(player_id)]
    if size and state.latest_started and any(one.player_id in roster.line_up for one in movers):
        raise Conflict("team_fixed", "Play has started, so only a reserve's team can be changed.")
    # A new spelling for a whole team changes nobody's place.
    is_respelling = len(movers) == len(_members(roster, old_team)) and not _members(roster, team)
    if not size or state.latest_started or is_respelling:
        for mover in movers:
            correct(mover, team, mover.status)
        return records
    for mover in sorted(movers, key=lambda one: one.status != PLAYING):
        has_room = _places_taken(roster, team) < size
        correct(mover, team, mover.status if mover.status in GONE else PLAYING if has_room else RESERVE)
    reserves = [one for one in _members(roster, old_team) if one.status == RESERVE]
    if reserves and _places_taken(roster, old_team) < _places_taken(state.roster, old_team):
        correct(reserves[0], old_team, PLAYING)
    return [*records, *(cancel_draw(state) if roster.teams() != state.roster.teams() else [])]


def _members(roster: Roster, team: str) -> list[Entry]:
    return [entry for entry in roster.entries.values() if entry.team == team]


def _places_taken(roster: Roster, team: str) -> int:
    return len(roster.teams().get(team, ()))
