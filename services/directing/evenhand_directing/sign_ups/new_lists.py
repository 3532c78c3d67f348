"""Keeps those who signed up on the entry list when the director loads a new one."""

from collections import Counter, defaultdict

from evenhand_directing import limits
from evenhand_directing.events.roster import GONE, PLAYING, RESERVE, Roster, copy_of
from evenhand_directing.passes.door import as_read
from evenhand_directing.sign_ups.state import is_sign_up
from evenhand_proto.v1.entries_pb2 import Entry


def with_signed_up(roster: Roster, given: list[Entry], team_size: int | None) -> list[Entry]:
    """A row with the name of one of them, and no other ID, is that player and keeps their link. The rest of
    them follow the list. Only they have a `player_id` in the result."""
    own = [copy_of(entry) for key, entry in roster.entries.items() if is_sign_up(key)]
    if not own:
        return given
    rows, named = list(map(copy_of, given)), defaultdict[str, list[Entry]](list)
    for row in rows:
        named[as_read(row.name)].append(row)
    ids, playing = {row.id for row in rows}, Counter(row.team for row in rows if row.status == PLAYING)
    for entry in sorted(own, key=lambda entry: entry.status in GONE):
        free = [row for row in named[as_read(entry.name)] if not row.player_id]
        fitting = [row for row in free if row.id == entry.id] or [r for r in free if not (r.id and entry.id)]
        entry.id = "" if entry.id in ids else entry.id
        if fitting:
            fitting[0].player_id, fitting[0].id = entry.player_id, fitting[0].id or entry.id
            continue
        if team_size and entry.status == PLAYING and playing[entry.team] >= team_size:
            entry.status = RESERVE
        playing[entry.team] += entry.status == PLAYING
        rows.append(entry)
    limits.require_room(len(rows) - 1, limits.ENTRIES_AN_EVENT, "entries")
    return rows
