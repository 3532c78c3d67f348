"""Many cups on one deployment: the services, Redis with fsync on every write, and NATS, all on this machine.

Each cup is a 30-table session of scripted hands, sent over HTTP with one command a request. Its tables, and
the cups, are spread over the deals, so that hands end and deals are released all the time.

- Flat out, with 64 requests in flight: CPU a command, as user and system time of every server process, for a
  bare gRPC + Redis + NATS path, for 10 cups and for all. The three take turns, in rounds. All the cups
  count as costing more than 10 if the rounds' mean difference is over twice its standard error.
- From then on every table has two screens and every cup a console. Flat out again, in turns with the bare
  path, and with all that the screens and consoles cost counted.
- At real pace, 2.7 commands a second a cup, with viewers on every cup's standings: the time from when a
  command was due until its answer, and until the table's other screen has it. Then the same while one
  further cup sends at twice its rate limit.

The generator, the screens and the viewers run on the same cores, and their CPU is not counted.
"""

import argparse
import asyncio
import gc
import secrets
import sys
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, stdev

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from bench.fanout_crowd import crowd
from bench.load_bare import bare_path
from bench.load_cups import Cup, Scripted, open_cup
from bench.load_meters import Send, Spent, at_pace, cpu_seconds, flat_out, peak_mib, percentile
from bench.load_screens import Screens, following
from bench.load_wire import Wire
from evenhand.client import Client, connect
from evenhand.launch.addresses import LOOPBACK, Addresses
from evenhand.launch.child import Child
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.distributed import Distributed, distributed
from evenhand.launch.lifetime import run
from evenhand.sign_in import set_up
from evenhand_runtime.settings import Settings

COMMANDS_A_SECOND_A_CUP = 2.7
FEWEST_COMMANDS_A_DEAL = 400
FEW_CUPS = 10
ROUNDS = 8
ROUND_COMMANDS = 2000
PACE_SECONDS = 15
MAX_CPU_RATIO = 2
MAX_P99_MS, MAX_SHOWN_P99_MS = 50, 100
MAX_MIB = 300
EVENT_RATE_LIMIT = Settings.model_fields["event_requests_per_second"].default
RANDOM = Random(1)


@dataclass
class Deployment:
    platform: Distributed
    admin: Client
    wire: Wire
    cups: list[Cup]
    screens: Screens | None = None

    @property
    def children(self) -> list[Child]:
        return [*self.platform.service_children, *self.platform.servers.values()]

    def sends(self, commands: Sequence[Scripted]) -> list[Send]:
        if self.screens:
            return [partial(self.screens.send, command) for command in commands]
        return [partial(command.send, self.wire) for command in commands]

    def next_sends(self, count: int) -> list[Send]:
        """The cups' next commands, each cup's in order and the cups at random."""
        return self.sends([cup.script.popleft() for cup in RANDOM.choices(self.cups, k=count)])

    async def paced(self, title: str, seconds: int, pace: float = 1) -> tuple[float, float]:
        """The 99th percentiles of acknowledging a command, and of showing it on the other screen."""
        assert self.screens
        asked = self.screens.requests
        rate = pace * COMMANDS_A_SECOND_A_CUP * len(self.cups)
        before = cpu_seconds(self.children)
        latencies = await at_pace(self.next_sends(int(rate * seconds)), rate)
        cores = {name: (spent - before[name]) / seconds for name, spent in cpu_seconds(self.children).items()}
        others, delays = (self.screens.requests - asked) / seconds, await self.screens.take_delays()
        say(f"{title}: {rate:.0f} commands a second, and {others:.0f} check-ins and console requests")
        for what, times in (("acknowledged", latencies), ("on the other screen", delays)):
            median, slow = percentile(times, 0.5), percentile(times, 0.99)
            say(f"  {what}: median {median:.1f} ms, p99 {slow:.1f} ms, slowest {times[-1]:.0f} ms")
        shares = ", ".join(f"{name} {share:.2f}" for name, share in cores.items())
        say(f"  {sum(cores.values()):.2f} cores ({shares})")
        if delays[-1] == float("inf"):
            self.screens.faults.append(b"A command never reached the other screen.")
        return percentile(latencies, 0.99), percentile(delays, 0.99)

    async def flood(self, repeated: Sequence[Scripted], seconds: int, rate: int) -> Counter[int]:
        """The same few commands again and again, in any order, as from broken clients. Gives the statuses."""
        statuses: Counter[int] = Counter()

        async def post(command: Scripted) -> None:
            statuses[await self.wire.status_of(command.request)] += 1

        commands = RANDOM.choices(repeated, k=rate * seconds)
        await at_pace([partial(post, command) for command in commands], rate)
        return statuses

    async def beside_flood(
        self, repeated: Sequence[Scripted], seconds: int, times: int
    ) -> tuple[tuple[float, float], int]:
        """The other cups' 99th percentiles, and how many of the flood's requests were over the limit."""
        flooding = asyncio.create_task(self.flood(repeated, seconds, times * EVENT_RATE_LIMIT))
        slow = await self.paced(f"With one cup sending {times} × its rate limit", seconds)
        statuses = await flooding
        say(f"The flooding cup's answers, by status: {dict(statuses)}")
        return slow, statuses[429]

    async def display_counts(self) -> tuple[float, float]:
        url = f"http://{LOOPBACK}:{self.platform.replicas['display'][0].metrics_port}/metrics"
        async with aiohttp.request("GET", url) as response:
            families = text_string_to_metric_families(await response.text())
        values = {sample.name: sample.value for family in families for sample in family.samples}
        return values["evenhand_display_viewers"], values["evenhand_display_deliveries_total"]

    def peaks(self) -> str:
        return "Peak MiB: " + ", ".join(f"{child.name} {peak_mib(child):.0f}" for child in self.children)


