"""A meet's qualifiers, played move by move in its rooms."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import cycle, islice
from random import Random

from evenhand.client import Client
from evenhand.simulation.entrants import COLOURS, individuals
from evenhand.simulation.online_conduct import PLAYED_OUT, Script
from evenhand.simulation.online_player import OnlinePlayer
from evenhand.simulation.together import together
from evenhand_proto.v1.contest_settings_pb2 import DailyWindow, QualifierSettings
from evenhand_proto.v1.entries_pb2 import SetEntriesRequest
from evenhand_proto.v1.game_views_pb2 import GameSummary
from evenhand_proto.v1.players_pb2 import MakePlayerLinksRequest

# Whole tables, and more than reach the final.
PLAYERS = {"holdem": 12, "dou_dizhu": 12, "go": 10, "xiangqi": 10, "gomoku": 10}
ROUNDS, TEAMS = 2, 6
# A room's games take these in turn. The gateway allows a player five actions a second, so none is long.
SCRIPTS = {
    "go": (Script("count", 100), Script("resign", 21), Script("count", 50), Script("resign", 30)),
    "xiangqi": (Script("draw", 80), Script("resign", 15), Script("draw", 21), Script("resign", 30)),
    "gomoku": (Script("draw", 50), Script("resign", 11), Script("draw", 50), Script("draw", 14)),
}


def open_all_hours(qualifier: QualifierSettings, today: date) -> None:
    """Nothing waits between hands, and the clocks are long, so that a slow machine times nobody out."""
    qualifier.first_date, qualifier.last_date = str(today - timedelta(1)), str(today + timedelta(1))
    del qualifier.working_windows[:]
    qualifier.working_windows.append(DailyWindow(opens="00:00", closes="24:00"))
    online = qualifier.online
    online.next_hand_seconds = online.terms.move_seconds = 0
    online.terms_seconds = online.first_move_seconds = online.turn_seconds = online.table_wait_seconds = 600


async def enter_players(director: Client, event_id: str, seed: str) -> dict[str, list[OnlinePlayer]]:
    """They have opened their links. By the room that they will play in."""
    entries = individuals(sum(PLAYERS.values()), Random(seed))
    for entry, team in zip(entries, cycle(COLOURS.split()[:TEAMS])):
        entry.team = team
    await director.entries.set_entries(SetEntriesRequest(event_id=event_id, entries=entries))
    made = await director.player_links.make_player_links(MakePlayerLinksRequest(event_id=event_id))
    visitor = director.holding("")
    players = iter([await OnlinePlayer.open_link(visitor, event_id, link.code, seed) for link in made.links])
    return {room: list(islice(players, count)) for room, count in PLAYERS.items()}


async def play_room(room: str, players: Sequence[OnlinePlayer]) -> list[GameSummary]:
    """Everyone asks for a game at once, so that nobody is left waiting for an opponent who has gone home."""
    scripts: dict[str, Script] = defaultdict(cycle(SCRIPTS.get(room, [PLAYED_OUT])).__next__)
    games: dict[str, GameSummary] = {}

    async def play_a_game(player: OnlinePlayer) -> None:
        game_id = await player.find_game(room)
        games[game_id] = await player.play(game_id, scripts[game_id])

    for _ in range(ROUNDS):
        await together(map(play_a_game, players))
    return list(games.values())
