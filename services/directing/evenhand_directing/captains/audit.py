"""Captains' records in the audit trail."""

from evenhand_directing.captains.state import STATUS_AFTER
from evenhand_directing.events.state import EventState
from evenhand_proto.v1.directing_records_pb2 import EventRecord


def captain_details(state: EventState, record: EventRecord, kind: str) -> dict[str, object]:
    value, entries = getattr(record, kind), state.roster.entries
    if kind == "captains_deadline_set":
        return {"deadline_ms": value or "–"}
    if kind == "line_up_named":
        return {"line_up": "; ".join(entries[player_id].name for player_id in value.player_ids)}
    if kind == "substitution_asked" or kind in STATUS_AFTER:
        asked = state.captains.request(value).asked if kind in STATUS_AFTER else value
        leaving, incoming = entries[asked.player_id], entries[asked.reserve_id]
        return {
            "team": leaving.team,
            "name": leaving.name,
            "incoming": incoming.name,
            "illness": asked.illness,
        }
    return {}
