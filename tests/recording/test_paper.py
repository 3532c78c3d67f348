"""Score sheets imported into a live session."""

import pytest

from evenhand_proto.v1.rulings_pb2 import PaperVerdict
from evenhand_recording.decisions import paper
from evenhand_recording.views.feed import results_feed
from evenhand_sheets import read_partial_sheet
from tests.recording.hall import Hall, player, word
from tests.recording.refusing import refused

FOLDED_TWICE = ("0,100", "-100,0", "100,-100")


@pytest.fixture
def hall():
    return Hall()


def matched(hall, *lines, only_table=0):
    file = read_partial_sheet("\n".join(lines), only_table=only_table)
    return paper.match_to_seats(paper.seats_of(hall.play), file)


def sheet(hall, *cells):
    rows = [f"T1S{seat},1,{seat},{written}" for seat, written in enumerate(cells, 1)]
    return matched(hall, "player,table,seat,1,2", *rows)


def enter(hall, *cells, paper_id="paper"):
    hall.commit(paper.import_paper(hall.play, sheet(hall, *cells), paper_id, "The laptop died", hall.stamp()))


def previewed(hall, *cells):
    summary = paper.summarise(hall.play, sheet(hall, *cells), compare_unreleased=False)
    return [word(PaperVerdict, hand.verdict) for hand in summary.hands]


def test_paper_fills_what_is_missing_and_a_second_import_doubles_nothing(hall):
    hall.at[1].fold_round()
    hall.at[2].fold_round()
    hall.at[2].fold_round()
    assert previewed(hall, *FOLDED_TWICE) == ["agrees", "new"]
    for paper_id in ("first", "first", "second"):
        enter(hall, *FOLDED_TWICE, paper_id=paper_id)
    assert (hall.sheet()["t1s3"], hall.flags(), hall.at[1].view().deal) == ([100, -100], [], 3)


def test_commands_that_come_late_are_compared_and_never_counted(hall):
    enter(hall, "0,500", "-100,0", "100,-500")
    hall.at[2].fold_round()
    hall.at[1].offline = True
    hall.at[1].fold_round(1)
    assert hall.flags() == []
    hall.at[1].fold_round(2)
    assert (hall.flags(), hall.at[1].points()) == ([(1, 2, "paper_differs")], [500, -100, -400])


def test_a_recorded_result_stands_against_paper_and_a_preview_cannot_probe_it(hall):
    hall.at[1].lose_stack(2)
    assert previewed(hall, *FOLDED_TWICE) == ["recorded", "new"]
    assert previewed(hall, "20200,", "-20000,", "-200,") == ["recorded"]
    enter(hall, *FOLDED_TWICE)
    assert (hall.flags(), hall.at[1].points()[1]) == ([(1, 1, "paper_differs")], -20_000)


def test_a_player_who_is_out_on_paper_leaves_once_that_deal_is_released(hall):
    before = (results_feed(hall.play), hall.at[2].view())
    enter(hall, "0,100", "-100,out", "100,-100")
    assert (results_feed(hall.play), hall.at[2].view()) == before
    hall.at[2].fold_round()
    hall.at[2].fold_round()
    assert hall.sheet()["t1s2"] == [-100, "out"]


@pytest.mark.parametrize(
    ("cells", "code", "saying"),
    [
        (("0,", "-100,", "1000,"), "chips_do_not_add_up", "row 2, column D: table 1, deal 1"),
        (("0,100", "-100,", "100,-100"), "result_missing", "T1S2 (table 1, seat 2)"),
        (("0,", "-100,", "100,", "0,"), "seat_empty", "row 5"),
        ((",", ",", ","), "no_results", ""),
    ],
)
def test_a_sheet_that_cannot_be_right_names_the_place(hall, cells, code, saying):
    with refused(code, saying):
        enter(hall, *cells)


def test_a_huge_sheet_is_refused_before_it_is_compared(hall):
    rows = [f"P{table},{table},1{',0' * 100}" for table in range(1, 202)]
    with refused("too_many_hands", "at most 200 whole tables"):
        matched(hall, f"player,table,seat,{','.join(map(str, range(1, 101)))}", *rows)


def test_the_largest_session_goes_in_as_one_sheet():
    hall = Hall(tables=556, seats=2, deals=27)
    rows = [
        f"T{table}S{seat},{table},{seat}{f',{chips}' * 27}"
        for table in range(1, 557)
        for seat, chips in ((1, 200), (2, -200))
    ]
    written = matched(hall, f"player,table,seat,{','.join(map(str, range(1, 28)))}", *rows)
    hall.commit(paper.import_paper(hall.play, written, "all", "The power failed", hall.stamp()))
    assert (hall.play.released, hall.sheet()["t556s2"]) == (27, [-200] * 27)


def test_a_sheet_is_not_imported_over_seats_that_changed_while_it_was_read(hall):
    written = sheet(hall, *FOLDED_TWICE)
    hall.rule("withdraw", player_id="t1s2")
    with refused("busy"):
        paper.import_paper(hall.play, written, "paper", "The laptop died", hall.stamp())


def test_another_name_in_a_seat_is_a_warning(hall):
    written = matched(hall, "player,seat,1", "t1s1,1,0", "{Someone},2,-100", "T1S3,3,100", only_table=1)
    (warning,) = paper.summarise(hall.play, written, compare_unreleased=False).warnings
    assert (warning.code, warning.details["written"]) == ("name_differs", "{Someone}")


def test_a_seat_that_plays_on_under_another_name_loses_nobody(hall):
    rows = ("T1S1,1,1,0,100", "T1S2,1,2,-100,out", "A reserve,1,2,,0", "T1S3,1,3,100,-100")
    summary = matched(hall, "player,table,seat,1,2", *rows).summary
    assert (list(summary.exits), [warning.code for warning in summary.warnings]) == ([], ["name_differs"])


def test_out_in_a_replaced_players_row_is_no_exit_but_in_the_reserves_it_is(hall):
    hall.everyone_folds()
    hall.rule("substitute", player=player(1, 2, "reserve"))
    rows = ("T1S1,1,1,,100,200", "T1S2,1,2,,out,out", "RESERVE,1,2,,0,out", "T1S3,1,3,,-100,0")
    summary = matched(hall, "player,table,seat,1,2,3", *rows).summary
    assert [(gone.player_id, gone.out_after) for gone in summary.exits] == [("reserve", 2)]
