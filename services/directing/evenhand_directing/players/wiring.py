"""Joins the players' contracts to the service."""

from evenhand_directing.captains.handlers import CaptainHandlers
from evenhand_directing.duties import Duties
from evenhand_directing.journals import Journals
from evenhand_directing.peers import Peers
from evenhand_directing.players.door_handlers import DoorHandlers
from evenhand_directing.players.link_handlers import LinkHandlers
from evenhand_directing.players.player_handlers import PlayerHandlers
from evenhand_runtime.host import Host


def wire_players(host: Host, journals: Journals, duties: Duties, peers: Peers) -> None:
    host.serve("PlayerLinkService", LinkHandlers(journals, duties, peers, host.settings))
    host.serve("CaptainService", CaptainHandlers(journals, duties, peers, host.settings))
    door = DoorHandlers(journals, duties, host.settings)
    host.on_stop(door.close)
    host.serve("DoorService", door)
    players = PlayerHandlers(journals, duties, peers, host.settings)
    host.on_stop(players.live.close)
    host.serve("PlayerService", players)
