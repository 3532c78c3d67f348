"""What tells whether an event has changed. Any replica may be asked that, so it does not keep the rest."""

from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.settings_pb2 import EVENT_KIND_CLUB_NIGHT


class EventHead:
    def __init__(self) -> None:
        self.version = 0
        self.federation_id = ""
        self.is_private = False
        self.is_night = False
        self.has_sign_up = False

    def apply(self, record: EventRecord) -> None:
        self.version += 1
        match record.WhichOneof("kind"):
            case "event_owned":
                self.federation_id = record.event_owned.federation_id
            case "publication_set":
                self.is_private = record.publication_set.private
            case "sign_up_set":
                self.has_sign_up = True
            case "settings_set":
                self.is_night = record.settings_set.kind == EVENT_KIND_CLUB_NIGHT
