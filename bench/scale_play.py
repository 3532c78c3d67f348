"""The scaling benchmark's parts with cups in play: the same cups go on with 1, 2 and 4 replicas in turn."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random

from bench.load import COMMANDS_A_SECOND_A_CUP, FEWEST_COMMANDS_A_DEAL, say
from bench.load_cups import Cup, open_cup
from bench.load_meters import at_pace, cpu_seconds, flat_out
from bench.load_screens import Screens, following
from bench.load_wire import Wire
from bench.scale_meters import by_service, held_to, metric, resident_mib
from evenhand.client import connect
from evenhand.launch.addresses import Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.distributed import Distributed, distributed
from evenhand.sign_in import set_up
from evenhand.simulation.together import together

REPLICA_COUNTS = (1, 2, 4)
WARMING_SECONDS = 8
DEALS_A_SESSION = 27
MAX_GROWTH = 1.15
MIN_SPEED_UP = 3
# What a process takes for its first calls, whatever its share: threads, connections, modules loaded late.
FIXED_MIB = 4
# Several times what one core takes with screens following, so that the scripts cannot run out.
MOST_COMMANDS_A_CPU_SECOND = 3000
# Under the quota each replica has as many cups, so that their screens' fixed cost does not favour four.
CUPS_A_REPLICA, SENDERS_A_CUP = 10, 3
RANDOM = Random(1)


@dataclass(frozen=True)
class Work:
    """Of all services together, for each command."""

    trips: float
    folds: float
    # For each service, each replica's share of the cups, and the MiB that it has taken since it started.
    memory: dict[str, list[tuple[float, float]]]


@dataclass(frozen=True)
class Play:
    platform: Distributed
    cups: list[Cup]
    screens: Screens

    async def at_real_pace(self, seconds: int) -> int:
        rate = COMMANDS_A_SECOND_A_CUP * len(self.cups)
        commands = [cup.script.popleft() for cup in RANDOM.choices(self.cups, k=int(rate * seconds))]
        await at_pace([partial(self.screens.send, command) for command in commands], rate)
        return len(commands)

    async def check_screens(self) -> None:
        """Figures from screens that had stopped following would mean nothing."""
        if float("inf") in await self.screens.take_delays():
            raise SystemExit("A command never reached its table's other screen.")
        if self.screens.faults:
            raise SystemExit(f"A screen could not follow: {self.screens.faults[0]!r}")

    async def count_work(self, seconds: int, mib_at_start: dict[str, float]) -> Work:
        await self.at_real_pace(WARMING_SECONDS)
        names = ("evenhand_store_trips_total", "evenhand_records_folded_total")
        before = [await by_service(self.platform, name) for name in names]
        commands = await self.at_real_pace(seconds)
        after = [await by_service(self.platform, name) for name in names]
        totals = []
        for what, first, last in zip(("store trips", "folds"), before, after, strict=True):
            each = {service: (last[service] - first[service]) / commands for service in first}
            totals.append(sum(each.values()))
            shares = ", ".join(f"{service} {count:.3f}" for service, count in each.items() if count)
            say(f"  {totals[-1]:.3f} {what} a command ({shares})")
        trips, folds = totals
        return Work(
            trips,
            folds,
            {service: await self._memory(service, mib_at_start) for service in self.platform.replicas},
        )

    async def _memory(self, service: str, mib_at_start: dict[str, float]) -> list[tuple[float, float]]:
        """Gateways and displays are shared out by connection, and dealing does not say what it serves."""
        replicas = self.platform.replicas[service]
        served = [await metric(replica, "evenhand_events_served") for replica in replicas]
        shares = [count / sum(served) if any(served) else 1 / len(served) for count in served]
        taken = [resident_mib(one.child) - mib_at_start[one.child.name] for one in replicas]
        memory = list(zip(shares, taken, strict=True))
        say(f"  MiB taken by {service}: " + ", ".join(f"{mib:.1f} for {share:.0%}" for share, mib in memory))
        return memory

    async def commands_a_second(self, cores: float, seconds: int) -> float:
        """Each cup sends a command as soon as an earlier is answered, so that every replica is kept busy."""
        children, answered, is_over = self.platform.service_children, 0, False

        async def keep_sending(cup: Cup) -> None:
            nonlocal answered
            while not is_over:
                await self.screens.send(cup.script.popleft())
                answered += 1

        with held_to(cores, children):
            sending = asyncio.create_task(together(map(keep_sending, self.cups * SENDERS_A_CUP)))
            await asyncio.sleep(WARMING_SECONDS)
            first, began, before = answered, time.monotonic(), cpu_seconds(children)
            await asyncio.sleep(seconds)
            count, taken, after = answered - first, time.monotonic() - began, cpu_seconds(children)
            is_over = True
        await sending
        busiest = ", ".join(
            f"{service} {max(after[one.child.name] - before[one.child.name] for one in group) / taken:.1%}"
            for service, group in self.platform.replicas.items()
        )
        say(
            f"  {count / taken:.0f} commands a second at {cores:.0%} of a core a replica (busiest: {busiest})"
        )
        return count / taken


class Installation:
    """One data folder and address, on which the platform is started again and again."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._addresses = DataFolder(folder), Addresses.spare()
        self._token = secrets.token_urlsafe()

    def running(self, replicas: int) -> AbstractAsyncContextManager[Distributed]:
        return distributed(
            self._folder,
            self._addresses,
            replicas=replicas,
            quiet=True,
            share_ports=True,
            setup_token=self._token,
        )

    @asynccontextmanager
    async def open_cups(self, commands: Sequence[float]) -> AsyncIterator[list[Cup]]:
        """Each is at its own point in play, with that many commands still to send."""
        say(f"Opening {(count := len(commands))} cups")
        deals = [3 + int(needed / FEWEST_COMMANDS_A_DEAL) for needed in commands]
        if max(deals) > DEALS_A_SESSION:
            raise SystemExit("These cups would finish before the run does. Raise --cups, or lower the rest.")
        async with connect(self._addresses.staff_url, patience_seconds=60) as visitor:
            async with self.running(replicas=1):
                admin = await set_up(visitor, self._token, "bench", secrets.token_urlsafe())
                cups = [await open_cup(admin, number, deals[number]) for number in range(count)]
                opening = [one for index, cup in enumerate(cups) for one in cup.take_until(1 + index / count)]
                opening.sort(key=lambda command: command.due)
                with closing(Wire(self._addresses.staff_port)) as wire:
                    await flat_out([], [partial(command.send, wire) for command in opening])
            yield cups


