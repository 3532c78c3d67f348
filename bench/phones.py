"""Play on phones: all the services, Redis with fsync on every write, and NATS, with the default rate limits.

The players are in one event of the largest size allowed, where a release costs most, and in championships
of 270. Each phone follows its seat and its page on one stream, renews it when told, and asks for its score
after each release. Each event has a director's console. Hands are played by the simulator's strategy, under
the default rules: eight seconds between deals, and no table more than two deals ahead.

Actions are due at Poisson times, one for every table in five seconds, each at a random table that awaits one.
An action is timed from when it was due until the last of its table's phones has it. Measuring starts once
every event has released a deal, and goes on until every event has released another.

The generator runs on the same cores. The peer, in the same run, is a bare gRPC + Redis + NATS call at the
same rate, which is only acknowledged and reaches no phone.
"""

import argparse
import asyncio
import gc
import os
import secrets
import tempfile
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing
from pathlib import Path

from bench.load import say
from bench.load_meters import cpu_seconds, percentile
from bench.load_wire import Wire
from bench.paced_reports import (
    Targets,
    add_step_option,
    exit_with,
    find_most,
    keeps_pace,
    measure_peer,
    say_spending,
)
from bench.phones_crowd import Crowd, score_spread_seconds
from bench.phones_events import Event, draw_event, event_sizes
from bench.phones_page import page_bytes
from bench.phones_tables import Tally
from evenhand.client import connect
from evenhand.launch.addresses import Addresses
from evenhand.launch.child import Child
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.distributed import distributed
from evenhand.launch.lifetime import run
from evenhand.sign_in import set_up

SECONDS_AN_ACTION = 5
MAX_P99_MS = 150
MAX_PAGE_BYTES = 150_000
# How long a release is waited for, beyond the time asked for.
RELEASE_SECONDS = 400
MOST_PLAYERS = 40_000


async def play(crowd: Crowd, events: Sequence[Event], rate: float, at_least_seconds: float) -> float:
    """Until every event has released a further deal, and its phones have asked. Gives the time it took."""
    before, began = crowd.released.copy(), time.monotonic()
    asking_seconds = max(map(score_spread_seconds, events)) + 2
    acting, ends_at = (
        asyncio.create_task(crowd.act_for_ever(rate)),
        began + at_least_seconds + RELEASE_SECONDS,
    )
    while (now := time.monotonic()) < ends_at and not crowd.faults:
        if acting.done():
            acting.result()
        if len(crowd.released - before) == len(events):
            ends_at = min(ends_at, max(began + at_least_seconds, now + asking_seconds))
        await asyncio.sleep(0.25)
    acting.cancel()
    return now - began


async def measure_play(
    crowd: Crowd, events: Sequence[Event], children: Sequence[Child], at_least_seconds: int
) -> Targets:
    players, rate = sum(len(event.players) for event in events), _rate(events)
    say("Playing until every event has released a deal")
    warm_up = await play(crowd, events, rate, 0)
    say(f"Measuring, after {warm_up:.0f} s of play, with a load average of {os.getloadavg()[0]:.1f}")
    await crowd.take_delays()
    released, tally, scores = crowd.released.copy(), Tally(**vars(crowd.tally)), crowd.scores_asked
    before = cpu_seconds(children) | {"generator": time.process_time()}
    seconds = await play(crowd, events, rate, at_least_seconds)
    after = cpu_seconds(children) | {"generator": time.process_time()}
    delays, releases = await crowd.take_delays(), crowd.released - released
    hands, flops, showdowns = (now - getattr(tally, name) for name, now in vars(crowd.tally).items())
    connected = await crowd.count_connected()
    if crowd.faults:
        say(f"The phones met {len(crowd.faults)} faults, first {crowd.faults[0][:500]!r}")
    if not delays:
        return {"actions are played": False}

    spent = {name: after[name] - before[name] for name in after}
    slow, in_time = percentile(delays, 0.99), sum(delay <= MAX_P99_MS for delay in delays) / len(delays)
    say(
        f"{len(delays):,} actions in {seconds:.0f} s: {len(delays) / seconds:.1f} a second, of {rate:.1f} due"
    )
    say(f"  {hands:,} hands, {flops:,} with a flop and {showdowns:,} with a showdown")
    say(f"  {releases.total()} releases, {crowd.scores_asked - scores:,} requests for a score")
    say(f"  on all the table's phones: median {percentile(delays, 0.5):.1f} ms, p99 {slow:.1f} ms")
    say(f"  {in_time:.2%} within {MAX_P99_MS} ms, slowest {delays[-1]:.0f} ms")
    say(f"  {connected:,} of {players:,} phones still connected")
    say_spending(spent, seconds, len(delays), children)
    return {
        f"99% on all phones within {MAX_P99_MS} ms": slow <= MAX_P99_MS,
        "every action reaches all its phones": delays[-1] < float("inf"),
        f"one action a table every {SECONDS_AN_ACTION} s": keeps_pace(len(delays), rate * seconds),
        "all phones stay connected and meet no fault": connected == players and not crowd.faults,
        "every event releases a deal": len(releases) == len(events),
        "hands reach showdowns": showdowns > 0,
    }


