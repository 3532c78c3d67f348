"""The test cluster enforces no policy, so these hold the policies to the calls in tests/system/calls.md."""

import pytest

from evenhand_runtime.settings import SERVICES
from tests.deploy.chart import Rendered
from tests.support.calls import CURRENT, EARLIER, connections

pytestmark = pytest.mark.deploy


@pytest.fixture(scope="module")
def policies():
    return {name: policy["spec"] for name, policy in Rendered().all("NetworkPolicy").items()}


def called_by(service):
    return {host for caller, host in connections(*CURRENT, EARLIER) if caller == service}


def components(peers):
    assert all(
        peer["podSelector"]["matchLabels"]["app.kubernetes.io/instance"] == "evenhand" for peer in peers
    )
    return {name for peer in peers for name in peer["podSelector"]["matchExpressions"][0]["values"]}


def admitted(policy, port):
    rules = [rule for rule in policy["ingress"] if {"port": port} in rule["ports"]]
    return components([peer for rule in rules for peer in rule["from"]])


@pytest.mark.parametrize("host", SERVICES)
def test_a_service_admits_its_callers_and_no_others(policies, host):
    assert admitted(policies[host], "grpc") == {caller for caller in SERVICES if host in called_by(caller)}


def test_dealing_reaches_only_what_it_calls(policies):
    dealing = policies["dealing"]
    assert dealing["policyTypes"] == ["Ingress", "Egress"]
    dns, inside = dealing["egress"]
    assert {port["port"] for port in dns["ports"]} == {53}
    assert components(inside["to"]) == called_by("dealing") | {"redis", "nats"}


def test_only_the_pages_are_open_to_anyone(policies):
    assert set(policies) == {*SERVICES, "redis", "nats"}
    rules = [(name, rule) for name, policy in policies.items() for rule in policy["ingress"]]
    wide_open = {name: rule["ports"] for name, rule in rules if not rule.get("from")}
    assert wide_open == {"gateway": [{"port": "http"}], "display": [{"port": "http"}]}
    assert admitted(policies["redis"], "redis") == {*SERVICES, "backup"} - {"gateway"}


def test_dealing_can_reach_an_external_store():
    way_out = {"to": [{"ipBlock": {"cidr": "192.0.2.0/24"}}]}
    chart = Rendered(redis={"external": {"urlSecret": "r"}}, networkPolicy={"externalEgress": [way_out]})
    assert chart.all("NetworkPolicy")["dealing"]["spec"]["egress"][-1] == way_out
