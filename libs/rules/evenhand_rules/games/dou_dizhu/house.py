"""The house player, who sees no more than a person in its seat would."""

import random

from evenhand_rules.games.dou_dizhu.game import DouDizhu
from evenhand_rules.games.dou_dizhu.hints import sensible_play
from evenhand_rules.games.dou_dizhu.position import BIDDING, PASS, PLAYING

HIGH_CARDS = {"R": 4, "B": 3, "2": 2, "A": 1}
BOMB_STRENGTH = 4
# An average hand has a strength of about 6.
STRENGTH_TO_BID = {"bid 3": 11, "bid 2": 9, "bid 1": 6}
STRENGTH_TO_DOUBLE = {"kick": 10, "pull": 14}


def house_move(game: DouDizhu, dice: random.Random) -> str:
    view = game.view(game.to_move)
    if view.phase == PLAYING:
        return sensible_play(view)
    strength = _strength(view.hand) + dice.randint(-1, 1)
    needed = STRENGTH_TO_BID if view.phase == BIDDING else STRENGTH_TO_DOUBLE
    return next((call for call, least in needed.items() if call in view.calls and strength >= least), PASS)


def _strength(hand: str) -> int:
    bombs = sum(hand.count(card) == 4 for card in set(hand))
    return sum(HIGH_CARDS.get(card, 0) for card in hand) + BOMB_STRENGTH * bombs
