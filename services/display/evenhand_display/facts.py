"""One event at one moment. Views get results and cards only from here, which gives only what is visible."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from evenhand_display.fanout.document import Json
from evenhand_display.meet_source import MeetFacts
from evenhand_display.members import Members
from evenhand_display.owners import Owners
from evenhand_display.publication import Visibility
from evenhand_display.standings_rows import StandingsRows, standings_rows
from evenhand_proto.v1 import results_pb2, reveals_pb2, scoring_pb2, statistics_pb2
from evenhand_proto.v1.certificates_pb2 import PrintCertificatesRequest
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.events_pb2 import (
    EVENT_STATUS_FINISHED,
    Conditions,
    Event,
    EventSession,
    SessionSeating,
)
from evenhand_proto.v1.scoring_views_pb2 import Scorecard
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from evenhand_proto.v1.settings_pb2 import EVENT_KIND_CLUB_NIGHT
from evenhand_proto.v1.sign_up_settings_pb2 import SignUpSummary
from evenhand_runtime.errors import NotFound
from evenhand_wire.adjustments import without_live_reasons


@dataclass(frozen=True)
class SessionFacts:
    plan: EventSession
    visible: Visibility
    _feed: results_pb2.ResultsFeed | None
    _draw: SessionSeating | None

    @property
    def number(self) -> int:
        return self.plan.session

    @property
    def version(self) -> int:
        """0 until the session has opened."""
        return self._feed.version if self._feed else 0

    @property
    def results(self) -> Sequence[results_pb2.DealResults]:
        return self._feed.deals[: self.visible.deals] if self._feed else []

    @property
    def rows(self) -> Sequence[results_pb2.Seating]:
        """Whose each cell of `results` is."""
        return self._feed.seatings if self._feed and self.visible.standings else []

    @cached_property
    def players(self) -> dict[str, SeatedPlayer]:
        """Where each sits for the next deal, or else last sat."""
        if not self.visible.seating:
            return {}
        if self._feed is None:
            return {player.player_id: player for player in self._draw.players} if self._draw else {}
        rows = sorted(self._feed.seatings, key=lambda row: row.first_deal)
        return {
            row.player.player_id: row.player for row in rows if row.first_deal <= self.visible.released + 1
        }


@dataclass(frozen=True, eq=False)
class EventFacts:
    event: Event
    sessions: list[SessionFacts]
    conditions: Conditions | None
    owners: Owners
    commitments_epoch: int
    meet: MeetFacts = field(default_factory=MeetFacts)
    scoring_terms_pending: bool = False
    # Outlives these facts. By session and deal: a swing, and the state that it was found in.
    swings: dict[tuple[int, int], tuple[Hashable, Json | None]] = field(default_factory=dict)
    # Of a club night.
    player_pages_url: str = ""
    present: Sequence[SeatedPlayer] = ()
    sign_up: SignUpSummary | None = None
    members: Members = field(default_factory=Members)

    @cached_property
    def identity(self) -> Hashable:
        return self._state(len(self.sessions)), self.commitments_epoch, self.meet.identity

    @property
    def is_night(self) -> bool:
        return self.event.settings.kind == EVENT_KIND_CLUB_NIGHT

    @property
    def is_played_online(self) -> bool:
        """A qualifier that was imported without its meet has no games."""
        return bool(self.event.meet_id) and self.event.contest.qualifier.HasField("online")

    @property
    def is_complete(self) -> bool:
        # A night's rounds come one at a time, so the latest need not be the last.
        if self.is_night and self.event.status != EVENT_STATUS_FINISHED:
            return False
        return bool(self.sessions) and self.sessions[-1].visible.complete

    def session(self, number: int | None) -> SessionFacts:
        """Without a number: the latest that has standings to show, or else the latest that has opened."""
        if number is None and self.sessions:
            shown = [each for each in self.sessions if each.visible.standings]
            return (shown or [each for each in self.sessions if each.version] or self.sessions[:1])[-1]
        if number is None or number > len(self.sessions):
            raise NotFound("no_such_session", "The event has no such session.")
        return self.sessions[number - 1]

    async def standings(self, session: SessionFacts) -> StandingsRows | None:
        if not session.visible.standings:
            return None
        request = scoring_pb2.GetStandingsRequest(
            event_id=self.event.event_id, session=session.number, through_deal=session.visible.deals
        )

        async def as_rows(request: scoring_pb2.GetStandingsRequest) -> StandingsRows:
            return await standings_rows((await self.owners.scoring.get_standings(request)).standings)

        return await self.owners.ask(as_rows, request, session.number, self._state(session.number))

    async def scorecard(self, session: SessionFacts, player_id: str) -> Scorecard | None:
        """Asks for everyone's, so that scoring's work doesn't grow with the number of pages that are open."""
        if not session.visible.standings:
            return None
        request = scoring_pb2.GetScorecardsRequest(
            event_id=self.event.event_id, session=session.number, through_deal=session.visible.deals
        )

        async def by_player(request: scoring_pb2.GetScorecardsRequest) -> dict[str, Scorecard]:
            answer = await self.owners.scoring.get_scorecards(request)
            return {card.standing.player_id: card for card in answer.scorecards}

        cards = await self.owners.ask(by_player, request, session.number, self._state(session.number))
        if player_id not in cards:
            return None
        live = [each for each in self.sessions if each.version and not each.visible.complete]
        # For its own session no clocks are compared, as two services' may differ.
        openings = [0 if each is session else each.plan.opened_at_ms for each in live]
        return without_live_reasons(cards[player_id], openings)

    async def statistics(self, session: SessionFacts) -> statistics_pb2.GetSessionStatisticsResponse | None:
        if not session.visible.standings:
            return None
        request = statistics_pb2.GetSessionStatisticsRequest(**self._visible_part(session))
        call = self.owners.statistics.get_session_statistics
        return await self.owners.ask(call, request, session.number, self._state(session.number))

    async def player_statistics(
        self, session: SessionFacts, player_id: str
    ) -> statistics_pb2.PlayerStatistics | None:
        """Asks for everyone's, as for scorecards."""
        if not session.visible.standings:
            return None

        async def by_player(
            request: statistics_pb2.GetPlayerStatisticsRequest,
        ) -> dict[str, statistics_pb2.PlayerStatistics]:
            answer = await self.owners.statistics.get_player_statistics(request)
            return {each.player_id: each for each in answer.players}

        request = statistics_pb2.GetPlayerStatisticsRequest(**self._visible_part(session))
        found = await self.owners.ask(by_player, request, session.number, self._state(session.number))
        return found.get(player_id)

    def _visible_part(self, session: SessionFacts) -> dict[str, Any]:
        return {
            "event_id": self.event.event_id,
            "session": session.number,
            "through_deal": session.visible.deals,
            "without_hole_cards": not session.visible.hole_cards,
        }

    async def places(self) -> scoring_pb2.GetPlacesResponse | None:
        if not self.is_complete:
            return None
        request = scoring_pb2.GetPlacesRequest(event_id=self.event.event_id)
        return await self.owners.ask(
            self.owners.scoring.get_places, request, None, self._state(len(self.sessions))
        )

    async def hands(self, session: SessionFacts, deal: int) -> results_pb2.ListReleasedHandsResponse:
        if deal > session.visible.deals:
            raise NotFound("deal_not_public", "This deal is not public yet.")
        request = results_pb2.ListReleasedHandsRequest(
            event_id=self.event.event_id, session=session.number, deal=deal
        )
        call = self.owners.recording.list_released_hands
        state = (session.results[deal - 1].version, self.event.version)
        return await self.owners.ask(call, request, (session.number, deal), state)

    async def cards(self, session: SessionFacts) -> dict[int, reveals_pb2.DealCards]:
        visible = session.visible
        if not visible.deals:
            return {}
        request = reveals_pb2.GetReleasedCardsRequest(event_id=self.event.event_id, session=session.number)
        call = self.owners.cards.get_released_cards
        answer = await self.owners.ask(call, request, session.number, (visible.deals, self.event.version))
        return {
            cards.deal: cards
            if visible.hole_cards
            else reveals_pb2.DealCards(deal=cards.deal, board=cards.board)
            for cards in answer.deals
            if cards.deal <= visible.deals
        }

    async def hand_record(self, session: int, language: str) -> File:
        self._printable(session)
        request = reveals_pb2.PrintHandRecordRequest(
            event_id=self.event.event_id, session=session, language=language
        )
        call = self.owners.cards.print_hand_record
        return (await self.owners.ask(call, request, (session, language), self.event.version)).file

    async def scorecard_file(self, session: int, player_id: str, language: str) -> File:
        self._printable(session)
        if player_id not in self.session(session).players:
            raise NotFound("no_such_player", "No such player is known to play here.")
        request = reveals_pb2.PrintScorecardsRequest(
            event_id=self.event.event_id, session=session, player_id=player_id, language=language
        )
        return await self.owners.scorecard_file(request, self._state(session))

    async def certificate(self, player_id: str, language: str) -> File:
        if not self.is_complete:
            raise NotFound("not_printed_yet", "Certificates are published with the final places.")
        if not any(player_id in session.players for session in self.sessions):
            raise NotFound("no_such_player", "No such player is known to play here.")
        request = PrintCertificatesRequest(
            event_id=self.event.event_id, player_id=player_id, language=language
        )
        call = self.owners.certificates.print_certificates
        return await self.owners.print(call, request, self._state(len(self.sessions)))

    def _printable(self, session: int) -> None:
        if not self.session(session).visible.complete:
            raise NotFound("not_printed_yet", "Hand records and scorecards are published after the session.")

    def _state(self, through_session: int) -> Hashable:
        """Carry-over makes a session's scores depend on the sessions before it."""
        sessions = ((each.version, each.visible) for each in self.sessions[:through_session])
        return self.event.version, self.scoring_terms_pending, *sessions
