"""How much of Redis's memory a finished cup keeps. Deleting the cup must give all of it back.

    python -m bench.footprint [DIR]

DIR is the cup's export. Without it, a 270-player championship is played first, as in `bench.verify`. It is
imported into a distributed platform, which then holds the same journals as if the cup had been played there.
The figure is the sum of `MEMORY USAGE ... SAMPLES 0` over the keys of the event's shard in every service.
"""

import asyncio
import secrets
import sys
import tempfile
import time
from pathlib import Path

from redis.asyncio import Redis

from bench.verify import play_and_export
from evenhand.client import connect
from evenhand.export import zip_of
from evenhand.launch.addresses import Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.distributed import distributed
from evenhand.remote import own_federation
from evenhand.sign_in import set_up
from evenhand_proto.v1.archive_client import ArchiveClient
from evenhand_proto.v1.archive_pb2 import DeleteEventRequest, ExportEventRequest, ImportEventRequest
from evenhand_runtime.logs import configure_logs


async def bytes_kept(redis_url: str, event_id: str) -> int:
    async with Redis.from_url(redis_url) as redis:
        keys = [key async for key in redis.scan_iter(f"evenhand:*:{event_id}:*")]
        return sum([await redis.memory_usage(key, samples=0) or 0 for key in keys])


async def measure(export: Path, scratch: Path) -> bool:
    if not await asyncio.to_thread(export.exists):
        await play_and_export(export)
    token, addresses, content = secrets.token_urlsafe(), Addresses.spare(), zip_of(export)
    async with (
        distributed(DataFolder(scratch), addresses, quiet=True, setup_token=token) as platform,
        connect(addresses.staff_url) as visitor,
    ):
        admin = await set_up(visitor, token, "bench", secrets.token_urlsafe())
        archive, federation_id, began = ArchiveClient(admin), await own_federation(admin), time.perf_counter()
        event = (
            await archive.import_event(ImportEventRequest(federation_id=federation_id, content=content))
        ).event
        imported = time.perf_counter()
        await archive.export_event(ExportEventRequest(event_id=event.event_id))
        print(f"Import {imported - began:.1f} s, export {time.perf_counter() - imported:.1f} s")
        kept = await bytes_kept(platform.redis_url, event.event_id)
        await archive.delete_event(
            DeleteEventRequest(federation_id=federation_id, event=event.event_id, reason="Measured")
        )
        left = await bytes_kept(platform.redis_url, event.event_id)
    print(f"{event.name}: {kept / 2**20:.2f} MiB in Redis, {len(content) / 2**20:.2f} MiB as a zip")
    print(f"After deleting it: {left} bytes")
    return kept > 0 and left == 0


def main() -> int:
    configure_logs("warning", as_json=False)
    with tempfile.TemporaryDirectory(prefix="evenhand-") as scratch:
        export = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(scratch, "cup")
        return 0 if asyncio.run(measure(export, Path(scratch, "data"))) else 1


if __name__ == "__main__":
    sys.exit(main())
