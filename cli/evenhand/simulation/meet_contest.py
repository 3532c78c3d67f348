"""A simulated director's and recorders' hold on one qualifier or final."""

import uuid
from dataclasses import dataclass, field
from random import Random
from typing import Any

from evenhand.client import Client
from evenhand_proto.v1 import contests_pb2 as pb
from evenhand_proto.v1 import meets_pb2
from evenhand_proto.v1.contest_reports_pb2 import Report
from evenhand_proto.v1.contest_settings_pb2 import ContestSettings
from evenhand_proto.v1.contest_views_pb2 import ContestView
from evenhand_proto.v1.passes_pb2 import MakeJoinCodesRequest


@dataclass
class SimulatedContest:
    director: Client
    event_id: str
    settings: ContestSettings
    rng: Random
    last_report_id: str = ""
    _devices: dict[tuple[int, str], Client] = field(default_factory=dict)

    async def step(self, name: str, **more: Any) -> meets_pb2.MeetContest:
        """Such as "draw". `more` holds further fields of StepContestRequest."""
        request = meets_pb2.StepContestRequest(
            event_id=self.event_id, step=f"CONTEST_STEP_{name.upper()}", **more
        )
        return (await self.director.meets.step_contest(request)).contest

    async def view(self) -> ContestView:
        return (await self.director.contests.get_contest(pb.GetContestRequest(event_id=self.event_id))).view

    async def join_code(self, table: int, role: str) -> str:
        codes = (
            await self.director.passes.make_join_codes(MakeJoinCodesRequest(event_id=self.event_id))
        ).codes
        return next(code.code for code in codes if (code.table, code.role) == (table, role))

    async def device(self, table: int, role: str = "recorder") -> Client:
        if (table, role) not in self._devices:
            code = await self.join_code(table, role)
            self._devices[table, role] = await self.director.join(code, f"Simulated {role.replace('_', ' ')}")
        return self._devices[table, role]

    async def report(self, table: int = 0, reason: str = "", **kind: Any) -> ContestView:
        """From that table's recorder, or else from the director. `kind` is one field of Report."""
        client = await self.device(table) if table else self.director
        self.last_report_id = uuid.uuid4().hex
        report = Report(id=self.last_report_id, **kind)
        request = pb.SubmitReportRequest(event_id=self.event_id, report=report, reason=reason)
        return (await client.contests.submit_report(request)).view

    async def correct(self, report_id: str, reason: str, **kind: Any) -> pb.CorrectReportResponse:
        """Accepts whatever that makes void. With no `kind`, strikes the report out."""
        request = pb.CorrectReportRequest(
            event_id=self.event_id,
            request_id=uuid.uuid4().hex,
            report=Report(id=report_id, **kind),
            reason=reason,
        )
        response = await self.director.contests.correct_report(request)
        if response.applied:
            return response
        request.void_ids.extend(voided.report.id for voided in response.voided)
        return await self.director.contests.correct_report(request)
