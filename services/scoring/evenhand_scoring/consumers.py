"""Follows recording, and tells the others when standings have changed or a deal can be decided."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from evenhand_proto.v1.common_pb2 import Notice
from evenhand_proto.v1.results_client import ResultsClient
from evenhand_proto.v1.results_pb2 import ListOpenSessionsRequest
from evenhand_runtime import subjects
from evenhand_runtime.errors import NotFound
from evenhand_scoring.cache import SessionCache

Publish = Callable[[str, Notice], Awaitable[None]]


class Follower:
    def __init__(self, cache: SessionCache, recording: ResultsClient, publish: Publish) -> None:
        self._cache = cache
        self._recording = recording
        self._publish = publish
        self._announced: dict[tuple[str, int], int] = {}

    async def on_hand_completed(self, notice: Notice) -> None:
        """A hand scores nothing until its deal is released, but says which session to have ready."""
        if not self._cache.holds(notice.event_id, notice.session):
            with suppress(NotFound):
                await self._cache.results(notice.event_id, notice.session)

    async def on_results_changed(self, notice: Notice) -> None:
        if self._announced.get((notice.event_id, notice.session), -1) < notice.version:
            await self._announce(notice.event_id, notice.session)

    async def on_standings_changed(self, notice: Notice) -> None:
        """What another replica has announced, this one need not."""
        self._announced[notice.event_id, notice.session] = notice.version

    async def reconcile(self) -> None:
        """Catches up with whatever a lost message would have prompted."""
        listed = await self._recording.list_open_sessions(ListOpenSessionsRequest())
        versions = {(session.event_id, session.session): session.version for session in listed.sessions}
        self._announced = {key: version for key, version in self._announced.items() if key in versions}
        self._cache.trim()
        behind = [key for key, version in versions.items() if self._announced.get(key) != version]
        await asyncio.gather(*(self._announce(*key) for key in behind))

    async def _announce(self, event_id: str, session: int) -> None:
        try:
            results = await self._cache.results(event_id, session)
        except NotFound:  # The event has been deleted since.
            return
        self._announced[event_id, session] = results.version
        notice = Notice(event_id=event_id, session=session, deal=results.released, version=results.version)
        if results.decided_through < results.released:
            await self._publish(subjects.DEAL_DECIDED, notice)
        await self._publish(subjects.STANDINGS_CHANGED, notice)
