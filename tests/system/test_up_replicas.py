"""`evenhand up --distributed --replicas N`, seen as its user sees it."""

import re
import socket
from contextlib import ExitStack

import psutil
import pytest

from evenhand.client import connect
from evenhand.sign_in import set_up
from evenhand.simulation.rehearsal import play_tables
from evenhand_runtime.settings import SERVICES
from tests.support.command import evenhand, up
from tests.support.events import club_event
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replicas")
    with up(folder, "--distributed", "--replicas", "2") as (port, process, _):
        yield port, psutil.Process(process.pid), (folder / "up.log").read_text


def replicas_of(launcher, service):
    return [child for child in launcher.children() if child.cmdline()[-2:] == ["serve", service]]


def test_the_two_addresses_spread_connections_and_admit_no_second_platform(running, tmp_path):
    staff_port, launcher, _ = running
    assert [len(replicas_of(launcher, service)) for service in SERVICES] == [2] * len(SERVICES)
    for service, port in (("gateway", staff_port), ("display", staff_port + 1)):
        with ExitStack() as opened:
            for _ in range(40):
                connection = opened.enter_context(socket.create_connection(("127.0.0.1", port)))
                connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n")
                assert b" 200 " in connection.recv(100)
            for replica in replicas_of(launcher, service):
                assert any(one.raddr and one.laddr.port == port for one in replica.net_connections())
    second = evenhand("up", "--distributed", "--replicas", 2, "--port", staff_port, cwd=tmp_path, status=2)
    assert f"port {staff_port}" in second.stderr


async def test_a_killed_replicas_cup_moves_and_comes_back_with_it(running):
    port, launcher, printed = running
    token = re.search(r"/#/setup/(\S+)", printed())[1]
    async with connect(f"http://127.0.0.1:{port}", patience_seconds=60) as visitor:
        cup = await club_event(await set_up(visitor, token, "ana", "a long enough password"))
        tables = await cup.open_session(1)

        async def recorders():
            await tables[0].look()
            lines = re.findall(rf"Event {cup.event_id} is served by (.*)", printed())
            return re.findall(r"recording-(\d)", lines[-1]) if lines else []

        async def is_served_by(*numbers):
            return await recorders() == list(numbers)

        await play_tables(tables, last_deal=1)
        (owner,) = await eventually(recorders)
        metrics_port = re.search(r"recording (\d+) (\d+)", printed())[int(owner)]
        (serving,) = (
            replica
            for replica in replicas_of(launcher, "recording")
            if replica.environ()["EVENHAND_METRICS_PORT"] == metrics_port
        )
        serving.kill()
        await play_tables(tables, last_deal=2)
        await eventually(lambda: re.search(rf"served by .*recording-{3 - int(owner)}", printed()))
        await eventually(lambda: is_served_by(owner), seconds=90)
        await play_tables(tables)
        await cup.close_session(1)
