"""Gomoku (O6). Black is seat 1."""

from evenhand_rules.games.gomoku.house import house_move
from evenhand_rules.games.gomoku.records import write_records
from evenhand_rules.games.gomoku.rules import Gomoku, GomokuPosition
from evenhand_rules.online.settings import OnlineSettings

__all__ = ["Gomoku", "GomokuPosition", "house_move", "new_game", "write_records"]


def new_game(players: int, settings: OnlineSettings, secret: str) -> Gomoku:
    return Gomoku(forbidden_moves=settings.forbidden_moves)
