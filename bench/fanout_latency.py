"""From a deal's release to its last viewer, through the whole platform: every service, Redis and NATS.

Simulated tables play a championship's first session. Every viewer follows the standings of all seats, the
view with the largest updates. On each deal the last table holds back its confirmation until the rest is
quiet. The time runs from sending that command until the last viewer has read the update that counts the deal.
"""

import asyncio
import secrets
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from bench.fanout_crowd import Crowd, crowd
from evenhand.client import connect
from evenhand.launch.addresses import Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.distributed import distributed
from evenhand.sign_in import set_up
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand.simulation.table import SimulatedTable

# Simulated tables play a deal in a moment, and real ones take minutes.
SETTLE_SECONDS = 0.5


async def release_latencies(viewers: int, players: int, deals: int) -> list[float]:
    """In milliseconds, one for each deal."""
    token, addresses = secrets.token_urlsafe(), Addresses.spare()
    async with AsyncExitStack() as running:
        folder = DataFolder(Path(running.enter_context(tempfile.TemporaryDirectory())))
        await running.enter_async_context(
            distributed(folder, addresses, quiet=True, setup_token=token, event_requests_per_second=0)
        )
        visitor = await running.enter_async_context(connect(addresses.staff_url))
        admin = await set_up(visitor, token, "bench", secrets.token_urlsafe())
        rehearsal = await Rehearsal.create(admin, individuals(players, Random(1)))
        tables = await rehearsal.open_session(1)
        path = f"/api/v1/events/{rehearsal.event_id}/sessions/1/standings/stream"
        watching = running.enter_context(crowd(addresses.public_port, path, viewers))
        return [await _release(tables, deal, watching) for deal in range(1, deals + 1)]


async def _release(tables: list[SimulatedTable], deal: int, watching: Crowd) -> float:
    *others, last = tables
    await play_tables(others, last_deal=deal)
    await last.play_through(deal - 1)  # Checks the names, before the first deal.
    *hand, confirmation = last.commands_of(await last.look())
    for command in hand:
        await last.submit(command)
    await asyncio.sleep(SETTLE_SECONDS)
    watching.expect(b'"through_deal":%d}' % deal)
    started = time.monotonic()
    await last.submit(confirmation)
    return (await asyncio.to_thread(watching.last_arrival) - started) * 1000
