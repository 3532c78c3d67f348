"""Latecomers and leavers (N4)."""

import asyncio

from evenhand_proto.v1.entries_pb2 import ENTRY_STATUS_PLAYING, ENTRY_STATUS_WITHDRAWN
from evenhand_proto.v1.events_pb2 import SESSION_PHASE_CLOSED, SESSION_PHASE_DRAWN
from evenhand_proto.v1.running_pb2 import STEP_KIND_ENTER_PLAYERS
from tests.directing.nights import Night
from tests.support.waiting import eventually


async def in_the_break(owner, people):
    night = await Night.of(owner, people, break_seconds=600)
    await night.start(1)
    await night.skip_play(1)
    await night.reaches(2, SESSION_PHASE_DRAWN)
    return night


async def test_latecomers_take_the_empty_seats_and_the_rest_wait(owner):
    night = await Night.of(owner, 7)
    await night.start(1)
    late = await asyncio.gather(*(night.add(f"Late {number}") for number in range(3)))
    seats = await night.seats(1)
    assert seats == await night.seats_in_play(1) and len(set(seats.values())) == 9
    assert await night.waiting() == [one for one in late if one not in seats] != []
    await night.skip_play(1)
    await night.reaches(2, SESSION_PHASE_DRAWN)
    assert len(await night.seats(2)) == 10


async def test_a_leaver_comes_back_to_their_seat_unless_it_has_been_taken(owner):
    night = await Night.of(owner, 6, decks=True)
    await night.start(1)
    for table in (1, 2):
        await night.rule(1, "SKIP_DEAL", table=table, deal=1)
    seats = await night.seats(1)
    for _ in range(2):
        await night.leave("p1")
        assert await night.out(1) == ["p1"]
        await night.bring_back("p1")
        assert (await night.out(1), await night.seats(1)) == ([], seats)

    late = await night.add("Late")
    await night.leave("p1")
    assert (await night.seats_in_play(1))[late] == seats["p1"]
    await night.bring_back("p1")
    assert await night.waiting() == ["p1"]
    await night.close(1)
    await night.start(2)
    assert {"p1", late} < (await night.seats(2)).keys()


async def test_one_who_left_before_the_round_opened_is_seated_on_return(owner):
    night = await Night.of(owner, 8, decks=True)
    await night("DrawSeats", session=1)
    seats = await night.seats(1)
    await night.leave("p3")
    await night.start(1)
    await night.bring_back("p3")
    assert await night.seats(1) == await night.seats_in_play(1) == seats


async def test_a_withdrawal_by_ruling_and_its_reversal_reach_the_entry_list(owner):
    night = await Night.of(owner, 6)
    await night.start(1)
    for kind, status in (("WITHDRAW", ENTRY_STATUS_WITHDRAWN), ("REINSTATE", ENTRY_STATUS_PLAYING)):
        await night.rule(1, kind, player_id="p2")

        async def is_followed(status=status):
            return (await night.entries())["p2"].status == status

        await eventually(is_followed)


async def test_a_table_with_no_deal_left_seats_nobody(owner):
    night = await Night.of(owner, 7, decks=True)
    await night.start(1)
    await night.skip_play(1)
    late = await night.add("Late")
    assert await night.waiting() == [late]
    assert not (await night.state()).HasField("waiting_for")


async def test_in_a_break_an_arrival_moves_nobody_unless_the_table_size_changes(owner):
    night = await in_the_break(owner, 11)
    due_ms = (await night.state()).next_round_at_ms
    await night.add("The twelfth")
    second = (await night.event()).sessions[1]
    assert (second.players, second.tables, second.rules.seats) == (12, 2, 6)
    assert (await night.state()).next_round_at_ms == due_ms

    night = await in_the_break(owner, 19)
    seats = await night.seats(2)
    late = await night.add("Late")
    assert (await night.seats(2)).items() > seats.items() and late in await night.seats(2)


async def test_a_night_waits_while_too_few_are_left(owner):
    night = await in_the_break(owner, 4)
    await night.leave("p1")
    state, step = await night.state(), await night("GetNextStep")
    assert (state.round, state.phase, state.next_round_at_ms) == (1, SESSION_PHASE_CLOSED, 0)
    assert (step.step, step.waiting_for.code) == (STEP_KIND_ENTER_PLAYERS, "field_does_not_fit")
    assert (await night("SetHousePlayers", count=1)).night.next_round_at_ms
