"""RulingService: the director's rulings and paper sheets, each with its preview."""

import asyncio

from evenhand_proto.v1 import rulings_pb2 as pb
from evenhand_proto.v1.recording_records_pb2 import PlayRecord
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import PreviewResultsRequest
from evenhand_recording.control_handlers import stamp_for
from evenhand_recording.decisions import paper, paper_preview, playing_director, rulings
from evenhand_recording.journals import Journals
from evenhand_recording.state import Play
from evenhand_recording.views.feed import results_feed
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Invalid, TooLarge
from evenhand_sheets import ChosenColumns, ScoreSheetFile, SheetError, read_partial_sheet


async def _read(request: pb.PreviewPaperRequest | pb.ImportPaperRequest) -> ScoreSheetFile:
    sheet, chosen = request.sheet, ChosenColumns(request.columns.header_row, request.columns.meanings)
    try:
        return await asyncio.to_thread(
            read_partial_sheet, sheet.content, sheet.name, request.worksheet, request.only_table, chosen
        )
    except SheetError as error:
        raise (TooLarge if error.too_large else Invalid)(error.code, error.message, **error.details) from None


class RulingHandlers:
    def __init__(self, journals: Journals, scoring: ScoringClient) -> None:
        self._journals = journals
        self._scoring = scoring

    async def _effect(self, event_id: str, version: int, trial: Play, last_deal: int) -> pb.RulingEffect:
        """`version` is that of the feed on which `trial` was made."""
        effect = pb.RulingEffect(touches_unreleased=last_deal > trial.released)
        if trial.feed.version != version:
            feed = await asyncio.to_thread(results_feed, trial)
            request = PreviewResultsRequest(event_id=event_id, session=trial.number, feed=feed)
            answer = await self._scoring.preview_results(request)
            effect.MergeFrom(pb.RulingEffect(changes=answer.changes, consequences=answer.consequences))
        return effect

    async def preview_ruling(
        self, request: pb.PreviewRulingRequest, caller: Caller
    ) -> pb.PreviewRulingResponse:
        play, ruling = await self._journals.load(request.event_id, request.session), request.ruling
        if caller.player_id:
            playing_director.check_ruling(play, ruling)
        rulings.check_ruling(play, ruling)
        trial = rulings.preview(play, PlayRecord(stamp=caller.stamp(), ruling=ruling))
        last_deal = max(ruling.deal, ruling.through_deal)
        effect = await self._effect(request.event_id, play.feed.version, trial, last_deal)
        return pb.PreviewRulingResponse(effect=effect)

    async def apply_ruling(self, request: pb.ApplyRulingRequest, caller: Caller) -> pb.ApplyRulingResponse:
        if not caller.is_service:
            rulings.require_from_directing(request.ruling)
        if caller.player_id:
            play = await self._journals.load(request.event_id, request.session)
            playing_director.check_ruling(play, request.ruling)
        stamp = stamp_for(caller, request.on_behalf_of)
        play = await self._journals.commit(
            request.event_id, request.session, lambda play: rulings.apply_ruling(play, request.ruling, stamp)
        )
        return pb.ApplyRulingResponse(version=play.feed.version)

    async def preview_paper(self, request: pb.PreviewPaperRequest, caller: Caller) -> pb.PreviewPaperResponse:
        file = await _read(request)
        play = await self._journals.load(request.event_id, request.session)
        if caller.player_id:
            playing_director.check_paper(play, bool(request.look_reason))
        written = await asyncio.to_thread(paper.match_to_seats, paper.seats_of(play), file)

        def try_out(play: Play) -> tuple[int, paper_preview.PaperPreview]:
            summary = paper.summarise(play, written, compare_unreleased=False)
            sheet = PlayRecord.Paper(summary=summary, stop_at_three_stacks=request.stop_at_three_stacks)
            record = PlayRecord(stamp=caller.stamp(), paper=sheet)
            return play.feed.version, paper_preview.PaperPreview(play, record, bool(request.look_reason))

        version, preview = await self._journals.examine(request.event_id, request.session, try_out)
        answer = await asyncio.to_thread(preview.work_out)
        if preview.has_looked:
            await self._journals.commit(
                request.event_id, request.session, lambda _: preview.log_look(request.look_reason)
            )
        last_deal = max(hand.deal for hand in written.summary.hands)
        answer.effect.CopyFrom(await self._effect(request.event_id, version, preview.trial, last_deal))
        return answer

    async def import_paper(self, request: pb.ImportPaperRequest, caller: Caller) -> pb.ImportPaperResponse:
        file, stamp = await _read(request), caller.stamp()
        play = await self._journals.load(request.event_id, request.session)
        if caller.player_id:
            playing_director.check_paper(play)
        # A repeat is not matched again: the first import may have changed who is out.
        is_new = request.id not in play.papers
        written = (
            await asyncio.to_thread(paper.match_to_seats, paper.seats_of(play), file) if is_new else None
        )
        play = await self._journals.commit(
            request.event_id,
            request.session,
            lambda play: paper.import_paper(
                play, written, request.id, request.reason, stamp, request.stop_at_three_stacks
            ),
            slow=True,
        )
        return pb.ImportPaperResponse(summary=pb.PaperSummary.FromString(play.papers[request.id]))