@asynccontextmanager
async def _playing(platform: Distributed, cups: list[Cup]) -> AsyncIterator[Play]:
    with closing(Wire(platform.addresses.staff_port)) as wire:
        async with following(wire, cups) as screens:
            yield (play := Play(platform, cups, screens))
            await play.check_screens()


def _judge_work(work: dict[int, Work]) -> dict[str, bool]:
    one, targets = work[1], {}
    for count in REPLICA_COUNTS[1:]:
        trips, folds = work[count].trips / one.trips, work[count].folds / one.folds
        say(f"{count} replicas take {trips:.2f} × the store trips of one, and {folds:.2f} × the folds")
        targets[f"store trips within {MAX_GROWTH} × with {count} replicas"] = trips <= MAX_GROWTH
        targets[f"folds within {MAX_GROWTH} × with {count} replicas"] = folds <= MAX_GROWTH
        for service, [(_, whole)] in one.memory.items():
            targets[f"{service}'s memory follows its share with {count} replicas"] = all(
                mib <= FIXED_MIB + MAX_GROWTH * share * whole for share, mib in work[count].memory[service]
            )
    return targets


async def measure_play(
    folder: Path, parts: Collection[str], count: int, seconds: int, cores: float
) -> dict[str, bool]:
    fewest, most = REPLICA_COUNTS[0], REPLICA_COUNTS[-1]
    each = max(1, min(CUPS_A_REPLICA, count // (fewest + most)))
    under_quota = {most: range(most * each), fewest: range(count - fewest * each, count)}
    if "quota" not in parts:
        under_quota = {}
    elif count < fewest + most:
        raise SystemExit(f"The quota part needs {fewest + most} cups or more.")
    a_second = [len(REPLICA_COUNTS) * COMMANDS_A_SECOND_A_CUP] * count
    for number in chain(*under_quota.values()):
        a_second[number] += cores * MOST_COMMANDS_A_CPU_SECOND / each
    installation, work, rates = Installation(folder), {}, {}
    async with installation.open_cups([rate * (WARMING_SECONDS + seconds) for rate in a_second]) as cups:
        for replicas in REPLICA_COUNTS if "work" in parts else (fewest, most):
            say(f"With {replicas} of each service:")
            async with installation.running(replicas) as platform:
                mib_at_start = {child.name: resident_mib(child) for child in platform.service_children}
                if "work" in parts:
                    async with _playing(platform, cups) as play:
                        work[replicas] = await play.count_work(seconds, mib_at_start)
                if numbers := under_quota.get(replicas):
                    async with _playing(platform, [cups[number] for number in numbers]) as play:
                        rates[replicas] = await play.commands_a_second(cores, seconds)
    targets = _judge_work(work) if work else {}
    if rates:
        speed_up = rates[most] / rates[fewest]
        say(f"Under the quota, {most} replicas carry {speed_up:.2f} × the commands of one")
        targets[f"{most} replicas carry {MIN_SPEED_UP} × the commands of one"] = speed_up >= MIN_SPEED_UP
    return targets
