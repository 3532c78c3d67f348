"""The catalogue, what heads every document of an event, and the documents that hold no results."""

from pydantic import Field

from evenhand_display.description.messages import AsJson, Model, optional, with_fields
from evenhand_proto.v1.accounts_pb2 import Federation
from evenhand_proto.v1.contest_views_pb2 import ContestView
from evenhand_proto.v1.deals_pb2 import DealSet, PublicValue, SetReplacement
from evenhand_proto.v1.events_pb2 import (
    Conditions,
    Event,
    EventDetails,
    EventSession,
    EventSummary,
    Publication,
)
from evenhand_proto.v1.meets_pb2 import Meet
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from evenhand_proto.v1.settings_pb2 import EventSettings, SessionRules
from evenhand_proto.v1.sign_up_settings_pb2 import SignUpSummary


class SiteDocument(Model):
    """The site's address for other devices."""

    public_url: str


class FederationsDocument(Model):
    """The federations that have a public event."""

    federations: dict[str, AsJson[Federation]] = Field(description="By id.")


class FederationDocument(Model):
    """A federation's public events."""

    federation: AsJson[Federation]
    events: dict[str, AsJson[EventSummary]] = Field(description="By id.")


@with_fields(EventSession, but=["rules"], withheld=["players", "tables"])
@with_fields(SessionRules, only=["stage", "scoring", "seats", "deals", "stack", "planned_minutes", "advance"])
class Session(Model):
    on_phones: bool = optional("It is dealt to the players' phones, with no decks.")
    released: int = Field(description="How many deals every table has finished.")
    shown: int = Field(description="How many of them are public.")
    hidden: bool = Field(description="The director has hidden the scoreboard.")
    complete: bool = Field(description="Closed, with nothing held back.")


@with_fields(Event, only=["event_id", "federation_id", "federation_name", "meet_id"])
@with_fields(Event, only=["format", "rehearsal", "status", "players"])
@with_fields(EventDetails, but=["notes"])
@with_fields(Publication, only=["delay_minutes", "delay_deals"])
@with_fields(EventSettings, only=["kind"])
class EventHead(Model):
    sessions: dict[str, Session] = Field(description="By number.")
    places_public: bool
    played_online: bool = optional("A qualifier that is played here, whose games can be watched.")
    sign_up: AsJson[SignUpSummary] = optional("For an event that takes sign-ups.")


class EventDocument(Model):
    """An event and the state of its sessions."""

    event: EventHead
    session: int = optional("The session that the document is about.")


class SessionDocument(Model):
    event: EventHead
    session: int = Field(description="The session that the document is about.")


@with_fields(SeatedPlayer)
class ListedPlayer(Model):
    session: int = Field(description="The latest in which they are known to play.")


class PlayersDocument(EventDocument):
    """Every player, with their latest seat."""

    players: dict[str, ListedPlayer] = Field(description="By id.")


class SeatingDocument(SessionDocument):
    """A session's draw."""

    players: dict[str, AsJson[SeatedPlayer]] = Field(description="By id.")


@with_fields(Conditions, but=["approved"])
class ApprovedConditions(Model):
    approved_at_ms: int


class ConditionsDocument(EventDocument):
    """The conditions of contest."""

    conditions: ApprovedConditions = optional("Once they are approved.")


@with_fields(DealSet, withheld=["secret", "first_deal", "last_deal", "deals"])
class CommittedSet(Model):
    """Its secret and its deals are absent until the session is complete."""


@with_fields(SetReplacement, withheld=["from_deal"])
class Replacement(Model):
    """Until the session is complete, `from_deal` is absent and the reason is empty."""


class Commitments(Model):
    seats: int
    deals: int
    sets: list[CommittedSet]
    replacements: list[Replacement]
    public_value: AsJson[PublicValue] = optional()


class CommitmentsDocument(EventDocument):
    """The commitments to the deals, and later their secrets."""

    commitments: dict[str, Commitments] = Field(description="By session.")


class MeetDocument(EventDocument):
    """A meet's contests, timetable and medals."""

    meet: AsJson[Meet]


class ContestDocument(EventDocument):
    """A qualifier or a final of a meet."""

    hidden: bool = Field(description="With the scoreboard hidden, the contest has only its set-up and clock.")
    contest: AsJson[ContestView]
