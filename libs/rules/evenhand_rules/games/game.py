"""The shape that all games share. Seats count from 1, and a move is the text that a record holds."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from evenhand_rules.refusals import RuleError

NOBODY = 0
# The viewer of a finished game, who sees every card.
EVERYBODY = -1


@dataclass(frozen=True, slots=True)
class Result:
    reason: str
    # None for a draw.
    winners: tuple[int, ...] = ()
    # By seat, where the game has a scoring of its own.
    points: tuple[int, ...] = ()


class Game(ABC):
    # Whether seats see different things.
    has_secrets: ClassVar[bool] = False

    def __init__(self) -> None:
        self.moves: list[str] = []
        self.result: Result | None = None

    @property
    @abstractmethod
    def to_move(self) -> int:
        """NOBODY once it is over, and where the next move is the dealer's."""

    @abstractmethod
    def legal_moves(self) -> Sequence[str]: ...

    @abstractmethod
    def check(self, move: str) -> str:
        """The move as a record spells it. Raises Malformed or Illegal, and changes nothing."""

    @abstractmethod
    def view(self, seat: int) -> object:
        """What that seat, NOBODY or EVERYBODY may see, with the fields of the game's `Position` message."""

    @abstractmethod
    def _apply(self, move: str) -> None:
        """A move that `check` has returned. It sets `result` if that ends the game."""

    def allows(self, move: str) -> bool:
        try:
            return self.check(move) == move
        except RuleError:
            return False

    def play(self, move: str) -> None:
        move = self.check(move)
        self._apply(move)
        self.moves.append(move)


class CardGame(Game):
    """The server deals it, and plays for a seat that does not."""

    has_secrets = True

    @abstractmethod
    def move_on_time_out(self) -> str:
        """For the seat to move."""

    @abstractmethod
    def move_when_absent(self) -> str:
        """For the seat to move, from what that seat sees."""

    @abstractmethod
    def result_of_leaving(self, seat: int) -> Result | None:
        """None if the game goes on without that seat's player."""


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """All that a record says of one game."""

    game: Game
    game_id: str
    event: str
    # "2026-08-20".
    date: str
    # By seat.
    names: tuple[str, ...]
    ladder_ids: tuple[str, ...]
    # How it ended, which may be by the clock or a ruling. Its points are the ladder's, if it has any.
    result: Result
    # Of a card game's shuffles.
    secret: str = ""
    # Go's.
    dead: tuple[str, ...] = ()
    komi_halves: int = 0
    black_lead_halves: int = 0
