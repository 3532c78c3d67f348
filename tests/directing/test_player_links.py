import asyncio
import io
import re
import zipfile

import aiohttp
import jwt

from evenhand_directing import limits
from evenhand_directing.passes import revocations
from evenhand_directing.players.link_lists import shared_groups
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.play_control_client import PlayControlClient
from evenhand_proto.v1.seats_pb2 import GetSeatViewRequest
from evenhand_runtime.errors import Refusal
from tests.directing.cups import RPCS, Cup, call, other_federation, own_account, players, refused
from tests.support.players import ask_to_join, links_of, open_link, page_of
from tests.support.streams import listening
from tests.support.waiting import eventually

PASSPHRASE = "five quite unrelated words here"


async def test_a_link_prints_the_same_again_and_gives_a_token_for_its_seat(visitor, owner):
    cup = await Cup.create(owner, players(6))
    links = await links_of(cup)
    assert links == await links_of(cup)
    assert len({link.code for link in links}) == 6
    assert links[2].url.endswith(f"/play/#/{cup.event_id}/{links[2].code}")
    phone = await open_link(visitor, cup, links[2].code)
    claims = jwt.decode(await phone.director.token(cup.event_id), options={"verify_signature": False})
    assert (claims["roles"], claims["player"], claims["table"]) == (["player"], "p3", 0)
    assert (await phone("GetPlayerPage")).entry.name == claims["name"] == "Player 3"
    assert not (await cup("ListPasses")).passes
    other = await Cup.create(owner, players(6))
    for event_id, code in ((other.event_id, links[0].code), (cup.event_id, ""), ("nowhere", links[0].code)):
        with refused("player_link_refused"):
            await call(visitor, "OpenPlayerLink", event_id=event_id, code=code)


async def test_another_phone_takes_the_seat_over_and_a_double_tap_does_not(visitor, owner):
    cup = await Cup.create(owner, players(6))
    code = (await links_of(cup))[0].code
    taps = await asyncio.gather(*(open_link(visitor, cup, code, "first") for _ in range(3)))
    assert len({phone.director.credential for phone in taps}) == 1
    async with listening(taps[0].director, page_of(cup)) as old:
        assert old.answer["status"] == "playing"
        taps_on_new = await asyncio.gather(*(open_link(visitor, cup, code, "second") for _ in range(3)))
        await eventually(lambda: old.said("problem"))
    assert old.said("problem")[0]["problem"]["code"] == "pass_revoked"
    with refused("pass_revoked"):
        await taps[1]("GetPlayerPage")
    for phone in taps_on_new:
        await phone("GetPlayerPage")
    assert [entry.details["name"] for entry in await cup.audit("seat_taken_over")] == ["Player 1"]
    back = await open_link(visitor, cup, code, "first")
    assert back.director.credential != taps[0].director.credential
    assert (await links_of(cup))[0].devices == 2


async def test_every_service_refuses_a_phone_that_lost_its_seat(visitor, owner):
    cup = await Cup.create(owner, players(6))
    await cup.open(1)
    code = (await links_of(cup))[0].code
    for lose_seat in (
        lambda: open_link(visitor, cup, code),
        lambda: cup("ReplacePlayerLink", player_id="p1"),
    ):
        phone = await open_link(visitor, cup, code)
        await phone("GetOwnScore", session=1)
        token = await phone.director.token(cup.event_id)

        async def refusal_of(name, token=token, **fields):
            """With the token that it had, as the client would ask for a new one."""
            request = RPCS[name].request_type(event_id=cup.event_id, **fields)
            try:
                await visitor.gateway.call(RPCS[name], request, RPCS[name].response_type, token)
            except Refusal as refusal:
                return refusal.code

        async with listening(phone.director, GetSeatViewRequest(event_id=cup.event_id)) as seat:
            await lose_seat()
            assert await refusal_of("GetSeatView") == await refusal_of("GetPlayerPage") == "pass_revoked"
            await eventually(lambda seat=seat: seat.said("problem"))
        assert seat.said("problem")[0]["problem"]["code"] == "pass_revoked"
        assert await eventually(lambda ask=refusal_of: ask("GetOwnScore", session=1)) == "pass_revoked"
    with refused("player_link_refused"):
        await open_link(visitor, cup, code)
    await open_link(visitor, cup, (await links_of(cup))[0].code)


async def test_a_change_of_phone_tells_recording_of_that_player_alone(visitor, owner, monkeypatch):
    cup = await Cup.create(owner, players(6))
    sent, bar_passes = [], PlayControlClient.bar_passes

    def noting(client, request):
        sent.append(len(request.subjects))
        return bar_passes(client, request)

    monkeypatch.setattr(PlayControlClient, "bar_passes", noting)
    monkeypatch.setattr(revocations, "PASSES_A_CALL", 4)
    for link in await links_of(cup):
        for _ in range(2):
            await open_link(visitor, cup, link.code)
    assert sent == [1] * 6
    await visitor.join((await cup("MakeJoinCodes")).codes[0].code)
    await cup("CancelPass", pass_id=(await cup("ListPasses")).passes[0].pass_id)
    assert sent[6:] == [4, 3]


