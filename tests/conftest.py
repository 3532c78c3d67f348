from collections import defaultdict

import pytest
from hypothesis import settings

from evenhand.client import connect
from evenhand.launch.lifetime import calm_the_collector
from evenhand.launch.servers import nats_server, redis_server
from evenhand_proto.v1.accounts_pb2 import GetOwnAccountRequest
from evenhand_runtime.logs import configure_logs
from tests.support.platforms import set_up_owner, start_embedded

configure_logs("warning", as_json=False)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="module")
async def platform(tmp_path_factory):
    """All the services in this process. `platform.hosts[name]` has a service's store, and its gRPC peers."""
    async with start_embedded(tmp_path_factory.mktemp("platform")) as running:
        yield running


@pytest.fixture(scope="module")
async def visitor(platform):
    async with connect(platform.addresses.staff_url) as client:
        yield client


@pytest.fixture(scope="module")
async def owner(visitor):
    return await set_up_owner(visitor)


@pytest.fixture(scope="module")
async def federation_id(owner):
    return (await owner.access.get_own_account(GetOwnAccountRequest())).account.federation_id


@pytest.fixture(scope="session")
async def redis_url(tmp_path_factory):
    server, url = redis_server(tmp_path_factory.mktemp("redis"), "test")
    await server.start()
    yield url
    await server.stop()


@pytest.fixture(scope="session")
async def nats_url(tmp_path_factory):
    server, url = nats_server(tmp_path_factory.mktemp("nats"), "test")
    await server.start()
    yield url
    await server.stop()


def pytest_collection_finish():
    """Or each full collection walks thousands of tests, and holds up the platform that runs beside them."""
    calm_the_collector()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Files with a long time limit start first, so that no worker is left with one when the rest are done."""
    longest = defaultdict(int)
    for item in items:
        if limit := item.get_closest_marker("timeout"):
            longest[item.path] = max(longest[item.path], limit.args[0])
    items.sort(key=lambda item: -longest[item.path])
