"""The calls between services: as tests/system/calls.md lists them, and as the source makes them."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from evenhand_proto.routes import all_rpcs
from evenhand_proto.transport import snake_case

ROOT = Path(__file__).parents[2]
TABLES, DRAWING = ROOT / "tests" / "system" / "calls.md", ROOT / "docs" / "architecture.md"
CURRENT = ("Calls", "Back-calls", "Among a service's replicas")
EARLIER = "Earlier releases' calls"
# What the runtime calls for a service that uses one of these names.
THROUGH_THE_RUNTIME = {
    "reporting_to": ["ReportIncidents"],
    "share_limits": ["ReportUsage"],
    "RemoteTokenCheck": ["ConfirmToken"],
    "RevokedPasses": ["ConfirmToken", "ListRevokedPasses"],
}


class Call(NamedTuple):
    caller: str
    host: str
    rpc: str


def section(heading, page=TABLES):
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", page.read_text("utf-8"), re.M | re.S)[1]


def rows(heading):
    """The cells of the section's table."""
    lines = [line for line in section(heading).splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def listed(*headings):
    return {
        Call(caller, host, rpc)
        for heading in headings
        for callers, host, rpcs, *_ in rows(heading)
        for caller in callers.split(", ")
        for rpc in re.findall(r"`(\w+)`", rpcs)
    }


@cache
def names_used_by(service):
    """As against those that it only defines."""
    paths = (ROOT / "services" / service).rglob("*.py")
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return attributes | {node.id for node in nodes if isinstance(node, ast.Name)}


def made_by(service):
    """Each RPC of which the service uses both the client and the method, and those that the runtime adds."""
    names, rpcs = names_used_by(service), all_rpcs().values()
    added = {rpc for name in names & THROUGH_THE_RUNTIME.keys() for rpc in THROUGH_THE_RUNTIME[name]}
    if "consume" in names:
        added.add(f"PassTo{service.title()}")
    if "token_check" not in names and any(rpc.host == service and rpc.http for rpc in rpcs):
        added.add("ConfirmToken")

    def is_made(rpc):
        client = rpc.service.rpartition(".")[2].replace("Service", "Client")
        return rpc.name in added or {client, snake_case(rpc.name)} <= names

    return {Call(service, rpc.host, rpc.name) for rpc in rpcs if is_made(rpc)}


def connections(*headings):
    """Who connects to whom for the calls under these headings, and for the gateway's routes."""
    passed_on = {("gateway", rpc.host) for rpc in all_rpcs().values() if rpc.http}
    return passed_on | {(call.caller, call.host) for call in listed(*headings)}
