"""A game of Xiangqi, move by move."""

import re
from dataclasses import dataclass

from evenhand_rules.games.game import NOBODY, Game, Result
from evenhand_rules.games.xiangqi import repetition
from evenhand_rules.games.xiangqi.board import EMPTY, NAMES, PIECES, Move, after, name_of, other
from evenhand_rules.games.xiangqi.fen import START, read_fen, write_board
from evenhand_rules.games.xiangqi.moves import checkers, ends, general_of, has_move, legal
from evenhand_rules.online.settings import OnlineSettings
from evenhand_rules.refusals import Illegal, Malformed

# Sixty each.
QUIET_MOVES_TO_DRAW = 120

_ICCS = re.compile(r"([a-iA-I][0-9])-?([a-iA-I][0-9])")
_POINT = {name: point for point, name in enumerate(NAMES)}


@dataclass(frozen=True, slots=True)
class XiangqiView:
    board: str
    last_move: str
    in_check: bool
    legal: str
    occurrences: int
    quiet_moves: int


class Xiangqi(Game):
    def __init__(self, fen: str = START) -> None:
        super().__init__()
        setup = read_fen(fen)
        self.fen = " ".join(fen.split())
        self.first_side = self.side = setup.side
        self.board = setup.board
        self._quiet_moves = setup.quiet_moves
        # When each position since the last capture occurred, in moves from the start.
        self._occurrences = {(self.board, self.side): [0]}
        self.result = self._ending([0])

    @property
    def to_move(self) -> int:
        return NOBODY if self.result else self.side

    def legal_moves(self) -> list[str]:
        return [] if self.result else [name_of(move) for move in legal(self.board, self.side)]

    def check(self, move: str) -> str:
        written = _ICCS.fullmatch(move)
        if not written:
            raise Malformed("not_iccs", f"{move[:20]!r} is not a move in ICCS, such as h2e2", move=move[:20])
        if self.result:
            raise Illegal("game_over", "the game is over")
        move = (written[1] + written[2]).lower()
        start, end = _points_of(move)
        if self.board[start] not in PIECES[self.side]:
            raise Illegal("no_piece_there", f"the side to move has no piece on {move[:2]}", point=move[:2])
        if end not in ends(self.board, start, self.side):
            raise Illegal(
                "piece_cannot_go_there", f"the piece on {move[:2]} cannot go to {move[2:]}", move=move
            )
        board = after(self.board, (start, end))
        attackers = checkers(board, self.side)
        if general_of(board, other(self.side)) in attackers:
            raise Illegal("generals_facing", f"{move} would leave the generals facing each other", move=move)
        if attackers:
            raise Illegal("general_in_check", f"{move} would leave the general in check", move=move)
        return move

    def view(self, seat: int) -> XiangqiView:
        return XiangqiView(
            board=write_board(self.board),
            last_move=self.moves[-1] if self.moves else "",
            in_check=bool(checkers(self.board, self.side)),
            legal=" ".join(self.legal_moves()),
            occurrences=len(self._occurrences[self.board, self.side]),
            quiet_moves=self._quiet_moves,
        )

    def has_occurred(self, board: str, side: int) -> bool:
        return (board, side) in self._occurrences

    def _apply(self, move: str) -> None:
        start, end = _points_of(move)
        self._quiet_moves += 1
        if self.board[end] != EMPTY:
            self._quiet_moves = 0
            self._occurrences.clear()
        self.board, self.side = after(self.board, (start, end)), other(self.side)
        occurrences = self._occurrences.setdefault((self.board, self.side), [])
        occurrences.append(len(self.moves) + 1)
        self.result = self._ending(occurrences, move)

    def _ending(self, occurrences: list[int], last_move: str = "") -> Result | None:
        if not has_move(self.board, self.side):
            reason = "checkmate" if checkers(self.board, self.side) else "stalemate"
            return Result(reason, winners=(other(self.side),))
        if len(occurrences) == 3:
            moves = [_points_of(move) for move in (*self.moves[occurrences[0] :], last_move)]
            return repetition.judge(self.board, self.side, moves)
        return Result("no_capture") if self._quiet_moves >= QUIET_MOVES_TO_DRAW else None


def _points_of(move: str) -> Move:
    return _POINT[move[:2]], _POINT[move[2:]]


def new_game(players: int, settings: OnlineSettings, secret: str) -> Xiangqi:
    return Xiangqi()