def say(line: str) -> None:
    print(line, flush=True)


async def deploy(running: AsyncExitStack, folder: Path, cups: int, commands: int) -> Deployment:
    """A platform whose cups are each at their own point in play, with that many commands still to send."""
    token, addresses = secrets.token_urlsafe(), Addresses.spare()
    platform = await running.enter_async_context(
        distributed(DataFolder(folder), addresses, quiet=True, setup_token=token)
    )
    visitor = await running.enter_async_context(connect(addresses.staff_url, patience_seconds=60))
    admin = await set_up(visitor, token, "bench", secrets.token_urlsafe())
    deals = 4 + commands // (cups * FEWEST_COMMANDS_A_DEAL)
    say(f"Opening {cups} cups")
    wire = running.enter_context(closing(Wire(addresses.staff_port)))
    deployment = Deployment(
        platform, admin, wire, [await open_cup(admin, number, deals) for number in range(cups)]
    )
    opening = [
        command for index, cup in enumerate(deployment.cups) for command in cup.take_until(1 + index / cups)
    ]
    await flat_out(deployment.children, deployment.sends(sorted(opening, key=lambda command: command.due)))
    return deployment


Bare = Callable[[], Awaitable[Spent]]


async def bare_rounds(running: AsyncExitStack, folder: Path) -> Bare:
    call, children = await running.enter_async_context(bare_path(folder / "bare"))
    await flat_out(children, [call] * 1000)
    return lambda: flat_out(children, [call] * ROUND_COMMANDS)


async def compare_sizes(
    running: AsyncExitStack, folder: Path, many: Deployment, bare_round: Bare
) -> dict[str, bool]:
    few = await deploy(running, folder / "few", FEW_CUPS, ROUNDS * ROUND_COMMANDS)
    bare, with_few, with_many, growths = Spent(), Spent(), Spent(), []
    for _ in range(ROUNDS):
        bare += await bare_round()
        of_few = await flat_out(few.children, few.next_sends(ROUND_COMMANDS))
        of_many = await flat_out(many.children, many.next_sends(ROUND_COMMANDS))
        with_few, with_many = with_few + of_few, with_many + of_many
        growths.append(of_many.cpu_ms_a_command / of_few.cpu_ms_a_command - 1)
    growth, noise = mean(growths), 2 * stdev(growths) / ROUNDS**0.5
    ratio = with_many.cpu_ms_a_command / bare.cpu_ms_a_command
    say(f"Bare path: {bare}\n{FEW_CUPS} cups: {with_few}\n{len(many.cups)} cups: {with_many}")
    say(f"That is {ratio:.2f} × the bare path, and {growth:+.1%} ± {noise:.1%} on {FEW_CUPS} cups")
    return {f"no more CPU a command than with {FEW_CUPS} cups": growth <= noise}


