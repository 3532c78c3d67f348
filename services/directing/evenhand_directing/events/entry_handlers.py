"""EntryService."""

import asyncio
from collections.abc import Callable, Iterable

from google.protobuf.message import Message

from evenhand_directing import duties, fields
from evenhand_directing.duties import Duties
from evenhand_directing.events import entry_changes, team_withdrawals
from evenhand_directing.events.entry_lists import checked_list, read_list
from evenhand_directing.events.entry_teams import change_team
from evenhand_directing.events.losses import loss_check
from evenhand_directing.events.merging import require_unchanged
from evenhand_directing.events.roster import Roster
from evenhand_directing.events.state import EventState
from evenhand_directing.events.team_warnings import team_warnings
from evenhand_directing.identifiers import id_for_request
from evenhand_directing.journals import DecideEvent, Journals
from evenhand_directing.meets import steps
from evenhand_directing.meets.entry_lists import require_open_list
from evenhand_directing.meets.overview import members_of
from evenhand_directing.meets.reserves import follow_ladder
from evenhand_directing.nights.field import HOUSE_NAMES
from evenhand_directing.peers import Peers
from evenhand_directing.running import cuts, plan
from evenhand_directing.running.reseating import Decision, commit_with_ruling
from evenhand_directing.running.scoring_terms import next_field
from evenhand_proto.v1 import entries_pb2 as pb
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid, Refusal


