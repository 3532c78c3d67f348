"""Skill and luck."""

from pydantic import Field

from evenhand_display.description.event import EventDocument, SessionDocument
from evenhand_display.description.messages import AsJson, Model, optional, with_fields
from evenhand_display.views.statistics import OF_A_STANDING
from evenhand_proto.v1.scoring_views_pb2 import PlayerStanding
from evenhand_proto.v1.statistics_pb2 import Luck, MarginEstimate, PlayerStatistics


@with_fields(PlayerStanding, only=OF_A_STANDING)
class RatedPlayer(Model):
    luck: AsJson[Luck] = optional("Once hole cards are public.")
    margin: AsJson[MarginEstimate]


class Statistics(Model):
    players: dict[str, RatedPlayer] = Field(description="By id, without house players.")
    luck_withheld: bool = Field(description="Luck is made of hole cards, and waits for them.")


class StatisticsDocument(EventDocument):
    """Each player's all-in luck, and how sure their margin is."""

    statistics: Statistics = optional("Absent while the standings are held back.")


class PlayerStatisticsDocument(SessionDocument):
    """A player's luck, margin, key deals and style of play."""

    statistics: AsJson[PlayerStatistics] = optional(
        "Absent while the standings are held back, and for a house player."
    )
