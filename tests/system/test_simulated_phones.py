"""`evenhand simulate` with each player on a phone, and its club night."""

import asyncio
import csv
import json
import os
import re
import tomllib

import pytest

from evenhand.client import connect
from evenhand.launch.addresses import Addresses
from evenhand.simulation.together import together
from evenhand_proto.v1.card_room_pb2 import GetDecksRequest
from evenhand_proto.v1.seats_pb2 import SetAbsenceRequest
from evenhand_runtime.errors import Forbidden, RateLimited
from tests.support.command import evenhand, evenhand_json, up
from tests.support.faults import totals
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.seats import open_on_phones, phone_event, to_act

SLOW = [pytest.mark.slow, pytest.mark.timeout(900)]


def simulated(out, *flags, **options):
    evenhand("simulate", *flags, "--seed", 7, "--out", out, **options)
    for folder in out.iterdir():
        evenhand("verify", folder)
    return out / "cup-1"


def in_both_modes(out, *flags):
    """The same seed gives the same event in either."""
    embedded = simulated(out / "embedded", *flags)
    distributed = simulated(out / "distributed", *flags, "--distributed")
    assert sheets_of(embedded) == sheets_of(distributed) != {}
    return embedded


def sheets_of(folder):
    return {sheet.name: sheet.read_text("utf-8") for sheet in folder.glob("session-*.csv")}


def read_json(path):
    return json.loads(path.read_text("utf-8"))


def hands_of(folder, session):
    return list(tomllib.loads((folder / f"session-{session}.phhs").read_text("utf-8")).values())


def check_night(folder, players):
    """All were there, one missed the first deals and one the last, and the paper score agrees."""
    with (folder / "club.csv").open(encoding="utf-8", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    deals = [name for name in rows[0] if name.isdigit()]
    first, last = (
        {row["player"] for row in rows if row[deal] not in ("", "out")} for deal in (deals[0], deals[-1])
    )
    published = read_json(folder / "club.json")
    people = {row["player"] for row in published}
    assert len(people) == players
    assert len(people - first) == len(people - last) == 1
    assert people - first != people - last
    assert sorted(evenhand_json("score", folder / "club.csv", "--club"), key=str) == sorted(
        published, key=str
    )


@pytest.mark.parametrize("flags", [["--phones"], []], ids=["phones", "decks"])
def test_a_small_night_has_a_latecomer_and_a_leaver(tmp_path, flags):
    check_night(simulated(tmp_path, "--club", 7, "--sessions", 2, *flags), players=7)


async def test_phones_wait_out_a_rate_limit_and_a_restart_and_play_the_same(tmp_path, owner):
    calm = await phone_event(owner, deals=3)
    await calm.play_event()
    with pytest.raises(Forbidden):
        await owner.card_room.get_decks(GetDecksRequest(event_id=calm.event_id, session=1))

    addresses = Addresses.spare()
    async with connect(addresses.staff_url, patience_seconds=60) as visitor:
        async with start_embedded(tmp_path, addresses, event_requests_per_second=150):
            cup = await phone_event(await set_up_owner(visitor), deals=3)
            phone, _ = await to_act(await open_on_phones(cup))
            await use_up_allowance(phone)
            await cup.play_session(1, last_deal=1)
            playing = asyncio.create_task(cup.play_session(1))
        assert not playing.done()
        async with start_embedded(tmp_path, addresses):
            await playing
            await cup.close_session(1)
            await cup.play_event()
            assert await totals(cup, 2) == await totals(calm, 2)


async def use_up_allowance(phone):
    async with connect(phone.client.gateway.url, phone.client.credential) as impatient:
        request = SetAbsenceRequest(event_id=phone.event_id, session=1, absent=False)
        with pytest.raises(RateLimited):
            await together(impatient.seats.set_absence(request) for _ in range(200))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--meet", "--phones", "--sessions", 1], "--meet takes no --sessions"),
        (["--club", 3], "4 to 60 players, not 3"),
        (["--club", 8, "--teams", 6], "Give one of"),
    ],
)
def test_what_cannot_be_simulated_is_refused(tmp_path, flags, cause):
    assert cause in evenhand("simulate", *flags, "--out", tmp_path, status=2).stderr


class TestFullSize:
    pytestmark = SLOW

    def test_a_championship(self, tmp_path):
        folder = in_both_modes(tmp_path, "--players", 52, "--phones")
        for session, plan in enumerate(evenhand_json("plan", "--players", 52)["sessions"], 1):
            assert len(read_json(folder / f"session-{session}.json")) == plan["players"]
            assert max(hand["hand"] for hand in hands_of(folder, session)) == plan["deals"]

    def test_a_team_cup(self, tmp_path):
        folder = in_both_modes(tmp_path, "--teams", 6, "--phones")
        for session in (1, 2):
            assert len(hands_of(folder, session)) == 6 * 30
            assert (
                sum(team["match_points"] for team in read_json(folder / f"session-{session}.json")) == 21 * 30
            )

    @pytest.mark.parametrize("flags", [["--phones"], []], ids=["phones", "decks"])
    def test_two_club_nights_at_once(self, tmp_path, flags):
        first = in_both_modes(tmp_path, "--club", 14, "--cups", 2, *flags)
        check_night(first, players=14)
        assert sheets_of(first) != sheets_of(first.with_name("cup-2"))

    def test_a_night_on_a_running_platform_with_its_rate_limits(self, tmp_path):
        account = {"EVENHAND_USERNAME": "ana", "EVENHAND_PASSWORD": "a long enough password"}
        with up(tmp_path) as (_, _, printed):
            (link,) = re.findall(r"http\S+/#/setup/\S+", printed)
            flags = ("--club", 14, "--phones", "--sessions", 2, "--url", link)
            check_night(simulated(tmp_path / "out", *flags, env=os.environ | account), players=14)
