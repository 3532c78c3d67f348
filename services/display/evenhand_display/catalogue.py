"""The federations and their public events. Each list is a subject of its own, read from directing's index."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from google.protobuf.message import Message

from evenhand_display.fanout.document import Json
from evenhand_proto.json_codec import to_json
from evenhand_proto.transport import Transport
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_proto.v1.events_client import PublicEventClient
from evenhand_proto.v1.events_pb2 import (
    ListPublicEventsRequest,
    ListPublicEventsResponse,
    ListPublicFederationsRequest,
    ListPublicFederationsResponse,
)
from evenhand_runtime.errors import NotFound

AnswerT = TypeVar("AnswerT", bound=Message)


@dataclass(frozen=True)
class Listed(Generic[AnswerT]):
    answer: AnswerT

    @property
    def identity(self) -> Hashable:
        return self.answer.SerializeToString(deterministic=True)


class CatalogueSource:
    def __init__(self, peers: Transport) -> None:
        self._directing = PublicEventClient(peers)

    def hear(self, notice: Notice) -> bool:
        return False

    async def load(self) -> Listed[ListPublicFederationsResponse]:
        return Listed(await self._directing.list_public_federations(ListPublicFederationsRequest()))


class FederationSource:
    def __init__(self, federation_id: str, peers: Transport) -> None:
        self._request = ListPublicEventsRequest(federation_id=federation_id)
        self._directing = PublicEventClient(peers)

    def hear(self, notice: Notice) -> bool:
        return False

    async def load(self) -> Listed[ListPublicEventsResponse]:
        with suppress(NotFound):
            if (answer := await self._directing.list_public_events(self._request)).events:
                return Listed(answer)
        raise NotFound("federation_not_found", "No federation here has this address and a public event.")


async def federations(listed: Listed[ListPublicFederationsResponse]) -> Json:
    return {
        "federations": {
            each.federation_id: {"federation_id": each.federation_id, "name": each.name}
            for each in listed.answer.federations
        }
    }


async def federation(listed: Listed[ListPublicEventsResponse]) -> Json:
    events = {event.event_id: to_json(event) for event in listed.answer.events}
    return {"federation": to_json(listed.answer.federation), "events": events}
