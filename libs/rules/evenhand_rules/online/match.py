"""A game between people: what they may do beside moving, and what the server does when they do nothing."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Any, Generic, TypeVar

from evenhand_rules.games.game import NOBODY, Game, Result
from evenhand_rules.online.settings import OnlineSettings, Terms
from evenhand_rules.refusals import Illegal, Malformed

LONGEST_MOVE = 40
# Of what a player can repeat without moving: proposals, marks and coming back to a table.
MOST_SIDE_ACTIONS = 500

GameT = TypeVar("GameT", bound=Game)


class Stage(StrEnum):
    TERMS = "terms"
    PLAY = "play"
    MARKING = "marking"
    OVER = "over"


class Kind(StrEnum):
    MOVE = "move"
    PROPOSE = "propose"
    ACCEPT = "accept"
    RESIGN = "resign"
    OFFER_DRAW = "offer_draw"
    ACCEPT_DRAW = "accept_draw"
    ASK_TAKE_BACK = "ask_take_back"
    GRANT_TAKE_BACK = "grant_take_back"
    DECLINE = "decline"
    MARK_DEAD = "mark_dead"
    MARK_ALIVE = "mark_alive"
    RESUME = "resume"
    SIT_OUT = "sit_out"
    RETURN = "return"
    SAY = "say"


# These answer what the player saw, and are refused if that has changed.
ANSWERS = frozenset({Kind.MOVE, Kind.ACCEPT, Kind.GRANT_TAKE_BACK})
SIDE_ACTIONS = frozenset({Kind.PROPOSE, Kind.MARK_DEAD, Kind.MARK_ALIVE, Kind.RETURN})


@dataclass(frozen=True, slots=True)
class Action:
    seat: int
    kind: Kind
    at_ms: int
    text: str = ""
    terms: Terms | None = None
    forgiven_ms: int = 0


@dataclass(frozen=True, slots=True)
class TimeOut:
    # In a card game: made for the seat to move, or by the dealer.
    move: str = ""


@dataclass(frozen=True, slots=True)
class Outcome:
    reason: str
    ended_at_ms: int
    winners: tuple[int, ...] = ()
    # Empty where nothing is scored.
    points: tuple[int, ...] = ()
    black_lead_halves: int = 0
    rulings: int = 0


def ruled_outcome(number: int, points: tuple[int, ...], ended_at_ms: int) -> Outcome:
    winners = tuple(seat for seat, won in enumerate(points, 1) if won > min(points))
    return Outcome("decided" if points else "void", ended_at_ms, winners, points, rulings=number)


@dataclass(frozen=True, slots=True)
class SeatClock:
    main_ms: int
    periods: int = 0
    absent: bool = False


@dataclass(frozen=True, slots=True)
class Setup(Generic[GameT]):
    settings: OnlineSettings
    players: int
    secret: str
    at_ms: int
    new_game: Callable[[int, OnlineSettings, str], GameT]
    house_move: Callable[[GameT, Random], str]
    house_seats: frozenset[int] = frozenset()


# Checks an action, and gives it as it is recorded, or None if things already are so.
Check = Callable[[Action], Action | None]
Apply = Callable[[Action], None]


class Match(ABC, Generic[GameT]):
    def __init__(self, setup: Setup[GameT]) -> None:
        self.setup, self.settings = setup, setup.settings
        self.seats = range(1, setup.players + 1)
        self.game = setup.new_game(setup.players, setup.settings, setup.secret)
        self.stage = Stage.PLAY
        self.step = 0
        self.outcome: Outcome | None = None
        # Who left a game unplayed: they called it off, or let its terms or their first move lapse.
        self.at_fault: tuple[int, ...] = ()
        self.turn_started_at_ms = self.moved_at_ms = setup.at_ms
        self._stopped_until_ms = 0
        self._side_actions: Counter[int] = Counter()

    @abstractmethod
    def _handlers(self) -> dict[Kind, tuple[Check, Apply]]:
        """What players may do at the present stage."""

    @property
    @abstractmethod
    def deadline_ms(self) -> int: ...

    @abstractmethod
    def clocks(self) -> list[SeatClock]: ...

    @abstractmethod
    def time_out(self, step: TimeOut, at_ms: int) -> None: ...

    @abstractmethod
    def server_step(self, at_ms: int) -> Action | TimeOut:
        """What is due at `due_at_ms`."""

    @property
    @abstractmethod
    def due_at_ms(self) -> int:
        """When the server acts if no player has. It waits out the delay that it would forgive."""

    @property
    def to_move(self) -> int:
        return self.game.to_move if self.stage is Stage.PLAY else NOBODY

    def check(self, action: Action, after: int | None = None) -> Action | None:
        """As `Check`. `after` is the step that the player saw."""
        handlers = self._handlers()
        if self.outcome and action.kind not in handlers:
            raise Illegal("game_over", "the game is over")
        if action.kind in ANSWERS and after not in (None, self.step):
            raise Illegal("game_moved_on", "the game has changed since; look again")
        if action.kind not in handlers:
            raise Illegal("not_now", f"{action.kind} is not possible in this game now", kind=action.kind)
        if action.kind in SIDE_ACTIONS and self._side_actions[action.seat] >= MOST_SIDE_ACTIONS:
            raise Illegal("too_many_changes", "you have changed your mind too often in this game")
        return handlers[action.kind][0](action)

    def apply(self, action: Action) -> None:
        self._side_actions[action.seat] += action.kind in SIDE_ACTIONS
        self._handlers()[action.kind][1](action)

    def is_late(self, at_ms: int, forgiven_ms: int) -> bool:
        """Whether a move that arrives now has outlasted its time, though the server was still waiting."""
        return at_ms - forgiven_ms > self.deadline_ms

    def stop_clocks(self, from_ms: int, until_ms: int) -> None:
        """O3. Time that was given back before is not given twice."""
        from_ms = max(from_ms, self._stopped_until_ms)
        self._stopped_until_ms = max(until_ms, self._stopped_until_ms)
        self._shift(lambda since_ms: since_ms + max(0, until_ms - max(from_ms, since_ms)))

    def _shift(self, later: Callable[[int], int]) -> None:
        self.turn_started_at_ms = later(self.turn_started_at_ms)

    def abandon(self, reason: str, at_ms: int, at_fault: tuple[int, ...] = ()) -> None:
        self.at_fault = at_fault
        self._end(Outcome(reason, at_ms))

    def rule(self, number: int, points: tuple[int, ...], at_ms: int) -> None:
        """A finished game keeps the time that it ended, by which it counts or not (M1)."""
        self._end(ruled_outcome(number, points, self.outcome.ended_at_ms if self.outcome else at_ms))

    def _check_move(self, action: Action) -> Action:
        if action.seat != self.to_move:
            raise Illegal("out_of_turn", "it is not your turn")
        if len(action.text) > LONGEST_MOVE:
            raise Malformed("bad_move", f"a move has at most {LONGEST_MOVE} characters")
        return replace(action, text=self.game.check(action.text))

    def _spent_ms(self, action: Action) -> int:
        return max(0, action.at_ms - action.forgiven_ms - self.turn_started_at_ms)

    def _play(self, move: str, at_ms: int) -> None:
        self.game.play(move)
        self._begin_turn(at_ms)
        if self.game.result:
            self._finish(self.game.result, at_ms)

    def _begin_turn(self, at_ms: int) -> None:
        self.step += 1
        self.moved_at_ms = at_ms
        # Just after an outage, the next player may still be reconnecting.
        self.turn_started_at_ms = max(at_ms, self._stopped_until_ms)

    def _finish(self, result: Result, at_ms: int) -> None:
        self._end(Outcome(result.reason, at_ms, result.winners, result.points))

    def _end(self, outcome: Outcome) -> None:
        self.outcome, self.stage = outcome, Stage.OVER

    def _house_move(self, at_ms: int) -> Action:
        dice = Random(f"house {self.setup.secret} {self.step}")
        return Action(self.to_move, Kind.MOVE, at_ms, self.setup.house_move(self.game, dice))


AnyMatch = Match[Any]


def as_given(action: Action) -> Action:
    """The check of an action that needs no more than its seat."""
    return replace(action, text="")
