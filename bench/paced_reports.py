"""What the benchmarks of paced crowds share: a peer, reports, and the search for the most that holds."""

import sys
from argparse import ArgumentParser
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import NoReturn

from bench.load import say
from bench.load_bare import bare_path
from bench.load_meters import at_pace, cpu_seconds, peak_mib, percentile
from evenhand.launch.child import Child

BARE_SECONDS = 15

Targets = dict[str, bool]


def keeps_pace(done: int, due: float) -> bool:
    """Within four standard deviations of a Poisson count."""
    return bool(done >= due - 4 * due**0.5)


def say_spending(spent: dict[str, float], seconds: float, actions: int, children: Sequence[Child]) -> float:
    """Gives the servers' CPU for an action, in ms."""
    shares = ", ".join(f"{name} {cpu / seconds:.2f}" for name, cpu in spent.items())
    say(f"  {sum(spent.values()) / seconds:.2f} cores ({shares})")
    cpu_ms = 1000 * (sum(spent.values()) - spent["generator"]) / actions
    say(f"  {cpu_ms:.2f} ms of servers' CPU an action")
    say("  Peak MiB: " + ", ".join(f"{child.name} {peak_mib(child):.0f}" for child in children))
    return cpu_ms


async def measure_peer(folder: Path, rate: float) -> tuple[float, float, float]:
    """The median, the 99th percentile, and the servers' CPU for a call, all in ms."""
    async with bare_path(folder) as (call, children):
        await call()
        before = cpu_seconds(children)
        times = await at_pace([call] * int(rate * BARE_SECONDS), rate)
        cpu_ms = 1000 * (sum(cpu_seconds(children).values()) - sum(before.values())) / len(times)
    median, slow = percentile(times, 0.5), percentile(times, 0.99)
    say(f"Bare path at the same rate: median {median:.1f} ms, p99 {slow:.1f} ms")
    say(f"  {cpu_ms:.2f} ms of servers' CPU a call")
    return median, slow, cpu_ms


def add_step_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--step",
        type=int,
        default=0,
        help="find how many it holds: run again with this many more until a miss, or fewer until none",
    )


async def find_most(
    is_held: Callable[[int], Awaitable[bool]], size: int, was_held: bool, step: int, most: int, unit: str
) -> None:
    """From a size that has been tried: upwards until a miss, or downwards until there is none."""
    holds, step = {size: was_held}, step if was_held else -step
    while step and len(set(holds.values())) == 1 and 0 < (size := size + step) <= most:
        holds[size] = await is_held(size)
    for tried, held in sorted(holds.items()):
        say(f"{tried:,} {unit}: {'held' if held else 'not held'}")


def exit_with(targets: Targets | None) -> NoReturn:
    missed = [target for target, is_met in (targets or {"the run ends": False}).items() if not is_met]
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)
