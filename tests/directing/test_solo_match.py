"""A newcomer sits down against house players with one call."""

from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED, SESSION_PHASE_CLOSED, SESSION_PHASE_OPEN
from tests.directing.cups import call, own_account
from tests.directing.nights import Night
from tests.support.players import open_link


async def start(admin, **fields):
    federation_id = (await own_account(admin)).federation_id
    return await call(admin, "StartSoloMatch", federation_id=federation_id, **fields)


async def test_the_caller_is_seated_at_once_however_often_they_ask(visitor, owner):
    started = await start(owner, request_id="first")
    assert await start(owner, request_id="first") == started
    assert started.url.endswith(f"/play/#/{started.event_id}/{started.code}")
    match = Night(owner, started.event_id)
    event = await match.event()
    (only,) = event.sessions
    assert event.publication.private and (only.phase, only.tables, only.rules.deals) == (
        SESSION_PHASE_OPEN,
        4,
        8,
    )
    people = [entry.name for entry in (await match.entries()).values() if not entry.house]
    assert people == [(await own_account(owner)).name]

    phone = await open_link(visitor, match, started.code)
    assert (await phone("GetPlayerPage")).sessions[0].table
    await match("EndNight", at_once=True)
    await match.reaches(1, SESSION_PHASE_CLOSED)
    assert (await phone("GetPlayerPage")).event_status == EVENT_STATUS_FINISHED
    assert await start(owner, request_id="first") == started
