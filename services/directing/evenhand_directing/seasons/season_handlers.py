"""SeasonService."""

from asyncio import to_thread
from typing import Protocol

from evenhand_directing import fields
from evenhand_directing.access.interface import Access
from evenhand_directing.events.listing import listings_of
from evenhand_directing.identifiers import id_for_request
from evenhand_directing.journals import Journals
from evenhand_directing.seasons import careers, decisions, views
from evenhand_directing.seasons.files import ranking_file
from evenhand_directing.seasons.ranking import member_ids
from evenhand_directing.seasons.snapshot import Snapshot
from evenhand_directing.seasons.yearbook import Yearbook
from evenhand_directing.seasons.yearbooks import Yearbooks
from evenhand_proto.v1 import seasons_pb2 as pb
from evenhand_proto.v1.events_pb2 import EventSummary
from evenhand_proto.v1.scoring_pb2 import SHEET_FORMAT_XLSX
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Forbidden, NotFound
from evenhand_runtime.fair_threads import Customer, working_for

USUAL_ROWS, MOST_ROWS = 50, 500
# A script that reads a ranking straight after a change should find it whole.
OUTCOME_WAIT_SECONDS = 3.0


class Reading(Protocol):
    federation_id: str
    public_only: bool


class SeasonHandlers:
    def __init__(self, journals: Journals, yearbooks: Yearbooks, access: Access) -> None:
        self._journals = journals
        self._yearbooks = yearbooks
        self._access = access

    async def create_season(self, request: pb.CreateSeasonRequest, caller: Caller) -> pb.CreateSeasonResponse:
        federation_id = request.federation_id
        await self._require_admin(caller, federation_id)
        season_id = id_for_request(request.request_id, "season", federation_id)
        choice = fields.line(request.name, "name"), decisions.weights_of(request.events)
        events = await self._events(federation_id)
        await self._yearbooks.change_seasons(
            federation_id,
            caller.stamp("admin"),
            lambda old: decisions.create(old, season_id, *choice, events),
        )
        return pb.CreateSeasonResponse(season=await self._season(federation_id, season_id))

    async def update_season(self, request: pb.UpdateSeasonRequest, caller: Caller) -> pb.UpdateSeasonResponse:
        federation_id, season_id = request.federation_id, request.season_id
        await self._require_admin(caller, federation_id)
        choice = fields.line(request.name, "name"), decisions.weights_of(request.events)
        events = await self._events(federation_id)
        await self._yearbooks.change_seasons(
            federation_id,
            caller.stamp("admin"),
            lambda old: decisions.update(old, season_id, *choice, events, request.based_on_version),
        )
        return pb.UpdateSeasonResponse(season=await self._season(federation_id, season_id))

    async def remove_season(self, request: pb.RemoveSeasonRequest, caller: Caller) -> pb.RemoveSeasonResponse:
        await self._require_admin(caller, request.federation_id)
        await self._yearbooks.change_seasons(
            request.federation_id, caller.stamp("admin"), lambda old: decisions.remove(old, request.season_id)
        )
        return pb.RemoveSeasonResponse()

    async def list_season_history(
        self, request: pb.ListSeasonHistoryRequest, caller: Caller
    ) -> pb.ListSeasonHistoryResponse:
        await self._require_admin(caller, request.federation_id)
        return pb.ListSeasonHistoryResponse(
            changes=(await self._yearbooks.seasons(request.federation_id)).history
        )

    async def list_seasons(self, request: pb.ListSeasonsRequest, caller: Caller) -> pb.ListSeasonsResponse:
        federation = (await self._access.directory()).federation(request.federation_id)
        _, snapshot, in_public = await self._read(request, caller)
        if caller.is_service and not snapshot.is_public:
            raise NotFound("federation_not_found", "There is no such federation.")
        shown = [one for one in snapshot.seasons.values() if snapshot.is_shown(one, in_public)]
        seasons = [views.season(snapshot, one, in_public) for one in shown]
        return pb.ListSeasonsResponse(federation=federation, seasons=seasons, edition=snapshot.edition)

    async def get_season(self, request: pb.GetSeasonRequest, caller: Caller) -> pb.GetSeasonResponse:
        _, snapshot, in_public = await self._read(request, caller, request.edition)
        season = snapshot.season(request.season_id, in_public)
        events = await views.season_events(snapshot, season, in_public)
        return pb.GetSeasonResponse(season=views.season(snapshot, season, in_public), events=events)

    async def get_season_ranking(
        self, request: pb.GetSeasonRankingRequest, caller: Caller
    ) -> pb.GetSeasonRankingResponse:
        query = fields.line(request.query, "query", required=False)
        offset = fields.number(request.offset, "offset", 0, 2**31 - 1)
        limit = fields.number(request.limit or USUAL_ROWS, "limit", 1, MOST_ROWS)
        yearbook, snapshot, in_public = await self._read(request, caller, request.edition)
        season = snapshot.season(request.season_id, in_public)
        ranking = await yearbook.ranking(snapshot, season, in_public)
        found = ranking.search(query, in_public)
        return pb.GetSeasonRankingResponse(
            season=views.season(snapshot, season, in_public),
            rows=[
                views.row(ranking, member_id, in_public)
                for member_id in member_ids(found[offset : offset + limit])
            ],
            members=len(ranking.lines),
            found=len(found),
        )

    async def download_season_ranking(
        self, request: pb.DownloadSeasonRankingRequest, caller: Caller
    ) -> pb.DownloadSeasonRankingResponse:
        yearbook, snapshot, in_public = await self._read(request, caller, request.edition)
        season = snapshot.season(request.season_id, in_public)
        ranking = await yearbook.ranking(snapshot, season, in_public)
        events = await views.season_events(snapshot, season, in_public)
        # Display's token names no federation, so all of theirs would wait in one queue.
        working_for.set(Customer("directing", request.federation_id))
        file = await to_thread(ranking_file, ranking, events, in_public, request.format == SHEET_FORMAT_XLSX)
        return pb.DownloadSeasonRankingResponse(file=file)

    async def get_career(self, request: pb.GetCareerRequest, caller: Caller) -> pb.GetCareerResponse:
        yearbook, snapshot, in_public = await self._read(request, caller, request.edition)
        return pb.GetCareerResponse(
            career=await careers.career(yearbook, snapshot, request.member_id, in_public)
        )

    async def _read(
        self, request: Reading, caller: Caller, edition: str = ""
    ) -> tuple[Yearbook, Snapshot, bool]:
        """The last is whether the answer is to be the public's."""
        if not caller.is_service:
            await self._require_admin(caller, request.federation_id)
        yearbook = self._yearbooks.of(request.federation_id)
        snapshot = await yearbook.snapshot(edition)
        if not (caller.is_service or edition) and await yearbook.requests.wait(OUTCOME_WAIT_SECONDS):
            snapshot = await yearbook.snapshot()
        return yearbook, snapshot, caller.is_service or request.public_only

    async def _require_admin(self, caller: Caller, federation_id: str) -> None:
        await self._access.acting_admin(caller, federation_id)
        reaches = await self._access.key_reach(caller)
        # A key that is held to some events reaches no other, and a ranking tells of them all.
        if not reaches("", ""):
            raise Forbidden("wrong_event", "Seasons need an API key that is not held to chosen events.")

    async def _events(self, federation_id: str) -> dict[str, EventSummary]:
        listings = await listings_of(self._journals.store, federation_id)
        return {listing.summary.event_id: listing.summary for listing in listings}

    async def _season(self, federation_id: str, season_id: str) -> pb.Season:
        snapshot = await self._yearbooks.of(federation_id).snapshot()
        return views.season(snapshot, snapshot.season(season_id, in_public=False), in_public=False)
