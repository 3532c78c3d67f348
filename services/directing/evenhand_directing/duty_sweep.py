"""Finds the steps that were cut short, and has each resumed by the replica that serves its event."""

import asyncio

from evenhand_directing.duties import EVENTS_AT_ONCE, Duties
from evenhand_directing.ring import at_serving_replica
from evenhand_proto.transport import Transport
from evenhand_proto.v1.duties_client import DutyClient
from evenhand_proto.v1.duties_pb2 import ResumeDutiesRequest, ResumeDutiesResponse
from evenhand_runtime.caller import Caller
from evenhand_runtime.served import ServedEvents
from evenhand_runtime.store import Store

# A view whose version counts the rounds that have been made.
SHARD, ROUND = "_sweeps", "round"


class DutySweep:
    """Also DutyService."""

    def __init__(self, store: Store, duties: Duties, transport: Transport, served: ServedEvents) -> None:
        self._store = store
        self._duties = duties
        self._replicas = DutyClient(transport)
        self._served = served
        self._round_seen = 0

    async def sweep(self) -> None:
        overdue = await self._duties.overdue()
        if not overdue or not await self._take_round():
            return
        turns = asyncio.Semaphore(EVENTS_AT_ONCE)

        async def resume(request: ResumeDutiesRequest) -> None:
            async with turns:
                await at_serving_replica(self._served, request, self._replicas.resume_duties, self._resume)

        await asyncio.gather(*map(resume, overdue))

    async def _take_round(self) -> bool:
        """Only if no other replica has made one since this one last looked. No clocks need agree."""
        view = await self._store.get_view(SHARD, ROUND)
        latest, seen = view.version if view else 0, self._round_seen
        self._round_seen = latest + (latest == seen)
        return latest == seen and await self._store.put_view(SHARD, ROUND, latest + 1, b"")

    async def resume_duties(self, request: ResumeDutiesRequest, caller: Caller) -> ResumeDutiesResponse:
        return await self._resume(request)

    async def _resume(self, request: ResumeDutiesRequest) -> ResumeDutiesResponse:
        await self._duties.resume(request.event_id, request.duties, dict(request.note_ages_ms))
        return ResumeDutiesResponse()
