from collections.abc import Sequence

from evenhand_rules.games.game import PlayedGame
from evenhand_rules.games.go.rules import Go
from evenhand_rules.games.stones.sgf_writing import GO, Properties, points_text, write_game


def write_records(games: Sequence[PlayedGame]) -> str:
    return "".join(
        write_game(
            played, {"GM": GO, "RU": "Chinese", "KM": points_text(played.komi_halves)}, _territory(played)
        )
        for played in games
    )


def _territory(played: PlayedGame) -> Properties:
    """SGF has no property for a dead stone: it is one that stands in the opponent's territory.

    One that was marked dead on nobody's point is not shown by that, so each also gets a cross.
    """
    if played.result.reason != "count":
        return {}
    game = played.game
    assert isinstance(game, Go)
    points = list(zip(game.grid.bits, game.board, game.count(played.dead).area, strict=True))
    black, white = ([point for point, stone, owner in points if stone != owner == side] for side in "bw")
    return {"TB": black, "TW": white, "MA": sorted(played.dead)}
