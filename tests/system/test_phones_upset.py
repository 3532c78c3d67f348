"""Play on phones on the running platform, through what can befall an evening."""

import asyncio
import shutil

import pytest

from evenhand.simulation.night import start_round
from evenhand_proto.v1.club_night_pb2 import GetNightRequest
from evenhand_proto.v1.players_pb2 import SetDoorRequest
from evenhand_proto.v1.seats_pb2 import SetAbsenceRequest
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_PAUSED
from evenhand_recording.phones import uptime
from evenhand_recording.phones.player_presence import PlayerPresence
from evenhand_runtime.clock import now_ms
from tests.archive.events import checked, cup_of, exported, site
from tests.backup.copies import backup_of, in_folder, restore_into
from tests.integrity.damage import reopened
from tests.support.platforms import start_embedded
from tests.support.public import public_json
from tests.support.seats import open_on_phones, phone_event, phone_night, to_act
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


@pytest.mark.slow
async def test_a_backup_comes_back_with_its_round_paused_and_its_break_held(tmp_path):
    async with site(start_embedded(tmp_path / "old")) as running:
        playing, resting = [await phone_night(running.owner, change=short_rounds) for _ in range(2)]
        for night, deals in ((playing, 1), (resting, 3)):
            await start_round(night, 1)
            await night.play_session(1, last_deal=deals)
        await resting.close_session(1)
        backup = await backup_of(
            {name: running.store(name) for name in ("directing", "dealing", "recording")}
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
        await cup_of(night)("ResumePlay", session=1)
        await night.play_session(1)
        await cup_of(night)("EndNight")
        await night.close_session(1)
        assert not checked(await exported(cup_of(night))).all_differences()
