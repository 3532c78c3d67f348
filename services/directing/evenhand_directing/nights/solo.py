"""A newcomer's first match: one round of a private club night, against house players."""

from dataclasses import replace

from evenhand_directing.identifiers import id_for_request
from evenhand_proto.v1.club_night_pb2 import StartSoloMatchRequest
from evenhand_proto.v1.events_pb2 import CreateEventRequest, EventDetails, Publication
from evenhand_rules.settings import CLUB_NIGHT, ClubNightSettings, PhoneRules
from evenhand_wire.settings import event_settings_to_wire

# Four tables of four play eight deals, so three others hold the newcomer's cards each time.
HOUSE_PLAYERS = 15
SETTINGS = replace(
    CLUB_NIGHT,
    play=replace(CLUB_NIGHT.play, action_seconds=120, planned_minutes=5, planned_deals=8),
    phones=PhoneRules(bank_seconds=600),
    club_night=ClubNightSettings(seats=4, round_deals=8, break_seconds=0, rounds=1),
)


def creation_request(request: StartSoloMatchRequest) -> CreateEventRequest:
    return CreateEventRequest(
        federation_id=request.federation_id,
        # Or a request_id that made another event would seat house players there, and start it.
        request_id=id_for_request(request.request_id, "solo"),
        details=EventDetails(name=request.name or "Practice match"),
        settings=event_settings_to_wire(replace(SETTINGS, allow_plain_http=request.allow_plain_http)),
        publication=Publication(private=True),
    )
