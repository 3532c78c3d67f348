import itertools
import os
import random
import re
import socket

import psutil
import pytest

from evenhand.launch import addresses, distributed
from tests.support.command import evenhand, fetch, two_free_ports, up
from tests.support.platforms import start_distributed


@pytest.mark.parametrize(
    "flags", [(), pytest.param(("--distributed",), marks=pytest.mark.slow)], ids=["embedded", "distributed"]
)
def test_up_serves_on_loopback_keeps_its_data_and_leaves_nothing_running(tmp_path, flags):
    signing_in = {**os.environ, "EVENHAND_USERNAME": "ana", "EVENHAND_PASSWORD": "a long enough password"}
    with up(tmp_path, *flags) as (port, process, printed):
        assert fetch(port, "/healthz") and fetch(port + 1, "/healthz")
        family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
        listening = {
            c.laddr.ip for p in family for c in p.net_connections() if c.status == psutil.CONN_LISTEN
        }
        assert listening <= {"127.0.0.1", "::ffff:127.0.0.1"}
        second = evenhand("up", "--port", two_free_ports(), *flags, cwd=tmp_path, status=2)
        assert "Another Evenhand" in second.stderr
        (link,) = re.findall(r"http\S+/#/setup/\S+", printed)
        evenhand(
            "simulate", "--players", 6, "--sessions", 1, "--url", link, "--out", tmp_path, env=signing_in
        )
    assert process.returncode == 0
    assert not any(member.is_running() for member in family)

    with up(tmp_path, *flags) as (port, _, printed):
        assert "/#/setup/" not in printed
        (federation,) = re.findall(r'"federation_id":"([^"]+)"', fetch(port + 1, "/api/v1/federations"))
        assert "Simulated championship 1" in fetch(port + 1, f"/api/v1/federations/{federation}")


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in evenhand("up", "--port", port, "--data", tmp_path, status=2).stderr


async def test_no_service_is_given_the_staffs_or_the_publics_port(tmp_path, monkeypatch):
    async def start_nothing(*_):
        pass

    chosen, draws = addresses.Addresses(addresses.LOOPBACK, 21_000, 21_001), itertools.count(21_000)
    monkeypatch.setattr(addresses, "_handed_out", set())
    monkeypatch.setattr(random.SystemRandom, "choice", lambda *_: next(draws))
    monkeypatch.setattr(distributed, "_start_together", start_nothing)
    async with start_distributed(tmp_path, chosen, redis_url="redis://", nats_url="nats://") as platform:
        assert min(min(one.grpc_port, one.metrics_port) for (one,) in platform.replicas.values()) > 21_001


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("up --redis redis://127.0.0.1:1", "--distributed"),
        ("up --replicas 2", "--distributed"),
        ("up --distributed --replicas 0", "--replicas"),
        ("up --distributed --replicas 17", "16"),
        ("up --distributed --replicas two", "--replicas"),
        ("up --data a-file --port {port}", "a-file"),
        ("up --tls-key a-file", "--tls-cert"),
        ("up --tls-cert a-file --host 127.0.0.1 --port {port}", "a-file holds no certificate"),
        ("up --tls-name https://club --host 127.0.0.1 --port {port}", "not a host name"),
        ("up --backups no/such/disk --port {port}", "Cannot keep backups in no/such/disk"),
        ("up --backups here --no-backups", "--no-backups"),
        ("serve catering", "The services are"),
        ("serve recording", "EVENHAND_KEYS_DIR"),
        ("simulate --players 5 --out out", "--players"),
        ("simulate --players 9 --teams 4 --out out", "--teams"),
        ("simulate --players 9 --out a-file", "cannot write"),
        ("simulate --players 9 --out out --url nowhere", "not an address"),
        ("simulate --players 9 --out out --url http://127.0.0.1:1", "cannot be reached"),
    ],
)
def test_bad_input_exits_2_with_its_cause(tmp_path, arguments, cause):
    (tmp_path / "a-file").touch()
    words = arguments.format(port=two_free_ports()).split()
    assert cause in evenhand(*words, cwd=tmp_path, status=2).stderr
