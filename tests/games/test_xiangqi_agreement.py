"""Fairy-Stockfish, through pyffish, judges the same seeded positions and plays our records."""

import random
import re

import pyffish
import pytest

from evenhand_rules.games.game import PlayedGame
from evenhand_rules.games.xiangqi import Xiangqi, house_move, write_records
from evenhand_rules.games.xiangqi.board import NAMES, RED
from evenhand_rules.refusals import Illegal
from tests.support.xiangqi import for_fairy


def accepted(game, starts):
    for move in (start + end for start in starts for end in NAMES):
        try:
            yield game.check(move)
        except Illegal:
            continue


@pytest.mark.parametrize("seed", range(3))
def test_a_thousand_positions_have_the_same_legal_moves(seed):
    game, dice, checks = Xiangqi(), random.Random(seed), 0
    for position in range(1_000):
        view, moves = game.view(RED), game.legal_moves()
        fen = f"{view.board} {'wb'[game.side - 1]} - - 0 1"
        if not game.result or game.result.reason in ("checkmate", "stalemate"):
            assert sorted(map(for_fairy, moves)) == sorted(pyffish.legal_moves("xiangqi", fen, [])), fen
        if view.in_check or position % 10 == 0:
            assert view.in_check == pyffish.gives_check("xiangqi", fen, []), fen
            assert set(accepted(game, {move[:2] for move in moves})) == set(moves), fen
        checks += view.in_check
        if game.result:
            game = Xiangqi()
        else:
            game.play(dice.choice(moves))
    assert checks > 20


@pytest.mark.parametrize("seed", range(4))
def test_it_plays_our_records_to_the_same_end(seed):
    game, dice = Xiangqi(), random.Random(seed)
    while not game.result:
        game.play(house_move(game, dice))
    text = write_records(
        [PlayedGame(game, "g1", "Meet", "2026-08-20", ("Ann", "李娜"), ("1", "2"), game.result)]
    )
    # pyffish has no reader of PGN. It raises on a move that is not legal.
    moves = [for_fairy((start + end).lower()) for start, end in re.findall(r"([A-I]\d)-([A-I]\d)", text)]
    end = pyffish.get_fen("xiangqi", pyffish.start_fen("xiangqi"), moves)
    board, side, *_ = end.split()
    assert board == game.view(RED).board
    assert pyffish.legal_moves("xiangqi", end, []) == []
    assert text.split()[-1] == {"w": "0-1", "b": "1-0"}[side]
