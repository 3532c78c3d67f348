"""A club night's rounds follow each other until it is ended (N1, N2)."""

import pytest

from evenhand_proto.v1 import events_pb2 as events
from evenhand_proto.v1 import running_pb2 as running
from evenhand_proto.v1.deals_pb2 import DEALS_STAGE_CLOSED, DEALS_STAGE_READY
from evenhand_proto.v1.entries_pb2 import ENTRY_STATUS_PLAYING, ENTRY_STATUS_RESERVE
from evenhand_proto.v1.settings_pb2 import EVENT_KIND_CLUB
from tests.directing.cups import Cup, players, refused
from tests.directing.nights import Night

DRAWN, OPEN = events.SESSION_PHASE_DRAWN, events.SESSION_PHASE_OPEN
PROVISIONAL, CLOSED = events.SESSION_PHASE_PROVISIONAL, events.SESSION_PHASE_CLOSED


async def test_on_phones_a_round_closes_and_the_next_opens_after_the_break(owner):
    night = await Night.of(owner, 14, break_seconds=1)
    first = await night.start(1)
    assert (first.phase, first.next_tables, first.next_seats, first.next_deals) == (OPEN, 2, 7, 7)
    await night.skip_play(1)
    await night.reaches(2, OPEN)
    one, two = (await night.event()).sessions
    assert two.opened_at_ms >= one.closed_at_ms + 1000
    dealt = (await night("GetCommitments")).sessions
    assert dealt[0].stage == DEALS_STAGE_CLOSED and dealt[0].sets[0].secret and not dealt[1].sets[0].secret
    assert dealt[1].sets[0].committed_at_ms <= two.opened_at_ms
    assert (await night.start(2)).round == (await night.start(1)).round == 2


async def test_a_protest_holds_the_round_and_a_hold_the_next(owner):
    night = await Night.of(owner, 4, break_seconds=0)
    await night.start(1)
    protest = (await night("LodgeProtest", session=1, text="Deal 1")).protest
    await night("HoldNight", held=True)
    await night.skip_play(1)
    await night.reaches(1, PROVISIONAL)
    assert (await night.state()).waiting_for.code == "protest_open"
    assert (await night("GetNextStep")).step == running.STEP_KIND_DECIDE_PROTESTS
    with refused("protest_open"):
        await night.start(2)
    await night("DecideProtest", session=1, protest_id=protest.protest_id, decision="No")
    await night.reaches(2, DRAWN)
    held = await night.state()
    assert held.held and not held.next_round_at_ms
    assert (await night("HoldNight", held=False)).night.phase == OPEN


async def test_a_reopened_round_waits_for_the_director(owner):
    night = await Night.of(owner, 4, break_seconds=600)
    await night.start(1)
    await night.skip_play(1)
    await night.reaches(2, DRAWN)
    assert (await night.state()).next_round_at_ms == (await night.event()).sessions[0].closed_at_ms + 600_000
    await night("ReopenResults", session=1, reason="A slip")
    assert ((await night.state()).round, await night.phase(1)) == (1, PROVISIONAL)
    assert (await night.start(2)).phase == OPEN


async def test_ending_finishes_the_event_and_can_be_taken_back(owner):
    night = await Night.of(owner, 4)
    with refused("night_not_started"):
        await night("EndNight")
    await night.start(1)
    ending = (await night("EndNight")).night
    assert (ending.ending, ending.over, ending.phase) == (True, False, OPEN)
    assert (await night("EndNight", at_once=True)).night.over
    event = await night.event()
    assert (event.status, len(event.sessions)) == (events.EVENT_STATUS_FINISHED, 1)
    assert (await night("GetNextStep")).step == running.STEP_KIND_FINISHED
    assert (await night("GetPlaces")).complete
    for attempt in (night.start(2), night.add("Too late"), night("DrawSeats", session=2)):
        with refused("night_over"):
            await attempt

    going_on = (await night("EndNight", undo=True)).night
    assert (going_on.over, going_on.round, going_on.phase) == (False, 2, DRAWN)
    assert not (await night("GetPlaces")).complete
    assert (await night("EndNight")).night.over


async def test_a_night_of_set_length_ends_by_itself_and_can_go_on(owner):
    night = await Night.of(owner, 4, break_seconds=0, rounds=1)
    await night.start(1)
    await night.skip_play(1)
    await night.reaches(1, CLOSED)
    assert (await night.state()).over
    going_on = (await night("EndNight", undo=True)).night
    assert (going_on.round, going_on.phase, going_on.last_round) == (2, OPEN, 2)


