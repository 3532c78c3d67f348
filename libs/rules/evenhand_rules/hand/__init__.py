"""One hand of hold'em (H1 to H7), addressed by seat number. The betting runs without knowing any card.

    hand = Hand(Setup({1: 5000, 2: 5000}, button=1, small_blind_seat=1, big_blind_seat=2,
                      small_blind=50, big_blind=100))
    hand.legal()                                # what hand.actor may do
    hand.apply(Action(Kind.RAISE, 1, 300))      # or hand.check(...), which changes nothing
    hand.apply(Action(Kind.CALL, 2))
    hand.apply(Action(Kind.DEAL))               # the flop is on the table
    ...
    settle(hand, rank_by_cards(hand, hole_cards, board))    # or settle(hand, [[2], [1]])

A hand is its setup and its actions, so an undo is `Hand(setup, actions[:-1])`.

| Rule | Module |
|---|---|
| H1 order of play, D4 house blinds, D5 time, D6 exposed card, D9 absence | `state` |
| H2, H3, H6 what is legal | `legality` |
| H4 antes and blinds | `setup` |
| H4 side pots | `pots` |
| H5 showdown and odd chips | `settlement` |
| H7 irregularities | `irregularities` |
"""

from evenhand_rules.hand.actions import BOARD_SIZE, Action, Kind, Legal, Phase, Played, Street
from evenhand_rules.hand.irregularities import binding_out_of_turn, complete_short_raise
from evenhand_rules.hand.pots import Pot
from evenhand_rules.hand.settlement import Award, Ranking, Settlement, rank_by_cards, settle
from evenhand_rules.hand.setup import MAX_CHIPS, MAX_SEATS, Setup
from evenhand_rules.hand.state import Hand
from evenhand_rules.refusals import Illegal, Malformed, RuleError
from evenhand_rules.settings import Betting

__all__ = [
    "BOARD_SIZE",
    "MAX_CHIPS",
    "MAX_SEATS",
    "Action",
    "Award",
    "Betting",
    "Hand",
    "Illegal",
    "Kind",
    "Legal",
    "Malformed",
    "Phase",
    "Played",
    "Pot",
    "Ranking",
    "RuleError",
    "Settlement",
    "Setup",
    "Street",
    "binding_out_of_turn",
    "complete_short_raise",
    "rank_by_cards",
    "settle",
]
