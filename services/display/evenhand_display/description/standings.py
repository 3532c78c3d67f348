"""Standings, scorecards, final places, and the hall screen that shows them."""

from typing import Literal

from pydantic import Field

from evenhand_display.description.event import EventDocument, SessionDocument
from evenhand_display.description.messages import AsJson, Model, optional, with_fields
from evenhand_proto.v1 import scoring_views_pb2 as scoring
from evenhand_proto.v1.seating_pb2 import SeatedPlayer


@with_fields(scoring.PlayerStanding, but=["margin"])
class Player(Model):
    """The margin is `total` less the seat's mean total. Finalists have seat 0."""


@with_fields(scoring.TeamStanding)
class Team(Model):
    deals: dict[str, AsJson[scoring.TeamDeal]] = Field(description="By deal.")


class Standings(Model):
    through_deal: int
    players: dict[str, Player] = Field(description="By id.")
    mean_totals: dict[str, float] = Field(description="By seat. A club night has one ranking, under 0.")
    teams: dict[str, Team] = Field(description="By name.")


class StandingsDocument(EventDocument):
    """The standings."""

    standings: Standings = optional("Absent while they are held back.")


@with_fields(scoring.Scorecard)
class Scorecard(Model):
    standing: AsJson[scoring.PlayerStanding]
    lines: dict[str, AsJson[scoring.ScorecardLine]] = Field(description="By deal.")


class PlayedSession(Model):
    table: int
    seat: int
    rank: int = optional()
    total: int = optional()


class PlayerDocument(SessionDocument):
    """A player's scorecard."""

    player: AsJson[SeatedPlayer]
    scorecard: Scorecard = optional("Absent while the standings are held back.")
    sessions: dict[str, PlayedSession] = Field(description="By number.")


class Places(Model):
    entrants: list[AsJson[scoring.FinalPlace]]
    awards: list[AsJson[scoring.IndividualAward]]
    category_awards: list[AsJson[scoring.CategoryAward]]
    prize_unit: str


class PlacesDocument(EventDocument):
    """The final places and prizes."""

    places: Places = optional("Once the last session is complete.")


@with_fields(SeatedPlayer, only=["player_id", "name"])
class Person(Model):
    """Somebody who has been admitted to a club night."""


class HallNight(Model):
    player_pages_url: str = Field(description="Where the players' pages are served. It holds no code.")
    present: list[Person] = Field(description="Those who are there, in the order that they came.")


class HallDocument(StandingsDocument, PlacesDocument):
    """What the hall's screen shows."""

    mode: Literal["play", "break", "finished"]
    next_session: int = optional()
    seating: dict[str, AsJson[SeatedPlayer]] = optional(
        "The next session's draw, by player id. During a club night's round, that round's."
    )
    night: HallNight = optional("Until a club night has ended.")