async def test_with_decks_the_director_takes_each_step(owner):
    night = await Night.of(owner, 6, break_seconds=0, decks=True)
    await night.play(1)
    step = await night("GetNextStep")
    assert (step.step, step.session) == (running.STEP_KIND_DRAW, 2)
    await night("DrawSeats", session=2)
    seats = await night.seats(2)
    late = await night.add("Late")
    assert (await night.seats(2), await night.waiting()) == (seats, [late])
    assert (await night("GetNextStep")).waiting_for.code == "player_waiting"
    assert (await night("GetCommitments")).sessions[1].stage == DEALS_STAGE_READY
    await night.leave("p1")
    assert (await night.seats(2))[late] == seats["p1"]
    await night.start(2)
    with refused("table_unfinished"):
        await night.start(3)
    await night.skip_play(2)
    assert (await night.start(3)).round == 3


async def test_a_house_player_joins_five_and_sits_out_for_a_sixth(owner):
    night = await Night.of(owner, 5)
    assert (await night.start(1)).next_house_players == 1
    seating = (await night("GetResults", session=1)).feed.seatings
    assert [stay.player.name for stay in seating if stay.player.house] == ["House 1"]
    with refused("house_player"):
        await night.leave("house-1")
    sixth = await night.add("Sixth")
    await night.skip_play(1)
    await night.reaches(2, DRAWN)
    assert (await night.seats(2)).keys() == {"p1", "p2", "p3", "p4", "p5", sixth}
    assert (await night.entries())["house-1"].status == ENTRY_STATUS_RESERVE
    await night.leave("p2")
    assert (await night.entries())["house-1"].status == ENTRY_STATUS_PLAYING


async def test_house_players_make_up_the_numbers_within_the_limits(owner):
    night = await Night.of(owner, 2)
    assert (await night.state()).next_tables == 0
    assert (await night("GetNextStep")).step == running.STEP_KIND_ENTER_PLAYERS
    with refused("field_does_not_fit"):
        await night.start(1)
    with refused("limit_reached"):
        await night("SetHousePlayers", count=59)
    assert (await night("SetHousePlayers", count=58)).night.next_tables == 7
    with refused("limit_reached"):
        await night.add("The 61st")
    await night("SetHousePlayers", count=2)
    listed = list((await night.entries()).values())
    await night("SetEntries", entries=[*listed, *players(1)])
    assert (await night.state()).next_house_players == 3
    await night.change(lambda settings: setattr(settings, "kind", EVENT_KIND_CLUB))
    assert len(await night.entries()) == 3


async def test_settings_change_the_rounds_to_come_and_the_rounds_leave_the_conditions_approved(owner):
    night = await Night.of(owner, 9)
    await night("ApproveConditions")
    await night.start(1)
    await night.skip_play(1)
    await night.reaches(2, DRAWN)
    assert (await night("GetNextStep")).conditions_approved
    await night.change(lambda settings: setattr(settings.club_night, "seats", 2))
    sizes = [(one.rules.seats, one.players) for one in (await night.event()).sessions]
    assert (sizes, (await night.state()).phase) == ([(4, 9), (2, 10)], DRAWN)
    with refused("setting_fixed"):
        await night.change(lambda settings: setattr(settings, "kind", EVENT_KIND_CLUB))


@pytest.mark.parametrize("rpc", ["GetNight", "EndNight", "HoldNight", "SetHousePlayers", "StartRound"])
async def test_other_events_are_no_nights(owner, rpc):
    cup = await Cup.create(owner)
    with refused("not_a_club_night"):
        await cup(rpc, **({"session": 1} if rpc == "StartRound" else {}))


@pytest.mark.slow
async def test_the_longest_night_warns_of_its_end_and_ends_with_places(owner):
    night = await Night.of(owner, 4, decks=True)
    warned = []
    for number in range(1, 101):
        await night("DrawSeats", session=number)
        if (await night.state()).waiting_for.code == "last_rounds":
            warned.append(number)
        await night.start(number)
        await night.close(number)
    assert warned == list(range(91, 101)) and (await night.state()).over
    assert (await night("GetPlaces")).complete
    with refused("limit_reached"):
        await night("EndNight", undo=True)