async def compare_cpu(many: Deployment, bare_round: Bare) -> dict[str, bool]:
    assert many.screens
    bare, followed = Spent(), Spent()
    for _ in range(ROUNDS):
        bare += await bare_round()
        followed += await flat_out(many.children, many.next_sends(ROUND_COMMANDS))
    ratio = followed.cpu_ms_a_command / bare.cpu_ms_a_command
    say(f"Bare path: {bare}\nWith screens and consoles: {followed}\nThat is {ratio:.2f} × the bare path")
    return {
        f"at most {MAX_CPU_RATIO} × the bare path's CPU": ratio <= MAX_CPU_RATIO,
        "every command is shown flat out": (await many.screens.take_delays())[-1] < float("inf"),
    }


async def measure_latency(many: Deployment, options: argparse.Namespace) -> dict[str, bool]:
    repeated = (await open_cup(many.admin, len(many.cups), deals=1)).take_until(1)
    paths = [f"/api/v1/events/{cup.event_id}/standings/stream" for cup in many.cups]
    with crowd(many.platform.addresses.public_port, paths, options.viewers):
        calm = await many.paced(f"Real pace, {options.viewers:,} viewers", options.seconds)
        flooded, refused = await many.beside_flood(repeated, options.seconds, times=2)
        say(many.peaks())
        viewers, deliveries = await many.display_counts()
        say(f"{viewers:,.0f} viewers stayed, and were sent {deliveries:,.0f} updates")
        largest = max(map(peak_mib, many.platform.service_children))
        for times in options.floods:
            await many.beside_flood(repeated, PACE_SECONDS, times)
        for pace in options.paces:
            await many.paced(f"{pace:g} × real pace", PACE_SECONDS, pace)
    return {
        f"p99 within {MAX_P99_MS} ms": calm[0] <= MAX_P99_MS,
        f"on the other screen within {MAX_SHOWN_P99_MS} ms": calm[1] <= MAX_SHOWN_P99_MS,
        f"p99 within {MAX_P99_MS} ms beside a flood": flooded[0] <= MAX_P99_MS,
        f"on the other screen within {MAX_SHOWN_P99_MS} ms beside a flood": flooded[1] <= MAX_SHOWN_P99_MS,
        "the viewers stay and are sent updates": viewers == options.viewers and deliveries > 0,
        "the flood is refused": refused > 0,
        f"no service above {MAX_MIB} MiB": largest <= MAX_MIB,
    }


async def measure(options: argparse.Namespace) -> dict[str, bool]:
    extra_runs = sum(options.paces) + len(options.floods)
    paced_seconds = 2 * options.seconds + PACE_SECONDS * extra_runs
    commands = 2 * ROUNDS * ROUND_COMMANDS + int(paced_seconds * COMMANDS_A_SECOND_A_CUP * options.cups)
    async with AsyncExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        many = await deploy(running, folder / "many", options.cups, commands)
        # The generator's own pauses, of up to 300 ms with screens to follow, would count as the platform's.
        gc.disable()
        async with AsyncExitStack() as peers:
            bare_round = await bare_rounds(peers, folder)
            async with AsyncExitStack() as smaller:
                targets = await compare_sizes(smaller, folder, many, bare_round)
            screens = many.screens = await running.enter_async_context(following(many.wire, many.cups))
            targets |= await compare_cpu(many, bare_round)
        targets |= await measure_latency(many, options)
        if screens.faults:
            say(f"The screens met {len(screens.faults)} faults, first {screens.faults[0]!r}")
        return targets | {"the screens meet no fault": not screens.faults}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--cups", type=int, default=100)
    parser.add_argument("--viewers", type=int, default=5000)
    parser.add_argument("--screens", type=int, help="has no effect: every cup has its screens")
    parser.add_argument("--seconds", type=int, default=40, help="of each run at real pace")
    parser.add_argument(
        "--paces", type=float, nargs="*", default=[], help="further multiples of real pace to try"
    )
    parser.add_argument(
        "--floods", type=int, nargs="*", default=[], help="further multiples of the rate limit to flood at"
    )
    targets = run(measure(parser.parse_args())) or {"the run ends": False}
    missed = [target for target, is_met in targets.items() if not is_met]
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
