"""ResultsService: what has been released, for scoring, display and exports."""

from collections.abc import Container
from functools import partial
from secrets import token_hex

from evenhand_proto.v1 import results_pb2 as pb
from evenhand_recording.journals import Journals
from evenhand_recording.views.feed import results_feed
from evenhand_recording.views.released_hands import released_hands
from evenhand_runtime.access import require_event_id
from evenhand_runtime.caller import Caller
from evenhand_runtime.versions import versions_of

# The list is a safety net that is asked for again and again, so it need not be up to the moment.
LIST_AGE_SECONDS = 2
# A feed of more results than this takes over ten milliseconds to make.
QUICK_RESULTS = 10_000


class ResultsHandlers:
    def __init__(self, journals: Journals, served: Container[str] = ()) -> None:
        self._journals = journals
        self._served = served
        self._replica = token_hex(8)

    async def get_results(self, request: pb.GetResultsRequest, _: Caller) -> pb.GetResultsResponse:
        play = await self._journals.load(request.event_id, request.session)
        feed_of = partial(results_feed, after_version=request.after_version, fingerprint=request.fingerprint)
        if len(play.roster.stays) * play.released <= QUICK_RESULTS:
            return pb.GetResultsResponse(feed=feed_of(play))
        feed = await self._journals.examine(request.event_id, request.session, feed_of)
        return pb.GetResultsResponse(feed=feed)

    async def get_results_versions(
        self, request: pb.GetResultsVersionsRequest, _: Caller
    ) -> pb.GetResultsVersionsResponse:
        async def version(asked: pb.GetResultsVersionsRequest.Session) -> int:
            require_event_id(asked.event_id)
            if request.event_id and asked.event_id not in self._served:
                return 0
            return (await self._journals.load(asked.event_id, asked.session)).feed.version

        versions = await versions_of(map(version, request.sessions))
        return pb.GetResultsVersionsResponse(versions=versions, replica=self._replica)

    async def list_open_sessions(
        self, _: pb.ListOpenSessionsRequest, __: Caller
    ) -> pb.ListOpenSessionsResponse:
        response = pb.ListOpenSessionsResponse()
        for event_id, play in await self._journals.open_plays(LIST_AGE_SECONDS):
            response.sessions.add(event_id=event_id, session=play.number, version=play.feed.version)
        return response

    async def list_released_hands(
        self, request: pb.ListReleasedHandsRequest, _: Caller
    ) -> pb.ListReleasedHandsResponse:
        play = await self._journals.load(request.event_id, request.session)
        return released_hands(play, request.deal, request.with_shown_cards)
