from random import Random

import pytest

from evenhand_rules.games.go import Go, house_move
from evenhand_rules.games.stones.game import WHITE
from evenhand_rules.refusals import Illegal, Malformed
from tests.games.diagrams import play, refusal, start

KO = ".XO.. XO.O. .XO.. ..... ....."


def go(diagram, **first):
    return Go(len(diagram.split()), start(diagram, **first))


def test_one_stone_takes_two_chains_and_has_no_liberty_until_it_does():
    game = play(go(".OOX. OXX.. X.... ..... ....."), "aa")
    view = game.view(0)
    assert (view.board[:10], view.captures, view.last_move, view.ko) == ("b..b..bb..", (3, 0), "aa", "")


@pytest.mark.parametrize("diagram", [".O. O.. ...", ".XO OO. ..."], ids=["a stone", "a chain"])
def test_suicide_is_refused(diagram):
    assert refusal(go(diagram), "aa") == "suicide"


def test_a_chain_does_not_breathe_round_the_edge():
    assert play(go(".XO ... ..."), "cb").view(0).captures == (1, 0)


def test_a_ko_is_taken_back_only_after_a_threat():
    game = play(go(KO), "cb")
    assert game.view(0).ko == "bb"
    assert refusal(game, "bb") == "ko"
    assert play(game, "ee de bb").view(0).captures == (1, 1)


def test_passes_do_not_free_a_ko():
    assert refusal(play(go(KO), "cb pass pass"), "bb") == "superko"


def test_a_snapback_is_no_ko():
    game = play(go("..OX. OOOX. XXXX. ..... ....."), "ba aa")
    assert game.view(0).ko == ""
    assert play(game, "ba").view(0).captures == (5, 1)


def test_a_triple_ko_does_not_go_round():
    left, right = ".XO...... XO.O..... .XO......", ".XO...... X.XO..... .XO......"
    game = play(go(f"{left} {right} {left}"), "cb be ch bb ce")
    assert refusal(game, "bh") == "superko"


def test_a_position_may_not_return_even_with_the_other_player_to_move():
    """Black sends two stones, White takes them, and Black may not take one back: three moves, not two."""
    game = play(go(".X.X. OOX.. ..... ..... ....."), "aa ca")
    assert game.view(0).captures == (0, 2)
    assert refusal(game, "ba") == "superko"


def test_a_taken_point_is_illegal_and_one_off_the_board_is_malformed():
    game = play(Go(), "dd")
    assert refusal(game, "dd") == "point_taken"
    for move in ("tt", "DD", "", "d", "ddd", "4-4"):
        with pytest.raises(Malformed):
            game.play(move)


def test_play_goes_on_after_two_passes():
    game = play(Go(), "pass pass dd")
    assert (game.result, game.to_move) == (None, WHITE)


def test_dead_stones_count_for_the_side_that_surrounds_them():
    game = go(".XO.. .XO.X OXO.X .XO.. .XO..")
    alive = game.count()
    assert (alive.black, alive.white) == (7, 6)
    assert game.chain_at("ec") == {"eb", "ec"}
    count = game.count(game.chain_at("ec") | game.chain_at("ac"))
    assert (count.black, count.white, count.area) == (10, 15, "bbwww" * 5)
    with pytest.raises(Illegal, match="no stone"):
        game.chain_at("aa")


def test_in_a_seki_the_eyes_count_and_the_shared_liberty_does_not():
    count = go(".X.O.OX XXXOOOX OOOXXXX ..OX... ..OX... ..OX... ..OX...").count()
    assert count.area[:7] == "bb.wwwb"
    assert (count.black, count.white) == (27, 21)


def test_an_empty_board_is_nobodys():
    assert (Go().count().black, Go().count().white, play(Go(), "dd").count().black) == (0, 0, 361)


def test_the_house_captures_runs_from_atari_and_keeps_its_eyes():
    assert house_move(go("..X.. .XO.. ..X.. ..... ....."), Random(1)) == "db"
    assert house_move(go("..... ..O.. .OX.. ..O.. ....."), Random(1)) == "dc"
    assert house_move(go(".XXXX X.XXX XXXXX XXXXX XXXXX"), Random(1)) == "pass"


def test_the_house_plays_on_after_one_early_pass_but_not_after_two():
    game = play(Go(), "pass")
    game.play(house_move(game, Random(1)))
    assert game.last_move != "pass"
    assert house_move(play(game, "pass"), Random(1)) == "pass"


@pytest.mark.parametrize("seed", range(5))
def test_two_house_players_finish_with_the_board_shared_out(seed):
    game, dice = Go(), Random(seed)
    while game.moves[-2:] != ["pass", "pass"]:
        game.play(house_move(game, dice))
        assert len(game.moves) < 600
    assert game.count().area.count(".") < 30
