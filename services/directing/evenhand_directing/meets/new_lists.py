"""A new entry list for a meet. Whoever is entered already keeps their entry, and so their link and games."""

from collections import defaultdict

from evenhand_directing import limits
from evenhand_directing.events.roster import Roster, copy_of
from evenhand_directing.events.state import EventState
from evenhand_directing.passes.door import as_read
from evenhand_directing.sign_ups.state import is_sign_up
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_PREPARING


def set_meet_list(state: EventState, given: list[Entry]) -> list[EventRecord]:
    """Once a qualifier has started, a list only adds and corrects: it may be of the latecomers alone."""
    held, rows = state.roster.entries, _with_player_ids(state.roster, given)
    listed, has_started = {row.player_id for row in rows}, state.meet_status != EVENT_STATUS_PREPARING
    kept = [one for key, one in held.items() if key not in listed and (has_started or is_sign_up(key))]
    limits.require_room(len(rows) + len(kept) - 1, limits.ENTRIES_AN_EVENT, "entries")
    if has_started:
        records = (_change(held.get(row.player_id), row) for row in rows)
        return [record for record in records if record]
    entries = [*rows, *kept]
    is_same = entries == list(held.values())
    return [] if is_same else [EventRecord(entries_set=EventRecord.EntryList(entries=entries))]


def _with_player_ids(roster: Roster, given: list[Entry]) -> list[Entry]:
    """A row is the entry that has its id; or else its name and no other id, in the same team if one is."""
    rows, ids = list(map(copy_of, given)), {row.id for row in given if row.id}
    by_id = {entry.id: entry for entry in roster.owned() if entry.id}
    named = defaultdict[str, list[Entry]](list)
    for entry in roster.owned():
        if entry.id not in ids:
            named[as_read(entry.name)].append(entry)
    for row in rows:
        row.player_id = by_id[row.id].player_id if row.id in by_id else ""
    for needs_team in (True, False):
        for row in (row for row in rows if not row.player_id):
            free = named[as_read(row.name)]
            fitting = (
                one for one in free if not (one.id and row.id) and (one.team == row.team or not needs_team)
            )
            if same := next(fitting, None):
                free.remove(same)
                row.player_id, row.id = same.player_id, row.id or same.id
    for position, row in enumerate([row for row in rows if not row.player_id]):
        row.player_id = roster.next_id(position)
    return rows


def _change(entry: Entry | None, row: Entry) -> EventRecord | None:
    """A column that the list lacks erases nothing, and whoever has withdrawn stays out."""
    if entry is None:
        return EventRecord(entry_added=EventRecord.Addition(entry=row))
    corrected = copy_of(entry)
    corrected.name, corrected.team, corrected.id = row.name, row.team or entry.team, row.id
    corrected.categories[:] = row.categories or entry.categories
    return None if corrected == entry else EventRecord(entry_corrected=corrected)
