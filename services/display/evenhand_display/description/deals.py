"""A session's deals, and one deal at every table."""

from typing import Literal

from pydantic import Field

from evenhand_display.description.event import EventDocument, SessionDocument
from evenhand_display.description.messages import Membership, Model, optional, with_fields
from evenhand_proto.v1.results_pb2 import DealSetup, ReleasedHand
from evenhand_proto.v1.seating_pb2 import SeatedPlayer


@with_fields(SeatedPlayer)
class PlayerResult(Model):
    chips: int


class Swing(Model):
    """The widest gap between two results in one seat."""

    seat: int
    size: int
    best: PlayerResult
    worst: PlayerResult


class DealSummary(Model):
    deal: int
    board: list[str]
    hole_cards: dict[str, list[str]] = optional("By seat. Absent while they are held back.")
    swing: Swing = optional()


class DealsDocument(EventDocument):
    """A session's public deals."""

    deals: dict[str, DealSummary] = Field(description="By number.")


@with_fields(DealSetup)
class Deal(DealSummary):
    means: dict[str, float] = Field(description="By seat, the mean of the results that were really played.")


class SeatResult(Membership):
    player_id: str
    name: str
    team: str = optional()
    house: bool = optional("The player is a program.")
    chips: int
    is_average: bool = optional("The player was given the seat's mean.")


@with_fields(ReleasedHand, only=["table", "status", "steps", "played_out", "overruled"])
class Hand(Model):
    seats: dict[str, SeatResult] = Field(description="By seat.")


class Decision(Model):
    street: int
    seat: int
    kind: Literal["fold", "check", "call", "bet", "raise", "all_in"]
    least: int = optional("The smallest amount among the line's tables.")
    most: int = optional("The largest.")


class Line(Model):
    """A branch of the tree of play: the steps that all its tables took next."""

    parent: int = optional("The index of the line that it follows.")
    tables: list[int]
    steps: list[Decision]


class DealDocument(SessionDocument):
    """One deal at every table."""

    deal: Deal
    hands: dict[str, Hand] = Field(description="By table.")
    lines: list[Line]
