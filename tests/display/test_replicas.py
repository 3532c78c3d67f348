import pytest

from evenhand.client import connect
from evenhand.simulation.rehearsal import play_tables
from tests.display.viewing import path_of, session_is, spectator
from tests.support.events import club_event
from tests.support.platforms import set_up_owner, start_distributed
from tests.support.waiting import eventually


@pytest.mark.slow
async def test_neither_a_killed_replica_nor_a_dead_bus_leaves_a_viewer_stale(tmp_path):
    async with (
        start_distributed(tmp_path, replicas=2) as platform,
        connect(platform.addresses.staff_url) as visitor,
        spectator(platform.replicas["display"][0].addresses.public_url) as one,
        spectator(platform.replicas["display"][1].addresses.public_url) as other,
    ):
        rehearsal = await club_event(await set_up_owner(visitor), 9, 3, 6)
        path, tables = path_of(rehearsal, "/standings"), await rehearsal.open_session(1)
        await play_tables(tables, last_deal=1)
        first, beside = await one.stream(path), await other.stream(path)
        await eventually(lambda: first.document and session_is(1, shown=1)(first.document))
        await eventually(lambda: first.version == beside.version)

        platform.replicas["display"][0].child.kill()
        await play_tables(tables, last_deal=2)
        await eventually(lambda: first.ended and session_is(1, shown=2)(beside.document))
        resumed = await other.stream(path, first.version, first.document)
        await eventually(lambda: resumed.document == beside.document)
        assert resumed.kinds == ["patch"]

        platform.servers["nats"].kill()
        await play_tables(tables, last_deal=3)
        await eventually(lambda: session_is(1, shown=3)(resumed.document))
        assert resumed.document == await other.until(path)

        await platform.replicas["display"][1].child.stop()
        await eventually(lambda: resumed.ended)
        assert resumed.kinds[-1] == "reconnect"
