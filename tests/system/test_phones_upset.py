"""Play on phones on the running platform, through what can befall an evening."""

import asyncio
import shutil
from random import Random

import pytest

from evenhand.simulation.entrants import individuals, team_members
from evenhand.simulation.night import start_round
from evenhand.simulation.phone_session import quick_phones
from evenhand.simulation.rehearsal import Rehearsal
from evenhand_directing.duties import SHARD as DUTIES
from evenhand_directing.incidents import keep_report
from evenhand_proto.v1.club_night_pb2 import GetNightRequest
from evenhand_proto.v1.incidents_pb2 import Incident
from evenhand_proto.v1.players_pb2 import SetDoorRequest
from evenhand_proto.v1.rulings_pb2 import Ruling
from evenhand_proto.v1.seats_pb2 import SetAbsenceRequest
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_PAUSED
from evenhand_recording.phones import uptime
from evenhand_recording.phones.player_presence import PlayerPresence
from evenhand_rules.hand import Action, Kind
from evenhand_rules.settings import CHAMPIONSHIP, TEAM_CUP
from evenhand_runtime.clock import now_ms
from evenhand_runtime.integrity.incidents import DAMAGED, GONE_BACK
from evenhand_runtime.store import INDEX_SHARD
from evenhand_runtime.store.sqlite import SqliteStore
from evenhand_wire.settings import event_settings_to_wire
from tests.archive.events import as_admin, checked, cup_of, exported, site
from tests.backup.copies import backup_of, in_folder, restore_into
from tests.integrity.damage import as_if_killed, put_back, reopened
from tests.support.platforms import start_embedded
from tests.support.public import public_json
from tests.support.seats import open_on_phones, phone_event, phone_night, seated, to_act
from tests.support.waiting import eventually


def short_rounds(settings):
    settings.club_night.seats, settings.club_night.round_deals = 3, 3


async def test_one_who_walked_off_holds_up_no_table_in_the_next_round(owner):
    night = await phone_night(owner, change=short_rounds)
    await start_round(night, 1)
    gone = night.phones.pop(next(iter(night.phones)))
    await gone.client.seats.set_absence(SetAbsenceRequest(event_id=night.event_id, session=1, absent=True))
    await night.play_session(1)
    await night.close_session(1)
    await start_round(night, 2)
    assert (await gone.look()).own.absent
    await night.play_session(2)
    await cup_of(night)("EndNight")
    await night.close_session(2)
    assert not checked(await exported(cup_of(night))).all_differences()


async def test_a_pause_while_no_phone_is_connected_gives_back_the_time_before_it(owner, monkeypatch):
    monkeypatch.setattr(uptime, "BEAT_MS", 50)
    cup = await phone_event(owner)
    phone, before = await to_act(await open_on_phones(cup))
    monkeypatch.setattr(PlayerPresence, "has_anyone", lambda *_: False)
    left_ms = before.view.phones.turn.ends_at_ms - now_ms()
    await asyncio.sleep(1)
    await cup_of(cup)("PausePlay", session=1)
    await asyncio.sleep(0.5)
    resumed_at_ms = now_ms()
    await cup_of(cup)("ResumePlay", session=1)
    assert (await phone.look()).view.phones.turn.ends_at_ms - resumed_at_ms >= left_ms


async def test_the_hall_screen_has_an_address_for_the_door_only_while_it_is_open(platform, owner):
    night = await phone_night(owner, 4)
    for is_open in (True, False):
        await night.director.door.set_door(SetDoorRequest(event_id=night.event_id, open=is_open))

        async def agrees(is_open=is_open):
            hall = await public_json(platform, f"events/{night.event_id}/hall")
            return bool(hall["night"]["player_pages_url"]) == is_open

        await eventually(agrees)


async def assert_resumes_and_verifies(night):
    await cup_of(night)("ResumePlay", session=1)
    await night.play_session(1)
    await cup_of(night)("EndNight")
    await night.close_session(1)
    assert not checked(await exported(cup_of(night))).all_differences()


@pytest.mark.slow
async def test_a_backup_comes_back_with_its_round_paused_and_its_break_held(tmp_path):
    async with site(start_embedded(tmp_path / "old")) as running:
        playing, resting = [await phone_night(running.owner, change=short_rounds) for _ in range(2)]
        for night, deals in ((playing, 1), (resting, 3)):
            await start_round(night, 1)
            await night.play_session(1, last_deal=deals)
        await resting.close_session(1)
        backup = await backup_of(
            {name: running.store(name) for name in ("directing", "dealing", "recording", "playing")}
        )
        codes = [link.code for link in (await cup_of(playing)("MakePlayerLinks")).links]
    await restore_into(in_folder(tmp_path / "new"), backup)
    shutil.copy(tmp_path / "old" / "keys" / "vault.secret", tmp_path / "new" / "keys")
    async with reopened(tmp_path / "new", playing) as night:
        phones = [await night.open_link(code) for code in codes]

        async def have_stopped():
            other = await night.director.nights.get_night(GetNightRequest(event_id=resting.event_id))
            return other.night.held and (await phones[0].look()).view.phase == PLAY_PHASE_PAUSED

        await eventually(have_stopped)
        await assert_resumes_and_verifies(night)


