"""What the server does at a table by itself, and when: the next deal, a time-out, a house player's turn."""

from collections.abc import Iterable
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.results_pb2 import EXIT_REASON_WITHDRAWN
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_OPEN, PLAY_PHASE_PAUSED
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.phones.hand_draft import HandDraft
from evenhand_recording.state import Play, clocks
from evenhand_recording.state.hand import TableHand
from evenhand_recording.state.points import wait_reason
from evenhand_recording.state.table import Table
from evenhand_rules.hand import Action, Hand, Kind
from evenhand_rules.house.strategy import choose_action, house_style

# House players hurry once every person at the table has folded.
HURRY = 3


class Step(Enum):
    OPEN = auto()
    # A ruling has left the hand at nobody's turn.
    GO_ON = auto()
    FOLD_ABSENT = auto()
    HOUSE_TURN = auto()
    TIME_OUT = auto()


class Due(NamedTuple):
    at_ms: int
    step: Step
    deal: int


def is_running(play: Play) -> bool:
    """Whether any table may still have something due."""
    is_on = play.phase in (PLAY_PHASE_OPEN, PLAY_PHASE_PAUSED)
    return bool(play.rules.phones) and is_on and play.released < play.rules.deals


def due_at(play: Play, table: Table) -> Due | None:
    """In a pause, hands go on with no clock."""
    deal = play.next_deal(table)
    if deal > play.rules.deals or not is_running(play):
        return None
    hand = table.hands.get(deal)
    if not (hand and hand.engine):
        if wait_reason(play, table, deal):
            return None
        return Due(clocks.next_deal_at_ms(play, table, deal), Step.OPEN, deal)
    if hand.engine.actor is None:
        return Due(0, Step.GO_ON, deal)
    stay = play.roster.owner(table.number, hand.engine.actor, deal)
    if stay is None or stay.player_id in play.absent or _has_withdrawn(play, stay.player_id):
        return Due(0, Step.FOLD_ABSENT, deal)
    if stay.house:
        return Due(hand.moved_at_ms + _house_turn_ms(play, table, hand), Step.HOUSE_TURN, deal)
    if play.paused_at_ms:
        return None
    ends_at_ms = clocks.turn_ends_at_ms(play, hand, stay.player_id)
    return Due(ends_at_ms + clocks.LAG_ALLOWANCE_MS, Step.TIME_OUT, deal)


def _has_withdrawn(play: Play, player_id: str) -> bool:
    """One who goes home in mid-hand must not keep the table waiting for the clock."""
    gone = play.roster.exits.get(player_id)
    return gone is not None and gone.reason == EXIT_REASON_WITHDRAWN


def _house_turn_ms(play: Play, table: Table, hand: TableHand) -> int:
    assert play.rules.phones
    assert hand.engine
    people = {stay.seat for stay in play.roster.seated(table.number, hand.deal) if not stay.house}
    if not people:
        return 0
    return play.rules.phones.house_turn_ms // (HURRY if people.isdisjoint(hand.engine.live) else 1)


def time_out(engine: Hand) -> Action:
    """E3."""
    legal = engine.legal()
    assert legal
    return Action(Kind.TIME_CALLED if legal.to_call else Kind.CHECK, legal.seat)


def take_step(play: Play, table: Table, due: Due, now_ms: int) -> Decision:
    draft, hand = HandDraft(play, table, due.deal, now_ms), table.hands.get(due.deal)
    if due.step is Step.OPEN:
        draft.open(play.roster.seats_taken(table.number, due.deal), play.absent_seats(table.number, due.deal))
    elif hand and hand.engine and (seat := hand.engine.actor):
        if due.step is Step.TIME_OUT:
            draft.act(time_out(hand.engine), timed_out=True)
        elif due.step is Step.HOUSE_TURN:
            draft.act(_house_action(play, table, hand, seat))
        else:
            draft.act(Action(Kind.FOLD, seat))
    return draft.finish()


def _house_action(play: Play, table: Table, hand: TableHand, seat: int) -> Action:
    """E7: from its own cards and what its table has seen. Two replicas would choose alike."""
    assert hand.engine
    cards = play.cards[hand.deal]
    # Dice seeded by the cards would give them away, in the size of a bet.
    dice = Random(f"{cards.house_seed.hex()}/{hand.deal}/{table.number}/{len(hand.engine.log)}")
    own = cards.hole_cards[seat]
    return choose_action(house_style(table.number + seat), own, hand.board, hand.engine, dice)


def take_steps(play: Play, tables: Iterable[int], now_ms: int) -> Decision:
    """Those that are due, up to the first that finishes a hand: its release may change what else is due."""
    records: list[PlayRecord] = []
    for number in tables:
        table = play.tables.get(number)
        if table and (due := due_at(play, table)) and due.at_ms <= now_ms and due.deal in play.cards:
            decision = take_step(play, table, due, now_ms)
            records += decision.records
            if decision.completed:
                return decision._replace(records=records)
    return Decision(records)


def stop_clocks(play: Play, from_ms: int, until_ms: int, stamp: Stamp) -> Decision:
    if not is_running(play):
        return Decision()
    stood = PlayRecord.ClocksStood(from_ms=from_ms, until_ms=until_ms)
    return Decision([PlayRecord(stamp=stamp, clocks_stood=stood)])
