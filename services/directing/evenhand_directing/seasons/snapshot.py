"""A federation's seasons and events at one moment, and the one place that says what the public may see."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from evenhand_directing.events.publication import shows_results
from evenhand_directing.identifiers import new_id
from evenhand_directing.limits import MINUTE_MS
from evenhand_directing.members.register import Register
from evenhand_directing.seasons.ranking import Counted
from evenhand_directing.seasons.results import EventResults
from evenhand_directing.seasons.state import Season, season_not_found
from evenhand_proto.v1.directing_records_pb2 import EventListing
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED, EventSummary
from evenhand_proto.v1.season_records_pb2 import OutcomeHead


@dataclass(frozen=True, slots=True)
class ListedEvent:
    summary: EventSummary
    is_withheld: bool
    # None until it has finished and its outcome is here.
    results: EventResults | None

    @property
    def is_finished(self) -> bool:
        return self.summary.status == EVENT_STATUS_FINISHED

    @property
    def at_ms(self) -> int:
        return self.summary.starts_at_ms or self.summary.created_at_ms


def is_withheld(listing: EventListing, version: int, head: OutcomeHead | None, now_ms: int) -> bool:
    """What cannot be told is withheld. The delay runs from the finish, which is after the last release."""
    if listing.HasField("publication"):
        publication = listing.publication
    elif head and head.listing_version == version:
        publication = head.publication
    else:
        return True
    if not shows_results(publication):
        return True
    if publication.delay_minutes and listing.summary.status == EVENT_STATUS_FINISHED:
        return not head or now_ms < head.finished_at_ms + publication.delay_minutes * MINUTE_MS
    return False


@dataclass(frozen=True)
class Snapshot:
    # Newest first.
    seasons: Mapping[str, Season]
    # Those that are in a season or have a member.
    events: Mapping[str, ListedEvent]
    register: Register
    register_version: int
    is_public: bool
    former_names: Mapping[str, str] = field(compare=False)
    edition: str = field(default_factory=new_id, compare=False)

    def event(self, event_id: str, in_public: bool) -> ListedEvent | None:
        event = self.events.get(event_id)
        return None if event and in_public and event.is_withheld else event

    def is_shown(self, season: Season, in_public: bool) -> bool:
        return not in_public or any(self.event(event_id, in_public) for event_id in season.weights)

    def season(self, season_id: str, in_public: bool) -> Season:
        season = self.seasons.get(season_id)
        if not (season and self.is_shown(season, in_public)):
            raise season_not_found()
        return season

    def counted(self, season: Season, in_public: bool) -> list[Counted]:
        return [
            (event.results, weight)
            for event_id, weight in season.weights.items()
            if (event := self.event(event_id, in_public)) and event.results
        ]
