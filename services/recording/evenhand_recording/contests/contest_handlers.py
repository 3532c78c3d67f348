"""ContestService."""

import secrets
from collections.abc import Sequence

from evenhand_proto.v1 import contests_pb2 as pb
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_recording.contests import decisions
from evenhand_recording.contests.journals import ContestJournals, page_of
from evenhand_recording.contests.state import ContestState
from evenhand_rules.meet.contest import DIRECTOR, MINUTE_MS
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.live import Follower
from evenhand_wire.contests import report_to_wire

MAX_WAIT_SECONDS = 25


def _fresh_seed() -> str:
    return secrets.token_hex(16)


def listed(state: ContestState, report_id: str) -> pb.ListedReport:
    assert state.logbook
    line = state.logbook.lines[report_id]
    return pb.ListedReport(
        report=report_to_wire(report_id, line.report),
        stamp=state.stamps[report_id],
        status=line.status,
        revision=line.revision,
        reason=state.reasons.get(report_id, ""),
    )


class ContestHandlers:
    def __init__(self, contests: ContestJournals) -> None:
        self._contests = contests

    async def get_contest(self, request: pb.GetContestRequest, caller: Caller) -> pb.GetContestResponse:
        seconds = min(request.wait_seconds, MAX_WAIT_SECONDS)
        view = (
            (await self._contests.changed_from(request.event_id, request.version, seconds))
            .require_exists()
            .view()
        )
        await self._contests.admit(caller)
        return pb.GetContestResponse(view=view, now_ms=now_ms())

    async def follow_contest(self, request: pb.GetContestRequest, caller: Caller, follower: Follower) -> None:
        await self._contests.follow(follower, request.event_id, caller)

    async def submit_report(self, request: pb.SubmitReportRequest, caller: Caller) -> pb.SubmitReportResponse:
        await self._contests.admit(caller)
        table, stamp, seed = caller.table if caller.is_device else DIRECTOR, caller.stamp(), _fresh_seed()
        state = await self._contests.commit(
            request.event_id, lambda state: decisions.report(state, request, table, stamp, seed)
        )
        return pb.SubmitReportResponse(view=state.view(), now_ms=now_ms())

    async def correct_report(
        self, request: pb.CorrectReportRequest, caller: Caller
    ) -> pb.CorrectReportResponse:
        stamp, seed = caller.stamp(), _fresh_seed()
        void_ids: Sequence[str] = ()

        def decide(state: ContestState) -> list[ContestRecord]:
            nonlocal void_ids
            records, void_ids = decisions.correction(state, request, stamp, seed)
            return records

        state = await self._contests.commit(request.event_id, decide)
        return pb.CorrectReportResponse(
            applied=request.request_id in state.corrections,
            voided=[listed(state, report_id) for report_id in void_ids],
            view=state.view(),
        )

    async def list_reports(self, request: pb.ListReportsRequest, caller: Caller) -> pb.ListReportsResponse:
        page = page_of(request.offset, request.limit)
        state = (await self._contests.load(request.event_id)).require_exists()
        wanted = list(
            state.stamps.keys() & {request.report_id} if request.report_id else reversed(state.stamps)
        )
        return pb.ListReportsResponse(reports=[listed(state, one) for one in wanted[page]], total=len(wanted))

    async def set_up_contest(
        self, request: pb.SetUpContestRequest, caller: Caller
    ) -> pb.SetUpContestResponse:
        stamp = caller.stamp()
        await self._contests.commit(request.event_id, lambda state: decisions.set_up(state, request, stamp))
        return pb.SetUpContestResponse()

    async def get_public_contest(
        self, request: pb.GetPublicContestRequest, caller: Caller
    ) -> pb.GetPublicContestResponse:
        view = present = (await self._contests.load(request.event_id)).view()
        if request.delay_minutes > 0:
            view = (
                await self._contests.as_of(request.event_id, now_ms() - request.delay_minutes * MINUTE_MS)
            ).view()
        response = pb.GetPublicContestResponse(edition=f"{view.version}/{present.version}")
        if response.edition != request.edition:
            response.view.CopyFrom(view)
            if present.HasField("clock"):
                response.view.clock.CopyFrom(present.clock)
        return response
