"""The store in Redis.

Shards are spread over a fixed number of partitions, each with one hash tag. A record and its outbox entry
are thus in one slot of a Redis Cluster, and any replica finds every unsent message without a global key.
"""

from collections.abc import Awaitable, Iterable, Sequence
from typing import Any

from evenhand_runtime.store import (
    BULK_PAGE,
    FORMAT_VERSION,
    PARTITIONS,
    Outgoing,
    Store,
    View,
    check_format,
    is_bulk,
    partition_of,
)
from evenhand_runtime.store import redis_scripts as scripts
from evenhand_runtime.store.polling import Page, Place
from evenhand_runtime.store.redis_batches import Command
from evenhand_runtime.store.redis_connection import RedisConnection


def _digits(version: int) -> str:
    return f"{version:0{scripts.VERSION_DIGITS}d}"


def _view(stored: bytes) -> View:
    return View(int(stored[: scripts.VERSION_DIGITS]), stored[scripts.VERSION_DIGITS :])


def _pack(out: Outgoing) -> bytes:
    return f"{out.shard}\n{out.subject}\n{out.request_id}\n".encode() + out.payload


def _unpack(message_id: bytes, packed: bytes) -> Outgoing:
    shard, subject, request_id, payload = packed.split(b"\n", 3)
    return Outgoing(shard.decode(), message_id.decode(), subject.decode(), payload, request_id.decode())


