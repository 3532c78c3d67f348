"""A finished event's places, asked of scoring once for all its players."""

import asyncio
import time
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from evenhand_directing.events.state import EventState
from evenhand_directing.peers import Peers
from evenhand_directing.players.pages import Places, pages_of
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED
from evenhand_proto.v1.scoring_pb2 import GetPlacesRequest, GetPlacesResponse
from evenhand_runtime.errors import Refusal

# A ruling can still change them, and directing does not hear of that.
FRESH_SECONDS, RETRY_SECONDS = 30.0, 2.0
NO_PLACES = Places()


@dataclass
class _Held:
    version: int = 0
    until: float = 0.0
    answer: GetPlacesResponse | None = None
    places: Places = NO_PLACES
    asking: asyncio.Lock = field(default_factory=asyncio.Lock)


class FinalPlaces:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._held: WeakKeyDictionary[EventState, _Held] = WeakKeyDictionary()

    async def of(self, event_id: str, state: EventState) -> Places:
        """The same object while they are the same. A page does without them while scoring is down."""
        if pages_of(state).status != EVENT_STATUS_FINISHED:
            return NO_PLACES
        held = self._held.setdefault(state, _Held())
        async with held.asking:
            if held.version != state.version or time.monotonic() >= held.until:
                version = state.version
                try:
                    answer = await self._peers.scoring.get_places(GetPlacesRequest(event_id=event_id))
                except Refusal:
                    held.version, held.until = version, time.monotonic() + RETRY_SECONDS
                    return held.places
                if answer != held.answer:
                    held.answer, held.places = answer, Places(answer.places)
                held.version, held.until = version, time.monotonic() + FRESH_SECONDS
        return held.places
