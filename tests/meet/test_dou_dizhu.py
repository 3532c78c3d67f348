"""M3."""

from dataclasses import replace
from random import Random

import pytest

from evenhand_rules.meet.contest import Departure
from evenhand_rules.meet.dou_dizhu import DouDizhuDraw, DouDizhuGame, DouDizhuSettings
from tests.meet.playing import Play, preset, refused


class Final(Play):
    def __init__(self, players=9, **settings):
        super().__init__(replace(preset("dou_dizhu"), dou_dizhu=DouDizhuSettings(**settings)), players)

    @property
    def round(self):
        return self.view.rounds[-1]

    def games(self, script):
        """ "+1" is a win for player 1 as landlord, "-1" a loss, and "01" a game for 0 at player 1's table."""
        made = []
        for sign, player in script.split():
            table = next(table for table in self.round.tables if player in table.player_ids)
            outcome = {"+": "landlord_won", "-": "farmers_won", "0": "unplayed", "?": "no_bid"}[sign]
            game = DouDizhuGame(self.round.round, table.table, table.game, outcome, player * (sign in "+-"))
            made.append(self.report(game))
        return made

    def draw(self, *numbers):
        return self.report(DouDizhuDraw(self.view.draw_due, numbers))

    def points(self):
        return {row.player_id: row.points for row in self.view.standings if row.points}

    def best(self, count):
        return [(row.player_id, row.rank, row.tie_break) for row in self.view.standings[:count]]


def three_tied_for_third():
    """Players 1 and 2 have 4 points; 3, 4 and 7 have 2, each from one win as landlord."""
    play = Final(heats=3, heat_games=2, medal_games=1)
    play.games("01 01 +4 04 +7 07")
    play.draw(*"156289347")
    play.games("+1 +1 +2 +2 03 03")
    play.draw(*"356124789")
    play.games("+3 03 01 01 07 07")
    return play


def test_nine_play_two_heats_of_six_games_with_a_new_draw_between():
    play = Final()
    assert [table.player_ids for table in play.round.tables] == [tuple("123"), tuple("456"), tuple("789")]
    play.games("+1 +4 +7 " * 5 + "+1 +4")
    with refused("no_draw_due"):
        play.report(DouDizhuDraw(2))
    play.games("+7")
    with refused("table_finished"):
        play.report(DouDizhuGame(1, 1, 7, "no_bid"))
    play.draw()
    assert (play.round.stage, play.round.games, play.round.seed) == ("heat", 6, "seed")
    assert sorted(play.round.player_ids) == list("123456789") != play.round.player_ids


def test_the_landlord_wins_or_loses_two_and_each_farmer_one():
    play = Final()
    play.games("+2 -4")
    assert play.points() == {"2": 2, "1": -1, "3": -1, "4": -2, "5": 1, "6": 1}


def test_a_game_still_unbid_after_two_redeals_counts_for_nothing():
    play = Final()
    play.games("?1 ?1 ?4 ?4")
    assert (play.round.tables[0].game, play.round.tables[0].redeals) == (1, 2)
    play.games("?1 +4")
    assert [(table.game, table.redeals) for table in play.round.tables[:2]] == [(2, 0), (2, 0)]
    assert play.points() == {"4": 2, "5": -1, "6": -1}
    assert next(row.games for row in play.view.standings if row.player_id == "1") == 1


@pytest.mark.parametrize(("rotates", "bidder"), [(False, "4"), (True, "5")])
def test_bidding_goes_by_drawn_number(rotates, bidder):
    play = Final(first_bid_rotates=rotates)
    assert play.round.tables[1].first_bidder_id == "4"
    play.games("+6")
    assert play.round.tables[1].first_bidder_id == bidder


