"""A platform on Redis and NATS with several replicas of directing, all in this process to be watched."""

from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

from evenhand.commands.serve import _connected
from evenhand.launch.addresses import LOOPBACK, Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.lifetime import wire_of
from evenhand.launch.local_settings import local_settings
from evenhand.launch.servers import nats_server, redis_server
from evenhand_runtime.host import Host
from evenhand_runtime.settings import SERVICES, Settings
from tests.support.platforms import SETTINGS


@dataclass
class Replica:
    host: Host
    # By shard.
    journal_reads: Counter = field(default_factory=Counter)
    views_listed: Counter = field(default_factory=Counter)

    def __post_init__(self):
        store = self.host.store
        read, list_views = store.read, store.list_views

        async def reading(shard, journal, after=0, limit=None):
            if limit != 1:  # The store's monitor looks at single records.
                self.journal_reads[shard] += 1
            return await read(shard, journal, after, limit)

        async def listing(shard, prefix=""):
            self.views_listed[shard] += 1
            return await list_views(shard, prefix)

        store.read, store.list_views = reading, listing


@dataclass
class Replicated:
    addresses: Addresses
    # Directing's is its first replica.
    hosts: dict[str, Host]
    directing: list[Replica]

    def reset_counts(self):
        for replica in self.directing:
            replica.journal_reads.clear()
            replica.views_listed.clear()

    def readers_of(self, event_id):
        return [replica for replica in self.directing if replica.journal_reads[event_id]]


@asynccontextmanager
async def replicated(path, count):
    folder, addresses = DataFolder(path), Addresses.spare()
    async with AsyncExitStack() as running:
        running.enter_context(folder.opened())
        chosen = SETTINGS | {"grpc_port": 0, "metrics_port": None}
        for name, make in (("redis", redis_server), ("nats", nats_server)):
            server, chosen[f"{name}_url"] = make(getattr(folder, name), "test")
            await server.start()
            running.push_async_callback(server.stop)

        def new_host(name):
            settings = Settings(**local_settings(name, folder, addresses, chosen))
            if name == "gateway":
                return Host(name, settings, None, None)
            host = _connected(name, settings)
            running.push_async_callback(host.bus.close)
            return host

        hosts = {name: new_host(name) for name in SERVICES}
        others = [new_host("directing") for _ in range(count - 1)]
        directing = [Replica(host) for host in (hosts["directing"], *others)]
        targets = {name: f"{LOOPBACK}:{host.grpc.port}" for name, host in hosts.items()}
        targets["directing"] = "ipv4:" + ",".join(f"{LOOPBACK}:{one.host.grpc.port}" for one in directing)
        # Directing's come first, or the ring would pass over those that had yet to start.
        for host in sorted([*hosts.values(), *others], key=lambda host: host.name != "directing"):
            host.peers.targets.update(targets)
            running.push_async_callback(host.stop)
            await host.start(wire_of(host.name))
        yield Replicated(addresses, hosts, directing)
