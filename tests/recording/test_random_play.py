"""Seeded storms of commands and rulings, most of them wrong."""

from contextlib import suppress
from random import Random

import pytest

from evenhand_proto.v1.commands_pb2 import CommandKind
from evenhand_proto.v1.rulings_pb2 import RulingKind
from evenhand_recording.recheck import recheck
from evenhand_recording.views.feed import results_feed
from evenhand_recording.views.floor import play_status
from evenhand_recording.views.released_hands import released_hands
from evenhand_recording.views.table import hand_views, table_view
from evenhand_rules.settings import ThreeStackRule
from evenhand_runtime.errors import Refusal
from tests.recording.hall import Hall, player, word

KINDS = [word(CommandKind, kind) for kind in CommandKind.values()[1:]]
RULINGS = [word(RulingKind, kind) for kind in RulingKind.values()[1:]]
ON_HANDS = ["foul_deal", "skip_deal", "exposed_card", "kill_hand", "correct_hand", "bare_result"]
CHIPS = [[], [0, 0, 0], [200, -200, 0], [0, 100, 0], [20_000, -20_000, 0], [2**62] * 3]
RULE = ThreeStackRule(loss=20_000, gap=20_000, wait=True)


def odd(rng, usual):
    return usual if rng.random() < 0.93 else rng.choice([-1, 0, 1, 2, 3, 4, 7, 2**31 - 1])


def some_seats(rng):
    return [odd(rng, seat) for seat in rng.sample([1, 2, 3], rng.choice([0, 0, 0, 1, 2, 3]))]


def send_anything(table, rng):
    view = table.view()
    table.deal = odd(rng, view.deal if rng.random() < 0.9 else view.deal - 1)
    table.head = next((mark.head for mark in view.marks if mark.deal == table.deal), "")
    likely = ["open", "fold", "call", "check", "all_in", "street_dealt", "show", "propose", "confirm"]
    kind = rng.choice(KINDS if rng.random() < 0.25 else likely)
    seat = 0 if kind == "street_dealt" else view.hand.seat_to_act or rng.randint(1, 3)
    with suppress(Refusal):
        table.send(
            kind,
            odd(rng, seat),
            odd(rng, 1_000 if kind in ("bet", "raise") else 0),
            seats=some_seats(rng),
            absent_seats=some_seats(rng)[:1],
            chips=rng.choice(CHIPS),
            offline=rng.random() < 0.3,
            resent=rng.random() < 0.05,
        )


def rule_anything(hall, rng, table):
    seat = rng.randint(1, 3)
    with suppress(Refusal):
        hall.rule(
            rng.choice(RULINGS),
            table=odd(rng, table),
            deal=odd(rng, max(1, hall.at[table].view().deal - rng.randint(0, 1))),
            through_deal=odd(rng, 0),
            seat=odd(rng, seat),
            player_id=f"t{rng.randint(1, 3)}s{rng.randint(1, 3)}",
            amount=odd(rng, 100),
            chips=rng.choice(CHIPS),
            averaged_seats=some_seats(rng)[:1],
            player=player(odd(rng, table), odd(rng, seat), f"reserve{rng.randrange(9)}"),
        )


def all_answers(play):
    deals = range(1, play.released + 1)
    tables = [(table_view(play, table, "laptop"), hand_views(play, table, 0)) for table in play.tables]
    return results_feed(play), play_status(play), tables, [released_hands(play, deal, True) for deal in deals]


@pytest.mark.parametrize("seed", range(8))
def test_nothing_but_refusals_is_raised_and_the_journal_gives_it_all_again(seed):
    rng, hall = Random(seed), Hall(tables=3, deals=12, three_stack=RULE, empty=[(3, 2)])
    version, columns = 0, {}
    for _ in range(1_000):
        table, luck = rng.randint(1, 3), rng.random()
        hall.dealing_is_up = rng.random() < 0.8
        if luck < 0.025:
            rule_anything(hall, rng, table)
        elif luck < 0.04:
            hall.verdict(hall.play.decided + 1, f"t{table}s{rng.randint(1, 9)}")
        else:
            send_anything(hall.at[table], rng)
        # A consumer that takes only the changes must end up with the same sheet.
        news = results_feed(hall.play, version)
        version, columns = news.version, columns | {deal.deal: deal for deal in news.deals}
    assert hall.play.released >= 2
    assert list(columns.values()) == list(results_feed(hall.play).deals)
    assert all_answers(recheck(hall.journal)) == all_answers(hall.play)
    hall.floor()


@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_one_table_does_on_unreleased_deals_shows_anywhere_else(seed):
    rng, hall = Random(seed), Hall(tables=3, deals=12, three_stack=RULE, lead_limit=None)
    hall.everyone_folds()
    hall.verdict(1, "t1s2")
    hall.at[2].lose_stack(2)

    def seen_elsewhere():
        hall.play.tables[2].points = None
        return results_feed(hall.play), hall.at[2].view(), hall.at[3].view()

    before = seen_elsewhere()
    for _ in range(600):
        if rng.random() < 0.02 and (deal := hall.at[1].view().deal):
            with suppress(Refusal):
                hall.rule(rng.choice(ON_HANDS), table=1, deal=deal, seat=1, chips=rng.choice(CHIPS))
        send_anything(hall.at[1], rng)
        assert seen_elsewhere() == before
    assert hall.at[1].view().deal != 2
