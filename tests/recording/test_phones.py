"""Play on phones (E), against the pure decisions and fold."""

from random import Random

import pytest

from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1 import table_pb2
from evenhand_proto.v1.results_pb2 import Seating
from evenhand_recording.phones import steps
from evenhand_recording.recheck import BadRecord, recheck
from evenhand_recording.views.floor import Onlooker, floor
from evenhand_recording.views.own_deal import own_deal, stay_in
from evenhand_rules.settings import PhoneRules, Scoring
from tests.recording.hall import BOARD, HOLES, player
from tests.recording.phone_hall import PhoneHall
from tests.recording.refusing import refused

# A turn, the bank, and the allowance for lag.
ALL_THE_TIME = 45 + 60 + 0.75
CHECKED_DOWN = ("call", "call", "check", *["check"] * 9)


@pytest.fixture
def hall():
    made = PhoneHall()
    made.wait(8)
    yield made
    assert made.rechecked().released == made.play.released


def test_a_deal_opens_eight_seconds_after_the_start_and_after_each_result():
    hall = PhoneHall()
    hall.wait(7.9)
    assert (hall.view().hand.deal, hall.own("t1s1").hole_cards) == (0, ())
    hall.wait(0.1)
    assert hall.own("t1s2").hole_cards == ("Ks", "Kh")
    hall.act("fold", "fold")
    assert list(hall.view().hand.chips) == [0, -100, 100]
    assert hall.view().phones.next_deal_at_ms == hall.now_ms + 8000
    hall.wait(7.9)
    assert hall.view().hand.deal == 1
    hall.wait(0.1)
    assert hall.view().hand.deal == 2
    assert hall.flags() == []


def test_the_journal_holds_no_card_that_was_not_turned_up(hall):
    hall.act("call", "fold", "check", ("bet", 200), "fold")
    stored = b"".join(record.SerializeToString() for record in hall.journal)
    written = [card for record in hall.journal for card in record.revealed.board]
    assert written == BOARD[:3]
    assert not any(b"\x02" + card.encode() in stored for held in HOLES.values() for card in held)


def test_all_in_hands_are_turned_up_before_the_board(hall):
    hall.act("all_in", "fold", "call")
    assert hall.entries()[4:] == ["show 1", "show 3", *["street_dealt"] * 3, "propose", "confirm"]
    assert list(hall.view().hand.chips) == [20_100, -100, -20_000]


def test_a_call_for_everything_on_the_river_shows_both_hands(hall):
    hall.act(*CHECKED_DOWN[:-1], "all_in", "fold", "call")
    assert hall.entries()[-4:-2] == ["show 1", "show 3"]


def test_the_first_live_seat_after_the_button_shows_first_and_a_beaten_hand_is_mucked(hall):
    hall.act(*CHECKED_DOWN)
    assert hall.entries()[-5:-2] == ["show 2", "muck 3", "show 1"]
    assert [held.seat for held in hall.view().hand.shown] == [2, 1]


def test_the_last_to_bet_on_the_river_shows_first(hall):
    hall.act(*CHECKED_DOWN[:-1], ("bet", 200), "call", "call")
    assert hall.entries()[-5:-2] == ["show 1", "muck 2", "muck 3"]
    assert list(hall.view().hand.chips) == [800, -400, -400]


def test_a_hand_that_ties_is_shown():
    hall = PhoneHall(holes={1: ["As", "Kh"], 2: ["Ah", "Kd"], 3: ["Qs", "Jh"]})
    hall.wait(8)
    hall.act(*CHECKED_DOWN)
    assert list(hall.view().hand.chips) == [100, 100, -200]


@pytest.mark.parametrize(
    ("player_id", "kind", "fields", "code"),
    [
        ("t1s2", "fold", {}, "out_of_turn"),
        ("t1s1", "check", {}, "cannot_check"),
        ("t1s1", "raise", {"amount": 300}, "raise_too_small"),
        ("t1s1", "call", {"amount": 200}, "bad_amount"),
        ("t1s1", "fold", {"after": ""}, "hand_moved_on"),
        ("t1s1", "fold", {"deal": 2}, "hand_not_open"),
        ("t1s1", "fold", {"deal": 99}, "no_such_deal"),
        ("t1s1", "fold", {"id": "server-2"}, "bad_id"),
        ("t1s1", "show", {}, "bad_kind"),
        ("t1s1", "time_called", {}, "bad_kind"),
        ("stranger", "fold", {}, "not_seated"),
    ],
)
def test_an_illegal_or_stale_action_changes_nothing(hall, player_id, kind, fields, code):
    records = len(hall.journal)
    with refused(code):
        hall.send(player_id, hall.request(1, kind, **fields))
    assert len(hall.journal) == records


