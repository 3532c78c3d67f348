"""CertificateService: what each certificate says is gathered here, and dealing draws them."""

from collections import Counter, defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

from evenhand_directing.access.interface import Access
from evenhand_directing.events.publication import shows_results
from evenhand_directing.events.state import DUPLICATE, EventState
from evenhand_directing.journals import Journals
from evenhand_directing.nights.field import is_night
from evenhand_directing.running import plan
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import certificates_pb2 as pb
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED
from evenhand_proto.v1.printing_client import PrintingClient
from evenhand_proto.v1.printing_pb2 import Certificate, DrawCertificatesRequest
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetPlacesRequest, GetPlacesResponse
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Conflict, NotFound
from evenhand_runtime.settings import Settings

PODIUM = 3


class CertificateHandlers:
    def __init__(self, journals: Journals, transport: Transport, access: Access, settings: Settings) -> None:
        self._journals = journals
        self._scoring, self._printing = ScoringClient(transport), PrintingClient(transport)
        self._access = access
        self._public_url = settings.public_url.rstrip("/")

    async def print_certificates(
        self, request: pb.PrintCertificatesRequest, caller: Caller
    ) -> pb.PrintCertificatesResponse:
        return pb.PrintCertificatesResponse(file=await self._print(request, caller))

    async def print_own_certificate(
        self, request: pb.PrintOwnCertificateRequest, caller: Caller
    ) -> pb.PrintOwnCertificateResponse:
        own = pb.PrintCertificatesRequest(
            event_id=request.event_id, language=request.language, player_id=caller.player_id
        )
        return pb.PrintOwnCertificateResponse(file=await self._print(own, caller))

    async def _print(self, request: pb.PrintCertificatesRequest, caller: Caller) -> File:
        event_id = request.event_id
        state = _finished(await self._journals.event(event_id))
        placed = await self._places(event_id, state)
        directory = await self._access.directory()
        is_shown = shows_results(state.publication)
        drawing = DrawCertificatesRequest(
            event_id=event_id,
            # A hall's players queue by event, as spectators do, and not ahead of their director.
            federation_id="" if caller.is_device else caller.federation_id,
            event_name=state.details.name,
            federation_name=directory.federations.get(state.federation_id, ""),
            venue=state.details.venue,
            date=_last_day(state),
            rehearsal=state.creation.rehearsal,
            language=request.language,
            field=len(placed.places),
            of_teams=plan.is_team_cup(state.settings),
            public_url=f"{self._public_url}/events/{event_id}" if is_shown else "",
            certificates=certificates(state, placed, request, is_public=caller.is_service),
        )
        if not drawing.certificates:
            raise NotFound("no_certificate", "Only those who played have a certificate.")
        return (await self._printing.draw_certificates(drawing)).file

    async def _places(self, event_id: str, state: EventState) -> GetPlacesResponse:
        if not (state.contest and state.contest.outcome):
            return await self._scoring.get_places(GetPlacesRequest(event_id=event_id))
        placed = GetPlacesResponse()
        for one in state.contest.outcome.places:
            placed.places.add(player_id=one.player_id, place=one.place)
        return placed


def _finished(state: EventState) -> EventState:
    if not (state.creation.format == DUPLICATE or (state.contest and state.contest.is_final)):
        raise Conflict("wrong_format", "Only duplicate events and a meet's finals have certificates.")
    if plan.event_status(state) != EVENT_STATUS_FINISHED:
        raise Conflict("not_finished", "Certificates are made once the event has finished.")
    return state


def _last_day(state: EventState) -> str:
    """By its start, so that neither midnight nor a later correction moves it."""
    last = state.latest_started
    at_ms = (
        state.contest.finished_at_ms if state.contest else last.opened_at_ms if last else state.created_at_ms
    )
    return datetime.fromtimestamp(at_ms / 1000, ZoneInfo(state.details.time_zone or "UTC")).date().isoformat()


def _people(state: EventState, placed: GetPlacesResponse) -> set[str]:
    """A team's players are those with an individual award, and a night's unranked ones have had a seat."""
    found = {one.player_id for one in placed.places} | {one.player_id for one in placed.awards}
    if is_night(state):
        for session in state.sessions.values():
            places = [*session.former_places.values(), *plan.taken_places(state, session)]
            found.update(place.player_id for place in places if session.opening)
    return {key for key in found if key in state.roster.entries and not state.roster.entries[key].house}


def certificates(
    state: EventState, placed: GetPlacesResponse, asked: pb.PrintCertificatesRequest, *, is_public: bool
) -> list[Certificate]:
    by_team = plan.is_team_cup(state.settings)
    places = {one.name if by_team else one.player_id: one for one in placed.places}
    sharing = Counter(one.place for one in placed.places)
    awards = defaultdict[str, list[Certificate.Award]](list)
    for award in placed.awards:
        if award.place <= PODIUM:
            awards[award.player_id].append(Certificate.Award(place=award.place))
    for won in placed.category_awards:
        awards[won.player_id].append(Certificate.Award(category=won.category, place=won.place))
    people, made = _people(state, placed), []
    for key in people & {asked.player_id} if asked.player_id or is_public else people:
        entry, member = state.roster.entries[key], state.public_member(key)
        place = places.get(entry.team if by_team else key)
        is_winner = key in awards or (place and (place.place <= PODIUM or place.prize))
        if (is_public and member.hidden) or (asked.winners_only and not is_winner):
            continue
        certificate = Certificate(name=entry.name, team=entry.team, awards=awards.get(key))
        certificate.member_number = member.number if is_public else state.number_of(key)
        if place:
            certificate.place, certificate.shared = place.place, sharing[place.place] > 1
        made.append(certificate)
    return sorted(
        made, key=lambda one: (not one.place, one.place, one.team * by_team, one.name, one.member_number)
    )
