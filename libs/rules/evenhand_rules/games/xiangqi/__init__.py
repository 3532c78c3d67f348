"""Xiangqi (O5). Red has seat 1, and moves are in ICCS, as "h2e2"."""

from evenhand_rules.games.xiangqi.house import house_move
from evenhand_rules.games.xiangqi.pgn_reading import read_records
from evenhand_rules.games.xiangqi.pgn_writing import write_records
from evenhand_rules.games.xiangqi.play import Xiangqi, XiangqiView, new_game

__all__ = ["Xiangqi", "XiangqiView", "house_move", "new_game", "read_records", "write_records"]
