"""The two ways in which the load benchmark sends, and what it reads off the server processes."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import psutil

from evenhand.launch.child import Child
from evenhand.simulation.together import together

Send = Callable[[], Awaitable[object]]

IN_FLIGHT = 64
# Messages and other work that the last commands set off are part of their cost.
SETTLE_SECONDS = 0.3
# When the command that a task sends at pace was due.
DUE: ContextVar[float] = ContextVar("DUE")


def cpu_seconds(children: Iterable[Child]) -> dict[str, float]:
    """User and system time, with that of Redis's forks."""
    return {child.name: sum(psutil.Process(child.pid).cpu_times()[:4]) for child in children}


def peak_mib(child: Child) -> float:
    status = dict(line.split(":", 1) for line in Path(f"/proc/{child.pid}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) / 1024


@dataclass(frozen=True)
class Spent:
    commands: int = 0
    seconds: float = 0
    cpu_seconds: dict[str, float] = field(default_factory=dict)

    def __add__(self, other: "Spent") -> "Spent":
        cpu = {name: spent + self.cpu_seconds.get(name, 0) for name, spent in other.cpu_seconds.items()}
        return Spent(self.commands + other.commands, self.seconds + other.seconds, cpu)

    @property
    def cpu_ms_a_command(self) -> float:
        return 1000 * sum(self.cpu_seconds.values()) / self.commands

    def __str__(self) -> str:
        shares = ", ".join(
            f"{name} {1000 * spent / self.commands:.2f}" for name, spent in self.cpu_seconds.items()
        )
        rate = self.commands / self.seconds
        return f"{rate:,.0f} a second, {self.cpu_ms_a_command:.3f} ms of CPU each ({shares})"


async def _spending(children: Sequence[Child], commands: int, work: Awaitable[object]) -> Spent:
    before, began = cpu_seconds(children), time.monotonic()
    await work
    seconds = time.monotonic() - began
    await asyncio.sleep(SETTLE_SECONDS)
    return Spent(
        commands, seconds, {name: spent - before[name] for name, spent in cpu_seconds(children).items()}
    )


async def flat_out(children: Sequence[Child], sends: Sequence[Send]) -> Spent:
    waiting = iter(sends)

    async def keep_sending() -> None:
        for send in waiting:
            await send()

    return await _spending(children, len(sends), together(keep_sending() for _ in range(IN_FLIGHT)))


async def at_pace(sends: Sequence[Send], per_second: float) -> list[float]:
    """Sends at Poisson times, whatever the replies do. Latencies, in ms, run from when each was due."""
    latencies, rng = [], Random(1)

    async def timed(send: Send, due: float) -> None:
        DUE.set(due)
        await send()
        latencies.append(1000 * (time.perf_counter() - due))

    due = time.perf_counter()
    async with asyncio.TaskGroup() as sending:
        for send in sends:
            due += rng.expovariate(per_second)
            await asyncio.sleep(due - time.perf_counter())
            sending.create_task(timed(send, due))
    return sorted(latencies)


def percentile(ordered: Sequence[float], share: float) -> float:
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]
