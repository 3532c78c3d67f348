"""Pulls what is public of a meet, or of one of its qualifiers and finals."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from evenhand_proto.transport import Transport
from evenhand_proto.v1.contest_views_pb2 import ContestView
from evenhand_proto.v1.contests_client import ContestClient
from evenhand_proto.v1.contests_pb2 import GetPublicContestRequest
from evenhand_proto.v1.events_client import PublicEventClient
from evenhand_proto.v1.events_pb2 import Event, GetPublicEventRequest
from evenhand_proto.v1.meets_client import MeetClient
from evenhand_proto.v1.meets_pb2 import GetMeetRequest, Meet
from evenhand_rules.meet.formats import MEET
from evenhand_runtime.errors import NotFound


@dataclass(frozen=True)
class MeetFacts:
    """Each is None where the event has none, or none that is public."""

    meet: Meet | None = None
    contest: ContestView | None = None
    # By the id of each hidden member on a qualifier's ladder.
    stand_in_ids: Mapping[str, str] = field(default_factory=dict)

    @property
    def identity(self) -> Hashable:
        parts = (part and part.SerializeToString(deterministic=True) for part in (self.meet, self.contest))
        return *parts, *self.stand_in_ids


class MeetSource:
    def __init__(self, peers: Transport) -> None:
        self._directing = PublicEventClient(peers)
        self._meets = MeetClient(peers)
        self._contests = ContestClient(peers)
        self._edition, self._view = "", ContestView()

    async def load(self, event: Event) -> MeetFacts:
        meet = None
        if event.format == MEET or event.meet_id:
            with suppress(NotFound):  # A contest may be public while its meet is private.
                meet = (await self._meets.get_meet(GetMeetRequest(event_id=event.event_id))).meet
        if not event.HasField("contest"):
            return MeetFacts(meet)
        contest = await self._contest(event)
        return MeetFacts(meet, contest, await self._stand_in_ids(event, contest))

    async def _stand_in_ids(self, event: Event, contest: ContestView) -> dict[str, str]:
        """Asked every time, as no version of the qualifier moves when one of its players is hidden."""
        if not (ladder := contest.qualifier.ladder):
            return {}
        request = GetPublicEventRequest(
            event_id=event.event_id,
            known_version=event.version,
            ladder={row.player_id: row.name for row in ladder},
        )
        hidden = (await self._directing.get_public_event(request)).hidden_on_ladder
        return {row.player_id: f"#{row.rank}" for row in ladder if row.player_id in hidden}

    async def _contest(self, event: Event) -> ContestView:
        request = GetPublicContestRequest(
            event_id=event.event_id, delay_minutes=event.publication.delay_minutes, edition=self._edition
        )
        answer = await self._contests.get_public_contest(request)
        if answer.edition != self._edition:
            self._edition, self._view = answer.edition, answer.view
        if not event.publication.hide_scoreboard:
            return self._view
        return ContestView(
            setup=self._view.setup, clock=self._view.clock if self._view.HasField("clock") else None
        )
