"""Hold'em in the qualifier (O10). One game is all the orbits of one table."""

from evenhand_rules.games.holdem.game import Holdem, new_game
from evenhand_rules.games.holdem.house import house_move
from evenhand_rules.games.holdem.records import write_records

__all__ = ["Holdem", "house_move", "new_game", "write_records"]
