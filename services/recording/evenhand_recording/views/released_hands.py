"""A released deal as each table played it, for the public pages and for hand histories."""

from collections.abc import Iterable, Sequence

from evenhand_proto.v1 import results_pb2 as pb
from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_CHECK, HAND_STATUS_UNPLAYED, HandEntry
from evenhand_proto.v1.reveals_pb2 import HoleCards
from evenhand_recording.decisions.checks import require_released
from evenhand_recording.state.hand import play_through, standing
from evenhand_recording.state.session import Session
from evenhand_recording.state.table import Table
from evenhand_rules.hand import BOARD_SIZE
from evenhand_wire.hands import steps_to_wire


def deal_setup(session: Session, deal: int) -> pb.DealSetup:
    blinds = session.rules.blinds(deal)
    return pb.DealSetup(
        deal=deal, button=session.rules.button(deal), small_blind=blinds.small, big_blind=blinds.big
    )


def released_hands(session: Session, deal: int, with_shown_cards: bool) -> pb.ListReleasedHandsResponse:
    require_released(session, deal)
    return pb.ListReleasedHandsResponse(
        setup=deal_setup(session, deal),
        version=session.feed.deal_versions[deal - 1],
        hands=[released_hand(session, table, deal, with_shown_cards) for table in session.tables.values()],
    )


def released_hand(session: Session, table: Table, deal: int, with_shown_cards: bool) -> pb.ReleasedHand:
    hand = table.hands[deal]
    assert hand.result
    # A hand that a ruling cut short has no steps, unless its commands came in whole later.
    has_steps = hand.is_answered and hand.status != HAND_STATUS_UNPLAYED
    seats = hand.dealt_in if has_steps else hand.result.played + hand.result.averaged
    owners = (session.roster.owner(table.number, seat, deal) for seat in sorted(seats))
    answer = pb.ReleasedHand(
        table=table.number,
        status=hand.status,
        players=[stay.player() for stay in owners if stay],
        dealt_seats=sorted(seats),
        chips=hand.result.chips,
        averaged_seats=hand.result.averaged,
        played_out=has_steps and not hand.is_bare,
        overruled=hand.marked_wrongly or hand.result != hand.proposed,
    )
    if has_steps:
        entries = hand.entries()
        engine = play_through(session.setup_of(hand), entries)
        answer.steps.extend(steps_to_wire(engine))
        _mark_time_outs(answer.steps, entries)
        answer.board.extend(hand.board[: BOARD_SIZE[engine.street]])
        shown = [(seat, cards) for seat, cards in hand.holes if with_shown_cards and seat in engine.shown]
        answer.shown.extend(HoleCards(seat=seat, cards=cards) for seat, cards in sorted(shown))
    return answer


def _mark_time_outs(steps: Iterable[pb.HandStep], entries: Sequence[HandEntry]) -> None:
    commands = (entries[position].command for position in standing(entries))
    checks = (command for command in commands if command.kind == COMMAND_KIND_CHECK)
    for step in steps:
        step.timed_out = step.kind == COMMAND_KIND_CHECK and next(checks).timed_out
