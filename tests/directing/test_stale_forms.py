"""Two directors save forms that were opened at the same time."""

from copy import copy

import pytest

from evenhand_proto.v1.events_pb2 import TimetableItem
from tests.directing.cups import Cup, call, players, refused
from tests.meet.meets import meet_of


@pytest.fixture
async def cup(owner):
    return await Cup.create(owner, players(6))


async def save(cup, opened, part, change):
    edited = copy(getattr(opened, part))
    change(edited)
    return (await cup("UpdateEvent", based_on=opened, **{part: edited})).event


def setting(path, value):
    def change(message):
        *parents, name = path.split(".")
        for parent in parents:
            message = getattr(message, parent)
        setattr(message, name, value)

    return change


def item(session, title="", at=1):
    return lambda details: details.timetable.append(
        TimetableItem(session=session, title=title, starts_at_ms=at)
    )


async def test_changes_to_different_fields_are_both_kept(cup):
    opened = await cup.event()
    await save(cup, opened, "publication", setting("private", True))
    await save(cup, opened, "publication", setting("delay_minutes", 5))
    await save(cup, opened, "settings", setting("play.action_seconds", 30))
    await save(cup, opened, "settings", lambda settings: settings.play.ClearField("lead_limit"))
    await save(cup, opened, "details", item(1, at=10))
    event = await save(cup, opened, "details", item(0, "Lunch", 5))
    assert (event.publication.private, event.publication.delay_minutes) == (True, 5)
    assert (event.settings.play.action_seconds, event.settings.play.HasField("lead_limit")) == (30, False)
    assert [(one.session, one.title) for one in event.details.timetable] == [(0, "Lunch"), (1, "")]


@pytest.mark.parametrize(
    ("part", "first", "second", "field"),
    [
        ("settings", setting("play.stack", 10_000), setting("play.stack", 30_000), "settings.play.stack"),
        ("details", item(1, at=10), item(1, at=20), "details.timetable"),
        ("details", setting("time_zone", "Asia/Shanghai"), item(1), "details"),
        ("details", item(1), setting("time_zone", "Asia/Shanghai"), "details"),
    ],
)
async def test_a_clash_is_refused_and_a_repeat_is_not(cup, part, first, second, field):
    opened = await cup.event()
    saved = await save(cup, opened, part, first)
    assert await save(cup, opened, part, first) == saved
    with refused("changed_meanwhile") as caught:
        await save(cup, opened, part, second)
    assert caught.value.details["field"] == field
    assert await cup.event() == saved


async def test_holidays_that_two_directors_add_and_remove_are_merged(owner):
    qualifier = (await meet_of(owner, "go")).qualifiers["go"]
    opened = qualifier.settings
    first, *rest = opened.qualifier.holidays
    added = [first.replace("-10-01", day) for day in ("-09-10", "-09-11")]
    for holidays in ([added[0], *rest], [added[1], first, *rest]):
        edited = copy(opened)
        edited.qualifier.holidays[:] = holidays
        saved = await call(
            owner, "SetContestSettings", event_id=qualifier.event_id, settings=edited, based_on=opened
        )
    assert saved.contest.settings.qualifier.holidays == [*added, *rest]


async def test_two_corrections_of_one_name_clash(cup):
    opened = {"player_id": "p1", "based_on": (await cup("ListEntries")).entries[0]}
    await cup("CorrectEntry", name="Ann", **opened)
    with refused("changed_meanwhile"):
        await cup("CorrectEntry", name="Anne", **opened)
    assert (await cup("CorrectEntry", id="17", **opened)).entry.name == "Ann"


async def test_a_move_in_a_draw_that_was_replaced_is_refused(cup):
    seen = (await cup("DrawSeats", session=1)).seating.seed
    await cup("DrawSeats", session=1, replaces_seed=seen, reason="Again")
    with refused("draw_changed"):
        await cup("MovePlayer", session=1, seed=seen, player_id="p1", to_table=1, to_seat=1, reason="Draught")


async def test_only_the_conditions_that_were_read_are_approved(cup):
    read = (await cup("GetConditions")).draft
    await save(cup, await cup.event(), "details", setting("notes", "No hats."))
    with refused("conditions_changed"):
        await cup("ApproveConditions", draft=read)
    approved = await cup("ApproveConditions", draft=(await cup("GetConditions")).draft)
    assert approved.conditions.details.notes == "No hats."
