"""Plays a history through the rules. Nothing is repaired: the first action that is not legal is refused."""

import re
from typing import NamedTuple

from evenhand_rules.cards import Card, card_seen_twice
from evenhand_rules.hand import (
    BOARD_SIZE,
    MAX_SEATS,
    Action,
    Hand,
    Kind,
    Legal,
    Phase,
    Settlement,
    rank_by_cards,
    settle,
)
from evenhand_rules.hand.legality import check_betting
from evenhand_rules.phh.history import History
from evenhand_rules.phh.notation import UNKNOWN, Line
from evenhand_rules.refusals import Illegal, RuleError

_DEAL = Action(Kind.DEAL)
_FOLDS, _CHECKS, _CALLS = (
    [Action(kind, seat) for seat in range(MAX_SEATS + 1)] for kind in (Kind.FOLD, Kind.CHECK, Kind.CALL)
)


class Replayed(NamedTuple):
    # In the order of p1, p2 and so on.
    finishing_stacks: list[int]
    hand: Hand
    settlement: Settlement
    # By seat, where both cards are known.
    hole_cards: dict[int, tuple[Card, ...]]
    board: tuple[Card, ...]


class Refused(NamedTuple):
    # Counts the actions from 1. One past the last means that the hand stops short of a result.
    at: int
    code: str
    message: str


def replay(history: History) -> Replayed | Refused:
    table = _Table(history)
    rulings, played = history.rulings, 0
    try:
        for line in history.lines:
            if played in rulings:
                table.rule(rulings[played])
            table.play(line)
            played += 1
        table.rule(rulings.get(played, []))
        return table.finish()
    except RuleError as error:
        return Refused(played + 1, error.code, _name_players(error.message, history.seats))


def _name_players(message: str, seats: tuple[int, ...]) -> str:
    """The rules speak of seats, and a history of p1, p2 and so on."""

    def players(match: re.Match[str]) -> str:
        return ", ".join(f"p{seats.index(int(seat)) + 1}" for seat in match[1].split(", "))

    return re.sub(r"\bseats? (\d+(?:, \d+)*)", players, message)


class _Table:
    """A hand together with its cards."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.seats = history.seats
        self.hand = Hand(history.setup)
        self.hole_cards: dict[int, tuple[Card, ...]] = dict.fromkeys(history.seats, ())
        self.cards_to_deal = 2 * len(history.seats)
        self.board: tuple[Card, ...] = ()
        self.seen: set[Card] = set()
        self.excused_turn_taken: Legal | None = None

    def rule(self, rulings: list[Action]) -> None:
        for ruling in rulings:
            self.hand.apply(ruling)

    def play(self, line: Line) -> None:
        verb, player, amount, cards = line
        seat = self.seats[player - 1]
        if verb == "dh":
            self._deal_hole_cards(seat, cards)
        elif not verb:
            return
        elif self.cards_to_deal:
            raise self._not_dealt()
        elif verb == "db":
            self._deal_board(cards)
        elif verb == "show":
            self._show(seat, cards)
        elif verb == "muck":
            self.hand.apply(Action(Kind.MUCK, seat))
        else:
            self._bet(verb, seat, amount)

    def _not_dealt(self) -> Illegal:
        seat = next(seat for seat, cards in self.hole_cards.items() if len(cards) < 2)
        return Illegal("cards_not_dealt", f"seat {seat} has not been dealt two cards (???? if unknown)")

    def _see(self, cards: tuple[Card, ...]) -> None:
        for card in cards:
            if card in self.seen and card != UNKNOWN:
                raise card_seen_twice(card)
            self.seen.add(card)

    def _deal_hole_cards(self, seat: int, cards: tuple[Card, ...]) -> None:
        self.hole_cards[seat] = held = self.hole_cards[seat] + cards
        if len(held) > 2:
            raise Illegal("wrong_card_count", f"seat {seat} is dealt more than two cards")
        self._see(cards)
        self.cards_to_deal -= len(cards)

    def _deal_board(self, cards: tuple[Card, ...]) -> None:
        hand = self.hand
        # Histories run out the board of an all-in even when mucks have already decided it.
        if not (hand.mucked and hand.phase is Phase.UNCONTESTED and len(self.board) < BOARD_SIZE[-1]):
            hand.apply(_DEAL)
        due = 1 if self.board else 3
        if len(cards) != due:
            street = "the turn and the river are one card each" if self.board else "the flop is three cards"
            raise Illegal("wrong_card_count", f"{street}, not {len(cards)}")
        self._see(cards)
        self.board += cards

    def _bet(self, verb: str, seat: int, amount: int) -> None:
        hand = self.hand
        if hand.excused and hand.excused.seat == seat and hand.excused is not self.excused_turn_taken:
            self._take_excused_turn(hand.excused, verb, amount)
        elif verb == "f":
            hand.apply(_FOLDS[seat])
        elif verb == "cc":
            hand.apply(_CALLS[seat] if hand.bets[seat] < hand.price else _CHECKS[seat])
        else:
            hand.apply(Action(Kind.RAISE if hand.price else Kind.BET, seat, amount))

    def _take_excused_turn(self, legal: Legal, verb: str, amount: int) -> None:
        """H2: the only player with chips need not act, but may. Whatever they add goes straight back."""
        self.excused_turn_taken = legal
        if verb == "f":
            self.hand.apply(Action(Kind.KILL, legal.seat))
        elif verb == "cbr":
            kind = Kind.BET if Kind.BET in legal.kinds else Kind.RAISE
            check_betting(legal, Action(kind, legal.seat, amount), self.hand.setup.smallest_chip)

    def _show(self, seat: int, cards: tuple[Card, ...]) -> None:
        show = Action(Kind.SHOW, seat)
        self.hand.check(show)
        if len(cards) > 2:
            raise Illegal("wrong_card_count", f"seat {seat} shows more than two cards")
        dealt = self.hole_cards[seat]
        new = tuple(card for card in cards if card not in dealt and card != UNKNOWN)
        if len(new) > dealt.count(UNKNOWN):
            raise Illegal(
                "wrong_cards_shown", f"seat {seat} shows {''.join(cards)} but holds {''.join(dealt)}"
            )
        if len(cards) == 2 and cards[0] == cards[1] != UNKNOWN:
            raise card_seen_twice(cards[0])
        self._see(new)
        known = tuple(card for card in dealt if card != UNKNOWN) + new
        self.hole_cards[seat] = (*known, UNKNOWN, UNKNOWN)[:2]
        # A hand that is still partly face down may be shown in full, or mucked, later.
        if len(known) == 2 and len(cards) != 1 and UNKNOWN not in cards:
            self.hand.apply(show)

    def finish(self) -> Replayed:
        hand, ranking = self.hand, self.history.ranking
        if self.cards_to_deal:
            raise self._not_dealt()
        if not hand.can_settle:
            awaited = f"it is seat {hand.actor}'s turn" if hand.actor else "the board is not complete"
            raise Illegal("hand_not_finished", f"the actions stop before the hand ends: {awaited}")
        known = {seat: cards for seat, cards in self.hole_cards.items() if UNKNOWN not in cards}
        if ranking is None:
            if hand.phase is Phase.SHOWDOWN and UNKNOWN in self.board:
                raise Illegal("board_unknown", "a showdown cannot be decided with an unknown board card")
            ranking = rank_by_cards(hand, known, self.board)
        settlement = settle(hand, ranking)
        return Replayed(
            [settlement.stacks[seat] for seat in self.history.seats], hand, settlement, known, self.board
        )
