"""Commands and released hands, to and from the rules' actions."""

from collections.abc import Iterable

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1.results_pb2 import HandStep, ReleasedHand
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_rules.duplicate import deal_setup
from evenhand_rules.hand import Action, Betting, Hand, Kind, Setup
from evenhand_rules.phh import RecordedHand
from evenhand_rules.settings import SessionRules
from evenhand_wire.member_numbers import NO_NUMBERS, Numbers

ACTIONS = {
    pb.COMMAND_KIND_FOLD: Kind.FOLD,
    pb.COMMAND_KIND_CHECK: Kind.CHECK,
    pb.COMMAND_KIND_CALL: Kind.CALL,
    pb.COMMAND_KIND_BET: Kind.BET,
    pb.COMMAND_KIND_RAISE: Kind.RAISE,
    pb.COMMAND_KIND_ALL_IN: Kind.ALL_IN,
    pb.COMMAND_KIND_TIME_CALLED: Kind.TIME_CALLED,
    pb.COMMAND_KIND_STREET_DEALT: Kind.DEAL,
    pb.COMMAND_KIND_SHOW: Kind.SHOW,
    pb.COMMAND_KIND_MUCK: Kind.MUCK,
    pb.COMMAND_KIND_KILL: Kind.KILL,
    pb.COMMAND_KIND_EXPOSED: Kind.EXPOSED,
}
COMMAND_KINDS = {kind: command_kind for command_kind, kind in ACTIONS.items()}


def setup_of_deal(rules: SessionRules, deal: int, seats: Iterable[int], absent: Iterable[int] = ()) -> Setup:
    blinds = rules.blinds(deal)
    return deal_setup(
        deal,
        seats=rules.seats,
        occupied=seats,
        stack=rules.stack,
        small_blind=blinds.small,
        big_blind=blinds.big,
        smallest_chip=rules.smallest_chip,
        betting=Betting(rules.betting),
        absent=absent,
    )


def steps_to_wire(hand: Hand) -> list[HandStep]:
    setup = hand.setup
    bets = {setup.small_blind_seat: setup.small_blind, setup.big_blind_seat: setup.big_blind}
    steps = []
    for played in hand.log:
        paid = played.amount - bets.get(played.seat, 0) if played.amount else 0
        if played.kind is Kind.DEAL:
            bets = {}
        elif played.amount:
            bets[played.seat] = played.amount
        steps.append(
            HandStep(
                kind=COMMAND_KINDS[played.kind],
                street=played.street,
                seat=played.seat,
                amount=played.amount,
                paid=paid,
                all_in=played.all_in,
                absent=played.automatic,
            )
        )
    return steps


def _action(step: HandStep) -> Action:
    kind = ACTIONS[step.kind]
    return Action(kind, step.seat, step.amount if kind in (Kind.BET, Kind.RAISE) else 0)


def _setup_and_actions(hand: ReleasedHand, rules: SessionRules, deal: int) -> tuple[Setup, list[Action]]:
    absent = [step.seat for step in hand.steps if step.absent]
    actions = [_action(step) for step in hand.steps if not step.absent]
    return setup_of_deal(rules, deal, hand.dealt_seats, absent), actions


def played_hand(hand: ReleasedHand, rules: SessionRules, deal: int) -> Hand:
    """Of a hand that was `played_out`."""
    return Hand(*_setup_and_actions(hand, rules, deal))


def recorded_hand(
    hand: ReleasedHand, rules: SessionRules, cards: DealCards, numbers: Numbers = NO_NUMBERS
) -> RecordedHand:
    """For a hand history, of a hand that was `played_out`. Its stacks follow the cards, so a result that
    counts in their place is noted beside them.
    """
    names = {player.seat: player.name for player in hand.players}
    setup, actions = _setup_and_actions(hand, rules, cards.deal)
    overruled = {"_ruling_chips": list(hand.chips), "_ruling_averaged_seats": list(hand.averaged_seats)}
    numbered = {one.seat: numbers[one.player_id] for one in hand.players if one.player_id in numbers}
    return RecordedHand(
        setup=setup,
        actions=actions,
        hole_cards={held.seat: list(held.cards) for held in cards.hole_cards},
        board=list(cards.board),
        players={seat: names.get(seat, "") for seat in hand.dealt_seats},
        deal=cards.deal,
        table=hand.table,
        notes=overruled if hand.overruled else {},
        member_numbers=numbered,
    )
