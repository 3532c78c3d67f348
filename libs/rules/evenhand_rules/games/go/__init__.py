"""Go (O4). Black is seat 1."""

from evenhand_rules.games.go.house import house_move
from evenhand_rules.games.go.records import write_records
from evenhand_rules.games.go.rules import Count, Go, GoPosition
from evenhand_rules.online.settings import OnlineSettings

__all__ = ["Count", "Go", "GoPosition", "house_move", "new_game", "write_records"]


def new_game(players: int, settings: OnlineSettings, secret: str) -> Go:
    return Go()
