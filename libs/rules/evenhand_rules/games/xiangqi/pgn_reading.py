"""Reads PGN with moves in ICCS. Comments, variations and the stated result are passed over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from evenhand_rules.games.replaying import Record, Standing
from evenhand_rules.games.xiangqi.board import COLOURS
from evenhand_rules.games.xiangqi.fen import START, write_board
from evenhand_rules.games.xiangqi.play import Xiangqi
from evenhand_rules.refusals import Malformed

_TOKEN = re.compile(
    r"""
      (?P<remark> \{[^}]*\} | ;.* | ^%.* | \$[0-9]+ | [!?+\#]+ )
    | (?P<tag> \[ \s* (?P<name>\w+) \s* "(?P<value>(?:[^\\\n]|\\.){0,2000}?)" \s* \] )
    | (?P<result> (?:1-0|0-1|1/2-1/2|½-½)(?!\S) | \* )
    | (?P<number> [0-9]+(?![^\s.…]) | [.…]+ )
    | (?P<move> [^\s{}()\[\];$!?+\#*.]+ )
    | (?P<mark> \S )
    """,
    re.VERBOSE | re.MULTILINE,
)
_STRAY = {
    "{": "a comment has no closing '}'",
    "[": 'a tag must read [Name "value"], on one line and in 2,000 characters',
}
_ENDINGS = {
    "checkmate": "by checkmate",
    "stalemate": "as the opponent has no legal move",
    "perpetual_check": "as the opponent gave perpetual check",
    "perpetual_chase": "as the opponent gave perpetual chase",
    "repetition": "by repetition",
    "no_capture": "after sixty moves each with no capture",
}


@dataclass(slots=True)
class _Draft:
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    game: Xiangqi | None = None
    # How many variations are open.
    depth: int = 0

    def is_ended_by(self, tag: str) -> bool:
        """Some programs write no result after the moves."""
        return bool(self.moves) or tag in self.tags

    def take(self, token: re.Match[str]) -> None:
        if token["tag"]:
            name, value = token["name"], re.sub(r"\\(.)", r"\1", token["value"])
            self.tags[name] = value
            if name.upper() == "FEN" and value.strip():
                self.game = Xiangqi(value)
        elif token["move"] and not self.depth:
            self.moves.append(token["move"])
        elif mark := token["mark"]:
            if mark != "(" and not (mark == ")" and self.depth):
                raise Malformed("bad_record", _STRAY.get(mark, f"{mark!r} is out of place"))
            self.depth += 1 if mark == "(" else -1

    def record(self) -> Record:
        if self.depth:
            raise Malformed("bad_record", "a variation has no closing ')'")
        game = self.game or Xiangqi(START)
        return Record(game, self.moves, partial(_standing, game), tags=self.tags)


def read_records(text: str) -> Iterator[Record]:
    text = re.sub(r"\r\n?", "\n", text)
    draft, read, at = _Draft(), 0, 0
    try:
        for token in _TOKEN.finditer(text):
            at = token.start()
            if (token["result"] and not draft.depth) or (token["tag"] and draft.is_ended_by(token["name"])):
                yield draft.record()
                draft, read = _Draft(), read + 1
            draft.take(token)
        if draft.tags or draft.moves or draft.depth:
            yield draft.record()
            read += 1
    except Malformed as error:
        line = text.count("\n", 0, at) + 1
        raise Malformed(error.code, f"game {read + 1}, line {line}: {error.message}") from None
    if not read:
        raise Malformed("bad_record", "there is no game in it")


def _standing(game: Xiangqi) -> Standing:
    board = write_board(game.board)
    winner: str | None
    if not game.result:
        winner, words = None, f"unfinished, with {COLOURS[game.side].title()} to move"
    elif game.result.winners:
        winner = COLOURS[game.result.winners[0]]
        words = f"{winner.title()} wins {_ENDINGS[game.result.reason]}"
    else:
        winner, words = "draw", f"drawn {_ENDINGS[game.result.reason]}"
    return Standing({"board": board, "winner": winner}, f"{words} ({board})")
