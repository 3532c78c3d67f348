"""Games as SGF (FF[4]), which is to be saved as UTF-8."""

import re
from collections.abc import Mapping, Sequence

from evenhand_rules.games.game import PlayedGame
from evenhand_rules.games.stones.game import BLACK, PASS, WHITE, StoneGame

GO, GOMOKU = "1", "4"
LETTERS = {BLACK: "B", WHITE: "W"}
MOVES_A_LINE = 16
_UNPLAYED = {"void", "called_off", "no_terms", "no_first_move", "server_down", "both_silent"}
_WON_BY = {"resigned": "R", "time": "T", "silent": "F", "decided": "F"}

Properties = Mapping[str, str | Sequence[str]]


def write_game(played: PlayedGame, root: Properties, last: Properties) -> str:
    """`root` has what is particular to the game, and `last` goes on its last node."""
    game = played.game
    assert isinstance(game, StoneGame)
    about = {
        "FF": "4",
        "CA": "UTF-8",
        **root,
        "SZ": str(game.grid.size),
        "GN": played.game_id,
        "EV": played.event,
        "DT": played.date,
        "PB": played.names[0],
        "PW": played.names[1],
        "RE": _result(played),
        "GC": f"Ended by: {played.result.reason}",
        "AB": sorted(game.start.black),
        "AW": sorted(game.start.white),
        "PL": "W" if game.start.first == WHITE else "",
    }
    nodes = [
        f";{LETTERS[game.seat_of_move(index)]}[{'' if move == PASS else move}]"
        for index, move in enumerate(game.moves)
    ]
    lines = ["".join(nodes[at : at + MOVES_A_LINE]) for at in range(0, len(nodes), MOVES_A_LINE)]
    return "\n".join(filter(None, [f"(;{_properties(about)}", *lines, _properties(last)])) + ")\n"


def points_text(halves: int) -> str:
    return f"{halves / 2:g}"


def _result(played: PlayedGame) -> str:
    result = played.result
    if not result.winners:
        return "Void" if result.reason in _UNPLAYED else "0"
    how = (
        points_text(abs(played.black_lead_halves)) if result.reason == "count" else _WON_BY.get(result.reason)
    )
    return f"{LETTERS[result.winners[0]]}+{how or ''}"


def _properties(properties: Properties) -> str:
    return "".join(
        name + "".join(f"[{_escape(value)}]" for value in ([values] if isinstance(values, str) else values))
        for name, values in properties.items()
        if values
    )


def _escape(text: str) -> str:
    return re.sub(r"[\\\]]", r"\\\g<0>", text)
