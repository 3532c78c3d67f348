"""Play on phones that is upset: by rulings, by people who come and go, and in the final."""

from contextlib import suppress
from random import Random

import pytest

from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1.results_pb2 import Seating
from evenhand_proto.v1.table_pb2 import WAIT_REASON_NEW_MATCH
from evenhand_rules.settings import Scoring
from evenhand_runtime.errors import Refusal
from tests.recording.hall import player
from tests.recording.phone_hall import PhoneHall
from tests.recording.refusing import refused


def final(*tables_by_match):
    """Matches of one deal. Each is given as its tables, and each table as its two players."""
    seatings = [
        Seating(player=player(table, seat, name), first_deal=deal, last_deal=deal)
        for deal, tables in enumerate(tables_by_match, 1)
        for table, names in enumerate(tables.split(), 1)
        for seat, name in enumerate(names, 1)
    ]
    deals = len(tables_by_match)
    made = PhoneHall(
        seatings=seatings, seats=2, deals=deals, match_deals=(1,) * deals, scoring=Scoring.ROUND_ROBIN
    )
    made.wait(8)
    return made


def test_the_finalists_who_finish_last_get_their_eight_seconds():
    hall = final("ab cd", "ac bd")
    hall.act("fold")
    hall.wait(20)
    hall.act("all_in", "call", table=2)
    hall.wait(7.9)
    assert (hall.own("c").table, hall.view(1).hand.deal) == (2, 1)
    hall.wait(0.1)
    assert (hall.own("c").table, hall.view(1).hand.deal) == (1, 2)


def test_no_match_is_let_start_while_its_players_are_in_the_last():
    hall = final("ab cd", "ac bd")
    hall.act("fold")
    with refused("wait_new_match"):
        hall.rule("end_wait", table=1)


def test_a_finalist_who_sat_out_a_match_is_called_to_the_next():
    hall = final("ab cd ef", "ce af bd", "cf be ad")
    for table in (1, 2, 3):
        hall.act("fold", table=table)
    for leaver in "ef":
        hall.rule("withdraw", player_id=leaver)
    hall.wait(8)
    hall.act("fold", table=3)
    hall.wait(8)
    assert (hall.view(3).hand.deal, hall.own("a").table, len(hall.own("a").hole_cards)) == (3, 3, 2)


def test_a_finalist_is_not_told_that_play_is_over_because_their_table_is_not_needed_again():
    hall = final("ab cd", "cd ab")
    hall.rule("withdraw", player_id="d")
    hall.act("fold")
    assert (hall.own("a").table, hall.view(1).deal, hall.view(1).wait) == (1, 2, WAIT_REASON_NEW_MATCH)
    hall.act("fold", table=2)
    assert (hall.play.released, hall.own("a").table, hall.view(2).deal) == (1, 2, 2)


def test_a_latecomer_who_watched_a_deal_is_not_dealt_it_at_a_slower_table():
    hall = PhoneHall(scoring=Scoring.SEAT_MEANS, empty=[(1, 3), (2, 3)])
    hall.wait(8)
    hall.act("fold")
    hall.wait(8)
    hall.rule("substitute", player=player(1, 3, "late"))
    hall.act("call", "check")
    assert (hall.own("late").table, hall.view().hand.deal, len(hall.view().hand.board)) == (1, 2, 3)
    hall.rule("withdraw", player_id="late")
    hall.rule("substitute", player=player(1, 3, "later"))
    with refused("deal_seen"):
        hall.rule("substitute", player=player(2, 3, "late"))
    hall.act("fold", table=2)
    hall.wait(8)
    hall.rule("substitute", player=player(2, 3, "late"))
    assert [stay.first_deal for stay in hall.rechecked().roster.stays_of("late")] == [3]


def upset(hall, dice):
    table, seat, stay = dice.randint(1, 3), dice.randint(1, 3), dice.choice(hall.play.roster.stays)
    hand = {"table": table, "deal": max(1, hall.view(table).deal + dice.choice([0, 0, 0, -1, 1]))}
    kind, fields = dice.choice(
        [
            *((kind, hand) for kind in ("foul_deal", "skip_deal")),
            *((kind, hand | {"seat": seat}) for kind in ("kill_hand", "exposed_card") * 3),
            *((kind, hand | {"chips": [100, -100, 0]}) for kind in ("bare_result", "correct_hand")),
            *((kind, {"player_id": stay.player_id}) for kind in ("withdraw", "put_out", *["reinstate"] * 3)),
            ("substitute", {"player": player(table, seat, f"late{dice.randint(1, 3)}")}),
            ("end_wait", {"table": table}),
            ("paused", None),
            ("open", None),
            ("open", None),
        ]
    )
    with suppress(Refusal):
        hall.phase(kind) if fields is None else hall.rule(kind, **fields)


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_ruled_each_turn_has_a_phone_and_nobody_plays_a_deal_seen_elsewhere(seed):
    dice, hall, seen = Random(seed), PhoneHall(tables=3, scoring=Scoring.SEAT_MEANS), {}
    for _ in range(2000):
        if hall.play.released == hall.rules.deals:
            break
        if dice.random() < 0.3:
            upset(hall, dice)
        hall.wait(dice.choice([0, 0, 0, 9]))
        for player_id in hall.play.roster.by_player:
            own = hall.own(player_id)
            if own.table and (hand := hall.view(own.table).hand).entries:
                assert seen.setdefault((player_id, hand.deal), own.table) == own.table or not own.hole_cards
        view = hall.view(table := dice.randint(1, 3))
        if kinds := view.phones.turn.kinds:
            own = hall.own(hall.play.roster.owner(table, view.hand.seat_to_act, view.deal).player_id)
            assert (own.table, own.seat, len(own.hole_cards)) == (table, view.hand.seat_to_act, 2)
            kind = commands.CommandKind.Name(dice.choice(kinds))[13:].lower()
            hall.act((kind, view.phones.turn.min_to if kind in ("bet", "raise") else 0), table=table)
    assert hall.rechecked().released == hall.rules.deals
