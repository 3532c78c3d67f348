"""What every format of a meet offers, so that the services need know none of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from evenhand_rules.meet.entrants import Entrants
from evenhand_rules.refusals import Illegal, Malformed

Settings = TypeVar("Settings")
Item = TypeVar("Item")

# In place of a table's number: a report that is the director's to make.
DIRECTOR = 0
MINUTE_MS = 60_000
# A final keeps the edition of the rules that it started under. Edition 0 has no M6:
# the first to depart loses a match, any place can go to a no-show, and a pause ends a break.
RULES_EDITION = 1
FIRST_WITHOUT_MEDAL = 4


@dataclass(frozen=True, slots=True)
class Field:
    # From drawn number 1 on.
    player_ids: tuple[str, ...] = ()
    time_zone: str = "UTC"
    rules_edition: int = RULES_EDITION
    # A qualifier's: the meet's entry list, which changes while it runs.
    entrants: Entrants = field(default_factory=Entrants, compare=False)

    @property
    def has_m6(self) -> bool:
        return self.rules_edition >= 1


@dataclass(frozen=True, slots=True)
class Occasion:
    """When a report was made, and a seed for any lots that it needs."""

    at_ms: int = 0
    seed: str = ""


@dataclass(frozen=True, slots=True)
class Place:
    player_id: str
    place: int


@dataclass(frozen=True, slots=True)
class Departure:
    player_id: str


class Contest(ABC, Generic[Settings]):
    """A qualifier or a final: a fold of its reports."""

    # The kinds of report that it takes, besides a departure.
    reports: ClassVar[tuple[type, ...]]
    # The kinds of report that must come with a reason for the audit trail.
    need_a_reason: ClassVar[tuple[type, ...]] = (Departure,)
    # A final has an entry list, a draw and medals.
    is_final: ClassVar[bool] = True

    def __init__(self, settings: Settings, field: Field) -> None:
        self.settings = settings
        self.field = field

    @classmethod
    @abstractmethod
    def tables(cls, settings: Settings, players: int) -> int:
        """Raises `Illegal` if the format cannot be played by so many."""

    @classmethod
    @abstractmethod
    def round_minutes(cls, settings: Settings) -> list[int]:
        """The planned length of each round (M5)."""

    @abstractmethod
    def check(self, report: Any, occasion: Occasion) -> Any:
        """The report with its blanks filled in, which checks as itself. Raises `RuleError`."""

    @abstractmethod
    def apply(self, report: Any, occasion: Occasion) -> None:
        """Takes a report that `check` has just returned."""

    @abstractmethod
    def table_of(self, report: Any) -> int:
        """The table whose recorder may make this report, or DIRECTOR."""

    @abstractmethod
    def places(self) -> list[Place]:
        """Those that are settled, best first."""

    @abstractmethod
    def view(self) -> object:
        """Where things stand and what comes next, as a dataclass."""

    @property
    def is_decided(self) -> bool:
        return len(self.places()) == len(self.field.player_ids)

    def clock(self) -> object | None:
        return None

    def files(self, names: Mapping[str, str]) -> dict[str, str]:
        """The text of the format's own files in an export, by their names. `names` is by player id."""
        return {}

    def stands_alone(self, report: Any) -> bool:
        """Whether no other report depends on it, so that `retract` can take it out without a replay."""
        return False

    def retract(self, report: Any) -> None:
        raise NotImplementedError

    def check_departure(self, departure: Departure, still_in: Iterable[str]) -> Departure:
        if departure.player_id not in still_in:
            raise Illegal("not_still_in", "that player is not in this contest, or is out already")
        return departure


def require_players(players: int, least: int, most: int) -> None:
    if not least <= players <= most:
        message = f"this final takes {least} to {most} players, not {players}"
        raise Illegal("field_does_not_fit", message, problem=message)


def require_choice(value: str, name: str, choices: Iterable[str]) -> None:
    if value not in choices:
        listed = ", ".join(choices)
        raise Malformed("field_unknown_choice", f"{name} must be one of {listed}", field=name, choices=listed)


def require_same_players(reported: tuple[str, ...], actual: tuple[str, ...]) -> None:
    """After a correction, a game that others played is no result of this pairing."""
    if reported and reported != actual:
        raise Illegal("other_players", "those are not the players of this game")


def ranked(items: Iterable[Item], merit: Callable[[Item], Any]) -> list[tuple[int, Item]]:
    """The greatest merit first; equals share a rank (1, 2, 2, 4), in the order that they came in."""
    ranks: list[tuple[int, Item]] = []
    for position, item in enumerate(sorted(items, key=merit, reverse=True), 1):
        is_tied = ranks and merit(ranks[-1][1]) == merit(item)
        ranks.append((ranks[-1][0] if is_tied else position, item))
    return ranks
