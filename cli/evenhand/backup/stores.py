"""Finds and opens the store that a command's options name."""

import asyncio
import os
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer
from redis.exceptions import BusyLoadingError, MovedError

from evenhand.launch.addresses import LOOPBACK
from evenhand.launch.data_folder import DEFAULT_FOLDER, DataFolder
from evenhand.launch.environment import read_settings
from evenhand.launch.servers import redis_server
from evenhand.terminal import BadInput
from evenhand_runtime.errors import Unavailable
from evenhand_runtime.http_server import CannotStart
from evenhand_runtime.settings import SERVICES
from evenhand_runtime.store import Store
from evenhand_runtime.store.redis import RedisStore
from evenhand_runtime.store.redis_connection import RedisConnection
from evenhand_runtime.store.sqlite import SqliteStore

DataOption = Annotated[Path | None, typer.Option(metavar="DIR", help="The data folder of `evenhand up`.")]
DistributedOption = Annotated[
    bool, typer.Option("--distributed", help="The folder's own Redis, as `up --distributed` uses it.")
]
RedisOption = Annotated[
    str, typer.Option(metavar="URL", help="A running Redis. Without --data, EVENHAND_REDIS_URL will do.")
]
ClusterOption = Annotated[bool, typer.Option("--redis-cluster", help="That Redis is a node of a cluster.")]

KEEPERS = tuple(service for service in SERVICES if service != "gateway")
LOADING_POLL_SECONDS = 0.2

# By service.
Stores = dict[str, Store]


@dataclass(frozen=True)
class Place:
    """A running Redis, a folder's own Redis, or a folder's SQLite file. Keys are in the folder, if any."""

    folder: DataFolder | None
    redis_url: str = ""
    is_cluster: bool = False
    has_own_redis: bool = False

    def __str__(self) -> str:
        if self.redis_url or not self.folder:
            return "Redis at " + self.redis_url.rpartition("@")[2].rpartition("//")[2].partition("?")[0]
        return str(self.folder.path)


def find_place(data: Path | None, distributed: bool, redis_url: str, is_cluster: bool) -> Place:
    if not (data or distributed or redis_url):
        redis_url = os.environ.get("EVENHAND_REDIS_URL", "")
    if redis_url:
        is_cluster |= read_settings(keys_dir=Path()).redis_cluster
        return Place(DataFolder(data) if data else None, redis_url, is_cluster)
    if is_cluster:
        raise BadInput("--redis-cluster goes with --redis URL or EVENHAND_REDIS_URL.")
    folder = DataFolder(data or DEFAULT_FOLDER)
    only_redis = folder.redis.exists() and not folder.database.exists()
    return Place(folder, has_own_redis=distributed or only_redis)


@asynccontextmanager
async def stores_to_read(place: Place) -> AsyncIterator[Stores]:
    """Whether or not the platform is running."""
    folder, url = place.folder, place.redis_url
    async with AsyncExitStack() as held:
        if folder and not url:
            if not (folder.redis if place.has_own_redis else folder.database).exists():
                raise BadInput(f"{place} holds no Evenhand data. Name the store with --data or --redis.")
            if place.has_own_redis:
                try:
                    held.enter_context(folder.opened())
                except CannotStart:
                    url = _running_redis(folder)
                else:
                    url = await _start_redis(folder, held)
        yield await held.enter_async_context(open_stores(place, url, to_write=False))


@asynccontextmanager
async def stores_to_fill(place: Place) -> AsyncIterator[Stores]:
    """Refuses a folder that a platform is running on, and keeps one from starting."""
    folder, url = place.folder, place.redis_url
    async with AsyncExitStack() as held:
        if folder:
            held.enter_context(folder.opened())
            if place.has_own_redis:
                url = await _start_redis(folder, held)
        yield await held.enter_async_context(open_stores(place, url, to_write=True))


def _running_redis(folder: DataFolder) -> str:
    port = re.search(r"^port (\d+)$", (folder.redis / "redis.conf").read_text("utf-8"), re.MULTILINE)
    if not port:
        raise BadInput(f"{folder.redis / 'redis.conf'} names no port.")
    return f"redis://:{folder.secret('redis')}@{LOOPBACK}:{port[1]}"


async def _start_redis(folder: DataFolder, held: AsyncExitStack) -> str:
    server, url = redis_server(folder.redis, folder.secret("redis"))
    held.push_async_callback(server.stop)
    await server.start()
    return url


def _store_maker(place: Place, redis_url: str) -> Callable[[str], Store]:
    if place.folder and not redis_url:
        database = place.folder.database
        return lambda service: SqliteStore(database, service)
    replicas = read_settings(keys_dir=Path()).redis_wait_replicas if place.redis_url else 0
    ca_file = read_settings(keys_dir=Path()).redis_ca_file if place.redis_url else None
    return lambda service: RedisStore(
        RedisConnection(redis_url, place.is_cluster, replicas, ca_file), service
    )


@asynccontextmanager
async def open_stores(place: Place, redis_url: str, to_write: bool) -> AsyncIterator[Stores]:
    try:
        stores = dict(zip(KEEPERS, map(_store_maker(place, redis_url), KEEPERS), strict=True))
    except ValueError as error:
        raise BadInput(f"The Redis URL cannot be used: {error}") from None
    try:
        async with AsyncExitStack() as held:
            for store in stores.values():
                await _when_loaded(store.open if to_write else store.open_to_read)
                held.push_async_callback(store.close)
            yield stores
    except Unavailable as error:
        cause = error.__cause__ or error.message
        hint = " For a cluster, add --redis-cluster." if isinstance(cause, MovedError) else ""
        raise BadInput(f"{place} failed: {str(cause).rstrip('.')}.{hint}") from None


async def _when_loaded(open_store: Callable[[], Awaitable[None]]) -> None:
    """A Redis that has just started answers, but refuses commands until it has read its file."""
    while True:
        try:
            return await open_store()
        except Unavailable as error:
            if not isinstance(error.__cause__, BusyLoadingError):
                raise
        await asyncio.sleep(LOADING_POLL_SECONDS)
