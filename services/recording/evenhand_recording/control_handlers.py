"""PlayControlService: how directing runs a session's play. Each call finishes what a crashed one left."""

from functools import partial

from evenhand_proto.v1 import play_control_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.recording_records_pb2 import PlayRecord, SessionListRecord
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_CLOSED, PLAY_PHASE_SEALED
from evenhand_recording.consumers import Upkeep
from evenhand_recording.contests.journals import ContestJournals
from evenhand_recording.decisions import control
from evenhand_recording.journals import SESSION_LIST, Journals, SessionList, journal_name
from evenhand_recording.views.floor import play_status
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Invalid
from evenhand_runtime.ledger import Change


def stamp_for(caller: Caller, person: Stamp) -> Stamp:
    """A service may say whom it acts for."""
    if caller.is_service and person.actor_id:
        return Stamp(at_ms=now_ms(), actor_id=person.actor_id, actor_name=person.actor_name, role=person.role)
    return caller.stamp()


class ControlHandlers:
    def __init__(self, journals: Journals, upkeep: Upkeep, contests: ContestJournals) -> None:
        self._contests = contests
        self._journals = journals
        self._upkeep = upkeep

    async def open_play(self, request: pb.OpenPlayRequest, caller: Caller) -> pb.OpenPlayResponse:
        event_id, session, stamp = request.event_id, request.session, stamp_for(caller, request.on_behalf_of)
        if not 1 <= session <= control.MAX_SESSION:
            raise Invalid("no_such_session", f"Sessions are numbered from 1 to {control.MAX_SESSION}.")
        # Revoked passes go in before play opens, and again after it is listed, for any revoked in between.
        await self._bar(event_id, session, await self._journals.session_list(event_id), stamp)
        absent = await self._absent_after(event_id, session - 1) if request.rules.HasField("phones") else ()
        play = await self._journals.commit(
            event_id, session, lambda play: control.open_play(play, request, stamp, absent)
        )
        listed = await self._journals.list_session(event_id, session, play.phase != PLAY_PHASE_CLOSED)
        await self._bar(event_id, session, listed, stamp)
        return pb.OpenPlayResponse(status=play_status(await self._journals.load(event_id, session)))

    async def open_play_on_phones(
        self, request: pb.OpenPlayOnPhonesRequest, caller: Caller
    ) -> pb.OpenPlayOnPhonesResponse:
        request.opening.event_id = request.event_id
        return pb.OpenPlayOnPhonesResponse(status=(await self.open_play(request.opening, caller)).status)

    async def _absent_after(self, event_id: str, session: int) -> set[str]:
        """One who had gone home, and has a seat again, has said that they are back."""
        play = await self._journals.plays.load(event_id, journal_name(session))
        return play.absent - play.roster.exits.keys()

    async def _bar(self, event_id: str, session: int, listed: SessionList, stamp: Stamp) -> None:
        if barred := set(listed.barred):
            await self._journals.commit(
                event_id, session, lambda play: control.bar_passes(play, barred, stamp)
            )

    async def _catch_up(self, event_id: str, session: int) -> None:
        await self._upkeep.catch_up(event_id, await self._journals.load(event_id, session))

    async def set_play_phase(
        self, request: pb.SetPlayPhaseRequest, caller: Caller
    ) -> pb.SetPlayPhaseResponse:
        event_id, session, stamp = request.event_id, request.session, stamp_for(caller, request.on_behalf_of)
        if request.phase == PLAY_PHASE_SEALED:
            await self._catch_up(event_id, session)
        play = await self._journals.commit(
            event_id, session, lambda play: control.set_phase(play, request.phase, stamp)
        )
        status = play_status(play)
        await self._journals.list_session(event_id, session, status.phase != PLAY_PHASE_CLOSED)
        return pb.SetPlayPhaseResponse(status=status)

    async def get_play_status(self, request: pb.GetPlayStatusRequest, _: Caller) -> pb.GetPlayStatusResponse:
        if request.catch_up:
            await self._catch_up(request.event_id, request.session)
        play = await self._journals.load(request.event_id, request.session)
        return pb.GetPlayStatusResponse(status=play_status(play))

    async def set_table_options(
        self, request: pb.SetTableOptionsRequest, caller: Caller
    ) -> pb.SetTableOptionsResponse:
        stamp = stamp_for(caller, request.on_behalf_of)
        options = PlayRecord.Options(
            recorder_may_confirm=request.recorder_may_confirm,
            players_may_confirm=request.players_may_confirm,
            tables_see_results=request.tables_see_results,
        )
        await self._journals.commit(
            request.event_id, request.session, lambda play: control.set_options(play, options, stamp)
        )
        return pb.SetTableOptionsResponse()

    async def rename_player(self, request: pb.RenamePlayerRequest, caller: Caller) -> pb.RenamePlayerResponse:
        stamp = stamp_for(caller, request.on_behalf_of)
        team = request.team if request.HasField("team") else None
        rename = partial(
            control.rename, player_id=request.player_id, name=request.name, stamp=stamp, team=team
        )
        for session in list((await self._journals.session_list(request.event_id)).sessions):
            await self._journals.commit(request.event_id, session, rename)
        return pb.RenamePlayerResponse()

    async def bar_passes(self, request: pb.BarPassesRequest, caller: Caller) -> pb.BarPassesResponse:
        stamp = stamp_for(caller, request.on_behalf_of)

        def change(listed: SessionList) -> Change[SessionListRecord]:
            new = sorted(set(request.subjects) - listed.barred - {""})
            return Change([SessionListRecord(stamp=stamp, pass_barred=subject) for subject in new])

        listed = await self._journals.lists.commit(request.event_id, SESSION_LIST, change)
        for session in list(listed.sessions):
            await self._bar(request.event_id, session, listed, stamp)
        return pb.BarPassesResponse()

    async def list_play_audit(self, request: pb.ListPlayAuditRequest, _: Caller) -> pb.ListPlayAuditResponse:
        entries = list((await self._contests.load(request.event_id)).audit)
        for session in list((await self._journals.session_list(request.event_id)).sessions):
            entries += (await self._journals.load(request.event_id, session)).audit
        return pb.ListPlayAuditResponse(entries=sorted(entries, key=lambda entry: entry.stamp.at_ms))
