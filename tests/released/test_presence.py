from tests.archive.events import cup_of
from tests.support.events import club_event


async def test_a_device_that_dropped_before_the_upgrade_shows_as_offline(platform, owner):
    rehearsal = await club_event(owner)
    await rehearsal.start_session(1)
    await platform.hosts["recording"].store.put_view(rehearsal.event_id, "seen/1/2/dealer", 1_000, b"")
    (device,) = (await cup_of(rehearsal)("GetFloor", session=1)).tables[1].devices
    assert (device.role, device.seen_at_ms, device.offline) == ("dealer", 1_000, True)
