"""Writes PGN, with moves in ICCS."""

import textwrap
from collections.abc import Sequence

from evenhand_rules.games.game import PlayedGame, Result
from evenhand_rules.games.xiangqi.board import BLACK, RED
from evenhand_rules.games.xiangqi.fen import START
from evenhand_rules.games.xiangqi.play import Xiangqi

_DRAWS = ("repetition", "no_capture", "agreed", "decided")


def write_records(games: Sequence[PlayedGame]) -> str:
    return "\n".join(_write(played) for played in games)


def _write(played: PlayedGame) -> str:
    game = played.game
    assert isinstance(game, Xiangqi)
    score = _score(played.result)
    tags = {
        "Game": "Chinese Chess",
        "Event": played.event,
        "Date": played.date.replace("-", "."),
        "Red": played.names[0],
        "Black": played.names[1],
        "Result": score,
        "Termination": played.result.reason,
        "GameId": played.game_id,
        **dict(zip(("RedId", "BlackId"), played.ladder_ids, strict=False)),
        **({} if game.fen == START else {"FEN": game.fen}),
        "Format": "ICCS",
    }
    head = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    moves = textwrap.fill(" ".join([*_numbered(game), score]), width=79, break_on_hyphens=False)
    return f"{head}\n{moves}\n"


def _score(result: Result) -> str:
    if result.winners:
        return "1-0" if result.winners == (RED,) else "0-1"
    return "1/2-1/2" if result.reason in _DRAWS else "*"


def _escaped(text: str) -> str:
    """A tag is one line."""
    return " ".join(text.split()).replace("\\", "\\\\").replace('"', '\\"')


def _numbered(game: Xiangqi) -> list[str]:
    words = ["1..."] if game.first_side == BLACK and game.moves else []
    for turn, move in enumerate(game.moves, start=len(words)):
        if turn % 2 == 0:
            words.append(f"{turn // 2 + 1}.")
        words.append(f"{move[:2]}-{move[2:]}".upper())
    return words
