"""O1: whose a result from outside is, and a ladder that is held to the entry list."""

from dataclasses import replace
from random import Random

import pytest

from evenhand_rules.meet.contest import Departure
from evenhand_rules.meet.entrants import Entrant, entry_of, ladder_id
from evenhand_rules.meet.qualifier import QualifierGame, Score
from evenhand_rules.online.settings import Terms
from evenhand_rules.settings import SettingsError
from tests.meet.playing import Play, at, preset

NOON = at("2013-08-20 12:00")


def qualifier(*entrants, discipline="go", **changes):
    standard = preset(discipline, final=False)
    play = Play(replace(standard, qualifier=replace(standard.qualifier, **changes)))
    for one in entrants:
        enter(play, *one)
    return play


def enter(play, number, name, own_id="", may_play=True, **more):
    play.contest.field.entrants.put(Entrant(f"entry-{number}", name, id=own_id, may_play=may_play, **more))


def game(*scores, at_ms=NOON):
    return QualifierGame(at_ms, tuple(Score(*one) for one in scores))


def ladder(play):
    return [(row.player_id, row.name, row.points) for row in play.view.ladder]


def fault(play, played):
    (found,) = play.contest.faults([played])
    return found and found.code


def test_a_ladder_id_leads_back_to_its_entry():
    assert [entry_of(ladder_id(one)) for one in ("p7", "s0a1b")] == ["p7", "s0a1b"]
    assert entry_of("007") == entry_of("p7") == ""


@pytest.mark.parametrize(
    "score",
    [
        ("E1", 1),
        ("E1", 1, "annie88"),
        ("M9", 1),
        ("x", 1, "ＡＮＮ  lee"),
        ("Ann Lee", 1, "Ann Lee"),
        ("ann lee", 1),
    ],
)
def test_a_result_from_outside_joins_the_entrants_line(score):
    play = qualifier()
    enter(play, 1, "Ann Lee", "E1", member_number="M9")
    play.report(game(("entry-1", 2, "Ann Lee")))
    play.report(game(score))
    assert ladder(play) == [("entry-1", "Ann Lee", 3)]


def test_a_name_that_one_game_gives_holds_for_the_ids_other_games():
    play = qualifier((1, "Ann"), entered_only=True)
    play.report(game(("007", 2)))
    assert ladder(play) == []
    play.report(game(("007", 1, "Ann")))
    assert ladder(play) == [("entry-1", "Ann", 3)]


def test_a_game_with_a_stranger_counts_once_they_are_entered():
    play, played = qualifier((1, "Ann"), entered_only=True), game(("a", 0, "Ann"), ("z", 2, "Zed"))
    play.report(played)
    assert (ladder(play), play.view.games_outside, fault(play, played)) == ([], 1, "player_not_entered")
    enter(play, 2, "Zed")
    assert (ladder(play), play.view.games_outside) == ([("entry-2", "Zed", 2), ("entry-1", "Ann", 0)], 0)


def test_without_the_setting_a_stranger_is_ranked():
    play = qualifier((1, "Ann"))
    play.report(game(("a", 0, "Ann"), ("z", 2, "Zed")))
    assert ladder(play) == [("z", "Zed", 2), ("entry-1", "Ann", 0)]


def test_a_shared_name_decides_nothing():
    play, played = qualifier((1, "Li Na"), (2, "Li Na"), entered_only=True), game(("007", 2, "Li Na"))
    play.report(played)
    assert (ladder(play), fault(play, played)) == ([], "player_has_namesake")
    enter(play, 2, "Li Na", "007")
    assert ladder(play) == [("entry-2", "Li Na", 2)]


@pytest.mark.parametrize(("own_id", "points"), [("", []), ("007", [2])])
def test_an_entrant_gets_no_points_from_a_stranger_of_the_same_name(own_id, points):
    play = qualifier((1, "Li Na", own_id), entered_only=True)
    play.report(game(("007", 2, "Li Na")))
    play.report(game(("012", 5, "Li Na")))
    assert [row.points for row in play.view.ladder] == points


def test_nobody_scores_against_themselves():
    play, played = qualifier((1, "Ann", "E1")), game(("entry-1", 2), ("E1", 0))
    play.report(played)
    assert (ladder(play), fault(play, played)) == ([], "player_twice_in_game")


def test_a_renamed_entrant_keeps_their_games_and_a_withdrawn_one_leaves_their_opponents_points():
    play = qualifier((1, "Ann"), (2, "Bo"), entered_only=True)
    play.report(game(("a", 2, "Ann"), ("b", 1, "Bo")))
    enter(play, 1, "Ann Smith", may_play=False)
    assert (ladder(play), play.contest.row_of("entry-1")) == ([("entry-2", "Bo", 1)], None)
    assert (play.contest.row_of("entry-2").rank, play.view.players) == (1, 1)
    enter(play, 1, "Ann Smith")
    assert ladder(play) == [("entry-1", "Ann Smith", 2), ("entry-2", "Bo", 1)]


def test_one_who_was_taken_off_the_ladder_does_not_come_back_by_being_entered():
    play = qualifier()
    play.report(game(("z", 2, "Zed")))
    play.report(Departure("z"))
    enter(play, 1, "Zed")
    assert ladder(play) == []


@pytest.mark.parametrize("seed", range(20))
def test_the_ladder_is_the_same_however_often_it_was_looked_at(seed):
    dice, names = Random(seed), ["Ann", "Bo", "Cy", "Di"]
    watched, left_alone = plays = [qualifier(entered_only=seed % 2 == 0) for _ in range(2)]
    for turn in range(60):
        ids = dice.sample(["a", "b", "c", "Ann", "entry-1", "entry-2"], 2)
        played = game(
            *((one, dice.randrange(3), dice.choice(["", *names])) for one in ids), at_ms=NOON + turn % 3
        )
        entrant = (dice.randint(1, 3), dice.choice(["", *names]), dice.choice("abz"), dice.random() < 0.8)
        lines, kind = list(watched.book.lines), dice.random()
        struck = dice.choice(lines) if lines else ""
        for play in plays:
            if kind < 0.2:
                enter(play, *entrant)
            elif kind < 0.5 and struck:
                play.correct(struck, None)
            else:
                play.report(played)
        rows = watched.view.ladder
        assert [watched.contest.row_of(row.player_id) for row in rows] == rows
    assert watched.view == left_alone.view


@pytest.mark.parametrize(
    ("discipline", "terms", "name"),
    [
        ("xiangqi", Terms(periods=3, byo_yomi_seconds=30), "byo_yomi_seconds"),
        ("go", Terms(move_seconds=60), "move_seconds"),
        ("gomoku", Terms(take_backs=1), "take_backs"),
        ("holdem", Terms(chat=True), "chat"),
    ],
)
def test_another_games_terms_are_refused(discipline, terms, name):
    online = replace(preset(discipline, final=False).qualifier.online, terms=terms)
    with pytest.raises(SettingsError) as caught:
        qualifier(discipline=discipline, online=online)
    assert caught.value.setting == f"qualifier.online.terms.{name}"
