"""E4 against the deals. On phones the server shows and mucks, and a mucked hand is not in the journal.

It shares no code with what decides a showdown in play, so that a fault there cannot vouch for itself.
"""

from collections.abc import Iterator

from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1.results_pb2 import ReleasedHand
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_rules.cards import hand_rank

SHOW, MUCK = commands.COMMAND_KIND_SHOW, commands.COMMAND_KIND_MUCK
BETS = (commands.COMMAND_KIND_BET, commands.COMMAND_KIND_RAISE)
DEAD = (
    commands.COMMAND_KIND_FOLD,
    commands.COMMAND_KIND_TIME_CALLED,
    commands.COMMAND_KIND_KILL,
    commands.COMMAND_KIND_EXPOSED,
)
RIVER = 3


def wrong_showdown(hand: ReleasedHand, deal: DealCards) -> Iterator[str]:
    turns = [step for step in hand.steps if step.kind in (SHOW, MUCK)]
    if not turns:
        return
    dead = {step.seat for step in hand.steps if step.kind in DEAD}
    live = [seat for seat in hand.dealt_seats if seat not in dead]
    if any(step.all_in and step.seat in live for step in hand.steps):
        yield from (
            f"seat {one.seat} is mucked, but all-in hands are turned up" for one in turns if one.kind == MUCK
        )
        return
    if [step.seat for step in turns] != (order := _order(hand, live, deal.button)):
        yield f"the hands are not turned up in the order of seats {', '.join(map(str, order))}"
        return
    shown: list[int] = []
    for step in turns:
        cards = deal.hole_cards[step.seat - 1].cards
        rank = hand_rank([*cards, *deal.board])
        is_beaten = any(other < rank for other in shown)
        if is_beaten != (step.kind == MUCK):
            fault = "is shown, but it was beaten" if is_beaten else "is mucked, but no hand shown beats it"
            yield f"seat {step.seat}'s {' '.join(cards)} {fault}"
        if step.kind == SHOW:
            shown.append(rank)


def _order(hand: ReleasedHand, live: list[int], button: int) -> list[int]:
    bettors = [step.seat for step in hand.steps if step.street == RIVER and step.kind in BETS]
    first = bettors[-1] if bettors else button + 1
    return sorted(live, key=lambda seat: (seat < first, seat))
