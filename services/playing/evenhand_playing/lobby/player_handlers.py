"""LobbyService."""

import asyncio
from contextlib import suppress

from evenhand_playing.games.allowance import ReplayAllowance
from evenhand_playing.games.ids import journal_of, no_such_game
from evenhand_playing.games.lane import GameLedger
from evenhand_playing.games.records import played_game
from evenhand_playing.games.state import fold
from evenhand_playing.lobby import decisions, views
from evenhand_playing.lobby.lobbies import Lobbies
from evenhand_playing.lobby.lobby import Lobby, LobbyPorts
from evenhand_playing.lobby.rooms import OPEN, Room
from evenhand_proto.v1 import lobby_pb2 as pb
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.playing_peers_client import RoomSourceClient
from evenhand_proto.v1.playing_peers_pb2 import Entrant, FindOnLadderRequest, ListEntrantsRequest
from evenhand_rules.online.disciplines import DISCIPLINES
from evenhand_runtime.caller import Caller
from evenhand_runtime.checks import page_of
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Forbidden, NotFound, Refusal
from evenhand_runtime.live import Follower
from evenhand_runtime.revoked_passes import RevokedPasses

MOST_DOWNLOADED = 200


async def find_entrant(directing: RoomSourceClient, event_id: str, player_id: str) -> Entrant:
    request = ListEntrantsRequest(event_id=event_id, player_ids=[player_id])
    for entrant in (await directing.list_entrants(request)).entrants:
        return entrant
    raise NotFound("not_entered", "That player is not entered in this meet.")


class PlayerHandlers:
    def __init__(
        self, ports: LobbyPorts, lobbies: Lobbies, games: GameLedger, revoked: RevokedPasses
    ) -> None:
        self._ports, self._lobbies, self._games, self._revoked = ports, lobbies, games, revoked
        self._allowance = ReplayAllowance()

    async def _visit(self, event_id: str, caller: Caller) -> Lobby:
        lobby = await self._lobbies.open(event_id)
        lobby.visitors.note_call(caller.player_id)
        return lobby

    async def get_lobby(self, request: pb.GetLobbyRequest, caller: Caller) -> pb.GetLobbyResponse:
        lobby = await self._visit(request.event_id, caller)
        state, now = await lobby.load(), now_ms()
        own = views.own_lobby(state, lobby.rooms, caller.player_id)
        return pb.GetLobbyResponse(rooms=views.room_views(state, lobby.rooms, now), own=own, now_ms=now)

    async def follow_lobby(self, request: pb.GetLobbyRequest, caller: Caller, follower: Follower) -> None:
        await (await self._lobbies.open(request.event_id)).load()
        # The lobby may have closed meanwhile, and nothing would then keep its parts up to date.
        lobby = await self._lobbies.open(request.event_id)
        self._revoked.guard(follower, caller)
        lobby.visitors.follow(follower, caller.player_id, lobby.state)

    async def ask_for_game(self, request: pb.AskForGameRequest, caller: Caller) -> pb.AskForGameResponse:
        entrant = await find_entrant(self._ports.directing, request.event_id, caller.player_id)
        if not entrant.may_play:
            raise Forbidden("may_not_play", "You have withdrawn, or are a reserve. Ask the director.")
        lobby = await self._visit(request.event_id, caller)
        known = lobby.rooms.by_name.get(request.room)
        if not known or known.status(now_ms()) != OPEN:  # The director may just have opened it.
            await lobby.rooms.refresh()
        room, player, now = lobby.rooms.require(request.room), entrant.player, now_ms()
        if request.practice:
            await lobby.start(
                await lobby.commit(lambda state: decisions.practise(state, player, room, now, lobby.dice))
            )
        else:
            await lobby.commit(lambda state: decisions.ask(state, player, room, now))
        return pb.AskForGameResponse(own=views.own_lobby(lobby.state, lobby.rooms, caller.player_id))

    async def stop_waiting(self, request: pb.StopWaitingRequest, caller: Caller) -> pb.StopWaitingResponse:
        lobby = await self._lobbies.open(request.event_id)
        await lobby.commit(lambda state: decisions.stop_waiting(state, [caller.player_id], now_ms()))
        return pb.StopWaitingResponse(own=views.own_lobby(lobby.state, lobby.rooms, caller.player_id))

    async def list_own_games(
        self, request: pb.ListOwnGamesRequest, caller: Caller
    ) -> pb.ListOwnGamesResponse:
        page, lobby = page_of(request.offset, request.limit), await self._lobbies.open(request.event_id)
        entrant = await find_entrant(self._ports.directing, request.event_id, caller.player_id)
        rooms = [room for room in lobby.rooms.by_name.values() if room.online and not room.given.hides_ranks]
        standings = await asyncio.gather(*(self._standing(room, entrant.player.ladder_id) for room in rooms))
        state = await lobby.load()
        games = views.games_of(state, caller.player_id, request.room)
        return pb.ListOwnGamesResponse(
            games=[views.own_summary(state, lobby.rooms, game.pairing.game_id) for game in games[page]],
            total=len(games),
            standings=[standing for standing in standings if standing],
        )

    async def _standing(self, room: Room, ladder_id: str) -> pb.RoomStanding | None:
        """The games are still worth seeing while recording is down."""
        with suppress(Refusal):
            request = FindOnLadderRequest(event_id=room.given.qualifier_id, ladder_id=ladder_id)
            if (found := await self._ports.ladder.find_on_ladder(request)).HasField("row"):
                return pb.RoomStanding(
                    room=room.given.room,
                    rank=found.row.rank,
                    points=found.row.points,
                    games=found.row.games,
                    players=found.players,
                    finalists=room.finalists,
                )
        return None

    async def download_own_games(
        self, request: pb.DownloadOwnGamesRequest, caller: Caller
    ) -> pb.DownloadOwnGamesResponse:
        lobby = await self._lobbies.open(request.event_id)
        room, event_name = lobby.rooms.require(request.room), lobby.rooms.event_name
        own = views.games_of(await lobby.load(), caller.player_id, request.room)
        wanted = [one for one in own if one.moves and request.game in ("", one.pairing.game_id)][
            :MOST_DOWNLOADED
        ]
        if not wanted:
            raise no_such_game() if request.game else NotFound("no_games", "You have finished no game here.")
        self._allowance.spend(caller, sum(one.moves for one in wanted))
        pairings, discipline = [one.pairing for one in reversed(wanted)], DISCIPLINES[request.room]
        journals = [await self._games.records(request.event_id, journal_of(one.game_id)) for one in pairings]

        def write() -> str:
            states = [state for state in map(fold, journals) if state.version and not state.is_in_play]
            return discipline.write_records(
                [
                    played_game(one, event_name, room.windows.date_of(one.pairing.paired_at_ms))
                    for one in states
                ]
            )

        name = f"{request.room}-{pairings[0].game_id if request.game else 'games'}.{discipline.extension}"
        file = File(
            name=name,
            media_type="text/plain; charset=utf-8",
            content=(await asyncio.to_thread(write)).encode(),
        )
        return pb.DownloadOwnGamesResponse(file=file)

    async def report_game(self, request: pb.ReportGameRequest, caller: Caller) -> pb.ReportGameResponse:
        lobby = await self._lobbies.open(request.event_id)
        await lobby.commit(
            lambda state: decisions.report(state, caller.player_id, request.game, request.text, now_ms())
        )
        return pb.ReportGameResponse()
