"""M4."""

from evenhand_rules.meet.contest import Departure
from evenhand_rules.meet.knockout import KnockoutGame, TimeControl
from tests.meet.playing import Play, preset, refused


class Bracket(Play):
    def __init__(self, discipline, players=8):
        super().__init__(preset(discipline), players)

    def __getitem__(self, name):
        return next(match for match in self.view.matches if match.match == name)

    def result(self, name, winner, outcome="won"):
        return self.report(KnockoutGame(name, len(self[name].games), outcome if winner else "drawn", winner))

    def slips(self, name):
        return [(game.first_id, game.time) for game in self[name].games]

    def first_round(self):
        return [self.result(name, winner) for name, winner in zip("ABCD", "1638", strict=True)]


def test_the_bracket_runs_from_the_drawn_numbers_to_a_final_and_a_match_for_third():
    play = Bracket("go")
    assert [play[name].player_ids for name in "ABCD"] == [("1", "5"), ("2", "6"), ("3", "7"), ("4", "8")]
    play.first_round()
    assert (play["AB"].player_ids, play["CD"].player_ids) == (("1", "6"), ("3", "8"))
    play.result("AB", "6")
    play.result("CD", "3", "won_on_time")
    assert (play["final"].player_ids, play["third"].player_ids) == (("6", "3"), ("1", "8"))
    play.result("final", "6")
    assert not play.contest.is_decided
    play.result("third", "8")
    assert play.places == {"6": 1, "3": 2, "8": 3, "1": 4, "5": 5, "2": 5, "7": 5, "4": 5}
    assert play.contest.is_decided


def test_go_is_one_game_of_an_hour_each_and_cannot_be_drawn():
    play = Bracket("go")
    assert play.slips("A") == [("1", TimeControl(60))]
    with refused("no_draws"):
        play.result("A", "")


def test_xiangqi_swaps_colours_and_plays_off_until_decided():
    play = Bracket("xiangqi")
    for winner in ("1", "5", "", ""):
        play.result("A", winner)
        assert not play["A"].decided
    play.result("A", "5")
    slow, fast = TimeControl(30, 10), TimeControl(5, 5)
    assert play.slips("A") == [("1", slow), ("5", slow), ("1", fast), ("5", fast), ("1", fast)]
    assert play["A"].winner_id == "5"


def test_a_win_and_a_draw_take_a_xiangqi_match():
    play = Bracket("xiangqi")
    play.result("B", "6")
    play.result("B", "")
    assert (play["B"].winner_id, len(play["B"].games)) == ("6", 2)


def test_a_drawn_gomoku_game_is_played_off_in_five_minutes_with_colours_swapped():
    play = Bracket("gomoku")
    play.result("C", "")
    assert play.slips("C")[1] == ("7", TimeControl(5))
    play.result("C", "3")
    assert play["C"].winner_id == "3"


def test_impossible_results_are_refused():
    play = Bracket("gomoku")
    play.result("A", "1")
    for code, report in {
        "winner_not_at_table": KnockoutGame("B", 1, "won", "1"),
        "match_decided": KnockoutGame("A", 2, "won", "1"),
        "match_not_ready": KnockoutGame("AB", 1, "won", "1"),
        "wrong_game": KnockoutGame("B", 2, "won", "2"),
        "draw_has_winner": KnockoutGame("B", 1, "drawn", "2"),
        "field_unknown_choice": KnockoutGame("E", 1, "won", "2"),
        "not_still_in": Departure("5"),
    }.items():
        with refused(code):
            play.report(report)


def test_a_correction_voids_just_the_games_that_other_players_should_have_played():
    play = Bracket("go")
    match_a, *_ = play.first_round()
    followed = [play.result("AB", "6")]
    play.result("CD", "3")
    followed.append(play.result("final", "3"))
    assert play.correct(match_a, KnockoutGame("A", 1, "won_on_time", "1")) == []
    assert play.correct(match_a, KnockoutGame("A", 1, "won", "5")) == followed
    assert (play["AB"].player_ids, play["AB"].decided, play["CD"].winner_id) == (("5", "6"), False, "3")


def test_byes_and_departures_are_walkovers():
    play = Bracket("go", players=6)
    assert (play["C"].walkover, play["CD"].player_ids) == (True, ("3", "4"))
    play.result("A", "1")
    play.report(Departure("1"))
    play.result("B", "2")
    play.result("CD", "4")
    play.result("final", "4")
    assert play.places == {"4": 1, "2": 2, "3": 3, "1": 4, "5": 5, "6": 5}
