"""Changes of settings in, to or from a club night. Rounds that have opened keep their own rules."""

from copy import copy

from evenhand_directing.events.state import EventState
from evenhand_directing.running import plan
from evenhand_directing.running.draws import cancel_draw
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.settings_pb2 import EventSettings
from evenhand_runtime.errors import Conflict


def make_way_in_night(state: EventState, settings: EventSettings) -> list[EventRecord]:
    """The records that must come before the new settings."""
    if settings.kind != state.settings.kind:
        return _change_kind(state)
    drawn, after = state.latest, copy(state)
    after.settings = settings
    if not drawn or drawn.opening:
        return []
    sizes = [
        [one.rules.seats for one in plan.planned_sessions(side)[drawn.number - 1 :]]
        for side in (state, after)
    ]
    is_beyond_end = 0 < settings.club_night.rounds < drawn.number
    return cancel_draw(state) if is_beyond_end or sizes[0] != sizes[1] else []


def _change_kind(state: EventState) -> list[EventRecord]:
    if state.latest_started:
        message = "Session 1 has opened, and these settings would change its stage."
        raise Conflict("setting_fixed", message, session=1, rule="stage")
    records, people = cancel_draw(state), [one for one in state.roster.entries.values() if not one.house]
    if len(people) < len(state.roster.entries):
        records += [
            EventRecord(house_players_set=0),
            EventRecord(entries_set=EventRecord.EntryList(entries=people)),
        ]
    return records
