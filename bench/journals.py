"""What a meet's many game journals cost the store, its monitor, a backup, a restore and a deletion.

Each step is timed on SQLite and on a Redis with fsync on every write, with the longest that it held up the
event loop, and Redis's slowest command. The witness is a folder. Records are of a move's size.
"""

import argparse
import asyncio
import gc
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from redis.asyncio import Redis

from bench.load import say
from evenhand.backup.file_format import read_parts
from evenhand.backup.filling import fill
from evenhand.backup.games import LOBBY
from evenhand.backup.saving import write_backup
from evenhand.backup.stores import Place, Stores, open_stores
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.lifetime import run
from evenhand.launch.servers import redis_server
from evenhand_playing.games.ids import new_game_id
from evenhand_proto.v1.playing_records_pb2 import LobbyRecord
from evenhand_runtime import envelope
from evenhand_runtime.integrity.monitor import StoreMonitor
from evenhand_runtime.integrity.witness import FolderWitness
from evenhand_runtime.store import BULK_PAGE, BULK_PREFIX, Store

MEET = "meet"
MOVE_BYTES = 24
TICK_SECONDS = 0.001


@asynccontextmanager
async def timed(what: str, redis: Redis | None) -> AsyncIterator[None]:
    longest, began = 0.0, time.perf_counter()

    async def tick() -> None:
        nonlocal longest
        while True:
            before = time.thread_time()
            await asyncio.sleep(TICK_SECONDS)
            longest = max(longest, time.thread_time() - before)

    if redis:
        await redis.slowlog_reset()
    ticking = asyncio.create_task(tick())
    await asyncio.sleep(0)
    yield
    seconds = time.perf_counter() - began
    await asyncio.sleep(2 * TICK_SECONDS)
    ticking.cancel()
    line = f"  {what}: {seconds:.3f} s; the loop was held for {1000 * longest:.0f} ms of CPU at most"
    if redis:
        slowest = max((entry["duration"] for entry in await redis.slowlog_get(-1)), default=0)
        line += f", and Redis for {f'{slowest / 1000:.0f}' if slowest else 'under 10'} ms"
    say(line)


async def write_games(store: Store, games: int, moves: int) -> None:
    rng, header = Random(1), b""
    records = envelope.wrap(rng.randbytes(MOVE_BYTES) for _ in range(moves))
    for first in range(0, games, BULK_PAGE):
        ids = [new_game_id(200 * number) for number in range(first, min(first + BULK_PAGE, games))]
        paired = (LobbyRecord(game_paired={"pairing": {"game_id": one}}).SerializeToString() for one in ids)
        stored = envelope.wrap(paired, header)
        header = stored[-1][: envelope.HEADER_BYTES]
        await store.append(MEET, LOBBY, first, stored)
        await store.start_journals(MEET, {BULK_PREFIX + one: records for one in ids})


async def measure_store(stores: Stores, folder: Path, redis: Redis | None, games: int, moves: int) -> None:
    store, witness = stores["playing"], FolderWitness(DataFolder(folder).witness("any"))

    def new_monitor() -> StoreMonitor:
        return StoreMonitor("playing", store, witness, lambda _: asyncio.sleep(0), served=[MEET])

    new_monitor()
    await write_games(store, games, moves)
    say(f"  The witness has {len(await witness.keys('mark.'))} marks")
    async with timed("A new replica's start, audit and check of the meet", redis):
        await new_monitor().check()
    with tempfile.TemporaryFile(dir=folder) as file:
        async with timed("Backup, which has a process of its own", redis):
            await write_backup(stores, folder, file)
        async with timed("Deletion", redis):
            await store.delete_shard(MEET)
        file.seek(0)
        async with timed("Restore, likewise", redis):
            await fill(stores, read_parts(file, "The backup"), folder)
    async with timed("Listing every journal", redis):
        assert len(await store.journals(MEET)) == games + 1


async def measure(games: int, moves: int) -> None:
    gc.freeze()
    with tempfile.TemporaryDirectory() as folder:
        say(f"{games:,} games of {moves} records, on SQLite")
        async with open_stores(Place(DataFolder(Path(folder))), "", to_write=True) as stores:
            await measure_store(stores, Path(folder), None, games, moves)
    with tempfile.TemporaryDirectory() as folder:
        say("On Redis")
        server, url = redis_server(Path(folder, "redis"), "x")
        try:
            await server.start()
            async with (
                open_stores(Place(None, url), url, to_write=True) as stores,
                Redis.from_url(url, protocol=2) as redis,
            ):
                await measure_store(stores, Path(folder), redis, games, moves)
                say(f"  Redis holds {(await redis.info('memory'))['used_memory'] / 2**20:.0f} MiB")
        finally:
            await server.stop()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=250_000)
    parser.add_argument("--moves", type=int, default=20, help="records in each")
    run(measure(**vars(parser.parse_args())))
