from collections.abc import Sequence

from evenhand_rules.games.game import PlayedGame
from evenhand_rules.games.gomoku.rules import Gomoku
from evenhand_rules.games.stones.sgf_writing import GOMOKU, write_game

RENJU = "Renju"


def write_records(games: Sequence[PlayedGame]) -> str:
    return "".join(write_game(played, {"GM": GOMOKU, "RU": _rules(played)}, {}) for played in games)


def _rules(played: PlayedGame) -> str:
    assert isinstance(played.game, Gomoku)
    return RENJU if played.game.forbidden_moves else "Freestyle"