def test_a_repeat_counts_once_and_a_late_action_not_at_all(hall):
    first, late = hall.request(1, "call"), hall.request(1, "fold")
    hall.send("t1s1", first)
    hall.act("call", "check")
    hall.send("t1s1", first)
    with refused("hand_moved_on"):
        hall.send("t1s1", late)
    with refused("id_reused"):
        hall.send("t1s2", first)
    assert hall.entries() == ["open", "call 1", "call 2", "check 3", "street_dealt"]


def test_no_recorder_can_enter_anything(hall):
    with refused("dealt_on_phones"):
        hall.at[1].send("fold", 1, deal=1, after=hall.view().hand.head)


def test_the_bank_is_used_once_a_session(hall):
    hall.wait(45 + 20.75)
    hall.act("call", "fold", "check", "check")
    assert (hall.own("t1s1").bank_ms, hall.own("t1s3").bank_ms) == (40_000, 60_000)
    assert hall.seconds_left() == 45 + 40


def test_a_time_out_checks_if_that_is_free_and_otherwise_folds(hall):
    hall.wait(ALL_THE_TIME - 0.001)
    assert hall.entries() == ["open"]
    hall.wait(0.001)
    hall.act("call")
    hall.wait(ALL_THE_TIME)
    assert hall.entries() == ["open", "time_called 1", "call 2", "check 3", "street_dealt"]
    assert [entry.command.timed_out for entry in hall.view().hand.entries] == [
        False,
        True,
        False,
        True,
        False,
    ]


def test_two_time_outs_running_make_a_player_absent_until_they_return(hall):
    hall.act("fold", "call")
    hall.wait(ALL_THE_TIME)
    hall.act("check")
    assert not hall.own("t1s3").absent
    hall.wait(45.75)
    assert hall.own("t1s3").absent
    hall.act("check")
    hall.wait(0)
    assert hall.entries()[-3:] == ["fold 3", "propose", "confirm"]
    hall.wait(8)
    assert list(hall.view().hand.entries[0].command.absent_seats) == [3]
    hall.set_absence("t1s3", False)
    hall.act("fold")
    assert list(hall.view().hand.chips) == [100, 0, -100]
    hall.wait(8)
    assert (hall.view().hand.deal, hall.view().hand.seat_to_act) == (3, 3)


def test_a_player_who_withdraws_in_mid_hand_is_folded_without_the_clock(hall):
    hall.act("fold")
    hall.rule("withdraw", player_id="t1s2")
    hall.wait(0)
    assert hall.entries()[-3:] == ["fold 2", "propose", "confirm"]
    assert hall.rechecked().result(1, 1) == hall.play.result(1, 1)


def test_an_action_ends_a_run_of_time_outs(hall):
    hall.act("fold", "call")
    hall.wait(ALL_THE_TIME)
    hall.act("check", "check", "check")
    hall.wait(45.75)
    assert not hall.own("t1s3").absent


def test_a_pause_costs_nobody_any_time_and_opens_no_deal(hall):
    hall.wait(50)
    hall.act("fold", "fold", table=2)
    hall.phase("paused")
    hall.wait(1000)
    assert (hall.entries(), hall.view(2).hand.deal, hall.view().phones.turn.ends_at_ms) == (["open"], 1, 0)
    hall.phase("open")
    assert hall.seconds_left() == 55
    hall.phase("paused")
    hall.wait(1000)
    hall.act("call")
    hall.wait(1000)
    hall.phase("open")
    assert (hall.own("t1s1").bank_ms, hall.seconds_left()) == (55_750, 105)


def test_time_that_the_server_was_down_is_given_back_once(hall):
    hall.wait(10)
    began = hall.now_ms
    hall.stand(600)
    hall.commit(steps.stop_clocks(hall.play, began, hall.now_ms, hall.stamp()))
    assert hall.seconds_left() == 95