def _rate(events: Sequence[Event]) -> float:
    return sum(event.tables for event in events) / SECONDS_AN_ACTION


async def measure_size(players: int, options: argparse.Namespace) -> tuple[Targets, int]:
    """On a platform of its own. Also gives the weight of the player's page."""
    token, addresses = secrets.token_urlsafe(), Addresses.spare()
    with tempfile.TemporaryDirectory() as folder:
        async with AsyncExitStack() as running:
            platform = await running.enter_async_context(
                distributed(DataFolder(Path(folder, "platform")), addresses, quiet=True, setup_token=token)
            )
            weight = await page_bytes(addresses.staff_url)
            visitor = await running.enter_async_context(connect(addresses.staff_url, patience_seconds=60))
            admin = await set_up(visitor, token, "bench", secrets.token_urlsafe())
            sizes = event_sizes(players, options.largest, options.others)
            say(f"{players:,} players, in events of {', '.join(map(str, sizes))}")
            events = [await draw_event(admin, number, size) for number, size in enumerate(sizes, 1)]
            wire = running.enter_context(closing(Wire(addresses.staff_port)))
            crowd = running.enter_context(closing(Crowd(wire)))
            # The generator's own pauses would count as the platform's.
            gc.disable()
            running.callback(gc.enable)
            await gather(crowd, events)
            children = [*platform.service_children, *platform.servers.values()]
            targets = await measure_play(crowd, events, children, options.seconds)
        await measure_peer(Path(folder, "bare"), _rate(events))
    return targets, weight


async def gather(crowd: Crowd, events: Sequence[Event]) -> None:
    """The players are there before play opens, as in a hall."""
    say(f"Connecting their phones, at {sum(event.tables for event in events):,} tables")
    for event in events:
        crowd.seat(event)
    await crowd.connect_all()
    if crowd.faults:
        return
    for event in events:
        await event.rehearsal.start_session(1)
        await crowd.add_console(event.rehearsal.director, event.event_id)
    await crowd.connect_all()


async def measure(options: argparse.Namespace) -> Targets:
    targets, weight = await measure_size(options.players, options)

    async def is_held(players: int) -> bool:
        return all((await measure_size(players, options))[0].values())

    await find_most(is_held, options.players, all(targets.values()), options.step, MOST_PLAYERS, "players")
    say(f"The player's page: {weight / 1000:.1f} KB compressed")
    return targets | {f"the page is under {MAX_PAGE_BYTES // 1000} KB": weight < MAX_PAGE_BYTES}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--largest", type=int, default=5000, help="players in the largest event")
    parser.add_argument("--others", type=int, default=270, help="players in each of the other events")
    parser.add_argument("--seconds", type=int, default=120, help="the least that is measured")
    add_step_option(parser)
    exit_with(run(measure(parser.parse_args())))


if __name__ == "__main__":
    main()
