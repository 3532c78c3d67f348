"""Who plays in a club night's next round (N2, E7), and whether there is to be one."""

from collections.abc import Collection

from evenhand_directing.events.roster import PLAYING, RESERVE, copy_of
from evenhand_directing.events.state import EventState
from evenhand_directing.running.session import CLOSED
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.settings_pb2 import EVENT_KIND_CLUB_NIGHT
from evenhand_rules.competition.club_night import MAX_NIGHT_PLAYERS, needs_house_player
from evenhand_rules.settings.checks import MAX_ROUNDS
from evenhand_wire.settings import event_settings_from_wire

HOUSE_NAMES = {f"house-{number}": f"House {number}" for number in range(1, MAX_NIGHT_PLAYERS + 1)}


def is_night(state: EventState) -> bool:
    return state.settings.kind == EVENT_KIND_CLUB_NIGHT


def people(state: EventState) -> list[str]:
    """Those who are there."""
    return [player_id for player_id in state.roster.playing() if not state.roster.entries[player_id].house]


def house_ids(count: int) -> list[str]:
    return list(HOUSE_NAMES)[:count]


def next_players(state: EventState) -> list[str]:
    """House players do not play among themselves."""
    there, count = people(state), state.night.house_players
    count += needs_house_player(event_settings_from_wire(state.settings), len(there) + count)
    return [*there, *house_ids(count)] if there else []


def house_entries(state: EventState, playing: Collection[str]) -> list[EventRecord]:
    """Enters the house players among `playing`, and has the others sit out."""
    records = []
    for player_id, name in HOUSE_NAMES.items():
        entry, status = state.roster.entries.get(player_id), PLAYING if player_id in playing else RESERVE
        if not entry and status == PLAYING:
            entry = Entry(player_id=player_id, name=name, status=PLAYING, house=True)
            records.append(EventRecord(entry_added=EventRecord.Addition(entry=entry)))
        elif entry and entry.status != status:
            entry = copy_of(entry)
            entry.status = status
            records.append(EventRecord(entry_corrected=entry))
    return records


def first_house_players(count: int) -> list[EventRecord]:
    """For a night that is being created."""
    return [EventRecord(house_players_set=count), *house_entries(EventState(), house_ids(count))]


def rounds_opened(state: EventState) -> int:
    return state.latest_started.number if state.latest_started else 0


def last_round(state: EventState) -> int:
    """After it the night ends by itself."""
    return state.settings.club_night.rounds or MAX_ROUNDS


def is_ending(state: EventState) -> bool:
    return is_night(state) and (state.night.ended or rounds_opened(state) >= last_round(state))


def is_over(state: EventState) -> bool:
    return is_ending(state) and state.latest_started is not None and state.latest_started.phase == CLOSED
