"""The freeze-out's hands.phhs replays to the stacks that the table played on with."""

from dataclasses import replace
from random import Random

import pytest

from evenhand_rules.cards import DECK
from evenhand_rules.hand import BOARD_SIZE, Phase
from evenhand_rules.meet.freeze_out import Level
from evenhand_rules.meet.freeze_out.hands import result_range
from evenhand_rules.phh import read_histories, replay
from tests.meet.tables import Table

LEVEL = Level(500, 1000, 100)


def histories(table):
    names = {player_id: f"玩家 {player_id}" for player_id in table.contest.field.player_ids}
    return list(read_histories(table.contest.files(names)["hands.phhs"]))


def play_at_random(table, rng):
    table.enter("open", absent_seats=(rng.choice(list(table.contest.stacks)),) * (rng.random() < 0.1))
    hand, deck = table.contest.in_play.hand, iter(rng.sample(DECK, len(DECK)))

    def enter(kind, seat=0, cards=0):
        table.enter(kind, seat, " ".join(next(deck) for _ in range(cards)))

    while hand.to_show or not hand.can_settle:
        if hand.actor:
            stay = "call" if hand.bets[hand.actor] < hand.price else "check"
            enter(rng.choice(["fold", "time_called", "all_in", *[stay] * 6]), hand.actor)
        elif hand.phase is Phase.DEALING and (not hand.to_show or rng.random() < 0.5):
            enter("street_dealt", cards=BOARD_SIZE[hand.street + 1] - BOARD_SIZE[hand.street])
        else:
            seat = hand.to_show[0]
            may_muck = all(len(pot.seats) > 1 for pot in hand.pots() if seat in pot.seats)
            enter("muck", seat) if may_muck and rng.random() < 0.3 else enter("show", seat, 2)
    for seat, won in table.contest.in_play.result().items():
        least, most = result_range(hand.setup, seat)
        assert least <= won <= most, "a result that was played out would be refused as a bare result"
    table.enter("confirm")


@pytest.mark.parametrize("level", [LEVEL, replace(LEVEL, ante=100), replace(LEVEL, big_blind_ante=1000)])
@pytest.mark.parametrize("seed", range(8))
def test_every_hand_of_a_freeze_out_replays_to_its_stacks(level, seed):
    table, rng, stacks = Table(levels=(level,)), Random(seed), []
    while not table.contest.is_decided:
        play_at_random(table, rng)
        stacks.append(table.stacks)
    for number, (history, after) in enumerate(zip(histories(table), stacks, strict=True), 1):
        fields = history.fields
        assert (fields["hand"], fields["players"]) == (number, [f"玩家 {seat}" for seat in fields["seats"]])
        wanted = [after[seat - 1] for seat in fields["seats"]]
        assert list(replay(history).finishing_stacks) == fields["finishing_stacks"] == wanted


def test_a_winner_named_without_cards_stands_and_a_bare_result_has_no_history():
    table = Table(10_000, 10_000, 10_000)
    table.knock_out(3, 1)
    assert table.contest.files(dict.fromkeys("123", "")) == {}
    table.bet(1, 2)
    table.run_out()
    table.enter("propose", seats=(2,))
    table.enter("confirm")
    (history,) = histories(table)
    finished = dict(zip(history.fields["seats"], replay(history).finishing_stacks, strict=True))
    assert (history.fields["hand"], finished) == (2, {1: 10_000, 2: 20_000})


def test_an_all_in_that_a_muck_of_unknown_cards_decides_is_marked_as_not_plain_phh():
    table = Table(10_000, 10_000)
    table.bet(1, 2)
    table.enter("show", 1, "3c 2s")
    table.run_out()
    table.enter("muck", 2)
    table.enter("confirm")
    (history,) = histories(table)
    assert (history.fields["seats"], history.fields["_ruling_ranking"]) == ([2, 1], [[2]])
    assert list(replay(history).finishing_stacks) == [0, 20_000]