def test_a_session_does_not_play_itself_out_with_everyone_absent():
    waiting = PhoneHall()
    for stay in waiting.play.roster.stays:
        waiting.set_absence(stay.player_id, True)
    waiting.wait(1000)
    assert waiting.view().wait == table_pb2.WAIT_REASON_EVERYONE_ABSENT
    waiting.set_absence("t2s1", False)
    waiting.wait(0)
    assert waiting.view().hand.status == commands.HAND_STATUS_CONFIRMED


def test_play_goes_on_after_a_ruling(hall):
    hall.act("fold")
    hall.rule("kill_hand", table=1, deal=1, seat=2)
    hall.rule("foul_deal", table=2, deal=1)
    with refused("hand_ruled"):
        hall.send("t2s1", hall.request(2, "fold"))
    hall.wait(8)
    assert hall.sheet()["t1s3"] == [100]
    assert [hall.view(table).hand.deal for table in (1, 2)] == [2, 2]


def test_a_deal_fouled_in_advance_leaves_the_last_result_in_view(hall):
    hall.rule("foul_deal", table=1, deal=2)
    hall.act("fold", "fold")
    assert (hall.view().deal, hall.view().hand.deal, hall.own("t1s1").hole_cards) == (3, 1, ("As", "Ah"))


def test_nobody_changes_seats_having_seen_cards(hall):
    with refused("seats_fixed"):
        hall.rule("reassign_seat", player_id="t1s1", table=2, seat=2)


def test_a_remote_table_cannot_be_let_ahead():
    hall = PhoneHall(phones=PhoneRules(remote=True), lead_limit=0)
    hall.wait(8)
    hall.act("fold", "fold")
    hall.wait(20)
    assert hall.view().wait == table_pb2.WAIT_REASON_LEAD_LIMIT
    for kind, fields in [
        ("end_wait", {"table": 1}),
        ("set_lead_limit", {}),
        ("set_lead_limit", {"lead_limit": 1}),
    ]:
        with refused("remote_tables_wait"):
            hall.rule(kind, **fields)


def test_a_latecomer_gets_no_cards_of_the_hand_in_play_and_the_leaver_none_after(hall):
    hall.rule("substitute", player=player(1, 2, "late"))
    assert (hall.own("late").hole_cards, hall.own("t1s2").hole_cards) == ((), ("Ks", "Kh"))
    hall.act("fold", "fold")
    hall.wait(8)
    assert (hall.own("late").hole_cards, hall.own("t1s2").table) == (("Ks", "Kh"), 0)


def test_a_finalist_sees_the_last_result_and_then_moves():
    places = {"a": [(1, 1), (2, 1)], "b": [(1, 2), (1, 1)], "c": [(2, 1), (1, 2)], "d": [(2, 2), (2, 2)]}
    seatings = [
        Seating(player=player(*place, name), first_deal=deal, last_deal=deal)
        for name, own in places.items()
        for deal, place in enumerate(own, 1)
    ]
    hall = PhoneHall(seatings=seatings, seats=2, deals=2, match_deals=(1, 1), scoring=Scoring.ROUND_ROBIN)
    hall.wait(8)
    hall.act("fold")
    hall.wait(20)
    assert hall.own("a").table == 1
    hall.act("fold", table=2)
    hall.wait(7.9)
    assert [hall.own(name)[1:3] for name in places] == [own[0] for own in places.values()]
    hall.wait(0.1)
    assert [hall.own(name)[1:3] for name in places] == [own[1] for own in places.values()]


def test_a_call_reaches_the_floor_once_with_its_seat(hall):
    for player_id in ("t1s2", "t1s2", "t1s3"):
        hall.send(player_id, hall.request(1, "call_director"))
    assert [flag.seat for flag in hall.floor().flags] == [2, 3]
    assert (hall.own("t1s1").director_called, hall.own("t1s2").director_called) == (False, True)
    hall.act("fold")


def test_the_floor_shows_who_is_slow_but_not_to_a_director_who_plays(hall):
    hall.act("call")
    hall.wait(46)
    seen = [
        floor(hall.play, {}, hall.now_ms, False, Onlooker("t1s1".__eq__, plays)) for plays in (False, True)
    ]
    assert [(seat.connected, seat.slow) for seat in seen[0].tables[0].seats] == [(1, 0), (0, 1), (0, 0)]
    assert not any(row.last_command_at_ms or any(seat.slow for seat in row.seats) for row in seen[1].tables)