def test_a_tie_for_third_goes_first_by_win_rate():
    play = Final(heats=2, heat_games=2)
    # Players 4 and 7 both have 2 points: one from a win as landlord, the other from two as a farmer.
    play.games("01 01 +4 04 -8 -9")
    play.draw(*"156289347")
    play.games("+1 +1 +2 +2 03 03")
    assert play.best(4)[2:] == [("7", 3, "win_rate"), ("4", 4, "win_rate")]
    assert play.view.draw_due == 3


def test_then_by_the_number_of_plus_two_scores():
    play = Final(heats=2, heat_games=3)
    # Both have 2 points from two wins: +2 +2 -2, and +1 +1.
    play.games("01 01 01 +4 +4 -4 -8 -9 07")
    play.draw(*"156289347")
    play.games("+1 +1 +1 +2 +2 +2 03 03 03")
    assert play.best(4)[2:] == [("4", 3, "landlord_wins"), ("7", 4, "landlord_wins")]


def test_a_three_way_tie_for_third_is_played_off_game_by_game():
    play = three_tied_for_third()
    assert (play.round.stage, play.round.player_ids, play.view.draw_due) == ("play_off", list("347"), 0)
    before = play.points()
    play.games("-4")
    assert (play.round.tied_ids, play.round.player_ids) == (("3", "7"), list("347"))
    # Player 4 only makes up the table now, so winning brings nothing, and leaves the other two level.
    play.games("+4")
    assert play.round.tied_ids == ("3", "7")
    play.games("-3")
    assert play.best(5)[2:] == [("7", 3, "play_off"), ("3", 4, "play_off"), ("4", 5, "play_off")]
    assert play.points() == before
    play.draw()
    assert (play.round.stage, sorted(play.round.player_ids)) == ("medals", list("127"))


def test_the_medal_round_starts_from_zero_and_its_ties_are_played_off():
    play = three_tied_for_third()
    play.games("+7")
    play.draw()
    play.games("+7")
    assert [row.points for row in play.view.medal_standings] == [2, -1, -1]
    assert (play.round.stage, play.contest.is_decided) == ("medal_play_off", False)
    play.games("-1")
    assert list(play.places.items())[:5] == [("7", 1), ("2", 2), ("1", 3), ("3", 4), ("4", 4)]
    assert play.contest.is_decided


def test_a_departure_ends_a_play_off_for_that_player():
    play = three_tied_for_third()
    play.report(Departure("3"))
    assert play.round.tied_ids == ("4", "7")
    assert "3" not in play.round.player_ids
    assert play.view.standings[-1].player_id == "3"


def test_impossible_results_are_refused():
    play = Final()
    for code, report in {
        "landlord_not_at_table": DouDizhuGame(1, 1, 1, "landlord_won", "4"),
        "landlord_without_game": DouDizhuGame(1, 1, 1, "no_bid", "1"),
        "wrong_game": DouDizhuGame(1, 1, 2, "landlord_won", "1"),
        "wrong_round": DouDizhuGame(2, 1, 1, "landlord_won", "1"),
        "no_such_table": DouDizhuGame(1, 4, 1, "landlord_won", "1"),
    }.items():
        with refused(code):
            play.report(report)


def test_a_correction_that_changes_the_top_three_voids_the_medal_round():
    play = three_tied_for_third()
    (decider,) = play.games("+7")
    followed = [play.draw(), *play.games("+1")]
    assert play.correct(decider, DouDizhuGame(4, 1, 1, "landlord_won", "4")) == followed
    assert (play.best(3)[2][0], play.view.draw_due) == ("4", 5)


@pytest.mark.parametrize("seed", range(40))
def test_any_run_of_short_games_ends_with_one_medal_of_each_kind(seed):
    rng, play = Random(seed), Final(heats=1, heat_games=1, medal_games=1)
    while not play.contest.is_decided:
        if play.view.draw_due:
            play.draw()
        table = next(table for table in play.round.tables if table.game)
        play.games(rng.choice("+-0?") + rng.choice(table.player_ids))
    assert sorted(play.places.values())[:4] == [1, 2, 3, 4]
    assert sum(play.points().values()) == 0
