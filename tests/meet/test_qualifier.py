"""M1."""

from dataclasses import replace
from random import Random

import pytest

from evenhand_rules.meet.contest import Departure, Field
from evenhand_rules.meet.qualifier import QualifierGame, Score
from evenhand_rules.meet.windows import DailyWindow, QualifierSettings
from evenhand_rules.settings import SettingsError
from tests.meet.playing import ZONE, Play, at, preset, refused

# In 2013, 19 September was a Thursday and a holiday, and Sunday 22 September was worked to make up for it.
CALENDAR = {"holidays": ("2013-09-19",), "make_up_days": ("2013-09-22",)}


def settings(**changes):
    standard = preset("go", final=False)
    return replace(standard, qualifier=replace(standard.qualifier, **CALENDAR | changes))


def game(ended="2013-08-20 12:00", started=None, zone=ZONE, **points):
    scores = tuple(Score(player, won) for player, won in (points or {"a": 1}).items())
    return QualifierGame(at(ended, zone), scores, at(started) if started else 0)


def verdict(play, played):
    return "counts" if play.contest.counts(played) else play.contest.windows.why_not(played.ended_at_ms).code


def ladder(play):
    return [(row.player_id, row.points) for row in play.view.ladder]


@pytest.mark.parametrize(
    ("ended", "expected"),
    [
        ("2013-08-20 11:29:59.999", "outside_windows"),
        ("2013-08-20 11:30", "counts"),
        ("2013-08-20 13:00", "counts"),
        ("2013-08-20 13:00:00.001", "outside_windows"),
        ("2013-08-20 17:30", "counts"),
        ("2013-08-20 23:00", "counts"),
        ("2013-08-20 23:00:01", "outside_windows"),
        ("2013-08-19 12:00", "before_first_date"),
        ("2013-10-31 23:00", "counts"),
        ("2013-11-01 12:00", "after_last_date"),
        ("2013-08-24 03:00", "counts"),
        ("2013-08-26 00:00", "counts"),
        ("2013-08-26 00:00:01", "outside_windows"),
        ("2013-09-19 15:00", "counts"),
        ("2013-09-22 15:00", "outside_windows"),
        ("2013-09-22 12:00", "counts"),
    ],
)
def test_a_game_counts_by_its_end_and_a_windows_edge_is_inside(ended, expected):
    assert verdict(Play(settings()), game(ended)) == expected


def test_weekends_can_be_working_days():
    assert verdict(Play(settings(weekends_are_holidays=False)), game("2013-08-24 03:00")) == "outside_windows"


def test_windows_follow_the_wall_clock_of_the_meets_time_zone():
    play = Play(settings(weekends_are_holidays=False), zone="Europe/Berlin")
    # The clocks went back on 27 October.
    ends = ["2013-10-26 09:30", "2013-10-27 09:30", "2013-10-27 10:30"]
    assert [verdict(play, game(end, zone="UTC")) for end in ends] == ["counts", "outside_windows", "counts"]


def test_the_whole_game_can_be_required_inside_one_window():
    play = Play(settings(whole_game_inside=True))
    assert verdict(play, game("2013-08-20 12:00", "2013-08-20 11:30")) == "counts"
    assert verdict(play, game("2013-08-25 00:20", "2013-08-24 23:50")) == "counts"
    assert verdict(play, game("2013-08-20 18:00", "2013-08-20 12:50")) == "started_outside_window"
    assert verdict(play, game("2013-08-20 18:00")) == "started_outside_window"


def test_nine_qualify_in_the_card_games_and_eight_in_the_board_games():
    for discipline, wanted in {"holdem": 9, "dou_dizhu": 9, "go": 8, "xiangqi": 8, "gomoku": 8}.items():
        play = Play(preset(discipline, final=False))
        for number in range(1, 13):
            play.report(game(**{f"p{number}": number}))
        assert list(play.places) == [f"p{12 - behind}" for behind in range(wanted)]


def test_equal_points_go_by_fewer_games_then_the_earlier_finish_in_any_order_of_arrival():
    games = [
        game(a=1, d=5),
        game(a=1),
        game("2013-08-21 12:00", b=2),
        game(c=2),
        game("2013-08-20 15:00", b=9),
    ]
    for seed in range(5):
        play = Play(settings())
        for played in Random(seed).sample(games, len(games)):
            play.report(played)
        assert ladder(play) == [("d", 5), ("c", 2), ("b", 2), ("a", 2)]
        assert (play.view.games_counted, play.view.games_outside) == (4, 1)


def test_a_holiday_added_later_makes_its_games_count():
    play = Play(settings())
    play.report(game("2013-10-01 15:00"))
    assert ladder(play) == []
    play.book.resettle(settings(holidays=("2013-10-01",)), Field((), ZONE))
    assert ladder(play) == [("a", 1)]


def test_a_game_is_corrected_or_struck_out_and_a_player_disqualified():
    play = Play(settings())
    first, second = play.report(game(a=3, b=0)), play.report(game(b=1, c=2))
    assert play.correct(first, game(a=0, b=3)) == []
    assert ladder(play) == [("b", 4), ("c", 2), ("a", 0)]
    play.correct(second, None)
    assert ladder(play) == [("b", 3), ("a", 0)]
    ban = play.report(Departure("b"))
    assert (ladder(play), play.view.players) == ([("a", 0)], 1)
    play.correct(ban, None)
    assert ladder(play) == [("b", 3), ("a", 0)]


@pytest.mark.parametrize(
    ("code", "played"),
    [
        ("game_in_future", game("2014-01-02 12:00")),
        ("bad_game_time", replace(game(), ended_at_ms=1_376_971_200)),
        ("bad_game_start", game("2013-08-20 12:00", "2013-08-20 12:01")),
        ("bad_game_players", replace(game(), scores=())),
        ("player_twice_in_game", replace(game(), scores=(Score("a", 1), Score("a", 2)))),
        ("bad_game_player", replace(game(), scores=(Score(" ", 1),))),
        ("bad_game_player", replace(game(), scores=(Score("a", 1, "two\nlines"),))),
        ("bad_game_points", game(a=2**62)),
    ],
)
def test_an_impossible_game_is_refused(code, played):
    with refused(code):
        Play(settings()).report(played)


@pytest.mark.parametrize(
    "make",
    [
        lambda: QualifierSettings("2013-02-30", "2013-10-31"),
        lambda: QualifierSettings("2013-08-20", "2013-08-19"),
        lambda: settings(make_up_days=CALENDAR["holidays"]),
        lambda: DailyWindow("23:00", "01:00"),
        lambda: DailyWindow("11:30", "24:01"),
    ],
)
def test_senseless_settings_are_refused(make):
    with pytest.raises(SettingsError):
        make()
