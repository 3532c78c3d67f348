"""Work that no request waits for: three-stack verdicts, reveals that a crash left half done, and gauges."""

import asyncio
from contextlib import suppress
from functools import partial

from evenhand_proto.v1.common_pb2 import Notice
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetVerdictRequest
from evenhand_recording import metrics
from evenhand_recording.decisions.control import record_verdict
from evenhand_recording.journals import Journals, journal_name, own_stamp
from evenhand_recording.state import Play
from evenhand_recording.submitting import Submitter
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Refusal
from evenhand_runtime.logs import log

SWEEP_SECONDS = 2.0
GAUGE_SECONDS = 15.0


class Upkeep:
    def __init__(self, journals: Journals, submitter: Submitter, scoring: ScoringClient) -> None:
        self._journals = journals
        self._submitter = submitter
        self._scoring = scoring

    async def on_deal_decided(self, notice: Notice) -> None:
        play = await self._journals.plays.load(notice.event_id, journal_name(notice.session))
        await self._record_verdicts(notice.event_id, play)

    async def _record_verdicts(self, event_id: str, play: Play) -> None:
        while (deal := play.decided + 1) <= play.released:
            request = GetVerdictRequest(event_id=event_id, session=play.number, deal=deal)
            try:
                verdict = await self._scoring.get_verdict(request)
            except Refusal as refusal:
                log.info("verdict_postponed", code=refusal.code)
                return
            decide = partial(
                record_verdict,
                deal=deal,
                out=verdict.out_player_ids,
                feed_version=verdict.version,
                stamp=own_stamp(),
            )
            play = await self._journals.commit(event_id, request.session, decide)
            if play.decided < deal:  # A correction overtook it; the sweep asks again.
                return

    async def catch_up(self, event_id: str, play: Play) -> None:
        await self._record_verdicts(event_id, await self._submitter.fetch_all_cards(event_id, play))

    async def sweep(self) -> None:
        """Does what a lost message or a crash left undone, side by side so that no event holds up another."""

        async def catch_up(event_id: str, play: Play) -> None:
            with suppress(Refusal):
                await self.catch_up(event_id, play)

        plays = await self._journals.open_plays(SWEEP_SECONDS)
        behind = [found for found in plays if found[1].awaiting_cards or found[1].decided < found[1].released]
        await asyncio.gather(*(catch_up(*found) for found in behind))

    async def measure(self) -> None:
        metrics.measure(await self._journals.open_plays(GAUGE_SECONDS), now_ms())
