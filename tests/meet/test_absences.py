"""M6, in each format of final."""

from contextlib import suppress
from itertools import permutations
from random import Random

import pytest

from evenhand_rules.meet.contest import Departure
from evenhand_rules.refusals import Illegal
from tests.meet.tables import Table
from tests.meet.test_dou_dizhu import Final
from tests.meet.test_knockout import Bracket


def depart(play, players):
    return [play.report(Departure(player)) for player in players]


def play_out(bracket):
    """The lower number wins every game."""
    while due := [match for match in bracket.view.matches if match.games and not match.decided]:
        bracket.result(due[0].match, min(due[0].player_ids))


def test_half_a_bracket_that_never_came_wins_nothing_in_any_order():
    for order in permutations("1526"):
        play = Bracket("go")
        depart(play, order)
        play_out(play)
        assert play.places == {"3": 1, "4": 3} | dict.fromkeys("125678", 5)
        assert play.contest.is_decided


@pytest.mark.parametrize("order", ["15", "51"])
def test_two_absent_players_both_lose_and_the_next_round_has_a_walkover(order):
    play = Bracket("go")
    *_, second = depart(play, order)
    play.result("B", "2")
    assert (play["A"].decided, play["A"].winner_id) == (True, "")
    assert (play["AB"].walkover, play["AB"].winner_id) == (True, "2")
    assert play.correct(second, None) == []
    assert (play["AB"].player_ids, play["AB"].decided) == ((order[1], "2"), False)


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("semi_finals", "absent", "expected"),
    [
        ({}, "16", {"3": 1, "8": 3, "1": 4, "6": 4}),
        ({"AB": "1", "CD": "3"}, "13", {"1": 2, "3": 2, "6": 3, "8": 4}),
        ({"AB": "1", "CD": "3"}, "68", {"1": 1, "3": 2, "6": 4, "8": 4}),
    ],
    ids=["semi-final", "final", "third"],
)
def test_a_medal_that_nobody_came_to_play_for_is_not_awarded(semi_finals, absent, expected, step):
    play = Bracket("go")
    play.first_round()
    for match, winner in semi_finals.items():
        play.result(match, winner)
    depart(play, absent[::step])
    play_out(play)
    assert play.places == expected | dict.fromkeys("2457", 5)


def test_a_walkover_stands_for_one_who_has_played_since():
    play = Bracket("go")
    depart(play, "5")
    play.result("B", "2")
    play.result("AB", "1")
    depart(play, "1")
    play_out(play)
    assert (play["A"].winner_id, play.places["1"]) == ("1", 2)


def test_a_win_by_forfeit_is_no_game_played():
    play = Bracket("go")
    play.result("A", "1", "won_by_forfeit")
    depart(play, "1")
    play_out(play)
    assert play.places["1"] == 5


def test_any_knockout_ends_with_those_who_played_above_those_who_did_not():
    for seed in range(300):
        rng = Random(seed)
        play, played = Bracket("xiangqi", players=rng.randint(4, 8)), set()
        while not play.contest.is_decided:
            match = rng.choice([one for one in play.view.matches if one.games and not one.decided])
            if rng.random() < 0.6:
                played.update(match.player_ids)
                play.result(match.match, rng.choice(match.player_ids))
            else:
                with suppress(Illegal):
                    depart(play, rng.choice("12345678"))
        worst = max([4, *(play.places[player] for player in played)])
        assert all(place >= worst for player, place in play.places.items() if player not in played), seed
        medals = [place for place in play.places.values() if place in (1, 3)]
        assert len(medals) == len(set(medals)), seed


@pytest.mark.parametrize("order", ["34", "43"])
def test_no_shows_share_last_place_in_the_freeze_out_and_no_medal(order):
    table = Table(*[10_000] * 4)
    depart(table, order)
    table.knock_out(2, 1)
    assert table.places == {"1": 1, "2": 2, "3": 4, "4": 4}


def test_a_stack_that_was_only_blinded_off_is_below_those_who_played():
    table = Table(*[10_000] * 4)
    table.enter("open", absent_seats=(4,))
    table.enter("bare_result", chips=(20_000, -10_000, -10_000, 0))
    table.enter("confirm")
    depart(table, "4")
    assert table.places == {"1": 1, "2": 2, "3": 2, "4": 4}


def test_a_freeze_out_with_no_hand_has_no_winner():
    table = Table(10_000, 10_000)
    depart(table, "2")
    assert (table.places, table.contest.is_decided) == ({"1": 4, "2": 4}, True)


def test_in_dou_dizhu_a_no_show_is_below_one_who_lost_and_left_whatever_a_stand_in_scores():
    play = Final(heats=1, heat_games=1)
    depart(play, "1")
    play.games("+1 -4")
    depart(play, "4")
    play.games("07")
    assert [row.player_id for row in play.view.standings] == list("562347891")


def test_in_dou_dizhu_a_stand_in_wins_no_medal():
    play = Final(3, heats=1, heat_games=1, medal_games=1)
    depart(play, "3")
    play.games("+3")
    play.draw()
    play.games("+1")
    assert play.places == {"1": 1, "2": 2, "3": 4}
