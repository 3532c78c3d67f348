"""Takes each step when it is due. A step is an append at a version, so of two replicas only one takes it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_OPEN, Command
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_recording.journals import Journals, journal_name
from evenhand_recording.phones import steps
from evenhand_recording.phones.deal_cards import DealCards
from evenhand_recording.phones.player_presence import PlayerPresence
from evenhand_recording.phones.steps import Due, Step
from evenhand_recording.phones.uptime import BEAT_MS, BEATS, GAP_MS, Uptime
from evenhand_recording.public_deals import PublicDeals
from evenhand_recording.state import Play
from evenhand_recording.state.changes import ChangedTables
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import LaterRelease, Refusal
from evenhand_runtime.logs import log
from evenhand_runtime.served import ServedEvents
from evenhand_runtime.store import INDEX_SHARD, DamagedJournal, Store
from evenhand_runtime.work_metrics import discreetly

# A whole hall opens its first deal together. Players' actions get a turn between one batch and the next.
TABLES_A_BATCH, BATCH_GAP_SECONDS = 4, 0.01
RETRY_SECONDS = 0.5
ORPHAN_CHECK_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class TimerPorts:
    store: Store
    journals: Journals
    cards: DealCards
    public_deals: PublicDeals
    presence: PlayerPresence
    served: ServedEvents
    # Has the replica that should serve the event look at the session.
    wake: Callable[[Notice], Awaitable[object]]


class _SessionTimer:
    def __init__(self, ports: TimerPorts, event_id: str, play: Play) -> None:
        self._ports, self._event_id, self._session, self._play = ports, event_id, play.number, play
        self.uptime = Uptime(ports.store, ports.journals, ports.presence, event_id, play)
        self._changed = ChangedTables()
        self._due: dict[int, Due] = {}
        self._sooner, self._sleeps_until_ms = asyncio.Event(), 0

    def _observe(self, play: Play) -> None:
        self._play = play
        changed = self._changed.since_last(play)
        if changed is None:
            self._due.clear()
        for number in play.tables if changed is None else changed:
            if due := steps.due_at(play, play.tables[number]):
                self._due[number] = due
                if due.at_ms < self._sleeps_until_ms:
                    self._sooner.set()
            else:
                self._due.pop(number, None)

    async def run(self) -> None:
        """Until the session has no deals left, or another replica serves its event."""
        plays, name = self._ports.journals.plays, journal_name(self._session)
        with plays.observing(self._event_id, name, self._observe, self.uptime.interrupt), discreetly():
            self._observe(await plays.load(self._event_id, name))
            while steps.is_running(self._play):
                try:
                    if now_ms() >= self.uptime.next_beat_ms:
                        await self._fetch_open_deals()
                        await self.uptime.beat(self._play)
                        if await self._has_moved():
                            return
                    await self._take_steps_or_sleep()
                except (LaterRelease, DamagedJournal):
                    return
                except Refusal as refusal:
                    log.warning("step_postponed", code=refusal.code)
                    self.uptime.interrupt()
                    await asyncio.sleep(RETRY_SECONDS)
        await self.uptime.forget()

    async def _fetch_open_deals(self) -> None:
        """Those that another replica opened. Until they are here nobody can act, so no clock runs."""
        for deal in {due.deal for due in self._due.values() if due.step is not Step.OPEN}:
            await self._ports.cards.fetch(self._event_id, self._play, deal)

    async def _has_moved(self) -> bool:
        """If the event is still this replica's, the ring brings the call back here."""
        if self._event_id not in self._ports.served:
            await self._ports.wake(Notice(event_id=self._event_id, session=self._session))
        return self._event_id not in self._ports.served

    async def _take_steps_or_sleep(self) -> None:
        now, clocks_run = now_ms(), self.uptime.is_running
        wanted = {
            number: due for number, due in self._due.items() if clocks_run or due.step is not Step.TIME_OUT
        }
        ready = sorted((due.at_ms, number) for number, due in wanted.items() if due.at_ms <= now)
        if ready:
            await self._take_steps({number: wanted[number] for _, number in ready[:TABLES_A_BATCH]})
            await asyncio.sleep(BATCH_GAP_SECONDS if len(ready) > TABLES_A_BATCH else 0)
            return
        self._sooner.clear()
        self._sleeps_until_ms = min([self.uptime.next_beat_ms, *(due.at_ms for due in wanted.values())])
        with suppress(TimeoutError):
            async with asyncio.timeout((self._sleeps_until_ms - now) / 1000):
                await self._sooner.wait()

    async def _take_steps(self, batch: dict[int, Due]) -> None:
        for deal, step in {(due.deal, due.step) for due in batch.values()}:
            try:
                opening = Command(session=self._session, deal=deal, kind=COMMAND_KIND_OPEN)
                await self._ports.public_deals.check(self._event_id, opening)
                await self._ports.cards.fetch(self._event_id, self._play, deal)
            except Refusal as refusal:
                if step is not Step.OPEN:
                    raise
                log.warning("deal_postponed", code=refusal.code)
                self._postpone(deal)
                return
        if not self.uptime.is_running:
            await self.uptime.resume(self._play)
        # The time is from before the wait for the store, so that a stall there times nobody out.
        now = now_ms()
        await self._ports.journals.commit(
            self._event_id, self._session, lambda play: steps.take_steps(play, batch, now)
        )

    def _postpone(self, deal: int) -> None:
        """The hands in play go on meanwhile."""
        later = Due(now_ms() + BEAT_MS, Step.OPEN, deal)
        self._due |= {number: later for number, due in self._due.items() if due[1:] == later[1:]}


class Timers:
    def __init__(self, ports: TimerPorts) -> None:
        self._ports = ports
        self._running: dict[tuple[str, int], tuple[_SessionTimer, asyncio.Task[None]]] = {}
        self._is_closed = False

    def note(self, event_id: str, play: Play) -> Uptime | None:
        """Of any session that this replica has looked at."""
        if self._is_closed or not steps.is_running(play):
            return None
        if (key := (event_id, play.number)) not in self._running:
            timer = _SessionTimer(self._ports, event_id, play)
            self._running[key] = (timer, asyncio.create_task(self._run(key, timer)))
        return self._running[key][0].uptime

    async def _run(self, key: tuple[str, int], timer: _SessionTimer) -> None:
        try:
            with suppress(Refusal, DamagedJournal):
                await timer.run()
        except Exception:
            log.exception("timer_failed")
            await asyncio.sleep(ORPHAN_CHECK_SECONDS)
        finally:
            del self._running[key]

    async def wake_orphans(self) -> None:
        """Finds the sessions whose replica has stopped while nobody calls about them."""
        store, stale_ms = self._ports.store, now_ms() - GAP_MS
        for key, beat in (await store.list_views(INDEX_SHARD, BEATS)).items():
            _, event_id, session = key.split("/")
            if beat.version < stale_ms and (event_id, int(session)) not in self._running:
                with suppress(Refusal, DamagedJournal):
                    play = await self._ports.journals.plays.load(event_id, journal_name(int(session)))
                    if steps.is_running(play):
                        await self._ports.wake(Notice(event_id=event_id, session=play.number))
                    else:
                        await store.delete_view(INDEX_SHARD, key, beat.version)

    async def close(self) -> None:
        self._is_closed = True
        tasks = [task for _, task in self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
