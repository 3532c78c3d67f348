"""The first records of a meet and of its contests."""

import re
from datetime import UTC, datetime

from evenhand_directing import fields, limits
from evenhand_directing.events import choices
from evenhand_directing.identifiers import id_for_request
from evenhand_directing.running.plan import refusing_misfits
from evenhand_proto.v1.contest_settings_pb2 import ContestSettings
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.events_pb2 import CreateEventRequest, EventDetails
from evenhand_proto.v1.meets_pb2 import CreateMeetRequest
from evenhand_rules.meet import formats
from evenhand_runtime.errors import Invalid
from evenhand_wire.contests import contest_settings_from_wire, to_wire

# In English and in Chinese. A contest is named in the language of its meet's name.
DISCIPLINE_NAMES = {
    "holdem": ("Hold'em", "德州扑克"),
    "dou_dizhu": ("Dou Dizhu", "斗地主"),
    "go": ("Go", "围棋"),
    "xiangqi": ("Xiangqi", "象棋"),
    "gomoku": ("Gomoku", "五子棋"),
}
STAGE_NAMES = {False: (" qualifier", "预选赛"), True: (" final", "决赛")}


def presets() -> list[ContestSettings]:
    return [to_wire(ContestSettings, preset) for preset in formats.presets(datetime.now(UTC).year)]


def read_settings(settings: ContestSettings) -> formats.ContestSettings:
    with refusing_misfits():
        return contest_settings_from_wire(settings)


def meet_events(request: CreateMeetRequest, meet_id: str) -> dict[str, list[EventRecord]]:
    """Each event's records by its id, the meet first."""
    events = {meet_id: _records(request, request.details, formats.MEET, "")}
    fields.number(len(request.contests), "the number of contests", 0, 2 * len(formats.DISCIPLINES))
    for contest in map(read_settings, request.contests or presets()):
        event_id = id_for_request(f"{contest.discipline} {contest.is_final}", "contest", meet_id)
        if event_id in events:
            raise Invalid("contest_twice", "A meet has one qualifier and one final for each discipline.")
        details = EventDetails(
            name=contest_name(request.details.name, contest),
            venue=request.details.venue,
            time_zone=request.details.time_zone,
        )
        settings = EventRecord(contest_settings_set=to_wire(ContestSettings, contest))
        events[event_id] = [*_records(request, details, contest.format, meet_id), settings]
    return events


def contest_name(meet_name: str, contest: formats.ContestSettings) -> str:
    language = bool(re.search("[\u4e00-\u9fff]", meet_name))
    own = f" · {DISCIPLINE_NAMES[contest.discipline][language]}{STAGE_NAMES[contest.is_final][language]}"
    return fields.line(meet_name, "name")[: limits.NAME_LETTERS - len(own)] + own


def _records(
    request: CreateMeetRequest, details: EventDetails, format: str, meet_id: str
) -> list[EventRecord]:
    """Those of any event, but for the settings of duplicate play."""
    plain = CreateEventRequest(
        federation_id=request.federation_id,
        details=details,
        publication=request.publication,
        rehearsal=request.rehearsal,
        rehearsal_secret=request.rehearsal_secret,
    )
    records = [record for record in choices.creation(plain) if not record.HasField("settings_set")]
    for record in records:
        if record.HasField("event_owned"):
            record.event_owned.meet_id = meet_id
        elif record.HasField("event_created"):
            record.event_created.format = format
    return records
