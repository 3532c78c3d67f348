"""Asks for the outcomes that a federation lacks, a few at a time, as each has scoring read a whole event."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable

from evenhand_runtime.errors import Refusal
from evenhand_runtime.host import cancel_all
from evenhand_runtime.logs import log
from evenhand_runtime.store import DamagedJournal

AT_ONCE = 2
# Before one is asked for again: the pause doubles for as long as it is still wanted afterwards.
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.5, 30.0


class OutcomeRequests:
    def __init__(self, ask_for: Callable[[str], Awaitable[object]]) -> None:
        self._ask_for = ask_for
        self._waiting: list[str] = []
        self._asking: set[str] = set()
        # By event: when it was last asked for, and the pause after that.
        self._asked: dict[str, tuple[float, float]] = {}
        self._workers: set[asyncio.Task[None]] = set()

    def want(self, event_ids: Iterable[str]) -> None:
        """These, in place of any that were wanted before."""
        wanted, now = list(event_ids), time.monotonic()
        self._asked = {one: self._asked[one] for one in wanted if one in self._asked}
        self._waiting = [
            one for one in wanted if one not in self._asking and sum(self._asked.get(one, ())) <= now
        ]
        self._workers = {worker for worker in self._workers if not worker.done()}
        for _ in range(min(len(self._waiting), AT_ONCE - len(self._workers))):
            self._workers.add(asyncio.create_task(self._work()))

    async def wait(self, seconds: float) -> bool:
        """Until all have been answered, but no longer than that. False if there was nothing to wait for."""
        if working := [worker for worker in self._workers if not worker.done()]:
            await asyncio.wait(working, timeout=seconds)
        return bool(working)

    async def stop(self) -> None:
        await cancel_all(self._workers)

    async def _work(self) -> None:
        while self._waiting:
            event_id = self._waiting.pop()
            self._asking.add(event_id)
            try:
                await self._ask_for(event_id)
            except (Refusal, DamagedJournal) as error:
                log.info("outcome_postponed", event_id=event_id, reason=str(error))
            finally:
                self._asking.remove(event_id)
                pause = 2 * self._asked[event_id][1] if event_id in self._asked else FIRST_PAUSE_SECONDS
                self._asked[event_id] = time.monotonic(), min(pause, LONGEST_PAUSE_SECONDS)