class EntryHandlers:
    def __init__(self, journals: Journals, duties: Duties, peers: Peers) -> None:
        self._journals = journals
        self._duties = duties
        self._peers = peers

    async def preview_entries(
        self, request: pb.PreviewEntriesRequest, caller: Caller
    ) -> pb.PreviewEntriesResponse:
        preview = await read_list(request)
        state = await self._journals.event(request.event_id)
        preview.warnings.extend(await self._team_warnings(state, preview.entries))
        try:
            entries = checked_list(preview.entries, entry_changes.team_size(state))
            roster = Roster()
            for shown, entry in zip(preview.entries, entries, strict=True):
                shown.CopyFrom(entry)
                entry.player_id = roster.next_id()
                roster.apply(EventRecord(entry_added=EventRecord.Addition(entry=entry)))
            if state.contest:
                steps.tables(state.contest, len(roster.playing()))
            elif not state.is_meet:
                require_open_list(state)
                entrants = plan.count_entrants(state.settings, roster) + state.night.house_players
                plan.ladder(state.settings, entrants)
        except Refusal as fault:
            preview.problem.CopyFrom(fault.to_problem())
        return preview

    async def set_entries(self, request: pb.SetEntriesRequest, caller: Caller) -> pb.SetEntriesResponse:
        if request.entries and request.WhichOneof("source"):
            raise Invalid("two_entry_lists", "Give one of entries, file and text.")
        given = (await read_list(request)).entries if request.WhichOneof("source") else request.entries
        # A list that was read from the event and sent back has its house players, who stay as they are.
        people = [entry for entry in given if entry.player_id not in HOUSE_NAMES]
        state = await self._change(
            request,
            caller,
            lambda state: entry_changes.set_list(state, checked_list(people, entry_changes.team_size(state))),
        )
        return pb.SetEntriesResponse(entries=state.roster.entries.values())

    async def list_entries(self, request: pb.ListEntriesRequest, caller: Caller) -> pb.ListEntriesResponse:
        state = await self._journals.event(request.event_id)
        listed = pb.ListEntriesResponse(
            entries=state.roster.entries.values(), withdrawn_teams=state.roster.withdrawn_teams()
        )
        listed.warnings.extend(await self._team_warnings(state, listed.entries))
        return listed

    async def add_entry(self, request: pb.AddEntryRequest, caller: Caller) -> pb.AddEntryResponse:
        request_id = id_for_request(request.request_id, "entry")
        roster = (
            await self._change(
                request, caller, lambda state: entry_changes.add(state, request.entry, request_id)
            )
        ).roster
        return pb.AddEntryResponse(entry=roster.entry(roster.added.get(request_id, "")))

    async def correct_entry(self, request: pb.CorrectEntryRequest, caller: Caller) -> pb.CorrectEntryResponse:
        name = fields.line(request.name, "name") if request.HasField("name") else None
        own_id = fields.line(request.id, "id", required=False) if request.HasField("id") else None
        reason = fields.reason(request.reason, required=False)
        categories = fields.categories(request.categories.names) if request.HasField("categories") else None
        roster = (await self._journals.event(request.event_id)).roster
        player_id, team = request.player_id, roster.entry(request.player_id).team
        mates = (
            key for key, one in roster.entries.items() if request.whole_team and team and one.team == team
        )
        names = [duties.about(duties.NAME, key) for key in {player_id, *mates}]

        def decide(state: EventState) -> list[EventRecord]:
            if request.HasField("based_on"):
                require_unchanged(
                    request.based_on, request, state.roster.entry(player_id), ("name", "id", "team")
                )
            records = entry_changes.correct(state, player_id, name, own_id, reason, categories)
            if request.HasField("team"):
                records += change_team(state, player_id, request.team, request.whole_team, records, reason)
            return records

        async with self._duties.owed(request.event_id, *names):
            state = await self._change(request, caller, decide)
        return pb.CorrectEntryResponse(entry=state.roster.entry(player_id))

    async def withdraw_entry(
        self, request: pb.WithdrawEntryRequest, caller: Caller
    ) -> pb.WithdrawEntryResponse:
        reason = fields.reason(request.reason, required=not request.no_show) or "No-show"
        withdrawal = EventRecord.Withdrawal(player_id=request.player_id, no_show=request.no_show)
        state, fresh_cut = await self._journals.event(request.event_id), None
        await follow_ladder(self._journals, self._duties, self._peers, state, caller.stamp())
        if closed := entry_changes.cut_to_refill(state, withdrawal):
            left_out = entry_changes.left_out_after(state, withdrawal)
            fresh_cut = await cuts.ask_for_cut(self._peers, request.event_id, closed.number, 0, left_out)
        state = await self._rule(
            request, caller, lambda state: entry_changes.withdraw(state, withdrawal, reason, fresh_cut)
        )
        incoming = state.latest_started.refilled.get(request.player_id, "") if state.latest_started else ""
        if state.contest and state.roster.last_substitution[0] == request.player_id:
            incoming = state.roster.last_substitution[1]
        return pb.WithdrawEntryResponse(replacement=state.roster.entries.get(incoming))

    async def reinstate_entry(
        self, request: pb.ReinstateEntryRequest, caller: Caller
    ) -> pb.ReinstateEntryResponse:
        reason = fields.reason(request.reason)
        state = await self._rule(
            request, caller, lambda state: entry_changes.reinstate(state, request.player_id, reason)
        )
        await follow_ladder(self._journals, self._duties, self._peers, state, caller.stamp())
        return pb.ReinstateEntryResponse(entry=state.roster.entry(request.player_id))

    async def substitute_entry(
        self, request: pb.SubstituteEntryRequest, caller: Caller
    ) -> pb.SubstituteEntryResponse:
        reason = fields.reason(request.reason, required=False) or "Substitution"
        state = await self._journals.event(request.event_id)
        await follow_ladder(self._journals, self._duties, self._peers, state, caller.stamp())
        await self._rule(
            request,
            caller,
            lambda state: entry_changes.substitute(state, request.player_id, request.reserve_id, reason),
        )
        return pb.SubstituteEntryResponse()

    async def withdraw_team(self, request: pb.WithdrawTeamRequest, caller: Caller) -> pb.WithdrawTeamResponse:
        reason, team = fields.reason(request.reason), request.team
        state, fresh_cut = await self._journals.event(request.event_id), None
        if closed := cuts.to_refill(state, team):
            left_out = [*cuts.unavailable(state.roster, by_team=True), team]
            fresh_cut = await cuts.ask_for_cut(self._peers, request.event_id, closed.number, 0, left_out)
        state = await self._rule(
            request, caller, lambda state: team_withdrawals.withdraw_team(state, team, reason, fresh_cut)
        )
        incoming = state.latest_started.refilled.get(team, "") if state.latest_started else ""
        return pb.WithdrawTeamResponse(replacement=incoming)

    async def reinstate_team(
        self, request: pb.ReinstateTeamRequest, caller: Caller
    ) -> pb.ReinstateTeamResponse:
        reason = fields.reason(request.reason)
        await self._rule(
            request, caller, lambda state: team_withdrawals.reinstate_team(state, request.team, reason)
        )
        return pb.ReinstateTeamResponse()

    async def get_next_field(
        self, request: pb.GetNextFieldRequest, caller: Caller
    ) -> pb.GetNextFieldResponse:
        return next_field(await self._journals.event(request.event_id), request.session)

    async def _team_warnings(self, state: EventState, entries: Iterable[pb.Entry]) -> list[Problem]:
        members = (
            await members_of(self._journals, state.federation_id, state.meet_id) if state.meet_id else {}
        )
        elsewhere = [
            entry.team
            for member in members.values()
            if state.contest and member.contest.settings.discipline != state.contest.settings.discipline
            for entry in member.state.roster.entries.values()
        ]
        return await asyncio.to_thread(team_warnings, entries, plan.is_team_cup(state.settings), elsewhere)

    async def _rule(
        self, request: Message, caller: Caller, decide: Callable[[EventState], Decision]
    ) -> EventState:
        check = await loss_check(self._journals, self._peers, request)

        def checked(state: EventState) -> Decision:
            records, ruling = decide(state)
            return check.passed(state, records), ruling

        async with self._duties.owed(caller.event_id, duties.INDEX, duties.PLAN, duties.CONTEST):
            return await commit_with_ruling(
                self._journals, self._peers, caller.event_id, caller.stamp(), checked
            )

    async def _change(self, request: Message, caller: Caller, decide: DecideEvent) -> EventState:
        decide = (await loss_check(self._journals, self._peers, request)).guarding(decide)
        async with self._duties.owed(caller.event_id, duties.INDEX, duties.PLAN, duties.CONTEST):
            return await self._journals.change_event(caller.event_id, caller.stamp(), decide)
