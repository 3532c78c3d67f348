"""Several replicas of each service, on a real Redis and NATS, in this process so that a test can look in."""

from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager

from evenhand.commands.serve import _connected
from evenhand.launch.addresses import LOOPBACK, Addresses
from evenhand.launch.data_folder import DataFolder
from evenhand.launch.lifetime import wire_of
from evenhand.launch.local_settings import local_settings
from evenhand.launch.servers import nats_server, redis_server
from evenhand_runtime.settings import SERVICES, Settings
from tests.support.platforms import SETTINGS


class Replicas:
    def __init__(self, folder, running, urls):
        self.addresses, self.hosts = Addresses.spare(), defaultdict(list)
        self._folder, self._running = folder, running
        self._chosen = SETTINGS | urls | {"grpc_port": 0, "metrics_port": None}

    def make(self, service):
        host = _connected(
            service, Settings(**local_settings(service, self._folder, self.addresses, self._chosen))
        )
        self._running.push_async_callback(host.bus.close)
        return host

    async def start(self, host):
        """One that is not among `hosts` gets no calls."""
        for service, hosts in self.hosts.items():
            host.peers.targets[service] = "ipv4:" + ",".join(f"{LOOPBACK}:{one.grpc.port}" for one in hosts)
        self._running.push_async_callback(host.stop)
        await host.start(wire_of(host.name))


@asynccontextmanager
async def replicas_in_process(path, count):
    folder = DataFolder(path)
    (redis, redis_url), (nats, nats_url) = (
        redis_server(folder.redis, "test"),
        nats_server(folder.nats, "test"),
    )
    async with AsyncExitStack() as running:
        running.enter_context(folder.opened())
        for server in (redis, nats):
            running.push_async_callback(server.stop)
            await server.start()
        replicas = Replicas(folder, running, {"redis_url": redis_url, "nats_url": nats_url})
        for service in SERVICES:
            wanted = 1 if service in ("gateway", "display") else count
            replicas.hosts[service] = [replicas.make(service) for _ in range(wanted)]
        for hosts in replicas.hosts.values():
            for host in hosts:
                await replicas.start(host)
        yield replicas
