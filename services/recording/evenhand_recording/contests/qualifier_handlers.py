"""QualifierService."""

import asyncio
from collections.abc import Sequence

from evenhand_proto.v1 import contests_pb2 as pb
from evenhand_proto.v1.common_pb2 import Problem, Stamp
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_proto.v1.contest_reports_pb2 import QualifierGame as WireGame
from evenhand_proto.v1.contest_views_pb2 import CONTEST_PHASE_FINISHED, LadderRow
from evenhand_recording.contests.decisions import checked_reason
from evenhand_recording.contests.entrants import change_entrants
from evenhand_recording.contests.games import (
    NO_RELOAD,
    Reload,
    Sorting,
    qualifier_of,
    receipt,
    sort_games,
    why_outside,
)
from evenhand_recording.contests.journals import ContestJournals, page_of
from evenhand_recording.contests.state import ContestState
from evenhand_rules.meet.qualifier import QualifierGame
from evenhand_rules.search import matcher
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Forbidden, Invalid, TooLarge
from evenhand_sheets import ChosenColumns, SheetError
from evenhand_sheets.games import read_games
from evenhand_wire.contests import game_from_wire, to_wire

MOST_GAMES = 1_000
# Stored in one step, between which the tables of other events get their turn.
GAMES_AT_ONCE = 200

Games = Sequence[tuple[str, QualifierGame]]


class QualifierHandlers:
    def __init__(self, contests: ContestJournals) -> None:
        self._contests = contests

    async def submit_games(self, request: pb.SubmitGamesRequest, caller: Caller) -> pb.SubmitGamesResponse:
        if len(request.games) > MOST_GAMES:
            raise TooLarge(
                "batch_too_large", f"Send at most {MOST_GAMES:,} games at a time.", limit=MOST_GAMES
            )
        await self._load(request.event_id, caller)
        games = [
            (game.game_id, game_from_wire(game.started_at_ms, game.ended_at_ms, game.scores))
            for game in request.games
        ]
        return pb.SubmitGamesResponse(receipt=await self._take(request.event_id, games, caller.stamp()))

    async def import_games(self, request: pb.ImportGamesRequest, caller: Caller) -> pb.ImportGamesResponse:
        time_zone, file = (await self._load(request.event_id, caller)).setup.time_zone, request.file
        reloads = request.replace or request.restore
        if reloads and caller.is_device:
            raise Forbidden("director_only", "Only the director can replace or restore games.")
        reason = checked_reason(request.reason, required=reloads and not request.preview)
        reload = Reload(request.replace, request.restore, reason)
        chosen = ChosenColumns(request.columns.header_row, request.columns.meanings)
        try:
            read = await asyncio.to_thread(
                read_games, file.content, time_zone, file.name[:200], request.worksheet, chosen
            )
        except SheetError as error:
            raise (TooLarge if error.too_large else Invalid)(
                error.code, error.message, **error.details
            ) from None
        return pb.ImportGamesResponse(
            receipt=await self._take(
                request.event_id, list(read.games.items()), caller.stamp(), request.preview, reload
            ),
            warnings=[
                Problem(code=one.code, message=one.message, details=one.details) for one in read.warnings
            ],
        )

    async def _take(
        self, event_id: str, games: Games, stamp: Stamp, preview: bool = False, reload: Reload = NO_RELOAD
    ) -> pb.GamesReceipt:
        sortings = []
        for start in range(0, len(games), GAMES_AT_ONCE):
            sortings.append(
                await self._take_some(event_id, games[start : start + GAMES_AT_ONCE], stamp, preview, reload)
            )
            await asyncio.sleep(0)
        return receipt(sortings)

    async def _take_some(
        self, event_id: str, games: Games, stamp: Stamp, preview: bool, reload: Reload
    ) -> Sorting:
        sorting = Sorting()

        def decide(state: ContestState) -> list[ContestRecord]:
            nonlocal sorting
            sorting = sort_games(state, games, stamp, reload)
            records, sorting.records = sorting.records, []
            return [] if preview else records

        await self._contests.commit(event_id, decide)
        return sorting

    async def list_outside_games(
        self, request: pb.ListOutsideGamesRequest, caller: Caller
    ) -> pb.ListOutsideGamesResponse:
        page = page_of(request.offset, request.limit)
        qualifier, logbook = qualifier_of(await self._load(request.event_id, caller))
        outside = [
            (game_id, line.report)
            for game_id, line in reversed(logbook.lines.items())
            if isinstance(line.report, QualifierGame)
            and line.stands
            and not qualifier.has_counted(line.report)
        ]
        reasons = why_outside(qualifier, [game for _, game in outside[page]])
        games = [
            pb.OutsideGame(game_id=game_id, game=to_wire(WireGame, game), reason=reason)
            for (game_id, game), reason in zip(outside[page], reasons, strict=True)
        ]
        return pb.ListOutsideGamesResponse(games=games, total=len(outside))

    async def get_ladder(self, request: pb.GetLadderRequest, caller: Caller) -> pb.GetLadderResponse:
        page, wanted = page_of(request.offset, request.limit), request.search.strip()
        qualifier, _ = qualifier_of(await self._load(request.event_id, caller))
        total = qualifier.players
        rows = qualifier.ladder(total if wanted else page.stop, with_numbers=not caller.is_device)
        if wanted:
            matches = matcher(wanted)
            # In a thread, as a ladder can be long and other events' tables must not wait for it.
            rows = await asyncio.to_thread(
                list, (one for one in rows if matches(f"{one.name} {one.member_number or one.player_id}"))
            )
            total = len(rows)
        return pb.GetLadderResponse(rows=[to_wire(LadderRow, row) for row in rows[page]], total=total)

    async def change_entrants(
        self, request: pb.ChangeEntrantsRequest, caller: Caller
    ) -> pb.ChangeEntrantsResponse:
        stamp = caller.stamp()
        state = await self._contests.commit(
            request.event_id, lambda state: change_entrants(state, request, stamp)
        )
        return pb.ChangeEntrantsResponse(
            meet_version=state.meet_version, has_finished=state.setup.phase == CONTEST_PHASE_FINISHED
        )

    async def _load(self, event_id: str, caller: Caller) -> ContestState:
        await self._contests.admit(caller)
        state = await self._contests.load(event_id)
        qualifier_of(state)
        return state
