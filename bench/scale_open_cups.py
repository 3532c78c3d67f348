"""The scaling benchmark's parts with many open cups: what they cost when idle, and a new replica's start."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable, Collection
from pathlib import Path
from random import Random

import aiohttp

from bench.load_cups import PLAYERS
from bench.load_meters import cpu_seconds
from evenhand.client import Client, connect
from evenhand.launch.addresses import Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.distributed import Distributed, distributed
from evenhand.sign_in import set_up
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal
from evenhand.simulation.together import together
from evenhand_proto.v1.card_room_pb2 import ListTraysRequest
from evenhand_proto.v1.floor_pb2 import GetFloorRequest
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetStandingsRequest
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.served import LINGER_SECONDS

FEW_CUPS = 10
OPENED_AT_ONCE = 4
MAX_START_SECONDS = 5
MAX_IDLE_CORES = 0.05
RETRY_SECONDS = 0.05


async def _open_cups(admin: Client, numbers: range) -> list[Rehearsal]:
    """Championships whose first session has started."""
    entries, waiting, cups = individuals(PLAYERS, Random(1)), iter(numbers), []

    async def keep_opening() -> None:
        for number in waiting:
            cups.append(cup := await Rehearsal.create(admin, entries, str(number), f"Cup {number}"))
            await cup.start_session(1)

    await together(keep_opening() for _ in range(OPENED_AT_ONCE))
    return cups


async def _public_standings(platform: Distributed, cup: Rehearsal) -> None:
    url = f"{platform.addresses.public_url}/api/v1/events/{cup.event_id}/standings"
    async with aiohttp.request("GET", url, raise_for_status=True) as response:
        await response.read()


def _questions(platform: Distributed, cup: Rehearsal) -> dict[str, Callable[[], Awaitable[object]]]:
    """For each service, one about the cup that cannot be answered without it."""
    director, event_id = cup.director, cup.event_id
    return {
        "directing": cup.next_step,
        "dealing": lambda: director.card_room.list_trays(ListTraysRequest(event_id=event_id, session=1)),
        "recording": lambda: director.floor.get_floor(GetFloorRequest(event_id=event_id, session=1)),
        "scoring": lambda: ScoringClient(director).get_standings(
            GetStandingsRequest(event_id=event_id, session=1)
        ),
        "display": lambda: _public_standings(platform, cup),
        "gateway": cup.next_step,
    }


async def _measure_starts(platform: Distributed, cups: list[Rehearsal]) -> dict[str, bool]:
    """Each service's only replica is replaced, so that whatever answers is the new one."""
    seconds = {}
    for service, question in _questions(platform, cups[len(cups) // 2]).items():
        child = platform.replicas[service][0].child
        child.kill()
        began = time.monotonic()
        child.spawn()
        while not await _is_answered(question):
            if not child.is_running:
                raise SystemExit(f"{child.name} did not start.")
            await asyncio.sleep(RETRY_SECONDS)
        seconds[service] = time.monotonic() - began
    times = ", ".join(f"{service} {taken:.1f}" for service, taken in seconds.items())
    print(f"With {len(cups):,} open cups, seconds until a new replica answers: {times}", flush=True)
    target = f"a new replica serves within {MAX_START_SECONDS} s with {len(cups):,} cups"
    return {target: max(seconds.values()) <= MAX_START_SECONDS}


async def _is_answered(question: Callable[[], Awaitable[object]]) -> bool:
    try:
        await question()
    except (Unavailable, aiohttp.ClientConnectionError):
        return False
    return True


async def _measure_idling(platform: Distributed, cups: int, seconds: int) -> dict[str, bool]:
    children = [*platform.service_children, *platform.servers.values()]
    # Scoring and display may go on asking about a cup for as long as they serve it.
    await asyncio.sleep(2 * LINGER_SECONDS)
    before = cpu_seconds(children)
    await asyncio.sleep(seconds)
    cores = {name: (spent - before[name]) / seconds for name, spent in cpu_seconds(children).items()}
    shares = ", ".join(f"{name} {share:.1%}" for name, share in cores.items())
    print(f"{cups:,} open, idle cups: {sum(cores.values()):.1%} of a core ({shares})", flush=True)
    target = f"{cups:,} idle cups cost under {MAX_IDLE_CORES:.0%} of a core"
    return {target: sum(cores.values()) < MAX_IDLE_CORES}


async def measure_open_cups(
    folder: Path, parts: Collection[str], count: int, seconds: int
) -> dict[str, bool]:
    token, addresses = secrets.token_urlsafe(), Addresses.spare()
    targets: dict[str, bool] = {}
    async with (
        distributed(DataFolder(folder), addresses, quiet=True, setup_token=token) as platform,
        connect(addresses.staff_url) as visitor,
    ):
        admin = await set_up(visitor, token, "bench", secrets.token_urlsafe())
        cups = await _open_cups(admin, range(min(FEW_CUPS, count)))
        if "start" in parts:
            targets |= await _measure_starts(platform, cups)
        print(f"Opening {count:,} cups", flush=True)
        cups += await _open_cups(admin, range(len(cups), count))
        if "idle" in parts:
            targets |= await _measure_idling(platform, count, seconds)
        if "start" in parts:
            targets |= await _measure_starts(platform, cups)
    return targets
