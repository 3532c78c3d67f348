"""Prints the test vectors that hold the browser's freeze-out to the Python rules.

    python -m scripts.freeze_out_vectors

`outages` are stretches of random finals: the `view` at the start, and each `move` with the `table` after it.
`ranked` are hands of seven cards, weakest first, with equals together.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import Any

from evenhand_proto.json_codec import to_json
from evenhand_proto.v1 import contest_reports_pb2, contest_settings_pb2, contest_views_pb2
from evenhand_rules.cards import DECK, hand_rank
from evenhand_rules.hand import BOARD_SIZE, Kind, Phase
from evenhand_rules.meet.contest import MINUTE_MS, Departure, Field, Occasion
from evenhand_rules.meet.freeze_out import (
    ChipCount,
    ChipRace,
    Command,
    FreezeOut,
    FreezeOutSettings,
    Level,
    Step,
)
from evenhand_rules.meet.freeze_out.hands import PlayedHand
from evenhand_wire.contests import to_wire
from scripts.random_hands import random_betting

Json = dict[str, Any]

FINALS = 20
HANDS_A_DECK = 1_000
# The short decks make ties and the rare categories common.
DECKS = (DECK, DECK[-20:], DECK[:20] + DECK[-4:], DECK[::2], DECK[::4])
SETTINGS = FreezeOutSettings(
    stack=1_000,
    levels=(
        Level(5, 10, 5, minutes=2),
        Level(25, 50, 25, ante=25, minutes=2),
        Level(100, 200, 100, big_blind_ante=200),
    ),
)


def _outages(rng: Random) -> Iterator[Json]:
    final = FreezeOut(SETTINGS, Field(tuple(map(str, range(rng.randint(2, 10))))))
    settings = to_json(to_wire(contest_settings_pb2.FreezeOutSettings, SETTINGS))
    occasion = Occasion(MINUTE_MS)
    while not final.is_decided:
        view = {"setup": {"settings": {"freeze_out": settings}}, "freeze_out": _table(final)}
        steps: list[Json] = []
        while not final.is_decided and (not steps or rng.random() < 0.97):
            occasion = Occasion(occasion.at_ms + 5_000)
            move, report = _next_move(final, occasion, rng)
            final.apply(final.check(report, occasion), occasion)
            steps.append({"move": move, "table": _outline(final)})
        yield {"view": view, "steps": steps}
        if not final.in_play and not final.is_decided:
            _intervene(final, occasion, rng)


def _table(final: FreezeOut) -> Json:
    return to_json(to_wire(contest_views_pb2.FreezeOutView, final.view()))


def _outline(final: FreezeOut) -> Json:
    table = _table(final)
    hand = table.pop("hand", {})
    del table["smallest_chip"]
    table.pop("last_hand", None)
    table.pop("moved_at_ms", None)
    return table | {"results": {seat: won for seat, won in enumerate(hand.get("chips", ()), 1) if won}}


def _intervene(final: FreezeOut, occasion: Occasion, rng: Random) -> None:
    """The director takes a player out, or finds that the stacks were in other seats."""
    ids = final.field.player_ids
    gone = [place for place in final.view().seats if not place.stack]
    if len(final.stacks) > 2 and rng.random() < 0.3:
        final.apply(Departure(ids[rng.choice(list(final.stacks)) - 1]), occasion)
    elif gone:
        stacks = rng.sample([seat.stack for seat in final.view().seats], len(ids))
        final.apply(ChipCount(tuple(stacks)), occasion)


def _next_move(final: FreezeOut, occasion: Occasion, rng: Random) -> tuple[Json, Command | ChipRace]:
    view, periods = final.view(), final.clock().periods
    moment = {"hand": view.hand_number, "step": view.step, "atMs": occasion.at_ms}
    coming = (one.level for one in periods if not 0 < one.ends_at_ms <= occasion.at_ms)
    level = next(coming) if final.clock().started else 1
    if not final.in_play and (plan := view.next_race) and plan.level <= level:
        winners = rng.sample([stake.seat for stake in plan.stakes], plan.chips_to_win)
        return moment | {"race": {"level": plan.level, "winner_seats": winners}}, ChipRace((), tuple(winners))
    command = Command(Step.OPEN, view.hand_number, view.step)
    if final.in_play:
        command = _in_the_hand(final.in_play, command, rng)
    else:
        absent = tuple(seat for seat in final.stacks if rng.random() < 0.05)
        stacks = tuple(seat.stack for seat in view.seats)
        command = replace(command, level=level, absent_seats=absent, chips=stacks)
    return moment | {"entry": to_json(to_wire(contest_reports_pb2.FreezeOutCommand, command))}, command


def _in_the_hand(played: PlayedHand, blank: Command, rng: Random) -> Command:
    hand = played.hand
    seen = {*played.board, *(card for held in played.shown.values() for card in held)}
    deck = [card for card in DECK if card not in seen]
    if rng.random() < 0.05:
        return replace(blank, kind=Step.UNDO)
    if played.result() is not None:
        return replace(blank, kind=Step.CONFIRM)
    if rng.random() < 0.01:
        loser, winner = rng.sample(list(hand.setup.stacks), 2)
        lost = min(hand.setup.stacks[loser], hand.setup.stacks[winner])
        chips = [lost * ((seat == winner) - (seat == loser)) for seat in range(1, max(loser, winner) + 1)]
        return replace(blank, kind=Step.BARE_RESULT, chips=tuple(chips))
    if legal := hand.legal():
        kind, seat, amount = random_betting(legal, hand.setup.smallest_chip, rng)
        return replace(blank, kind=kind, seat=seat, amount=amount)
    if hand.phase is Phase.DEALING:
        count = BOARD_SIZE[hand.street + 1] - len(played.board)
        return replace(blank, kind=Step.STREET_DEALT, cards=tuple(rng.sample(deck, count)))
    seat = hand.to_show[0]
    if rng.random() < 0.2 and all(len(pot.seats) > 1 for pot in hand.pots() if seat in pot.seats):
        return replace(blank, kind=Kind.MUCK, seat=seat)
    return replace(blank, kind=Kind.SHOW, seat=seat, cards=tuple(rng.sample(deck, 2)))


def _ranked(rng: Random) -> list[list[list[str]]]:
    hands = [rng.sample(deck, 7) for deck in DECKS for _ in range(HANDS_A_DECK)]
    return [list(equal) for _, equal in groupby(sorted(hands, key=hand_rank, reverse=True), hand_rank)]


def main() -> None:
    rng = Random(1)
    outages = [outage for _ in range(FINALS) for outage in _outages(rng)]
    print(json.dumps({"outages": outages, "ranked": _ranked(rng)}, separators=(",", ":")))


if __name__ == "__main__":
    main()
