"""Phones that act at Poisson times, each at a random table that awaits it, and the time until all have it."""

import asyncio
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

from bench.load_screens import Screen, Screens
from bench.load_wire import Wire
from evenhand_gateway.streams import HEARTBEAT_SECONDS

SETTLE_SECONDS = 5
RANDOM = Random(1)


class Table(Protocol):
    is_offered: bool

    @property
    def awaits_action(self) -> bool: ...


TableT = TypeVar("TableT", bound=Table)


@dataclass(slots=True, eq=False)
class Sent:
    due: float
    phones_left: int


class PacedCrowd(Screens, ABC, Generic[TableT]):
    def __init__(self, wire: Wire) -> None:
        super().__init__(wire)
        self.phones: list[Screen] = []
        self._ready: list[TableT] = []
        self._any_ready = asyncio.Event()
        self._on_the_way: set[Sent] = set()

    @abstractmethod
    def _act(self, table: TableT, due: float) -> None: ...

    def add_phone(self, phone: Screen) -> None:
        self.phones.append(phone)
        self.add(phone)

    def offer(self, table: TableT) -> None:
        if not table.is_offered and table.awaits_action:
            table.is_offered = True
            self._ready.append(table)
            self._any_ready.set()

    def note_sent(self, due: float, phones: int) -> Sent:
        self._on_the_way.add(sent := Sent(due, phones))
        return sent

    def note_shown(self, sent: Sent) -> None:
        sent.phones_left -= 1
        if not sent.phones_left:
            self._on_the_way.discard(sent)
            self.delays_ms.append(1000 * (time.perf_counter() - sent.due))

    async def act_for_ever(self, per_second: float) -> None:
        """At Poisson times, whatever the replies do. One that finds no turn to take is late by its wait."""
        due = time.perf_counter()
        while True:
            due += RANDOM.expovariate(per_second)
            await asyncio.sleep(due - time.perf_counter())
            self._act(await self._any_turn(), due)

    async def _any_turn(self) -> TableT:
        while True:
            while not self._ready:
                self._any_ready.clear()
                await self._any_ready.wait()
            table = self._ready.pop(RANDOM.randrange(len(self._ready)))
            table.is_offered = False
            if table.awaits_action:
                return table

    async def take_delays(self) -> list[float]:
        """Sorted, since the last time. An action that is not on all its phones by the end never is."""
        give_up_at = time.monotonic() + SETTLE_SECONDS
        while self._on_the_way and time.monotonic() < give_up_at:
            await asyncio.sleep(0.01)
        delays, self.delays_ms = self.delays_ms + [float("inf")] * len(self._on_the_way), []
        self._on_the_way.clear()
        return sorted(delays)

    async def count_connected(self) -> int:
        """The phones that are sent something, if only a heartbeat, in the next few seconds."""
        before = [phone.reads for phone in self.phones]
        await asyncio.sleep(HEARTBEAT_SECONDS + 2)
        return sum(phone.reads > reads for phone, reads in zip(self.phones, before, strict=True))
