from collections import Counter

import pytest

from evenhand_proto.v1 import events_pb2 as pb
from tests.directing.cups import Cup, call, players, refused


def full_length(settings):
    settings.ladder.deals = 27


async def planned_decks(cup):
    return [
        (one.plan.tables, one.plan.seats, one.plan.deals) for one in (await cup("GetCommitments")).sessions
    ]


async def test_all_decks_are_planned_before_there_is_an_entry_or_a_draw(owner):
    cup = await Cup.create(owner, kind="championship", change=full_length, expected_entries=270)
    assert sum(tables * deals for tables, _, deals in await planned_decks(cup)) == 2619
    await cup("SetEntries", entries=players(121))
    assert [tables for tables, _, _ in await planned_decks(cup)] == [14, 14, 7, 6, 2, 3]


async def test_only_a_rehearsal_takes_a_secret_or_a_seed(owner):
    with refused("rehearsal_only"):
        await Cup.create(owner, rehearsal_secret="known")
    with refused("rehearsal_only"):
        await (await Cup.create(owner, players(18)))("DrawSeats", session=1, seed="known")


async def test_a_recorded_seed_repeats_the_draw_and_a_secret_repeats_the_seed(owner):
    real = await Cup.create(owner, players(18))
    drawn = (await real("DrawSeats", session=1)).seating
    check = await Cup.create(owner, players(18), rehearsal=True)
    assert (await check("DrawSeats", session=1, seed=drawn.seed)).seating == drawn
    twins = [await Cup.create(owner, players(18), rehearsal=True, rehearsal_secret="s") for _ in range(2)]
    first, second = [await twin("DrawSeats", session=1) for twin in twins]
    assert first == second and first.seating.players != drawn.players


async def test_a_redraw_needs_a_reason_and_happens_once(owner):
    cup = await Cup.create(owner, players(18))
    first, repeat = [(await cup("DrawSeats", session=1)).seating for _ in range(2)]
    with refused("field_missing"):
        await cup("DrawSeats", session=1, replaces_seed=first.seed)
    second, again = [
        (await cup("DrawSeats", session=1, replaces_seed=first.seed, reason="Why")).seating for _ in range(2)
    ]
    assert first == repeat != second == again
    assert [entry.details["seed"] for entry in await cup.audit("seats_drawn")] == [second.seed, first.seed]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"details": pb.EventDetails(name=" ")}, "field_missing"),
        ({"details": pb.EventDetails(name="x" * 201)}, "field_too_long"),
        ({"details": pb.EventDetails(name="a\0b")}, "field_unprintable"),
        ({"details": pb.EventDetails(name="Cup", time_zone="../Mars")}, "unknown_time_zone"),
        (
            {"details": pb.EventDetails(name="Cup", timetable=[pb.TimetableItem(session=1)])},
            "field_out_of_range",
        ),
        ({"publication": pb.Publication(delay_minutes=-1)}, "field_out_of_range"),
        ({"settings": {}}, "bad_setting"),
        ({"expected_entries": 3}, "field_does_not_fit"),
    ],
)
async def test_a_bad_choice_is_refused_and_changes_nothing(owner, fields, code):
    cup = await Cup.create(owner)
    before = await cup.event()
    with refused(code):
        await cup("UpdateEvent", **fields)
    assert await cup.event() == before


async def test_settings_cancel_a_draw_they_contradict_and_leave_an_open_session_alone(owner):
    cup = await Cup.create(owner, players(18))
    await cup("DrawSeats", session=1)
    settings = (await cup.event()).settings
    settings.ladder.seats = 6
    await cup("UpdateEvent", settings=settings)
    assert await cup.phase(1) == pb.SESSION_PHASE_PLANNED
    await cup.open(1)
    settings.play.stack, settings.play.recorder_may_confirm = 30_000, True
    sessions = (await cup("UpdateEvent", settings=settings, reason="Deeper")).event.sessions
    assert [one.rules.stack for one in sessions] == [20_000, 30_000]
    assert (await cup("GetResults", session=1)).feed.rules.recorder_may_confirm
    assert (await cup.audit("settings_set"))[0].details["play.stack"] == "20000 → 30000"
    settings.ladder.seats = 9
    with refused("setting_fixed"):
        await cup("UpdateEvent", settings=settings)


async def test_the_public_gets_the_approved_conditions_and_nothing_of_a_private_event(
    platform, owner, federation_id
):
    display = platform.hosts["display"].peers
    cup = await Cup.create(owner, players(6), rehearsal=True, rehearsal_secret="the secret words")

    async def is_listed():
        events = (await call(display, "ListPublicEvents", federation_id=federation_id)).events
        return cup.event_id in [event.event_id for event in events]

    for _ in range(2):
        await cup("ApproveConditions", approved_by="The committee")
    assert (await cup("GetNextStep")).conditions_approved
    timetable = [pb.TimetableItem(session=2, starts_at_ms=5000)]
    await cup(
        "UpdateEvent", details=pb.EventDetails(name="Renamed", time_zone="Asia/Shanghai", timetable=timetable)
    )
    assert (await cup("GetConditions")).changed
    public = await call(display, "GetPublicEvent", event_id=cup.event_id)
    assert (public.conditions.edition, public.conditions.details.name) == (1, "Test Cup")
    assert [one.starts_at_ms for one in public.event.sessions] == [0, 5000]
    assert "secret words" not in f"{public}{await cup('GetAuditTrail')}"
    assert (
        await call(display, "GetPublicEvent", event_id=cup.event_id, known_version=public.event.version)
    ).unchanged
    assert await is_listed()
    await cup("UpdateEvent", publication=pb.Publication(private=True))
    assert not await is_listed()
    with refused("event_not_found"):
        await call(display, "GetPublicEvent", event_id=cup.event_id)


async def test_the_audit_trail_merges_three_services_and_says_each_thing_once(owner):
    cup = await Cup.create(owner, players(6))
    await cup.open(1)
    await cup("PausePlay", session=1, reason="Fire alarm")
    await cup("ResumePlay", session=1)
    await cup.close(1)
    trail = await cup("GetAuditTrail", session=1)
    kinds = Counter(entry.kind for entry in trail.entries)
    own = [
        "seats_drawn",
        "session_opened",
        "session_paused",
        "session_resumed",
        "results_announced",
        "cut_recorded",
    ]
    assert kinds == Counter([*own, "session_closed"], skip_deal=2, deals_committed=3, secrets_published=1)
    times = [entry.stamp.at_ms for entry in trail.entries]
    assert times == sorted(times, reverse=True) and not trail.missing
    assert (await cup("GetAuditTrail", session=1, offset=1, limit=2)).entries == trail.entries[1:3]
