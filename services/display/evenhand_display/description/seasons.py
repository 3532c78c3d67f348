"""Seasons, their rankings, and careers."""

from pydantic import Field

from evenhand_display.description.messages import AsJson, Model
from evenhand_proto.v1 import seasons_pb2 as pb
from evenhand_proto.v1.accounts_pb2 import Federation


class OfFederation(Model):
    federation: AsJson[Federation]


class SeasonsDocument(OfFederation):
    """A federation's seasons."""

    seasons: list[AsJson[pb.Season]] = Field(description="Newest first.")


class SeasonDocument(OfFederation):
    """A season's events, and how each counts."""

    season: AsJson[pb.Season]
    events: list[AsJson[pb.SeasonEvent]] = Field(description="Oldest first.")


class RankingDocument(OfFederation):
    """A page of a season's ranking, or of those in it whose name, number or club has all the words."""

    season: AsJson[pb.Season]
    rows: list[AsJson[pb.RankingRow]]
    members: int = Field(description="How many are ranked.")
    found: int = Field(description="How many rows there are on all the pages.")
    page_rows: int = Field(description="How many a full page has.")


class CareerDocument(OfFederation):
    """A member's results, season ranks and form. One who was merged gives the member that they are now."""

    career: AsJson[pb.Career]
