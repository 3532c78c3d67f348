"""ScoreFilesService."""

from asyncio import to_thread

from evenhand_proto.v1 import scoring_pb2 as api
from evenhand_proto.v1.common_pb2 import File
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid
from evenhand_scoring.cache import SessionCache
from evenhand_scoring.files import results_file, score_sheet_file, standings_file
from evenhand_scoring.scoring_handlers import places_with_prizes
from evenhand_scoring.session import ScoredSession
from evenhand_wire.member_numbers import Numbers


class FileHandlers:
    def __init__(self, cache: SessionCache) -> None:
        self._cache = cache

    async def download_score_sheet(
        self, request: api.DownloadScoreSheetRequest, caller: Caller
    ) -> api.DownloadScoreSheetResponse:
        session = await self._scored(request.event_id, request)
        numbers = await self._cache.member_numbers(request.event_id, caller)
        return api.DownloadScoreSheetResponse(file=await _score_sheet(session, request, numbers))

    async def download_standings(
        self, request: api.DownloadStandingsRequest, caller: Caller
    ) -> api.DownloadStandingsResponse:
        session = await self._scored(request.event_id, request)
        numbers = await self._cache.member_numbers(request.event_id, caller)
        return api.DownloadStandingsResponse(
            file=await to_thread(standings_file, session, request.whole_night, numbers)
        )

    async def download_results(
        self, request: api.DownloadResultsRequest, caller: Caller
    ) -> api.DownloadResultsResponse:
        latest = await self._cache.latest(request.event_id)
        # An export, which directing makes, holds only what its results give by themselves.
        if not caller.is_service:
            latest = await self._cache.shown(request.event_id, latest.results.session)
        numbers = await self._cache.member_numbers(request.event_id, caller)
        return api.DownloadResultsResponse(file=await self._results(request.event_id, latest, numbers))

    async def write_export_file(
        self, request: api.WriteExportFileRequest, caller: Caller
    ) -> api.WriteExportFileResponse:
        event_id, numbers = request.event_id, dict(request.member_numbers.of_player)
        if request.HasField("score_sheet"):
            session = await self._scored(event_id, request.score_sheet)
            file = await _score_sheet(session, request.score_sheet, numbers)
        elif request.HasField("standings"):
            session = await self._scored(event_id, request.standings)
            file = await to_thread(standings_file, session, request.standings.whole_night, numbers)
        else:
            file = await self._results(event_id, await self._cache.latest(event_id), numbers)
        return api.WriteExportFileResponse(file=file)

    async def _results(self, event_id: str, latest: ScoredSession, numbers: Numbers) -> File:
        placed = await places_with_prizes(latest, await self._cache.terms(event_id, with_lists=True))
        return await to_thread(results_file, latest, placed, numbers)

    async def _scored(
        self, event_id: str, request: api.DownloadScoreSheetRequest | api.DownloadStandingsRequest
    ) -> ScoredSession:
        session = await self._cache.scored(event_id, request.session)
        if request.whole_night and not session.is_night:
            raise Invalid("not_a_club_night", "This event is not a club night.")
        return session


async def _score_sheet(
    session: ScoredSession, request: api.DownloadScoreSheetRequest, numbers: Numbers
) -> File:
    as_xlsx = request.format == api.SHEET_FORMAT_XLSX
    return await to_thread(score_sheet_file, session, as_xlsx, request.whole_night, numbers)
