"""O2, O3, and the card games' turns: worked cases."""

import pytest

from evenhand_rules.online.clock import Clock, forgiven_delay
from evenhand_rules.online.settings import Terms
from tests.playing.matches import Table


@pytest.mark.parametrize(
    ("spent", "main", "periods"),
    [(4_000, 6_000, 3), (10_000, 0, 3), (40_000, 0, 3), (40_001, 0, 2), (70_001, 0, 1), (100_000, 0, 1)],
)
def test_a_period_is_lost_only_by_outlasting_it(spent, main, periods):
    clock = Clock.of(Terms(10, byo_yomi_seconds=30, periods=3))
    assert clock.allowance_ms == 100_000
    assert (clock.after(spent).main_ms, clock.after(spent).periods) == (main, periods)


def test_each_move_in_byo_yomi_has_its_whole_period_again():
    table = Table("go", terms=Terms(0, byo_yomi_seconds=30, periods=1))
    table.play("dd pp dp pd cc qq", each=29)
    assert table.deadline == table.now + 30
    table.wait()
    assert (table.ending, table.now) == (("time", (0, 2)), 6 * 29 + 31)


def test_the_limit_on_a_move_holds_though_game_time_is_left_and_none_is_left_showing():
    table = Table("xiangqi")
    table.play("h2e2 h9g7", each=10)
    assert table.deadline == 80
    table.wait()
    assert table.ending == ("time", (0, 2))
    assert [clock.main_ms for clock in table.match.clocks()] == [0, 890_000]


def test_the_last_seconds_of_game_time_come_before_the_limit_on_a_move():
    table = Table("xiangqi", terms=Terms(70, move_seconds=60))
    table.play("h2e2 h9g7", each=50)
    assert table.deadline == 120


@pytest.mark.parametrize(
    ("claimed", "forgiven"), [(0, 0), (9_700, 300), (9_000, 1_000), (1, 1_000), (11_000, 0), (-5, 1_000)]
)
def test_a_delay_is_believed_up_to_a_second(claimed, forgiven):
    assert forgiven_delay(10_000, claimed, 1_000) == forgiven


def test_a_move_made_in_time_is_not_lost_to_the_network():
    table = Table("gomoku", terms=Terms(10))
    table.play("hh aa")
    assert table.match.due_at_ms == 11_000
    assert not table.match.is_late(10_800, forgiven_ms=900)
    assert table.match.is_late(10_800, forgiven_ms=700)
    table.do(1, "move", "ih", at=10.8, forgiven_ms=900)
    assert table.match.clocks()[0].main_ms == 100


def test_an_outage_is_given_back_once():
    table = Table("gomoku")
    table.play("hh aa")
    table.match.stop_clocks(20_000, 50_000)
    table.match.stop_clocks(20_000, 60_000)
    assert table.deadline == 640
    table.do(1, "move", "ih", at=65)
    assert table.match.clocks()[0].main_ms == 575_000


def test_a_turn_that_begins_while_pages_reconnect_waits_for_them():
    table = Table("gomoku")
    table.play("hh aa")
    table.match.stop_clocks(0, 30_000)
    table.do(1, "move", "ih", at=26)
    assert (table.match.clocks()[0].main_ms, table.deadline) == (600_000, 630)


@pytest.mark.parametrize(("moves", "at_fault"), [("", (1,)), ("hh", (2,))])
def test_a_game_without_a_first_move_from_each_is_not_scored(moves, at_fault):
    table = Table("gomoku")
    table.play(moves)
    table.wait()
    assert (table.ending, table.now, table.match.at_fault) == (("no_first_move", ()), 61, at_fault)


def test_two_time_outs_running_hand_a_seat_to_the_server_until_its_player_is_back():
    table = Table("dou_dizhu", players=3)
    table.wait()
    assert (table.now, table.match.clocks()[0].absent) == (31, False)
    table.do(2, "move", "bid 3")
    table.do(3, "move", "pass")
    table.wait()
    assert [clock.absent for clock in table.match.clocks()] == [True, False, False]
    table.do(1, "return")
    assert not table.match.clocks()[0].absent


def test_the_bank_runs_only_after_the_turn_and_lasts_the_game():
    table = Table("holdem", players=3)
    seat = table.match.to_move
    assert table.deadline == 105
    table.do(seat, "move", "call", at=55)
    assert table.match.clocks()[seat - 1].main_ms == 50_000


@pytest.mark.parametrize(("discipline", "reason"), [("dou_dizhu", "out_of_cards"), ("holdem", "played_out")])
def test_a_card_game_that_everyone_has_left_still_ends(discipline, reason):
    table = Table(discipline, players=3)
    if discipline == "dou_dizhu":
        table.do(1, "move", "bid 3")
    for _ in range(500):
        if not table.ending:
            table.wait()
    assert (table.ending[0], sum(table.ending[1])) == (reason, 0)


def test_running_away_ends_dou_dizhu_but_holdem_goes_on():
    cards, poker = Table("dou_dizhu", players=3), Table("holdem", players=3)
    cards.do(1, "move", "bid 3")
    for table in (cards, poker):
        table.do(2, "resign")
    assert cards.ending == ("ran_away", (0, -54, 0))
    assert (poker.ending, poker.match.clocks()[1].absent) == (None, True)
