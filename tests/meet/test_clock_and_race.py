"""M2: the levels, the clock and the chip race."""

from evenhand_rules.meet.freeze_out import ChipRace, ClockCommand, FreezeOutSettings, Level, SeatCards
from tests.meet.playing import refused
from tests.meet.tables import Table

MINUTE = 60_000


def showing(table):
    """The level, whether it is a break, and the minutes left, as a hall screen works them out."""
    clock = table.contest.clock()
    now_ms = table.now_ms if clock.running else clock.stopped_at_ms
    period = next(one for one in clock.periods if not one.ends_at_ms or now_ms < one.ends_at_ms)
    return period.level, period.is_break, period.ends_at_ms and (period.ends_at_ms - now_ms) / MINUTE


def racing(*stacks):
    table = Table(*stacks)
    table.report(ClockCommand("set", level=3))
    return table


def race(table, **dealt):
    table.report(
        ChipRace(tuple(SeatCards(int(seat[1:]), tuple(cards.split())) for seat, cards in dealt.items()))
    )


def test_the_standard_levels():
    levels = FreezeOutSettings().levels
    assert " ".join(f"{level.small_blind}/{level.big_blind}" for level in levels) == (
        "25/50 50/100 100/200 200/400 300/600 500/1000 700/1400 "
        "1000/2000 1500/3000 2000/4000 3000/6000 5000/10000"
    )
    assert {(level.minutes, level.ante, level.big_blind_ante) for level in levels} == {(10, 0, 0)}
    assert [level.smallest_chip for level in levels[:3]] == [25, 25, 100]


def test_blinds_go_up_every_ten_minutes_from_the_next_hand():
    table = Table()
    table.walk()
    table.now_ms += 10 * MINUTE - 1
    table.bet()
    table.now_ms += 1
    assert (showing(table), table.view.hand.level) == ((2, False, 10), 1)
    table.enter("confirm")
    table.enter("open")
    assert table.view.hand.pot == 150
    table.now_ms += 500 * MINUTE
    assert showing(table) == (12, False, 0)


def test_a_device_that_was_offline_names_a_level_that_the_clock_has_reached():
    table = Table()
    table.walk()
    table.now_ms += 11 * MINUTE
    with refused("wrong_level"):
        table.enter("open", level=3)
    table.enter("open", level=1)
    assert table.view.hand.pot == 75


def test_a_pause_and_a_called_break_take_nothing_from_the_level():
    table = Table()
    assert showing(table) == (1, False, 10)
    for command, minutes, expected in [
        (ClockCommand("run"), 4, (1, False, 6)),
        (ClockCommand("pause"), 30, (1, False, 6)),
        (ClockCommand("run"), 1, (1, False, 5)),
        (ClockCommand("break", seconds=90 * 60), 80, (1, True, 10)),
        (None, 12, (1, False, 3)),
        (ClockCommand("set", level=4, seconds=120), 3, (5, False, 9)),
    ]:
        if command:
            table.report(command)
        table.now_ms += minutes * MINUTE
        assert showing(table) == expected


def test_a_pause_keeps_what_is_left_of_a_called_break():
    table = Table()
    for command, minutes, expected in [
        (ClockCommand("run"), 4, (1, False, 6)),
        (ClockCommand("break", seconds=900), 5, (1, True, 10)),
        (ClockCommand("pause"), 30, (1, True, 10)),
        (ClockCommand("pause"), 30, (1, True, 10)),
        (ClockCommand("set", level=2), 30, (2, True, 10)),
        (ClockCommand("run"), 3, (2, True, 7)),
        (ClockCommand("resume"), 8, (2, False, 9)),
    ]:
        table.report(command)
        table.now_ms += minutes * MINUTE
        assert showing(table) == expected


def test_ending_a_break_twice_takes_nothing_from_the_level():
    table = Table(levels=(Level(25, 50, 25, break_minutes=5), Level(50, 100, 25), Level(100, 200, 25)))
    table.report(ClockCommand("run"))
    table.now_ms += 11 * MINUTE
    table.report(ClockCommand("break", seconds=900))
    table.report(ClockCommand("pause"))
    for left in (9, 8):
        table.report(ClockCommand("end_break"))
        table.now_ms += MINUTE
        assert showing(table) == (2, False, left)


def test_a_planned_break_follows_its_level():
    table = Table(levels=(Level(25, 50, 25, break_minutes=5), Level(50, 100, 25), Level(100, 200, 25)))
    table.report(ClockCommand("run"))
    table.now_ms += 12 * MINUTE
    assert showing(table) == (2, True, 3)
    table.now_ms += 4 * MINUTE
    assert showing(table) == (2, False, 9)


def test_the_highest_cards_win_the_race_and_a_player_wins_one_chip_at_most():
    table = racing(10_075, 10_050, 9_950, 9_925)
    with refused("race_due"):
        table.enter("open")
    race(table, s1="As Ah Ad", s2="Kc 2c", s3="Kd 3c", s4="Qs")
    assert table.stacks == [10_100, 10_000, 10_000, 9_900]
    table.enter("open")
    assert (table.view.hand.pot, table.view.smallest_chip) == (300, 100)


def test_nobody_is_raced_out():
    table = racing(25, 19_975)
    race(table, s1="2c", s2="As 3c 4c")
    assert (table.stacks, table.view.races[0].saved_seats) == ([100, 20_000], [1])


def test_a_race_can_be_drawn_by_lot_or_given_by_its_winners():
    by_lot, named = racing(10_075, 9_925), racing(10_075, 9_925)
    by_lot.report(ChipRace())
    assert [len(held.cards) for held in by_lot.view.races[0].cards] == [3, 1]
    assert by_lot.stacks in ([10_100, 9_900], [10_000, 10_000])
    named.report(ChipRace(winner_seats=(2,)))
    assert named.stacks == [10_000, 10_000]


def test_an_impossible_race_is_refused():
    table = racing(10_075, 9_925)
    with refused("card_seen_twice"):
        race(table, s1="As 2c 3c", s2="As")
    with refused("wrong_race_cards"):
        race(table, s1="As", s2="Ks")
    with refused("wrong_race_winners"):
        table.report(ChipRace(winner_seats=(3,)))
    with refused("no_race_due"):
        Table(10_075, 9_925).report(ChipRace())
