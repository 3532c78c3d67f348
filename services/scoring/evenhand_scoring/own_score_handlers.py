"""OwnScoreService. All an event's phones ask at each release, so they share what is read from recording."""

from functools import partial

from evenhand_proto.v1.own_results_pb2 import GetOwnScoreRequest, GetOwnScoreResponse
from evenhand_runtime.caller import Caller
from evenhand_scoring.cache import SessionCache
from evenhand_scoring.own_score import OwnScores
from evenhand_scoring.shared_reads import GATHER_SECONDS as GATHER_SECONDS
from evenhand_scoring.shared_reads import SharedReads
from evenhand_scoring.terms import hides_others


class OwnScoreHandlers:
    def __init__(self, cache: SessionCache) -> None:
        self._cache = cache
        self._reads = SharedReads(self._read)

    async def get_own_score(self, request: GetOwnScoreRequest, caller: Caller) -> GetOwnScoreResponse:
        scores, hidden = await self._reads.get(request.event_id, request.session)
        return scores.answer(caller.player_id, request.all_lines, hidden)

    async def _read(self, event_id: str, number: int) -> tuple[OwnScores, bool]:
        session = await self._cache.shown(event_id, number)
        scores = await session.once.in_thread("own scores", partial(OwnScores, session))
        return scores, hides_others(session.results, await self._cache.terms(event_id))
