"""Wires the playing service."""

from evenhand_proto.v1.incidents_client import IncidentClient
from evenhand_runtime.host import Host
from evenhand_runtime.integrity.incidents import reporting_to


async def wire(host: Host) -> None:
    await host.monitor_store(reporting_to(IncidentClient(host.peers)))
