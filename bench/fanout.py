"""Fan-out: one display replica against nginx with Nchan, then a released deal through the whole platform.

Cost. Both servers run at once on loopback, each with its own crowd of the same client (fanout_crowd.py).
They take turns to send the same 500-byte message, and the next waits until every viewer has read the last,
so nothing is coalesced. CPU is the user and system time of the server's processes over its own turns,
heartbeats and all. Memory is the growth of their resident sets from before the crowd came until after the
last message; the kernel's socket buffers are counted for neither. The replica is the production one, with
one more route by which the benchmark publishes (fanout_replica.py). It may need no more of either than Nchan.

Latency. See fanout_latency.py. The 99th percentile must be within 500 ms.
"""

import argparse
import asyncio
import http.client
import math
import socket
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass, field

import psutil

from bench.fanout_crowd import Crowd, crowd
from bench.fanout_latency import release_latencies
from bench.fanout_nchan import nchan
from bench.fanout_replica import PUBLISH, STREAM, replica

MESSAGE_BYTES = 500
WARM_UP_MESSAGES = 3
LATENCY_LIMIT_MS = 500


@dataclass
class Server:
    name: str
    port: int
    pid: int
    user_seconds: float = 0
    system_seconds: float = 0
    rounds_ms: list[float] = field(default_factory=list)

    def processes(self) -> list[psutil.Process]:
        return [psutil.Process(self.pid), *psutil.Process(self.pid).children(recursive=True)]

    def count_cpu(self, sign: int) -> None:
        """Called with -1 before a turn and +1 after it."""
        for process in self.processes():
            times = process.cpu_times()
            self.user_seconds += sign * times.user
            self.system_seconds += sign * times.system

    def memory(self) -> int:
        return int(sum(process.memory_info().rss for process in self.processes()))

    def publish(self, message: bytes) -> None:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request("POST", PUBLISH, message)
        if (status := connection.getresponse().status) >= 300:
            raise SystemExit(f"{self.name} answered {status} to a message.")
        connection.close()

    def wait_until_up(self) -> None:
        for _ in range(600):
            try:
                return self.publish(b"{}")
            except ConnectionError:
                time.sleep(0.1)
        raise SystemExit(f"{self.name} did not start.")

    def deliver(self, viewers: Crowd, number: int) -> None:
        marker = b"<%d>" % number
        viewers.expect(marker)
        started = time.monotonic()
        self.publish(b'{"text":"%b"}' % marker.ljust(MESSAGE_BYTES - len('{"text":""}'), b"x"))
        self.rounds_ms.append((viewers.last_arrival() - started) * 1000)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def compare_costs(viewers: int, messages: int) -> bool:
    with ExitStack() as stack:
        port = free_port()
        ours = Server("Evenhand", port, stack.enter_context(replica(port)))
        ours.wait_until_up()
        port = free_port()
        peer = Server("Nchan", port, stack.enter_context(nchan(port, viewers, PUBLISH, STREAM)))
        peer.wait_until_up()
        servers = [ours, peer]
        empty = [server.memory() for server in servers]
        crowds = [stack.enter_context(crowd(server.port, STREAM, viewers)) for server in servers]
        for number in range(-WARM_UP_MESSAGES, messages):
            for server, its_crowd in zip(servers, crowds, strict=True):
                counted = int(number >= 0)
                server.count_cpu(-counted)
                server.deliver(its_crowd, number)
                server.count_cpu(+counted)
        kib = [
            (server.memory() - before) / viewers / 1024 for server, before in zip(servers, empty, strict=True)
        ]
    micros = [(each.user_seconds + each.system_seconds) * 1e6 / viewers / messages for each in servers]
    print(f"{viewers:,} viewers, {messages} messages of {MESSAGE_BYTES} bytes")
    for server, cpu, memory in zip(servers, micros, kib, strict=True):
        reach = (
            f"last viewer reached in {percentile(server.rounds_ms[WARM_UP_MESSAGES:], 0.5):.0f} ms (median)"
        )
        kernel = server.system_seconds / (server.user_seconds + server.system_seconds)
        cost = f"{cpu:6.2f} µs of CPU a delivery ({kernel:.0%} in the kernel), {memory:5.2f} KiB a viewer"
        print(f"  {server.name:9}{cost}, {reach}")
    print(f"  Evenhand / Nchan: CPU {micros[0] / micros[1]:.2f}, memory {kib[0] / kib[1]:.2f} (at most 1)")
    return micros[0] <= micros[1] and kib[0] <= kib[1]


def check_latency(viewers: int, players: int, deals: int) -> bool:
    latencies = asyncio.run(release_latencies(viewers, players, deals))
    median, slow = percentile(latencies, 0.5), percentile(latencies, 0.99)
    print(f"{len(latencies)} deals of {players} players released to {viewers:,} viewers")
    print(f"  last viewer: median {median:.0f} ms, p99 {slow:.0f} ms (at most {LATENCY_LIMIT_MS})")
    return slow <= LATENCY_LIMIT_MS


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--viewers", type=int, default=10_000)
    parser.add_argument("--messages", type=int, default=100)
    parser.add_argument("--players", type=int, default=270)
    parser.add_argument("--deals", type=int, default=27)
    parser.add_argument("--only", choices=["cost", "latency"])
    options = parser.parse_args()
    passed = options.only == "latency" or compare_costs(options.viewers, options.messages)
    if options.only != "cost":
        passed &= check_latency(options.viewers, options.players, options.deals)
    sys.exit(0 if passed else "Missed.")


if __name__ == "__main__":
    main()
