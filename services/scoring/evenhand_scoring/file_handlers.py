"""ScoreFilesService."""

from asyncio import to_thread

from evenhand_proto.v1 import scoring_pb2 as api
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid
from evenhand_scoring.cache import SessionCache
from evenhand_scoring.files import results_file, score_sheet_file, standings_file
from evenhand_scoring.scoring_handlers import places_with_prizes
from evenhand_scoring.session import ScoredSession


class FileHandlers:
    def __init__(self, cache: SessionCache) -> None:
        self._cache = cache

    async def download_score_sheet(
        self, request: api.DownloadScoreSheetRequest, caller: Caller
    ) -> api.DownloadScoreSheetResponse:
        session = await self._scored(request)
        as_xlsx = request.format == api.SHEET_FORMAT_XLSX
        file = await to_thread(score_sheet_file, session, as_xlsx, request.whole_night)
        return api.DownloadScoreSheetResponse(file=file)

    async def download_standings(
        self, request: api.DownloadStandingsRequest, caller: Caller
    ) -> api.DownloadStandingsResponse:
        session = await self._scored(request)
        return api.DownloadStandingsResponse(
            file=await to_thread(standings_file, session, request.whole_night)
        )

    async def download_results(
        self, request: api.DownloadResultsRequest, caller: Caller
    ) -> api.DownloadResultsResponse:
        latest = await self._cache.latest(request.event_id)
        # An export, which directing makes, holds only what its results give by themselves.
        if not caller.is_service:
            latest = await self._cache.shown(request.event_id, latest.results.session)
        placed = await places_with_prizes(latest, await self._cache.terms(request.event_id))
        return api.DownloadResultsResponse(file=await to_thread(results_file, latest, placed))

    async def _scored(
        self, request: api.DownloadScoreSheetRequest | api.DownloadStandingsRequest
    ) -> ScoredSession:
        session = await self._cache.scored(request.event_id, request.session)
        if request.whole_night and not session.is_night:
            raise Invalid("not_a_club_night", "This event is not a club night.")
        return session
