"""Wires the playing service."""

from evenhand_playing.archive.handlers import ArchiveHandlers
from evenhand_playing.games.attendance import Attendance
from evenhand_playing.games.handlers import GameHandlers
from evenhand_playing.games.lane import LanePorts
from evenhand_playing.games.lanes import Lanes
from evenhand_playing.games.state import GameState
from evenhand_playing.lobby.lobbies import ORPHAN_CHECK_SECONDS, Lobbies
from evenhand_playing.lobby.lobby import LobbyPorts
from evenhand_playing.lobby.player_handlers import PlayerHandlers
from evenhand_playing.lobby.referee_handlers import RefereeHandlers
from evenhand_playing.lobby.review_handlers import ReviewHandlers
from evenhand_playing.lobby.state import LobbyState
from evenhand_playing.peer_handlers import PeerHandlers
from evenhand_playing.tasks import Tasks
from evenhand_proto.v1.incidents_client import IncidentClient
from evenhand_proto.v1.playing_peers_client import OnlineLadderClient, PlayingPeerClient, RoomSourceClient
from evenhand_proto.v1.playing_records_pb2 import GameRecord, LobbyRecord
from evenhand_runtime.host import Host
from evenhand_runtime.integrity.incidents import RESTORED, Incidents, reporting_to
from evenhand_runtime.ledger import Ledger
from evenhand_runtime.revoked_passes import FRESH_SECONDS, RevokedPasses

CACHED_GAMES, CACHED_LOBBIES = 10_000, 200


async def wire(host: Host) -> None:
    await host.monitor_store(reporting_to(IncidentClient(host.peers)))
    store, tasks, revoked = host.store, Tasks(), RevokedPasses(host.peers)
    host.token_check = revoked.check
    directing, peers = RoomSourceClient(host.peers), PlayingPeerClient(host.peers)
    games = Ledger(store, GameRecord, GameState, CACHED_GAMES)
    restores = [one.noticed_at_ms for one in await Incidents(store).all() if one.kind == RESTORED]
    lane_ports = LanePorts(store, games, peers, Attendance(), tasks.spawn, max(restores, default=0))
    lobby_ledger = Ledger(store, LobbyRecord, LobbyState, CACHED_LOBBIES)
    lobby_ports = LobbyPorts(store, lobby_ledger, directing, OnlineLadderClient(host.peers), peers)
    lanes, lobbies = Lanes(lane_ports), Lobbies(lobby_ports, tasks.spawn)
    game_handlers = GameHandlers(lane_ports, lanes, revoked)
    host.on_stop(game_handlers.close)
    host.on_stop(tasks.close)
    host.serve("GameService", game_handlers)
    host.serve("LobbyService", PlayerHandlers(lobby_ports, lobbies, games, revoked))
    host.serve("RefereeService", RefereeHandlers(lobbies, directing))
    host.serve("GameReviewService", ReviewHandlers(lobby_ports))
    host.serve("PlayingPeerService", PeerHandlers(lanes, lobbies))
    archive = ArchiveHandlers(store)
    host.on_stop(archive.close)
    host.serve("GamesArchiveService", archive)
    host.every(ORPHAN_CHECK_SECONDS, lobbies.wake_orphans)

    async def watch_passes() -> None:
        await revoked.end_revoked()
        revoked.keep_only(host.served)

    host.every(FRESH_SECONDS / 2, watch_passes)
