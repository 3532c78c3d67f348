"""Asks the owners whether anything has moved, about many events in one call.

Nearly always nothing has, and calls for each watched event would take CPU that the tables need.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, TypeVar

from evenhand_proto.transport import Transport
from evenhand_proto.v1.events_client import PublicEventClient
from evenhand_proto.v1.events_pb2 import GetPublicVersionsRequest
from evenhand_proto.v1.results_client import ResultsClient
from evenhand_proto.v1.results_pb2 import GetResultsVersionsRequest

KeyT = TypeVar("KeyT", bound=Hashable)

MOST_IN_A_CALL = 500


class SharedQuestion(Generic[KeyT]):
    """Those who ask in the same turn of the event loop share a call, which starts after all have asked."""

    def __init__(self, ask: Callable[[list[KeyT]], Awaitable[Sequence[int]]]) -> None:
        self._ask = ask
        self._keys: list[KeyT] = []
        self._call: asyncio.Task[Sequence[int]] | None = None

    async def is_at(self, key: KeyT, version: int) -> bool:
        if self._call is None or len(self._keys) >= MOST_IN_A_CALL:
            self._keys = []
            self._call = asyncio.create_task(self._send(self._keys))
            # If all who asked have gone, a failure is of interest to nobody.
            self._call.add_done_callback(lambda call: call.cancelled() or call.exception())
        place = len(self._keys)
        self._keys.append(key)
        return (await asyncio.shield(self._call))[place] == version

    async def _send(self, keys: list[KeyT]) -> Sequence[int]:
        if keys is self._keys:
            self._call = None
        return await self._ask(keys)


class Versions:
    def __init__(self, peers: Transport) -> None:
        self._directing, self._recording = PublicEventClient(peers), ResultsClient(peers)
        self.event = SharedQuestion(self._of_events)
        self.results = SharedQuestion(self._of_results)

    async def _of_events(self, event_ids: list[str]) -> Sequence[int]:
        request = GetPublicVersionsRequest(event_ids=event_ids)
        return (await self._directing.get_public_versions(request)).versions

    async def _of_results(self, sessions: list[tuple[str, int]]) -> Sequence[int]:
        request = GetResultsVersionsRequest()
        for event_id, session in sessions:
            request.sessions.add(event_id=event_id, session=session)
        return (await self._recording.get_results_versions(request)).versions
