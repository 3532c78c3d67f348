"""A meet's online games, on Redis with fsync on every write and NATS, with the default rate limits.

A fifth of the games are of each discipline, with six at a hold'em table. Every player has opened their
link, and follows their page and their lobby or game on one stream through the gateway. The clocks are long,
so the server moves for nobody.

Moves are due at Poisson times, one for every game in five seconds, each in a random game that awaits one. A
move is timed from when it was due until the last of the other players has it. One in 60 is a resignation,
whose game goes to the ladder, and whose players ask for another. A pairing is timed from when the last of
its players asked until all have the game on their streams, among those made while the moves are measured.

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
from itertools import cycle, islice
from pathlib import Path
from random import Random

from bench.load import say
from bench.load_cups import authorization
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
from bench.play_crowd import Crowd, Phone
from evenhand.client import Client, connect
from evenhand.launch.addresses import Addresses
from evenhand.launch.child import Child
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.distributed import distributed
from evenhand.launch.lifetime import run
from evenhand.sign_in import set_up
from evenhand.simulation.entrants import individuals
from evenhand.simulation.meet import MeetRehearsal, contests_of_today
from evenhand.simulation.online_player import OnlinePlayer
from evenhand.simulation.together import together
from evenhand_proto.v1.entries_pb2 import SetEntriesRequest
from evenhand_proto.v1.players_pb2 import MakePlayerLinksRequest

SEATS = {"dou_dizhu": 3, "go": 2, "xiangqi": 2, "gomoku": 2, "holdem": 6}
SECONDS_A_MOVE = 5
MAX_P99_MS, MAX_PAIRING_MS = 100, 1000
# A meet has at most 6,000 entries.
GAMES_A_MEET, MOST_GAMES = 2_000, 10_000
OPENING_AT_ONCE = 8
# The rooms fill at this many tables a second, and are waited for this much longer.
TABLES_A_SECOND, FILLING_SECONDS = 50, 60
WARM_UP_SECONDS = 15


async def enter_meet(admin: Client, crowd: Crowd, games: int) -> list[list[Phone]]:
    """Gives its players, by the tableful."""
    meet = await MeetRehearsal.create(admin, contests=contests_of_today())
    event_id, rooms = meet.event_id, list(islice(cycle(SEATS), games))
    entries = individuals(sum(SEATS[room] for room in rooms), Random(1))
    await admin.entries.set_entries(SetEntriesRequest(event_id=event_id, entries=entries))
    for qualifier in meet.qualifiers.values():
        await qualifier.step("start")
    made = await admin.player_links.make_player_links(MakePlayerLinksRequest(event_id=event_id))
    links, bearers = iter(made.links), list[str]()

    async def open_links() -> None:
        for link in links:
            player = await OnlinePlayer.open_link(admin.holding(""), event_id, link.code)
            bearers.append(await authorization(player.client, event_id))

    await together(open_links() for _ in range(OPENING_AT_ONCE))
    return [[Phone(crowd, event_id, bearers.pop(), room) for _ in range(SEATS[room])] for room in rooms]


async def fill_rooms(admin: Client, crowd: Crowd, games: int) -> None:
    sizes = [min(GAMES_A_MEET, games - first) for first in range(0, games, GAMES_A_MEET)]
    tables = [table for size in sizes for table in await enter_meet(admin, crowd, size)]
    for table in tables:
        for phone in table:
            crowd.add_phone(phone)
    say(f"{games:,} games, in meets of {sizes}: connecting {len(crowd.phones):,} phones")
    await crowd.connect_all()
    for number, table in enumerate(tables):
        for phone in table:
            crowd.start(phone.ask_for_game(number / TABLES_A_SECOND))
    give_up_at = time.monotonic() + games / TABLES_A_SECOND + FILLING_SECONDS
    while len(crowd.pairings_ms) < games and time.monotonic() < give_up_at and not crowd.faults:
        await asyncio.sleep(0.25)
    say_pairings(f"The rooms filled at {TABLES_A_SECOND} tables a second", crowd)


def say_pairings(when: str, crowd: Crowd) -> list[float]:
    """Those since the last time."""
    times, crowd.pairings_ms = sorted(crowd.pairings_ms), []
    if times:
        median, slowest = percentile(times, 0.5), times[-1]
        say(f"{when}: {len(times):,} pairings, median {median:.0f} ms, slowest {slowest:.0f} ms")
    return times


async def play(crowd: Crowd, rate: float, seconds: float) -> int:
    """Gives the fewest games that were in play."""
    acting, ends_at = asyncio.create_task(crowd.act_for_ever(rate)), time.monotonic() + seconds
    fewest = len(crowd.games)
    while time.monotonic() < ends_at and not (crowd.faults or acting.done()):
        await asyncio.sleep(0.25)
        fewest = min(fewest, len(crowd.games))
    if not acting.cancel():
        acting.result()
    return fewest


async def measure_play(
    crowd: Crowd, games: int, children: Sequence[Child], seconds: int
) -> tuple[Targets, tuple[float, ...]]:
    """Also gives the figures that the peer has too."""
    rate = games / SECONDS_A_MOVE
    await play(crowd, rate, WARM_UP_SECONDS)
    await crowd.take_delays()
    crowd.pairings_ms.clear()
    say(f"Measuring, with a load average of {os.getloadavg()[0]:.1f}")
    before = cpu_seconds(children) | {"generator": time.process_time()}
    fewest = await play(crowd, rate, seconds)
    after = cpu_seconds(children) | {"generator": time.process_time()}
    delays, connected = await crowd.take_delays(), await crowd.count_connected()
    if crowd.faults:
        say(f"The phones met {len(crowd.faults)} faults, first {crowd.faults[0][:500]!r}")
    if not delays:
        return {"moves are played": False}, ()

    median, slow = percentile(delays, 0.5), percentile(delays, 0.99)
    in_time = sum(delay <= MAX_P99_MS for delay in delays) / len(delays)
    say(f"{len(delays):,} moves in {seconds} s: {len(delays) / seconds:.1f} a second, of {rate:.1f} due")
    say(f"  on the other players' phones: median {median:.1f} ms, p99 {slow:.1f} ms")
    say(f"  {in_time:.2%} within {MAX_P99_MS} ms, slowest {delays[-1]:.0f} ms")
    say(f"  at least {fewest:,} games in play; {connected:,} of {len(crowd.phones):,} phones still connected")
    pairings = say_pairings("  meanwhile", crowd)
    cpu_ms = say_spending(
        {name: after[name] - before[name] for name in after}, seconds, len(delays), children
    )
    return {
        f"99% reach the opponent within {MAX_P99_MS} ms": slow <= MAX_P99_MS,
        "every move reaches all its phones": delays[-1] < float("inf"),
        f"one move a game every {SECONDS_A_MOVE} s": keeps_pace(len(delays), rate * seconds),
        "pairing takes under a second": bool(pairings) and pairings[-1] < MAX_PAIRING_MS,
        # The others are between two games.
        "95% of the games are in play throughout": fewest >= 0.95 * games,
        "all phones stay connected and meet no fault": connected == len(crowd.phones) and not crowd.faults,
    }, (median, slow, cpu_ms)


async def measure_size(games: int, options: argparse.Namespace) -> Targets:
    """On a platform of its own."""
    token, addresses = secrets.token_urlsafe(), Addresses.spare()
    with tempfile.TemporaryDirectory() as folder:
        async with AsyncExitStack() as running:
            platform = await running.enter_async_context(
                distributed(DataFolder(Path(folder, "platform")), addresses, quiet=True, setup_token=token)
            )
            visitor = await running.enter_async_context(connect(addresses.staff_url, patience_seconds=60))
            admin = await set_up(visitor, token, "bench", secrets.token_urlsafe())
            wire = running.enter_context(closing(Wire(addresses.staff_port)))
            crowd = running.enter_context(closing(Crowd(wire)))
            # The generator's own pauses would count as the platform's.
            gc.disable()
            running.callback(gc.enable)
            await fill_rooms(admin, crowd, games)
            children = [*platform.service_children, *platform.servers.values()]
            targets, own = await measure_play(crowd, games, children, options.seconds)
        peer = await measure_peer(Path(folder, "bare"), games / SECONDS_A_MOVE)
    if own:
        median, slow, cpu = (ours / bare for ours, bare in zip(own, peer, strict=True))
        say(f"A move takes {median:.1f} × its median, {slow:.1f} × its p99, and {cpu:.1f} × its CPU")
    return targets


async def measure(options: argparse.Namespace) -> Targets:
    async def is_held(games: int) -> bool:
        return all((await measure_size(games, options)).values())

    targets = await measure_size(options.games, options)
    await find_most(is_held, options.games, all(targets.values()), options.step, MOST_GAMES, "games")
    return targets


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=1_500)
    parser.add_argument("--seconds", type=int, default=120, help="how long is measured")
    add_step_option(parser)
    exit_with(run(measure(parser.parse_args())))


if __name__ == "__main__":
    main()
