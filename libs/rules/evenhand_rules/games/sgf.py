"""Reads Go and Gomoku from SGF, where one file may hold both."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from evenhand_rules.games.go import rules as go
from evenhand_rules.games.gomoku import rules as gomoku
from evenhand_rules.games.gomoku.records import RENJU
from evenhand_rules.games.replaying import Record, Standing
from evenhand_rules.games.stones.game import BLACK, COLOURS, PASS, WHITE, Start
from evenhand_rules.games.stones.grid import MAX_SIZE, Grid, grid_of
from evenhand_rules.games.stones.sgf_syntax import BadSgf, Node, main_lines
from evenhand_rules.games.stones.sgf_writing import GO, GOMOKU, LETTERS
from evenhand_rules.phh.fields import quote
from evenhand_rules.refusals import Malformed

_SEATS = {letter: seat for seat, letter in LETTERS.items()}
_SET_UP = ("AE", "AB", "AW")
_SQUARE = re.compile(r"([0-9]{1,3})(?::\1)?")


def read_records(text: str) -> Iterator[Record]:
    read = 0
    try:
        for nodes in main_lines(text):
            yield _record(nodes)
            read += 1
    except BadSgf as error:
        raise error.placed(text, read + 1) from None
    if not read:
        raise Malformed("bad_record", "there is no game in it; an SGF game starts with '(;'")


def _record(nodes: Sequence[Node]) -> Record:
    root = nodes[0]
    kind = _text(root, "GM") or GO
    if kind not in (GO, GOMOKU):
        raise BadSgf(root.at, f"GM is {quote(kind)}, and only Go (1) and Gomoku (4) can be read")
    size = _size(root, go.SIZE if kind == GO else gomoku.SIZE)
    turns = [turn for node in nodes if (turn := _turn(node, size))]
    movers, moves = [seat for seat, _ in turns], [move for _, move in turns]
    start = _start(nodes, grid_of(size), movers[0] if movers else BLACK)
    tags = {name: values[0] if len(values) == 1 else values for name, values in root.properties.items()}
    if kind == GO:
        board = go.Go(size, start)
        return Record(board, moves, partial(_black_lead, board), movers, tags)
    game = gomoku.Gomoku(size, start, forbidden_moves=_text(root, "RU").lower() == RENJU.lower())
    return Record(game, moves, partial(_winner, game), movers, tags)


def _text(node: Node, name: str) -> str:
    values = {value.strip() for value in node.properties.get(name, [""])}
    if len(values) > 1:
        raise BadSgf(node.at, f"{name} has more than one value")
    return values.pop()


def _size(root: Node, usual: int) -> int:
    written = _text(root, "SZ") or str(usual)
    square = _SQUARE.fullmatch(written)
    if not square or not 2 <= int(square[1]) <= MAX_SIZE:
        raise BadSgf(root.at, f"SZ is {quote(written)}; the board must be square, of 2 to {MAX_SIZE} lines")
    return int(square[1])


def _turn(node: Node, size: int) -> tuple[int, str] | None:
    turns = [
        (seat, value.strip()) for letter, seat in _SEATS.items() for value in node.properties.get(letter, ())
    ]
    if not turns:
        return None
    if len(turns) > 1:
        raise BadSgf(node.at, "two moves share a node; put a ';' before each")
    seat, point = turns[0]
    return seat, PASS if not point or (point == "tt" and size <= 19) else point


def _start(nodes: Sequence[Node], grid: Grid, first_mover: int) -> Start:
    """Black begins on an empty board unless PL says otherwise. After a handicap or a set-up, either may."""
    black = white = first = 0
    has_begun = False
    for node in nodes:
        if not node.properties.keys().isdisjoint(_SET_UP):
            if has_begun:
                raise BadSgf(
                    node.at, "stones are set up after the first move, so this is not a game's record"
                )
            cleared, blacks, whites = (_points(node, name, grid) for name in _SET_UP)
            if blacks & whites:
                raise BadSgf(node.at, f"AB and AW both set a stone on {grid.names(blacks & whites)[0]}")
            black, white = black & ~(cleared | whites) | blacks, white & ~(cleared | blacks) | whites
        if not has_begun:
            first = _SEATS.get(_text(node, "PL").upper(), first)
            has_begun = not node.properties.keys().isdisjoint(_SEATS)
    first = first or (first_mover if black | white else BLACK)
    return Start(frozenset(grid.names(black)), frozenset(grid.names(white)), first)


def _points(node: Node, name: str, grid: Grid) -> int:
    points = 0
    for value in filter(None, map(str.strip, node.properties.get(name, ()))):
        corner, _, opposite = value.partition(":")
        try:
            points |= grid.rectangle(corner, opposite or corner)
        except Malformed as error:
            raise BadSgf(node.at, f"in {name}, {error.message}") from None
    return points


def _black_lead(game: go.Go) -> Standing:
    count = game.count()
    lead = count.black - count.white
    leader = f"{COLOURS[BLACK if lead > 0 else WHITE].title()} leads by {abs(lead)}" if lead else "level"
    words = f"{leader} (Black {count.black}, White {count.white}; all stones alive, no komi)"
    return Standing({"black_lead": lead}, words)


def _winner(game: gomoku.Gomoku) -> Standing:
    if not game.result:
        return Standing({"winner": None}, f"unfinished, with {COLOURS[game.to_move].title()} to move")
    if not game.result.winners:
        return Standing({"winner": "draw"}, "drawn, as the board is full")
    winner = COLOURS[game.result.winners[0]]
    return Standing({"winner": winner}, f"{winner.title()} wins with five in a row")
