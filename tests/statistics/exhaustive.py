"""S4 the slow way, sharing nothing with the rules: every board is dealt, and PokerKit judges it."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

from pokerkit import Automation, Deck, HandHistory, NoLimitTexasHoldem, StandardHighHand

CARDS = [repr(card) for card in Deck.STANDARD]
BY_HAND = (
    Automation.HOLE_DEALING,
    Automation.BOARD_DEALING,
    Automation.CARD_BURNING,
    Automation.HOLE_CARDS_SHOWING_OR_MUCKING,
)
_JUDGED = {}


def _strength(cards, ranks, suit):
    """PokerKit is asked once about cards that differ only in suits which make no flush. Higher is better."""
    suited = [card for card in cards if card[1] == suit] if suit else ()
    key = ("".join(sorted(ranks)), frozenset(card[0] for card in suited) if len(suited) >= 5 else None)
    if key not in _JUDGED:
        _JUDGED[key] = StandardHighHand.from_game("".join(cards)).entry.index
    return _JUDGED[key]


@cache
def _outcomes(hands, board):
    """How many boards give each row of strengths."""
    left = [card for card in CARDS if card not in board and not any(card in hand for hand in hands)]
    outcomes = Counter()
    for rest in combinations(left, 5 - len(board)):
        whole = board + rest
        text = "".join(whole)
        ranks, suit = text[::2], next((suit for suit in "cdhs" if text.count(suit) >= 3), None)
        outcomes[tuple(_strength(hand + whole, hand[0][0] + hand[1][0] + ranks, suit) for hand in hands)] += 1
    return outcomes


def _winners(strengths, indexes):
    best = max(strengths[index] for index in indexes)
    return [index for index in indexes if strengths[index] == best]


def mean_winnings(hands, board, pots):
    """For each hand. A pot is its amount, and the indexes of the hands that can win it."""
    won, outcomes = [Fraction(0)] * len(hands), _outcomes(hands, board)
    for strengths, boards in outcomes.items():
        for amount, indexes in pots:
            for index in (winners := _winners(strengths, indexes)):
                won[index] += Fraction(amount * boards, len(winners))
    return [total / outcomes.total() for total in won]


class RandomHand:
    """Played by PokerKit, with unequal stacks that go in from `street` on, and often few ranks, for ties.

    `expected` is by player, and empty where S4 does not apply.
    """

    def __init__(self, seed, street, players=None):
        rng = Random(seed)
        players = players or rng.randint(2, 6)
        ranks = rng.sample("23456789TJQKA", rng.choice((6, 13)))
        deck = [card for card in CARDS if card[0] in ranks]
        rng.shuffle(deck)
        automations = tuple(one for one in Automation if one not in BY_HAND)
        game = NoLimitTexasHoldem(automations, True, rng.choice((0, 3)), (5, 10), 10)
        self._stacks = [rng.randrange(100, 1000) for _ in range(players)]
        self._state = state = game(self._stacks, players)
        self._hands, self._board = [(deck.pop(), deck.pop()) for _ in range(players)], []
        self.expected, self.pots, self.board_size, self.can_tie = {}, (), None, False
        for hand in self._hands:
            state.deal_hole("".join(hand))
        while state.status:
            if state.actor_index is not None:
                self._act(rng, state.street_index >= street)
            elif state.can_show_or_muck_hole_cards(True):
                state.show_or_muck_hole_cards(True)
            else:
                if state.all_in_status and not self.expected:
                    self._count()
                state.burn_card("??")
                cards = [deck.pop() for _ in range(1 if self._board else 3)]
                self._board += cards
                state.deal_board("".join(cards))
        self.history = HandHistory.from_game_state(game, state).dumps()

    def _act(self, rng, is_time):
        state, roll = self._state, rng.random()
        if is_time and roll < 0.5 and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to(state.max_completion_betting_or_raising_to_amount)
        elif is_time and roll > 0.85 and state.can_fold():
            state.fold()
        else:
            state.check_or_call()

    def _count(self):
        state = self._state
        live = [index for index in state.player_indices if state.statuses[index]]
        self.pots = tuple((pot.amount, tuple(map(live.index, pot.player_indices))) for pot in state.pots)
        self.board_size = len(self._board)
        cards = tuple(self._hands[index] for index in live), tuple(self._board)
        won = mean_winnings(*cards, self.pots)
        self.can_tie = any(len(_winners(row, pot)) > 1 for row in _outcomes(*cards) for _, pot in self.pots)
        for index, chips in zip(live, won, strict=True):
            self.expected[index] = state.stacks[index] + chips - self._stacks[index]
