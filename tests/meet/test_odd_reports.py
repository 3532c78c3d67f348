"""Whatever is reported or corrected, the rules refuse it or stay whole."""

from contextlib import suppress
from random import Random

import pytest

from evenhand_proto.v1.contest_views_pb2 import ContestView
from evenhand_rules.cards import DECK
from evenhand_rules.meet.contest import Departure
from evenhand_rules.meet.dou_dizhu import DouDizhuDraw, DouDizhuGame, DouDizhuSettings
from evenhand_rules.meet.formats import ContestSettings
from evenhand_rules.meet.freeze_out import KINDS, ChipCount, ChipRace, ClockCommand, Command, Step
from evenhand_rules.meet.knockout import KnockoutGame
from evenhand_rules.refusals import RuleError
from evenhand_wire.contests import field_to_wire
from tests.meet.playing import Play, preset


def at_the_poker_table(view, rng):
    seat = view.hand.turn.seat if view.hand and view.hand.turn and rng.random() < 0.9 else rng.randint(0, 4)
    kind = rng.choice(list(KINDS.values()))
    command = Command(
        kind,
        view.hand_number,
        view.step,
        seat=seat * (kind is not Step.STREET_DEALT),
        amount=rng.choice([0, 0, 0, 400, -1]),
        cards=tuple(rng.sample(DECK, rng.choice([0, 0, 0, 1, 2, 3]))),
        seats=rng.choice([(), (), (seat,), (1, 1), (1, 2)]),
        chips=rng.choice([(), (25, -25), (100, 0, -100)]),
        absent_seats=rng.choice([(), (), (1,), (1, 2, 3), (11,)]),
    )
    clock = ClockCommand(
        rng.choice(["run", "pause", "break", "set"]), rng.randint(0, 13), rng.randint(0, 700)
    )
    count = ChipCount(tuple(rng.sample([0, 100, 29_900], 3)))
    return rng.choices([command, clock, ChipRace(), count], [60, 1, 2, 1])[0]


def at_dou_dizhu(view, rng):
    latest = view.rounds[-1]
    table, outcome = rng.choice(latest.tables), rng.choice(["landlord_won", "farmers_won", "no_bid"])
    game = DouDizhuGame(latest.round, table.table, table.game, outcome, rng.choice([*table.player_ids, ""]))
    return rng.choice([game, game, DouDizhuDraw(view.draw_due)])


def in_the_knockout(view, rng):
    match = rng.choice(view.matches)
    return KnockoutGame(
        match.match, len(match.games), rng.choice(["won", "drawn"]), rng.choice([*match.player_ids, ""])
    )


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("settings", "players", "make"),
    [
        (preset("holdem"), 3, at_the_poker_table),
        (ContestSettings("dou_dizhu", dou_dizhu=DouDizhuSettings(2, 1, 1)), 6, at_dou_dizhu),
        (preset("xiangqi"), 7, in_the_knockout),
    ],
    ids=["freeze-out", "dou dizhu", "knockout"],
)
def test_what_stands_after_any_reports_and_corrections_is_accepted_afresh(settings, players, make, seed):
    rng, play = Random(seed), Play(settings, players)
    for _ in range(600):
        report = make(play.view, rng) if rng.random() < 0.99 else Departure(str(rng.randint(0, players)))
        with suppress(RuleError):
            if play.book.lines and rng.random() < 0.02:
                play.correct(rng.choice(list(play.book.lines)[-5:]), rng.choice([report, None]))
            else:
                play.report(report)
    afresh = Play(settings, players)
    for line in play.book.lines.values():
        if line.stands:
            afresh.report(line.report)
    assert afresh.book.lines
    shown = [ContestView(**field_to_wire(ContestView, settings.format, each.view)) for each in (play, afresh)]
    assert shown[0] == shown[1]
