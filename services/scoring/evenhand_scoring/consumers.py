"""Follows the play of the events that this replica serves, so that a release finds most of its work done.

No score depends on a message: every read goes through to recording. Nor does scoring look for lost ones, as
recording asks for the verdicts that it lacks and display compares versions with recording.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from evenhand_proto.v1.common_pb2 import Notice
from evenhand_runtime import subjects
from evenhand_runtime.errors import NotFound
from evenhand_scoring.cache import SessionCache
from evenhand_scoring.results import Results

Publish = Callable[[str, Notice], Awaitable[None]]

REMEMBERED_HANDS = 4_096


class FirstHands:
    """Of a deal's hands, only the first after each change of the results brings scoring any work."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, int, int, int], None] = {}

    def is_first(self, notice: Notice) -> bool:
        key = (notice.event_id, notice.session, notice.deal, notice.version)
        if key in self._seen:
            return False
        self._seen[key] = None
        if len(self._seen) > REMEMBERED_HANDS:
            del self._seen[next(iter(self._seen))]
        return True


class Follower:
    def __init__(self, cache: SessionCache, publish: Publish) -> None:
        self._cache = cache
        self._publish = publish

    async def on_hand_completed(self, notice: Notice) -> None:
        """A release is coming. This reads nothing of the hand, and publishes nothing that display hears."""
        with suppress(NotFound):  # The event has been deleted since.
            results = await self._cache.results(notice.event_id, notice.session)
            if results.released < notice.deal:
                # Play has gone on without a verdict, so the message that asks for one may have been lost.
                await self._offer_verdict(notice.event_id, results)
                await self._cache.prepare(notice.event_id, results)

    async def on_results_changed(self, notice: Notice) -> None:
        with suppress(NotFound):
            results = await self._cache.results(notice.event_id, notice.session)
            await self._offer_verdict(notice.event_id, results)
            await self._publish(subjects.STANDINGS_CHANGED, _notice(notice.event_id, results))

    async def _offer_verdict(self, event_id: str, results: Results) -> None:
        if results.decided_through < results.released:
            await self._publish(subjects.DEAL_DECIDED, _notice(event_id, results))


def _notice(event_id: str, results: Results) -> Notice:
    return Notice(event_id=event_id, session=results.session, deal=results.released, version=results.version)
