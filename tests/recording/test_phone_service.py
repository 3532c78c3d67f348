"""Play on phones on the running platform: timers, streams and replicas."""

import asyncio
from collections import Counter
from contextlib import aclosing

import pytest
from prometheus_client import REGISTRY

from evenhand.client import connect
from evenhand.simulation.phone import action_request
from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_proto.v1.floor_pb2 import GetFloorRequest
from evenhand_proto.v1.own_results_pb2 import GetOwnDealRequest
from evenhand_proto.v1.seats_pb2 import GetSeatViewRequest, SetAbsenceRequest
from evenhand_recording.journals import Journals, journal_name
from evenhand_recording.phones import timers, uptime
from evenhand_recording.recheck import recheck
from evenhand_rules.hand import Action, Kind
from evenhand_runtime import subjects
from evenhand_runtime.clock import now_ms
from tests.recording.refusing import refused
from tests.support.events import club_event
from tests.support.platforms import set_up_owner
from tests.support.replicas import replicas_in_process
from tests.support.seats import open_on_phones, phone_event, seated, to_act
from tests.support.waiting import eventually


def one_second(settings):
    settings.play.action_seconds = 1


async def journal(host, cup):
    return await Journals(host.store).plays.records(cup.event_id, journal_name(1))


async def test_each_seat_is_sent_its_own_cards_and_a_stream_moves_with_the_draw(owner):
    cup = await phone_event(owner, deals=3)
    phone = next(iter(cup.phones.values()))
    async with aclosing(phone.client.follow(GetSeatViewRequest(event_id=cup.event_id))) as views:
        assert (await anext(views)).own.table == 0
        seats = await open_on_phones(cup)
        held = {
            place: (await one.watch_until(lambda seen: seen.own.hole_cards)).own
            for place, one in seats.items()
        }
        assert all(held[1, seat].hole_cards == held[2, seat].hole_cards for seat in (1, 2, 3))
        assert len({card for own in held.values() for card in own.hole_cards}) == 6
        await cup.play_event()
        last = await phone.look()
        async for seen in views:
            if seen.view.revision == last.view.revision and seen.view.session == 2:
                break
    assert (seen.own, seen.view.hand, seen.view.setup) == (last.own, last.view.hand, last.view.setup)


async def test_a_player_sees_what_others_did_with_the_cards_only_after_the_release(owner):
    cup = await phone_event(owner)
    seats = await open_on_phones(cup)
    request = GetOwnDealRequest(event_id=cup.event_id, session=1, deal=1)
    cards = (await seats[1, 1].watch_until(lambda seen: seen.own.hole_cards)).own.hole_cards
    for table in (2, 1):
        with refused("not_released"):
            await seats[1, 1].client.own_hands.get_own_deal(request)
        for _ in range(2):
            phone, seen = await to_act(seats, table)
            await phone.act(seen, Action(Kind.FOLD))
    deal = await seats[1, 1].client.own_hands.get_own_deal(request)
    assert (deal.hole_cards, [hand.table for hand in deal.others]) == (cards, [2])


async def test_an_action_that_is_sent_again_is_counted_as_a_repeat(owner):
    def repeats():
        return REGISTRY.get_sample_value("evenhand_commands_total", {"outcome": "repeated"})

    phone, seen = await to_act(await open_on_phones(await phone_event(owner)))
    request, before = action_request(phone.event_id, seen, Action(Kind.FOLD)), repeats()
    for sent_again in range(3):
        await phone.client.seats.take_action(request)
        assert repeats() == before + sent_again


async def test_with_decks_a_player_gets_no_cards_in_play_and_their_own_afterwards(owner):
    cup = await club_event(owner, players=6, seats=3, deals=3)
    await cup.hand_out_links()
    phone = next(iter(cup.phones.values()))
    await cup.open_session(1)
    seen = await phone.look()
    assert (seen.own.table > 0, seen.own.hole_cards, seen.view.HasField("phones")) == (True, [], False)
    with refused("dealt_with_decks"):
        await phone.client.seats.set_absence(SetAbsenceRequest(event_id=cup.event_id, session=1, absent=True))


async def test_a_pass_cannot_make_another_player_absent_but_the_director_can(owner):
    cup = await phone_event(owner)
    seats = await open_on_phones(cup)
    request = SetAbsenceRequest(
        event_id=cup.event_id, session=1, absent=True, player_id=seats[1, 1].player_id
    )
    with refused("wrong_player"):
        await seats[1, 2].client.seats.set_absence(request)
    await cup.director.seats.set_absence(request)
    await seats[1, 2].watch_until(lambda seen: seen.view.hand.seat_to_act == 2)
    floor = await cup.director.floor.get_floor(GetFloorRequest(event_id=cup.event_id, session=1))
    assert [(seat.absent, seat.connected) for seat in floor.tables[0].seats] == [(1, 1), (0, 1), (0, 1)]


@pytest.fixture
async def replicas(tmp_path):
    async with replicas_in_process(tmp_path, 2) as running, connect(running.addresses.staff_url) as visitor:
        running.owner = await set_up_owner(visitor)
        yield running


def serving(replicas, cup):
    return next(host for host in replicas.hosts["recording"] if cup.event_id in host.served)


async def test_two_replicas_that_both_keep_the_clocks_take_each_step_once(replicas, monkeypatch):
    monkeypatch.setattr(uptime, "SILENCE_MS", -1)
    monkeypatch.setattr(uptime, "RECONNECT_MS", 0)
    cup = await phone_event(replicas.owner, change=one_second, rules={"bank_seconds": 0})
    first, second = replicas.hosts["recording"]
    await cup.start_session(1)
    with first.served.holding(cup.event_id), second.served.holding(cup.event_id):
        for host in (first, second):  # Left to its sweep, a replica could miss most of the deal, or all.
            await host.notices.deliver(subjects.DEAL_DECIDED, Notice(event_id=cup.event_id, session=1))
        await (await seated(cup))[1, 1].watch_until(lambda seen: seen.view.released_through)
    records = await journal(first, cup)
    assert any(record.HasField("clocks_stood") for record in records), "the second replica never took part"
    kinds = Counter((record.table, record.command.kind) for record in records if record.command.deal == 1)
    assert (kinds[1, commands.COMMAND_KIND_OPEN], kinds[1, commands.COMMAND_KIND_TIME_CALLED]) == (1, 2)
    assert recheck(records).released >= 1


async def test_clocks_survive_a_move_with_nobody_calling_and_the_outage_costs_no_time(replicas, monkeypatch):
    monkeypatch.setattr(uptime, "SILENCE_MS", -1)
    monkeypatch.setattr(uptime, "RECONNECT_MS", 0)
    monkeypatch.setattr(timers, "GAP_MS", 0)
    cup = await phone_event(replicas.owner, change=one_second, rules={"bank_seconds": 2})
    _, seen = await to_act(await open_on_phones(cup))
    stopped = serving(replicas, cup)
    (other,) = set(replicas.hosts["recording"]) - {stopped}
    await stopped.stop()
    stopped_at_ms = now_ms()

    async def timed_out():
        await asyncio.sleep(0.2)
        return [one for one in await journal(other, cup) if one.table == 1 and one.command.timed_out]

    first = (await eventually(timed_out, 30))[0]
    (stood,) = (one.clocks_stood for one in await journal(other, cup) if one.HasField("clocks_stood"))
    assert stood.from_ms <= stopped_at_ms < stood.until_ms
    assert first.stamp.at_ms - stood.until_ms >= seen.view.phones.turn.ends_at_ms - stopped_at_ms
