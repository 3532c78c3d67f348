"""RulingService: the director's rulings and paper sheets, each with its preview."""

import asyncio

from evenhand_proto.v1 import rulings_pb2 as pb
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import PreviewResultsRequest
from evenhand_recording.control_handlers import stamp_for
from evenhand_recording.decisions import paper, rulings
from evenhand_recording.journals import Journals
from evenhand_recording.state import Play
from evenhand_recording.views.feed import results_feed
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid, TooLarge
from evenhand_sheets import ScoreSheetFile, SheetError, read_partial_sheet


async def _read(sheet: File, only_table: int) -> ScoreSheetFile:
    try:
        return await asyncio.to_thread(read_partial_sheet, sheet.content, sheet.name, only_table=only_table)
    except SheetError as error:
        raise (TooLarge if error.too_large else Invalid)(error.code, error.message, **error.details) from None


class RulingHandlers:
    def __init__(self, journals: Journals, scoring: ScoringClient) -> None:
        self._journals = journals
        self._scoring = scoring

    async def _effect(self, event_id: str, play: Play, record: PlayRecord, last_deal: int) -> pb.RulingEffect:
        effect = pb.RulingEffect(touches_unreleased=last_deal > play.released)
        trial = rulings.preview(play, record)
        if trial.feed.version != play.feed.version:
            request = PreviewResultsRequest(event_id=event_id, session=play.number, feed=results_feed(trial))
            effect.changes.extend((await self._scoring.preview_results(request)).changes)
        return effect

    async def preview_ruling(
        self, request: pb.PreviewRulingRequest, caller: Caller
    ) -> pb.PreviewRulingResponse:
        play, ruling = await self._journals.load(request.event_id, request.session), request.ruling
        rulings.check_ruling(play, ruling)
        record = PlayRecord(stamp=caller.stamp(), ruling=ruling)
        effect = await self._effect(request.event_id, play, record, max(ruling.deal, ruling.through_deal))
        return pb.PreviewRulingResponse(effect=effect)

    async def apply_ruling(self, request: pb.ApplyRulingRequest, caller: Caller) -> pb.ApplyRulingResponse:
        if not caller.is_service:
            rulings.require_from_directing(request.ruling)
        stamp = stamp_for(caller, request.on_behalf_of)
        play = await self._journals.commit(
            request.event_id, request.session, lambda play: rulings.apply_ruling(play, request.ruling, stamp)
        )
        return pb.ApplyRulingResponse(version=play.feed.version)

    async def preview_paper(self, request: pb.PreviewPaperRequest, caller: Caller) -> pb.PreviewPaperResponse:
        file = await _read(request.sheet, request.only_table)
        play = await self._journals.load(request.event_id, request.session)
        written = await asyncio.to_thread(paper.match_to_seats, paper.seats_of(play), file)
        play = await self._journals.load(request.event_id, request.session)
        summary = paper.summarise(play, written, compare_unreleased=False)
        record = PlayRecord(stamp=caller.stamp(), paper=PlayRecord.Paper(summary=summary))
        effect = await self._effect(request.event_id, play, record, max(hand.deal for hand in summary.hands))
        return pb.PreviewPaperResponse(summary=summary, effect=effect)

    async def import_paper(self, request: pb.ImportPaperRequest, caller: Caller) -> pb.ImportPaperResponse:
        file, stamp = await _read(request.sheet, request.only_table), caller.stamp()
        play = await self._journals.load(request.event_id, request.session)
        # A repeat is not matched again: the first import may have changed who is out.
        is_new = request.id not in play.papers
        written = (
            await asyncio.to_thread(paper.match_to_seats, paper.seats_of(play), file) if is_new else None
        )
        play = await self._journals.commit(
            request.event_id,
            request.session,
            lambda play: paper.import_paper(play, written, request.id, request.reason, stamp),
        )
        return pb.ImportPaperResponse(summary=pb.PaperSummary.FromString(play.papers[request.id]))
