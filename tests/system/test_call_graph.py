"""calls.md shows every call and message between the services, and no other is allowed."""

import re
from graphlib import TopologicalSorter

import pytest

from evenhand_proto.routes import all_rpcs
from evenhand_runtime import subjects
from evenhand_runtime.settings import SERVICES
from tests.support.calls import (
    CURRENT,
    DRAWING,
    EARLIER,
    Call,
    connections,
    listed,
    made_by,
    names_used_by,
    rows,
    section,
)


def forward():
    return {(caller, host) for caller, host in connections("Calls") if caller != host}


def drawn(arrow):
    lines = re.findall(rf"^ +(\w+) {re.escape(arrow)} (.+)", section("Who calls whom", DRAWING), re.M)
    return {(caller, host) for caller, hosts in lines for host in hosts.split(" & ")}


@pytest.mark.parametrize("service", SERVICES)
def test_a_service_makes_the_listed_calls_and_no_others(service):
    shown, made = {call for call in listed(*CURRENT) if call.caller == service}, made_by(service)
    assert shown - made == set()
    # A service's own handlers have the names of its RPCs, so only `allow` can rule out a call to itself.
    assert {call for call in made - shown if call.host != service} == set()


def test_the_contracts_allow_the_listed_calls_and_no_others():
    rpcs = all_rpcs().values()
    allowed = {
        Call(caller, rpc.host, rpc.name) for rpc in rpcs for caller in rpc.allow.intersection(SERVICES)
    }
    open_to_all = {rpc.name for rpc in rpcs if "anyone" in rpc.allow}
    assert allowed == {call for call in listed(*CURRENT, EARLIER) if call.rpc not in open_to_all}


def test_the_drawing_is_of_the_tables():
    assert drawn("-->") == forward()
    assert drawn("-.->") == {(call.caller, call.host) for call in listed("Back-calls")}


def test_no_call_goes_back_without_being_listed_as_a_back_call():
    order = TopologicalSorter()
    for caller, host in forward():
        order.add(caller, host)
    assert set(order.static_order()) == set(SERVICES)


def test_each_kind_of_message_is_listed_with_the_services_that_use_it():
    kinds = {kind: name for name, kind in vars(subjects).items() if name.isupper()}
    used = {kind: {one for one in SERVICES if name in names_used_by(one)} for kind, name in kinds.items()}
    assert used == {
        kind.strip("`"): set(re.findall(r"\w+", " ".join(users))) for kind, *users, _ in rows("Messages")
    }
