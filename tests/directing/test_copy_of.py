"""An event that is made the same as last time."""

from evenhand_proto.v1.events_pb2 import EventDetails, Publication, TimetableItem
from tests.directing.cups import Cup, call, other_federation, own_account, refused
from tests.directing.nights import Night


async def copy_of(admin, event_id, **fields):
    federation_id = (await own_account(admin)).federation_id
    return (await call(admin, "CreateEvent", federation_id=federation_id, copy_of=event_id, **fields)).event


async def test_a_copy_has_the_choices_and_house_players_but_no_people_secrets_or_consent(owner):
    night = await Night.of(owner, 4, break_seconds=20)
    await night.change(lambda settings: setattr(settings, "allow_plain_http", True))
    timetable = [TimetableItem(title="Doors", starts_at_ms=1)]
    details = EventDetails(name="Friday", venue="The Crown", time_zone="Asia/Shanghai", timetable=timetable)
    await night("UpdateEvent", details=details, publication=Publication(private=True))
    await night("SetHousePlayers", count=4)
    original = await night.event()

    made = await copy_of(owner, night.event_id, details=EventDetails(name="Next Friday"))
    original.settings.allow_plain_http = False
    assert (made.settings, made.publication) == (original.settings, original.publication)
    assert made.details == EventDetails(name="Next Friday", venue="The Crown", time_zone="Asia/Shanghai")
    again = Night(owner, made.event_id)
    assert [entry.house for entry in (await again.entries()).values()] == [True] * 4
    await again.add("First")
    dealt = [(await one("GetCommitments")).sessions[0].sets[0].commitment for one in (night, again)]
    assert dealt[0] != dealt[1]


async def test_a_copy_of_a_rehearsal_is_none_and_a_preset_wins(owner):
    cup = await Cup.create(owner, rehearsal=True, rehearsal_secret="known")
    assert not (await copy_of(owner, cup.event_id)).rehearsal
    assert (await copy_of(owner, cup.event_id, preset="club_night")).settings.HasField("club_night")


async def test_another_federations_event_is_as_one_that_does_not_exist(owner):
    cup, stranger = await Cup.create(owner), await other_federation(owner)
    for event_id in (cup.event_id, "0" * 16, "_duties", "../x y"):
        with refused("event_not_found"):
            await copy_of(stranger, event_id)
