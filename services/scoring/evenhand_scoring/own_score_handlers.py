"""OwnScoreService. All an event's phones ask at each release, so they share what is read from recording."""

import asyncio
from functools import partial

from evenhand_proto.v1.own_results_pb2 import GetOwnScoreRequest, GetOwnScoreResponse
from evenhand_runtime.caller import Caller
from evenhand_scoring.cache import SessionCache
from evenhand_scoring.own_score import OwnScores
from evenhand_wire.own_results import others_are_hidden

# A read waits this long for more callers, which bounds what any number of phones can ask of recording.
GATHER_SECONDS = 0.05


class OwnScoreHandlers:
    def __init__(self, cache: SessionCache) -> None:
        self._cache = cache
        # By event and session: the read that has yet to begin. One that has begun may miss a release.
        self._next_reads: dict[tuple[str, int], asyncio.Task[tuple[OwnScores, bool]]] = {}

    async def get_own_score(self, request: GetOwnScoreRequest, caller: Caller) -> GetOwnScoreResponse:
        key = (request.event_id, request.session)
        if key not in self._next_reads:
            self._next_reads[key] = asyncio.create_task(self._read(*key))
        scores, hidden = await asyncio.shield(self._next_reads[key])
        return scores.answer(caller.player_id, request.all_lines, hidden)

    async def _read(self, event_id: str, number: int) -> tuple[OwnScores, bool]:
        await asyncio.sleep(GATHER_SECONDS)
        del self._next_reads[event_id, number]
        session = await self._cache.shown(event_id, number)
        scores = await session.once.in_thread("own scores", partial(OwnScores, session))
        results, terms = session.results, await self._cache.terms(event_id)
        is_closed = results.session <= terms.closed_session
        return scores, others_are_hidden(results.rules, terms, results.session, is_closed)
