"""Dou Dizhu (O7 to O9)."""

from evenhand_rules.games.dou_dizhu.game import DouDizhu, new_game
from evenhand_rules.games.dou_dizhu.house import house_move
from evenhand_rules.games.dou_dizhu.records import read_records, write_records

__all__ = ["DouDizhu", "house_move", "new_game", "read_records", "write_records"]
