"""The vocabulary of a hand: what can be entered, what is legal, and what was played."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    ALL_IN = "all_in"
    # D5: folds the player whose turn it is.
    TIME_CALLED = "time_called"
    # H7: the director kills a hand, in turn or not.
    KILL = "kill"
    # D6: the dealer exposed this player's card.
    EXPOSED = "exposed"
    # The next street is on the table. It names no seat.
    DEAL = "deal"
    SHOW = "show"
    MUCK = "muck"


# Reading a member off its enum takes a tenth of a microsecond, which adds up on the path of every action.
FOLD, CHECK, CALL, DEAL = Kind.FOLD, Kind.CHECK, Kind.CALL, Kind.DEAL


class Street(IntEnum):
    PREFLOP = 0
    FLOP = 1
    TURN = 2
    RIVER = 3


# The number of board cards, by street.
BOARD_SIZE = (0, 3, 4, 5)


class Phase(StrEnum):
    BETTING = "betting"
    # Waiting for the next street.
    DEALING = "dealing"
    # The board and the betting are complete, and two or more hands are live.
    SHOWDOWN = "showdown"
    # One live hand is left, and wins unseen.
    UNCONTESTED = "uncontested"


class Action(NamedTuple):
    kind: Kind
    seat: int = 0
    # What a bet or raise is *to*. Other kinds take none.
    amount: int = 0


class Legal(NamedTuple):
    """What the player whose turn it is may do."""

    seat: int
    # Of fold, check, call, bet, raise and all-in, in that order.
    kinds: tuple[Kind, ...]
    # The chips that a call adds, which may be the whole stack.
    to_call: int
    # A bet or raise is to a multiple of the smallest chip in this range, or to `all_in_to` if that is in
    # it. Both are 0 where there can be none.
    min_to: int
    max_to: int
    all_in_to: int


class Played(NamedTuple):
    """An action as it took effect. An all-in appears as the call, bet or raise that it was."""

    kind: Kind
    seat: int
    street: Street
    # The player's whole bet in this round after a call, bet or raise; otherwise 0.
    amount: int = 0
    all_in: bool = False
    # D9: an absent player's fold, which nobody entered.
    automatic: bool = False
