"""Which replica serves which event, as the replicas' own metrics have it."""

import asyncio
from collections import defaultdict

import aiohttp
from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.samples import Sample

from evenhand.launch.addresses import LOOPBACK
from evenhand.launch.distributed import Distributed, Replica

LOOK_SECONDS = 3
PATIENCE = aiohttp.ClientTimeout(10)

# The replicas' names, by event and service.
Placement = dict[str, dict[str, list[str]]]


async def read_metrics(replica: Replica, *names: str) -> list[Sample]:
    url = f"http://{LOOPBACK}:{replica.metrics_port}/metrics"
    async with aiohttp.request("GET", url, timeout=PATIENCE, raise_for_status=True) as response:
        wanted = [line for line in (await response.text()).splitlines() if line.startswith(names)]
    families = text_string_to_metric_families("\n".join(wanted))
    return [sample for family in families for sample in family.samples if sample.name in names]


async def find_placement(platform: Distributed) -> Placement:
    """The replica that an event has left names it for a few seconds more. Dealing names none."""
    placement: Placement = defaultdict(lambda: defaultdict(list))
    for service, replicas in platform.replicas.items():
        for replica in replicas:
            try:
                samples = await read_metrics(replica, "evenhand_event_served")
            except (aiohttp.ClientError, TimeoutError):
                continue  # A replica that is down serves nothing.
            for sample in samples:
                placement[sample.labels["event"]][service].append(replica.child.name)
    return placement


async def report_placement(platform: Distributed) -> None:
    """Prints a line for an event when it is first called about, and whenever it moves."""
    known: Placement = {}
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        for event_id, serving in (await find_placement(platform)).items():
            # A service that has not been asked about it lately would serve it where it last did.
            latest = known.get(event_id, {}) | serving
            if latest != known.get(event_id):
                known[event_id] = latest
                names = ", ".join(" and ".join(latest[service]) for service in sorted(latest))
                print(f"Event {event_id} is served by {names}", flush=True)
