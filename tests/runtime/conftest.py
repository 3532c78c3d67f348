import uuid
from pathlib import Path

import pytest
from redis.asyncio import Redis

from evenhand_runtime.store.redis import RedisStore
from evenhand_runtime.store.redis_connection import RedisConnection
from evenhand_runtime.store.sqlite import SqliteStore
from tests.support.redis_cluster import redis_cluster


@pytest.fixture(scope="session")
async def redis_cluster_url(tmp_path_factory):
    async with redis_cluster(tmp_path_factory.mktemp("redis-cluster")) as url:
        yield url


@pytest.fixture(params=["sqlite", "redis", "redis-cluster"])
async def open_store(request, tmp_path, redis_url, redis_cluster_url):
    """Opens another connection to one fresh store, as a further replica or another service would."""
    namespace, opened = uuid.uuid4().hex, []

    async def open_one(service="recording"):
        if request.param == "sqlite":
            store = SqliteStore(tmp_path / "store.sqlite3", service)
        else:
            clustered = request.param == "redis-cluster"
            connection = RedisConnection(redis_cluster_url if clustered else redis_url, clustered)
            store = RedisStore(connection, f"{service}-{namespace}")
        await store.open()
        opened.append(store)
        return store

    yield open_one
    for store in opened:
        await store.close()


@pytest.fixture
async def store(open_store):
    return await open_store()


@pytest.fixture
async def store_folder(request, tmp_path, redis_url, redis_cluster_url):
    """Where the files of `store` are."""
    kind = request.node.callspec.params["open_store"]
    if kind == "sqlite":
        return tmp_path
    async with Redis.from_url(redis_url if kind == "redis" else redis_cluster_url, protocol=2) as server:
        folder = Path((await server.config_get("dir"))["dir"])
    return folder if kind == "redis" else folder.parent
