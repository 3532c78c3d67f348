"""A final's entry list: the next in line replaces a withdrawal (M1), and starting fixes the list."""

from evenhand_directing.events.roster import PLAYING, RESERVE
from evenhand_directing.events.state import WITH_PAGES, EventState
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_runtime.errors import Conflict


def require_open_list(state: EventState) -> None:
    if state.creation.format in WITH_PAGES:
        return
    if not (state.contest and state.contest.is_final):
        raise Conflict("no_entry_list", "A qualifier's players are entered in its meet.")
    if state.contest.started_at_ms:
        raise Conflict(
            "final_has_started", "The final has started. Report a player who leaves as a departure."
        )


def next_in_line(state: EventState, player_id: str, reason: str) -> list[EventRecord]:
    """What follows this player's withdrawal. The reserves stand in the order of the qualifier's ladder."""
    reserves = [entry for entry in state.roster.entries.values() if entry.status == RESERVE]
    if not (state.contest and reserves and state.roster.entry(player_id).status == PLAYING):
        return []
    substitution = EventRecord.Substitution(player_id=player_id, incoming_id=reserves[0].player_id)
    return [EventRecord(entry_substituted=substitution, reason=reason)]