async def test_a_player_who_opens_their_link_in_a_loop_stops_nobody_else(visitor, owner, monkeypatch):
    cup = await Cup.create(owner, players(6))
    looping, worn, calm = (await links_of(cup))[:3]
    with refused("rate_limited"):
        for _ in range(2 * limits.TAKEOVERS[0]):
            await open_link(visitor, cup, looping.code)
    monkeypatch.setattr(limits, "PASSES_A_LINK", 3)
    for device in "abcccc":
        await open_link(visitor, cup, worn.code, device)
    with refused("player_link_worn_out"):
        await open_link(visitor, cup, worn.code)
    for code in (calm.code, calm.code, (await cup("ReplacePlayerLink", player_id=worn.player_id)).link.code):
        await open_link(visitor, cup, code)


async def test_the_director_sees_who_shares_a_device_or_an_address(visitor, owner):
    cup = await Cup.create(owner, players(4))
    links = await links_of(cup)
    for link, device in zip(links, ("shared", "own", "shared"), strict=False):
        await open_link(visitor, cup, link.code, device)
    groups = [(link.device_group, link.address_group) for link in await links_of(cup)]
    assert groups == [(1, 1), (0, 1), (1, 1), (0, 0)]


def test_players_are_grouped_through_every_device_that_they_have_used():
    used = {"a": [b"1"], "b": [b"2"], "c": [b"1", b"2"], "d": [b""], "e": [b""], "f": [b"3"], "g": [b"3"]}
    assert shared_groups(used) == {"a": 1, "b": 1, "c": 1, "d": 0, "e": 0, "f": 2, "g": 2}


async def test_a_players_token_opens_no_other_route_and_no_other_seat(visitor, owner):
    cup = await Cup.create(owner, players(6))
    phone = await open_link(visitor, cup, (await links_of(cup))[0].code)
    token = await phone.director.token(cup.event_id)
    others = [rpc for rpc in all_rpcs().values() if rpc.http and rpc.allow.isdisjoint({"player", "anyone"})]
    async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {token}"}) as http:
        for method, path in (rpc.http for rpc in others):
            filled = re.sub(r"{\w+}", "1", path.replace("{event_id}", cup.event_id))
            async with http.request(method, visitor.gateway.url + filled) as response:
                assert (response.status, (await response.json())["code"]) == (403, "wrong_role"), path
    with refused("wrong_player"):
        await phone("SetAbsence", session=1, absent=True, player_id="p2")
    with refused("wrong_event"):
        await (await Cup.create(owner, players(6))).run_by(phone.director)("GetPlayerPage")


async def test_an_export_holds_no_link_and_an_import_makes_new_ones(platform, visitor, owner):
    night = await Cup.create(owner, players(4), kind="club_night")
    door = (await night("SetDoor", open=True)).door.code
    codes = [door, await ask_to_join(visitor, night, door, "Stranger"), (await links_of(night))[0].code]
    phones = [await open_link(visitor, night, code, "phone") for code in codes[1:]]
    stored = b"".join(await platform.hosts["directing"].store.read(night.event_id, "passes", 0, 100))
    assert b"127.0.0.1" not in stored and b"phone" not in stored
    content = (await night("ExportEvent")).file.content
    with zipfile.ZipFile(io.BytesIO(content)) as export:
        text = "".join(export.read(name).decode(errors="replace") for name in export.namelist())
    assert "link_opened" in text
    assert not [secret for secret in (*codes, "Stranger", '_hash"') if secret in text]
    admin = await other_federation(owner)
    federation_id = (await own_account(admin)).federation_id
    arrived = await call(admin, "ImportEvent", federation_id=federation_id, content=content)
    copy = Cup(admin, arrived.event.event_id)
    for code in (codes[2], ""):
        with refused("player_link_refused"):
            await open_link(visitor, copy, code)
    with refused("door_code_refused"):
        await ask_to_join(visitor, copy, "", "Ann")
    assert not (await copy("GetDoor")).door.open
    await (await open_link(visitor, copy, (await links_of(copy))[0].code, "phone"))("GetPlayerPage")
    await phones[1]("GetPlayerPage")


async def test_links_and_phones_end_with_a_deletion_and_work_again_from_a_kit(visitor, owner):
    cup, account = await Cup.create(owner, players(6)), await own_account(owner)
    await cup("GrantRole", account_id=account.account_id, role="card_room", hold_both=True, reason="Alone")
    await cup("SetKitPassphrase", passphrase=PASSPHRASE)
    links = await links_of(cup)
    phone = await open_link(visitor, cup, links[0].code)
    kit = (await cup("MakeKit")).file.content
    later = await open_link(visitor, cup, links[1].code)
    where = {"federation_id": account.federation_id}
    await call(owner, "DeleteEvent", event=cup.event_id, reason="Moving", without_export=True, **where)
    with refused("player_link_refused"):
        await open_link(visitor, cup, links[1].code)
    with refused("credential_refused"):
        await visitor.holding(phone.director.credential).token(cup.event_id)
    await call(owner, "RestoreKit", content=kit, passphrase=PASSPHRASE, **where)
    await phone("GetPlayerPage")
    with refused("credential_refused"):
        await later("GetPlayerPage")
    await (await open_link(visitor, cup, links[1].code))("GetPlayerPage")
