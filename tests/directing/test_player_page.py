from evenhand_directing import limits
from evenhand_directing.players.pages import PODIUM_LINES
from evenhand_proto.json_codec import to_json
from evenhand_proto.v1 import players_pb2 as pb
from tests.directing.cups import Cup, players, refused, teams
from tests.support.players import links_of, open_link, page_of
from tests.support.streams import listening
from tests.support.waiting import eventually


async def phones_of(visitor, cup):
    return {link.player_id: await open_link(visitor, cup, link.code) for link in await links_of(cup)}


async def comes_to_match(followed, phone):
    page = to_json(await phone("GetPlayerPage")) | {"now_ms": 0}
    await eventually(lambda: followed.answer | {"now_ms": 0} == page)
    return page


async def test_a_page_follows_a_championship_with_decks_from_the_draw_to_the_podium(visitor, owner):
    cup = await Cup.create(owner, players(18))
    phones = await phones_of(visitor, cup)
    async with listening(phones["p1"].director, page_of(cup)) as followed:
        await cup("DrawSeats", session=1)
        page = await comes_to_match(followed, phones["p1"])
        (drawn,) = page["sessions"]
        assert (drawn["table"], drawn["seat"], drawn["on_phones"]) == (*(await cup.seats(1))["p1"], False)
        assert page["public_url"].endswith(f"/events/{cup.event_id}")
        advancing = await cup.play(1)
        statuses = {key: (await phone("GetPlayerPage")).status for key, phone in phones.items()}
        assert statuses == {
            key: pb.PLAYER_STATUS_PLAYING if key in advancing else pb.PLAYER_STATUS_CUT for key in phones
        }
        assert not (await comes_to_match(followed, phones["p1"]))["podium"]
        await cup.play(*range(2, len((await cup.event()).sessions) + 1))
        page = await comes_to_match(followed, phones["p1"])
    places = [to_json(place) for place in (await cup("GetPlaces")).places]
    assert page["podium"] == [place for place in places if place["place"] <= 3][:PODIUM_LINES] != []
    assert page["place"] == next(place for place in places if place["player_id"] == "p1")
    async with listening(phones["p1"].director, page_of(cup), resuming=followed) as renewed:
        assert renewed.said("patch") and not renewed.said("snapshot")


async def test_a_player_who_is_replaced_in_play_keeps_the_session_and_can_protest(visitor, owner):
    cup = await Cup.create(owner, teams(6, 7), kind="team_cup")
    links = await links_of(cup)
    leaver = await open_link(visitor, cup, links[0].code)
    await cup.open(1)
    place = (await cup.seats(1))[links[0].player_id]
    await cup("SubstituteEntry", player_id=links[0].player_id, reserve_id=links[6].player_id, reason="Ill")
    page = await leaver("GetPlayerPage")
    assert (page.status, page.sessions[0].table, page.sessions[0].seat) == (pb.PLAYER_STATUS_RESERVE, *place)
    lodged = await leaver("LodgeOwnProtest", session=1, request_id="one", text="My cards were seen")
    assert lodged.protest.table == place[0]


async def test_a_team_cups_reserve_is_told_so_and_each_player_has_their_teams_place(visitor, owner):
    cup = await Cup.create(owner, teams(6, 7), kind="team_cup")
    links = await links_of(cup)
    player, reserve = [await open_link(visitor, cup, links[index].code) for index in (0, 6)]
    assert (await reserve("GetPlayerPage")).status == pb.PLAYER_STATUS_RESERVE
    await cup.play(*range(1, len((await cup.event()).sessions) + 1))
    for phone in (player, reserve):
        assert (await phone("GetPlayerPage")).place.name == "Team 1"


async def test_a_protest_goes_to_the_director_alone_and_each_player_has_a_few(visitor, owner):
    cup = await Cup.create(owner, players(6))
    protester, other = list((await phones_of(visitor, cup)).values())[:2]
    await cup("DrawSeats", session=1)
    with refused("wrong_phase"):
        await protester("LodgeOwnProtest", session=1, text="Too early")
    await cup.open(1)
    for request_id in (*range(limits.OWN_PROTESTS_A_PLAYER), 0):
        await protester("LodgeOwnProtest", session=1, deal=1, text="He peeked", request_id=str(request_id))
    with refused("too_many_protests"):
        await protester("LodgeOwnProtest", session=1, text="And again")
    own = (await other("LodgeOwnProtest", session=1, text="I did not", request_id="0")).protest
    await cup("LodgeProtest", session=1, player_id="p2", text="Watch this one")
    lodged = (await cup("GetNextStep")).protests
    assert [one.player_id for one in lodged] == ["p1"] * limits.OWN_PROTESTS_A_PLAYER + ["p2", "p2"]
    assert (lodged[0].text, lodged[0].table) == ("He peeked", (await cup.seats(1))["p1"][0])
    await cup("DecideProtest", session=1, protest_id=own.protest_id, upheld=True, decision="Agreed")
    (shown,) = (await other("GetPlayerPage")).protests
    assert (shown.text, shown.decision, shown.decided.actor_id) == ("I did not", "Agreed", "")


async def test_an_announcement_is_posted_once_and_can_be_taken_down(visitor, owner):
    cup = await Cup.create(owner, players(6))
    phone = await open_link(visitor, cup, (await links_of(cup))[0].code)
    async with listening(phone.director, page_of(cup)) as followed:
        for _ in range(2):
            posted = (await cup("PostAnnouncement", request_id="a", text="Lunch")).announcement
        assert [one["text"] for one in (await comes_to_match(followed, phone))["announcements"]] == ["Lunch"]
        for _ in range(2):
            await cup("RemoveAnnouncement", announcement_id=posted.announcement_id)
        await cup("PostAnnouncement", request_id="a", text="Lunch")
        assert not (await comes_to_match(followed, phone))["announcements"]
    assert not (await cup("ListAnnouncements")).announcements