def house_hall(holes=HOLES):
    seatings = [Seating(player=player(table, seat)) for table in (1, 2, 3) for seat in (1, 2, 3)]
    for seating in seatings[1:]:
        seating.player.house = True
    return PhoneHall(holes=holes, seatings=seatings)


def test_house_players_finish_a_match_with_one_person():
    hall = house_hall()
    while hall.play.released < hall.rules.deals:
        hall.wait(1)
        if hall.view().hand.seat_to_act == 1:
            hall.act("fold")
    seen = own_deal(hall.play, stay_in(hall.play, "t1s1", 1), 1, is_hidden=False)
    assert (list(seen.hole_cards), sorted(hand.table for hand in seen.others)) == (HOLES[1], [2, 3])
    assert all(
        hand.steps[0].kind in (commands.COMMAND_KIND_RAISE, commands.COMMAND_KIND_CALL)
        for hand in seen.others
    )
    assert hall.rechecked().released == hall.rules.deals


def test_a_house_player_does_not_see_another_seats_cards():
    def first_answers(own):
        hall = house_hall(HOLES | {1: own})
        hall.wait(8)
        hall.act(("raise", 600))
        hall.wait(3)
        return [entry.command for entry in hall.view().hand.entries]

    assert len(first_answers(HOLES[1])) >= 4
    assert first_answers(HOLES[1]) == first_answers(["8c", "5h"])


def bets_of_the_house(first_suit, second_suit, house_seed=b"one"):
    """At the tables with no person. Every seat pairs the board, and has no flush to draw to."""
    ranks = {1: "A9", 2: "K7", 3: "Q4"}
    hall = house_hall({seat: [high + first_suit, low + second_suit] for seat, (high, low) in ranks.items()})
    hall.play.cards |= {deal: one._replace(house_seed=house_seed) for deal, one in hall.play.cards.items()}
    hall.wait(600)
    hands = [hand for table in (2, 3) for hand in hall.play.tables[table].hands.values()]
    played = [entry.command for hand in hands for entry in hand.entries()]
    return [command.amount for command in played if command.kind == commands.COMMAND_KIND_BET]


def test_a_house_players_bets_come_of_secret_dice_and_do_not_single_out_its_cards():
    assert bets_of_the_house("s", "c") == bets_of_the_house("h", "s")
    assert bets_of_the_house("s", "c") != bets_of_the_house("s", "c", house_seed=b"another")


@pytest.mark.parametrize("seed", range(8))
def test_random_play_with_slow_and_absent_players_adds_up_and_replays(seed):
    dice, hall = Random(seed), PhoneHall(tables=3, empty=[(3, 2)])
    while hall.play.released < hall.rules.deals:
        hall.wait(dice.choice([0, 0, 0, 1, 9, 50]))
        if dice.random() < 0.2:
            hall.set_absence(dice.choice(hall.play.roster.stays).player_id, dice.random() < 0.2)
            hall.wait(0)
        table = dice.randint(1, 3)
        if kinds := (turn := hall.view(table).phones.turn).kinds:
            kind = commands.CommandKind.Name(dice.choice(kinds))[13:].lower()
            hall.act((kind, turn.min_to if kind in ("bet", "raise") else 0), table=table)
    again = hall.rechecked()
    assert (again.clocks, again.absent, again.released) == (hall.play.clocks, hall.play.absent, 6)
    assert all(sum(hall.play.result(table, deal).chips) == 0 for table in (1, 2) for deal in range(1, 7))


def test_a_journal_with_an_early_time_out_or_a_forged_fold_is_refused(hall):
    hall.wait(ALL_THE_TIME)
    at = next(index for index, record in enumerate(hall.journal) if record.command.timed_out)
    early, forged = (
        type(hall.journal[at]).FromString(hall.journal[at].SerializeToString()) for _ in range(2)
    )
    early.stamp.at_ms -= 1
    forged.command.timed_out, forged.command.kind = False, commands.COMMAND_KIND_FOLD
    for record in (early, forged):
        with pytest.raises(BadRecord, match="neither a player nor the server"):
            recheck([*hall.journal[:at], record])
