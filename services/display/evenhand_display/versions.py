"""Asks the owners whether anything has moved, about many events in one call.

Nearly always nothing has, and calls for each watched event would take CPU that the tables need. Any replica
of directing answers for any event. One of recording answers only for those that it serves, so an event is
asked about alone at first, and from then on with the others for which the same replica answered.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from evenhand_proto.transport import Transport
from evenhand_proto.v1.events_client import PublicEventClient
from evenhand_proto.v1.events_pb2 import GetPublicVersionsRequest, GetPublicVersionsResponse
from evenhand_proto.v1.results_client import ResultsClient
from evenhand_proto.v1.results_pb2 import GetResultsVersionsRequest, GetResultsVersionsResponse

KeyT = TypeVar("KeyT")
AnswerT = TypeVar("AnswerT")

MOST_IN_A_CALL = 500


@dataclass
class _Call(Generic[KeyT, AnswerT]):
    answer: asyncio.Task[AnswerT] = field(init=False)
    keys: list[KeyT] = field(default_factory=list)


class SharedQuestion(Generic[KeyT, AnswerT]):
    """Those of a group who ask in the same turn of the event loop share a call, which starts after that."""

    def __init__(self, ask: Callable[[list[KeyT]], Awaitable[AnswerT]]) -> None:
        self._ask = ask
        self._filling: dict[Hashable, _Call[KeyT, AnswerT]] = {}

    async def ask(self, key: KeyT, group: Hashable = None) -> tuple[AnswerT, int]:
        """The answer, and the key's place in it."""
        call = self._filling.get(group)
        if call is None or len(call.keys) >= MOST_IN_A_CALL:
            call = self._filling[group] = _Call()
            call.answer = asyncio.create_task(self._send(group, call))
            # If all who asked have gone, a failure is of interest to nobody.
            call.answer.add_done_callback(lambda task: task.cancelled() or task.exception())
        place = len(call.keys)
        call.keys.append(key)
        return await asyncio.shield(call.answer), place

    async def _send(self, group: Hashable, call: _Call[KeyT, AnswerT]) -> AnswerT:
        if self._filling.get(group) is call:
            del self._filling[group]
        return await self._ask(call.keys)


@dataclass(eq=False)
class Route:
    """The replica of recording that last answered for one event."""

    replica: str | None = None


class Versions:
    """A version is 0 where the owner cannot give it."""

    def __init__(self, peers: Transport) -> None:
        self._directing, self._recording = PublicEventClient(peers), ResultsClient(peers)
        self._events = SharedQuestion(self._ask_directing)
        self._results = SharedQuestion(self._ask_recording)

    async def of_event(self, event_id: str) -> int:
        answer, place = await self._events.ask(event_id)
        return answer.versions[place]

    async def of_results(self, event_id: str, session: int, route: Route) -> int:
        for group in [route] if route.replica is None else [route.replica, route]:
            answer, place = await self._results.ask((event_id, session), group)
            if version := answer.versions[place]:
                route.replica = answer.replica
                return version
        return 0

    async def _ask_directing(self, event_ids: list[str]) -> GetPublicVersionsResponse:
        return await self._directing.get_public_versions(GetPublicVersionsRequest(event_ids=event_ids))

    async def _ask_recording(self, sessions: list[tuple[str, int]]) -> GetResultsVersionsResponse:
        request = GetResultsVersionsRequest(event_id=sessions[0][0])
        for event_id, session in sessions:
            request.sessions.add(event_id=event_id, session=session)
        return await self._recording.get_results_versions(request)
