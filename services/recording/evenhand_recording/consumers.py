"""Work that no request waits for: three-stack verdicts, and reveals that were left half done."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from evenhand_proto.v1.common_pb2 import Notice
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetVerdictRequest
from evenhand_recording.cup_gauges import GAUGE_SECONDS as GAUGE_SECONDS
from evenhand_recording.decisions.control import record_verdict
from evenhand_recording.journals import Journals, is_unclosed, journal_name, own_stamp
from evenhand_recording.state import Play
from evenhand_recording.submitting import Submitter
from evenhand_runtime.errors import Refusal, Unavailable
from evenhand_runtime.logs import log
from evenhand_runtime.served import ServedEvents
from evenhand_runtime.store import DamagedJournal
from evenhand_runtime.work_metrics import discreetly

SWEEP_SECONDS = 2.0


class Upkeep:
    """`wake` gives `on_deal_decided`, on the replica that should serve the event, a notice of no deal."""

    def __init__(
        self,
        journals: Journals,
        submitter: Submitter,
        scoring: ScoringClient,
        served: ServedEvents | None = None,
        wake: Callable[[Notice], Awaitable[object]] | None = None,
    ) -> None:
        self._journals = journals
        self._submitter = submitter
        self._scoring = scoring
        self._served, self._wake = ServedEvents() if served is None else served, wake
        # Events and their sessions that lack a verdict or cards.
        self._owing: set[tuple[str, int]] = set()
        # Another replica may have left these with something owed.
        self._arrived: set[str] = set()
        # Told of every session that is written to, arrives, or is woken here.
        self.on_seen: list[Callable[[str, Play], object]] = []
        journals.on_commit.append(self.note)
        self._served.on_arrival.append(self._arrived.add)

    def note(self, event_id: str, play: Play) -> None:
        for listener in self.on_seen:
            listener(event_id, play)
        if (play.awaiting_cards or play.decided < play.released) and is_unclosed(play):
            self._owing.add((event_id, play.number))
        else:
            self._owing.discard((event_id, play.number))

    async def on_deal_decided(self, notice: Notice) -> None:
        play = await self._journals.plays.load(notice.event_id, journal_name(notice.session))
        self.note(notice.event_id, play)
        if notice.deal:
            await self._record_verdicts(notice.event_id, play)
        else:
            await self._settle(notice.event_id, notice.session)

    async def _record_verdicts(self, event_id: str, play: Play) -> None:
        while (deal := play.decided + 1) <= play.released:
            request = GetVerdictRequest(event_id=event_id, session=play.number, deal=deal)
            request.version, request.fingerprint = play.feed.version, play.feed.fingerprints[-1]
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
        await asyncio.gather(*map(self._look_at_arrival, list(self._arrived)))
        await asyncio.gather(*(self._settle(*session) for session in list(self._owing)))

    async def _look_at_arrival(self, event_id: str) -> None:
        with suppress(Refusal):
            for play in await self._journals.open_plays_of(event_id, SWEEP_SECONDS):
                self.note(event_id, play)
            self._arrived.discard(event_id)

    async def _settle(self, event_id: str, session: int) -> None:
        self._owing.discard((event_id, session))
        try:
            if self._wake and event_id not in self._served:
                await self._wake(Notice(event_id=event_id, session=session))
                return
            with discreetly():
                play = await self._journals.plays.load(event_id, journal_name(session), SWEEP_SECONDS)
                self.note(event_id, play)
                if (event_id, session) in self._owing:
                    await self.catch_up(event_id, play)
        except Unavailable:
            self._owing.add((event_id, session))
        except (Refusal, DamagedJournal) as error:
            log.info("catching_up_failed", error=repr(error))