@pytest.mark.slow
async def test_a_store_that_loses_a_deal_pauses_the_round(tmp_path):
    async with site(start_embedded(tmp_path / "data")) as running:
        playing = await phone_night(running.owner, change=short_rounds)
        codes = [link.code for link in (await cup_of(playing)("MakePlayerLinks")).links]
        await start_round(playing, 1)
        await to_act(await seated(playing))
        earlier = as_if_killed(tmp_path / "data", tmp_path / "earlier")
        await playing.play_session(1, last_deal=1)
        folder = as_if_killed(tmp_path / "data", tmp_path / "killed")
    put_back(earlier, folder)
    async with reopened(folder, playing, accept_loss=True) as night:
        phones = [await night.open_link(code) for code in codes]

        async def is_paused():
            return (await phones[0].look()).view.phase == PLAY_PHASE_PAUSED

        await eventually(is_paused)
        await assert_resumes_and_verifies(night)


async def test_each_loss_stops_play_once_however_often_it_is_reported(tmp_path):
    store = SqliteStore(tmp_path / "store", "directing")
    await store.open()

    async def stopped_by(*incidents):
        await keep_report(store, "recording", incidents)
        notes = await store.list_views(DUTIES)
        await store.delete_shard(DUTIES)
        return [key.partition("/")[0] for key in notes]

    first, second = (Incident(kind=GONE_BACK, event_id="spring", noticed_at_ms=at) for at in (1, 2))
    try:
        assert await stopped_by(first) == ["spring"]
        assert await stopped_by(first, Incident(kind=DAMAGED, event_id="autumn")) == []
        assert await stopped_by(second) == ["spring"]
    finally:
        await store.close()


async def test_deleting_an_event_in_play_stops_its_clocks_and_leaves_nothing(platform, owner):
    night = await phone_night(owner, change=short_rounds)
    await start_round(night, 1)
    await to_act(await seated(night))
    await as_admin(owner, "DeleteEvent", event=night.event_id, reason="A trial", without_export=True)
    store = platform.hosts["recording"].store

    async def is_forgotten():
        return not await store.list_views(INDEX_SHARD, f"{uptime.BEATS}{night.event_id}/")

    await eventually(is_forgotten, 15)
    assert night.event_id not in await store.shards()


async def test_the_three_stack_rule_puts_a_player_out_after_a_session_with_decks(owner):
    cup = await phone_event(owner, deals=12, change=lambda settings: settings.deck_sessions.append(1))
    await cup.start_session(1)
    await cup.play_session(1)
    await cup.close_session(1)
    seats = await open_on_phones(cup, 2)
    for (table, _), phone in seats.items():
        phone.choose = all_in_or_fold(table == 1)
    await cup.play_session(2)
    out = {place for place, phone in seats.items() if (await phone.look()).own.out}
    assert out and {table for table, _ in out} == {1}
    await cup.close_session(2)
    assert not checked(await exported(cup_of(cup))).all_differences()


def all_in_or_fold(is_wild):
    return lambda seen: Action(Kind.ALL_IN if is_wild else Kind.FOLD, seen.own.seat)


@pytest.mark.slow
async def test_a_reserve_takes_over_in_mid_hand_and_the_session_can_be_reopened(owner):
    settings = event_settings_to_wire(quick_phones(TEAM_CUP))
    cup = await Rehearsal.create(owner, team_members(2, 3, Random(1)), settings=settings)
    await cup.hand_out_links()
    seats = await open_on_phones(cup)
    ill, _ = await to_act(seats)
    entries = {one.player_id: one for one in (await cup_of(cup)("ListEntries")).entries}
    seated_ids = {phone.player_id for phone in seats.values()}
    (reserve,) = (
        key
        for key, one in entries.items()
        if key not in seated_ids and one.team == entries[ill.player_id].team
    )
    await cup_of(cup)("SubstituteEntry", player_id=ill.player_id, reserve_id=reserve, reason="Ill")
    await cup_of(cup)("SetAbsence", session=1, player_id=cup.phones.pop(ill.player_id).player_id, absent=True)
    await cup.play_session(1)
    await cup.close_session(1)
    await cup_of(cup)("ReopenResults", session=1, reason="A protest")
    await cup.close_session(1)
    assert ((await ill.look()).own.table, (await cup.phones[reserve].look()).own.table) == (0, 1)
    assert not checked(await exported(cup_of(cup))).all_differences()


@pytest.mark.slow
async def test_a_final_is_played_out_after_a_finalist_leaves_in_mid_hand(owner):
    settings = event_settings_to_wire(quick_phones(CHAMPIONSHIP))
    cup = await Rehearsal.create(owner, individuals(37, Random(1)), settings=settings)
    while (step := await cup.next_step()).session < len(step.event.sessions):
        await cup.start_session(step.session)
        planned = (await cup.next_step()).event.sessions[step.session - 1]
        for table in range(1, planned.tables + 1):
            skip = {"kind": "RULING_KIND_SKIP_DEAL", "deal": 1, "through_deal": planned.rules.deals}
            ruling = Ruling(id=f"skip{table}", table=table, reason="To the final", **skip)
            await cup_of(cup)("ApplyRuling", session=step.session, ruling=ruling)
        await cup.close_session(step.session)
    await cup.hand_out_links()
    leaver, _ = await to_act(await open_on_phones(cup, step.session))
    ruling = Ruling(id="gone", kind="RULING_KIND_WITHDRAW", player_id=leaver.player_id, reason="Went home")
    await cup_of(cup)("ApplyRuling", session=step.session, ruling=ruling)
    await cup.play_session(step.session)
    await cup.close_session(step.session)
    assert not checked(await exported(cup_of(cup))).all_differences()
