"""CaptainService."""

from collections.abc import Callable, Sequence
from typing import Protocol

from evenhand_directing import duties, fields, limits
from evenhand_directing.captains import decisions, teams, views
from evenhand_directing.captains.state import CAPTAIN
from evenhand_directing.duties import Duties
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.passes import codes, links
from evenhand_directing.passes.links import Link
from evenhand_directing.peers import Peers
from evenhand_directing.running import plan
from evenhand_directing.running.reseating import commit_with_ruling
from evenhand_proto.v1 import captains_pb2 as pb
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict, NotFound
from evenhand_runtime.settings import Settings

# So that no captain can fill the event's journal.
RECORDS_A_LINK = 300


class FromCaptain(Protocol):
    event_id: str
    code: str


def _team_of(state: EventState, link: Link) -> str:
    team = state.captains.team_with(link.player_id)
    if team is None or not plan.is_team_cup(state.settings) or not teams.squad(state, team):
        raise links.link_refused()
    return team


class CaptainHandlers:
    def __init__(self, journals: Journals, duties: Duties, peers: Peers, settings: Settings) -> None:
        self._journals = journals
        self._duties = duties
        self._peers = peers
        self._settings = settings

    async def _all(self, event_id: str) -> pb.Captains:
        passes = await self._journals.passes(event_id)
        state = teams.require_team_cup(await self._journals.event(event_id))
        return views.all_captains(self._settings, event_id, state, passes.captains)

    async def get_captains(self, request: pb.GetCaptainsRequest, caller: Caller) -> pb.GetCaptainsResponse:
        return pb.GetCaptainsResponse(captains=await self._all(request.event_id))

    async def make_captain_links(
        self, request: pb.MakeCaptainLinksRequest, caller: Caller
    ) -> pb.MakeCaptainLinksResponse:
        event_id, stamp = request.event_id, caller.stamp()
        state = await self._journals.change_event(event_id, stamp, decisions.list_teams)
        team_ids = list(state.captains.team_ids.values())
        await self._journals.change_passes(
            event_id, stamp, lambda passes: links.make_links(passes.captains, team_ids)
        )
        return pb.MakeCaptainLinksResponse(captains=await self._all(event_id))

    async def replace_captain_link(
        self, request: pb.ReplaceCaptainLinkRequest, caller: Caller
    ) -> pb.ReplaceCaptainLinkResponse:
        event_id, reason = request.event_id, fields.reason(request.reason, required=False)
        state = teams.require_team_cup(await self._journals.event(event_id))
        if not (team_id := state.captains.team_ids.get(request.team)):
            raise NotFound("team_not_found", "The event has no such team, or it has no link yet.")
        await self._journals.change_passes(
            event_id,
            caller.stamp(),
            lambda passes: links.replace_link(passes.captains, team_id, request.team, reason),
        )
        return pb.ReplaceCaptainLinkResponse(captains=await self._all(event_id))

    async def set_captains_deadline(
        self, request: pb.SetCaptainsDeadlineRequest, caller: Caller
    ) -> pb.SetCaptainsDeadlineResponse:
        deadline_ms = fields.moment(request.deadline_ms, "deadline_ms")
        await self._journals.change_event(
            request.event_id, caller.stamp(), lambda state: decisions.set_deadline(state, deadline_ms)
        )
        return pb.SetCaptainsDeadlineResponse(captains=await self._all(request.event_id))

    async def answer_substitution(
        self, request: pb.AnswerSubstitutionRequest, caller: Caller
    ) -> pb.AnswerSubstitutionResponse:
        event_id, number, stamp = request.event_id, request.number, caller.stamp()
        if request.approved:
            async with self._duties.owed(event_id, duties.INDEX, duties.PLAN):
                decisions.require_approvable(await self._journals.event(event_id), number)
                await commit_with_ruling(
                    self._journals,
                    self._peers,
                    event_id,
                    stamp,
                    lambda state: decisions.approve(state, number),
                )
        else:
            await self._journals.change_event(event_id, stamp, lambda state: decisions.decline(state, number))
        return pb.AnswerSubstitutionResponse(captains=await self._all(event_id))

    async def read_team_page(
        self, request: pb.ReadTeamPageRequest, caller: Caller
    ) -> pb.ReadTeamPageResponse:
        link = await self._link(request)
        state = await self._journals.event(request.event_id)
        return pb.ReadTeamPageResponse(page=views.team_page(state, _team_of(state, link), now_ms()))

    async def name_line_up(self, request: pb.NameLineUpRequest, caller: Caller) -> pb.NameLineUpResponse:
        await self._link(request)  # First, so that a stranger leaves no note of duties.
        async with self._duties.owed(request.event_id, duties.INDEX, duties.PLAN):
            page = await self._change(
                request, lambda state, team: decisions.name_line_up(state, team, request.player_ids, now_ms())
            )
        return pb.NameLineUpResponse(page=page)

    async def ask_for_substitution(
        self, request: pb.AskForSubstitutionRequest, caller: Caller
    ) -> pb.AskForSubstitutionResponse:
        def decide(state: EventState, team: str) -> list[EventRecord]:
            return decisions.ask(
                state, team, request.player_id, request.reserve_id, request.illness, now_ms()
            )

        return pb.AskForSubstitutionResponse(page=await self._change(request, decide))

    async def take_back_substitution(
        self, request: pb.TakeBackSubstitutionRequest, caller: Caller
    ) -> pb.TakeBackSubstitutionResponse:
        page = await self._change(
            request, lambda state, team: decisions.take_back(state, team, request.number)
        )
        return pb.TakeBackSubstitutionResponse(page=page)

    async def _link(self, request: FromCaptain) -> Link:
        passes = await self._journals.passes(request.event_id)
        return passes.captains.link_with(codes.as_stored(request.code[: limits.NAME_LETTERS]))

    async def _change(
        self, request: FromCaptain, decide: Callable[[EventState, str], Sequence[EventRecord]]
    ) -> pb.TeamPage:
        link = await self._link(request)
        team = _team_of(await self._journals.event(request.event_id), link)
        stamp = Caller(f"{link.player_id}/{link.edition}", team).stamp(CAPTAIN)

        def bounded(state: EventState) -> Sequence[EventRecord]:
            records = decide(state, _team_of(state, link))
            if records and state.captains.changes[stamp.actor_id] >= RECORDS_A_LINK:
                message = "This link has made too many changes. Ask the director for a new one."
                raise Conflict("captain_link_worn_out", message)
            return records

        state = await self._journals.change_event(request.event_id, stamp, bounded)
        return views.team_page(state, _team_of(state, link), now_ms())