class RedisStore(Store):
    def __init__(self, connection: RedisConnection, service: str) -> None:
        super().__init__(service)
        self._redis = connection
        self._format_key = f"evenhand:{service}:format"
        self._partitions = [f"evenhand:{service}:{{{number}}}" for number in range(PARTITIONS)]

    def _run(self, *command: str | bytes | int) -> Awaitable[Any]:
        self.trips.add()
        return self._redis.run(*command)

    def _run_all(self, commands: Sequence[Command]) -> Awaitable[list[Any]]:
        self.trips.add()
        return self._redis.run_all(commands)

    def _write(
        self, script: str, keys: Sequence[str], arguments: Sequence[str | bytes | int]
    ) -> Awaitable[bool]:
        self.trips.add()
        return self._redis.write(script, keys, arguments)

    def _partition(self, shard: str) -> str:
        return self._partitions[partition_of(shard)]

    def _key(self, shard: str, kind: str) -> str:
        return f"{self._partition(shard)}:{shard}:{kind}"

    def _shard_keys(self, shard: str) -> list[str]:
        own = (self._key(shard, kind) for kind in ("views", "journals", "bulk"))
        return [f"{self._partition(shard)}:shards", *own]

    async def open(self) -> None:
        # Read first, as a full Redis refuses every write and can still be read from.
        if await self._format() < FORMAT_VERSION:
            # Format 1 has the same keys, so naming the format is the whole migration.
            await self._run("EVAL", scripts.RAISE_FORMAT, 1, self._format_key, FORMAT_VERSION)
            await self._format()

    async def open_to_read(self) -> None:
        await self._format()

    async def _format(self) -> int:
        found = int(await self._run("GET", self._format_key) or 0)
        check_format(found)
        return found

    async def settle(self, shard: str) -> None:
        # Replicas take writes in order, so having this one they have all before it.
        if self._redis.wait_replicas:
            await self._write(scripts.TOUCH, [f"{self._partition(shard)}:touched"], [])

    async def _append(
        self,
        shard: str,
        journal: str,
        version: int,
        records: Sequence[bytes],
        outgoing: Sequence[Outgoing],
        last_starts_with: bytes,
    ) -> bool:
        partition = self._partition(shard)
        own = f"{partition}:{shard}"
        names = f"{own}:bulk" if is_bulk(journal) else f"{own}:journals"
        keys = [f"{partition}:shards", names, f"{own}:journal:{journal}", f"{partition}:outbox"]
        arguments: list[str | bytes | int] = [
            shard,
            journal,
            version,
            last_starts_with,
            len(records),
            *records,
        ]
        for message in outgoing:
            arguments += [message.id, _pack(message)]
        return await self._write(scripts.APPEND, keys, arguments)

    async def read(self, shard: str, journal: str, after: int = 0, limit: int | None = None) -> list[bytes]:
        last = after + limit - 1 if limit else -1
        return list(await self._run("LRANGE", self._key(shard, f"journal:{journal}"), after, last))

    async def read_each(self, places: Sequence[Place], limit: int) -> list[Page | None]:
        reads = [
            ("LRANGE", self._key(shard, f"journal:{journal}"), after, after + limit - 1)
            for shard, journal, after in places
        ]
        return await self._run_all(reads) if reads else []

    async def _lengths(self, shard: str, names: Iterable[bytes]) -> dict[str, int]:
        journals = [name.decode() for name in names]
        lengths = await self._run_all([("LLEN", self._key(shard, f"journal:{name}")) for name in journals])
        return dict(zip(journals, lengths, strict=True))

    async def main_journals(self, shard: str) -> dict[str, int]:
        return await self._lengths(shard, await self._run("SMEMBERS", self._key(shard, "journals")))

    async def _bulk_journals(self, shard: str) -> dict[str, int]:
        found: dict[str, int] = {}
        cursor = 0
        while True:
            cursor, names = await self._run("SSCAN", self._key(shard, "bulk"), cursor, "COUNT", BULK_PAGE)
            if names:
                found |= await self._lengths(shard, names)
            if not cursor:
                return found

    async def shards(self) -> list[str]:
        sets = await self._run_all([("SMEMBERS", f"{prefix}:shards") for prefix in self._partitions])
        return sorted(shard.decode() for shards in sets for shard in shards)

    async def _delete_bulk_journals(self, shard: str) -> bool:
        listed, were_any = self._key(shard, "bulk"), False
        while names := await self._run("SRANDMEMBER", listed, BULK_PAGE):
            journals = [self._key(shard, f"journal:{name.decode()}") for name in names]
            await self._write(scripts.DELETE_JOURNALS, [listed, *journals], names)
            were_any = True
        return were_any

    async def _delete_rest(self, shard: str) -> bool:
        journals = [self._key(shard, f"journal:{name}") for name in await self.main_journals(shard)]
        return await self._write(scripts.DELETE_SHARD, self._shard_keys(shard) + journals, [shard])

    async def put_view(self, shard: str, key: str, version: int, value: bytes) -> bool:
        arguments: list[str | bytes] = [shard, key, _digits(version), value]
        return await self._write(scripts.PUT_VIEW, self._shard_keys(shard), arguments)

    async def get_view(self, shard: str, key: str) -> View | None:
        stored = await self._run("HGET", self._key(shard, "views"), key)
        return None if stored is None else _view(stored)

    async def list_views(self, shard: str, prefix: str = "") -> dict[str, View]:
        stored = await self._run("HGETALL", self._key(shard, "views"))
        wanted = prefix.encode()
        return {key.decode(): _view(value) for key, value in stored.items() if key.startswith(wanted)}

    async def delete_view(self, shard: str, key: str, up_to_version: int | None = None) -> None:
        latest = "9" * scripts.VERSION_DIGITS if up_to_version is None else _digits(up_to_version)
        await self._write(scripts.DELETE_VIEW, self._shard_keys(shard), [shard, key, latest])

    async def unsent(self) -> list[Outgoing]:
        boxes = await self._run_all([("HGETALL", f"{prefix}:outbox") for prefix in self._partitions])
        return [_unpack(message_id, packed) for box in boxes for message_id, packed in box.items()]

    async def mark_sent(self, messages: Sequence[Outgoing]) -> None:
        await self._run_all([("HDEL", f"{self._partition(out.shard)}:outbox", out.id) for out in messages])

    async def durability_faults(self) -> list[str]:
        return await self._redis.durability_faults()

    async def _wipe(self) -> None:
        await self._redis.rewrite_files()

    async def close(self) -> None:
        await self.scrubber.stop()
        await self._redis.close()
