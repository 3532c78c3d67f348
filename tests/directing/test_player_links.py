import asyncio

import jwt

from tests.directing.cups import Cup, call, players, refused
from tests.support.players import links_of, open_link, page_of
from tests.support.streams import listening
from tests.support.waiting import eventually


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
