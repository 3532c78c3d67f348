"""The federations and their public events."""

from dataclasses import dataclass, field

from evenhand_display.fanout.document import Json
from evenhand_proto.json_codec import to_json
from evenhand_proto.transport import Transport
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_proto.v1.events_client import PublicEventClient
from evenhand_proto.v1.events_pb2 import ListPublicEventsRequest, ListPublicFederationsRequest
from evenhand_runtime.errors import NotFound


@dataclass(frozen=True)
class Catalogue:
    names: dict[str, str]
    directing: PublicEventClient
    # Nothing says whether a federation's list has changed, so each load is new.
    identity: object = field(default_factory=object)


class CatalogueSource:
    def __init__(self, peers: Transport) -> None:
        self._directing = PublicEventClient(peers)

    def hear(self, notice: Notice) -> bool:
        return False

    async def load(self) -> Catalogue:
        answer = await self._directing.list_public_federations(ListPublicFederationsRequest())
        return Catalogue({each.federation_id: each.name for each in answer.federations}, self._directing)


async def federations(catalogue: Catalogue) -> Json:
    return {
        "federations": {key: {"federation_id": key, "name": name} for key, name in catalogue.names.items()}
    }


async def federation(catalogue: Catalogue, federation_id: str) -> Json:
    if federation_id not in catalogue.names:
        raise NotFound("federation_not_found", "No federation here has this address and a public event.")
    answer = await catalogue.directing.list_public_events(
        ListPublicEventsRequest(federation_id=federation_id)
    )
    events = {event.event_id: to_json(event) for event in answer.events}
    return {"federation": to_json(answer.federation), "events": events}
