import asyncio
import io
import zipfile
from dataclasses import replace

import pytest

from evenhand_directing import duties
from evenhand_directing.member_links import handing_out
from evenhand_directing.member_links.seats import MemberSeats
from evenhand_proto.v1 import players_pb2
from evenhand_runtime.errors import Unavailable
from tests.archive.events import PASSPHRASE
from tests.directing.cups import Cup, call, own_account, players, refused
from tests.support.member_links import MemberPhone, cup_with, member_phone
from tests.support.members import Federation, match, numbers_linked
from tests.support.players import links_of, open_link
from tests.support.sign_ups import OpenCup
from tests.support.waiting import eventually

ANN = ("Ann Oak", "NF1")


@pytest.fixture
async def federation(owner):
    return await Federation.create(owner)


async def member_link(cup):
    return (await links_of(cup))[0].member_link


async def has_lost_seat(phone):
    with refused("pass_revoked"):
        await phone("GetPlayerPage")
    return True


async def test_one_link_opens_a_members_seat_in_each_of_their_events(visitor, federation):
    ann = await federation.add(*ANN)
    first, second = await cup_with(federation, *ANN), await cup_with(federation, *ANN)
    listed = await links_of(first)
    assert listed == await links_of(first)
    assert [link.HasField("member_link") for link in listed] == [True] + [False] * 5
    phone = MemberPhone.of(visitor, listed[0].member_link.url)
    assert phone.code in (await member_link(second)).url
    page = await phone.page()
    assert (page.name, page.number, page.devices) == (*ANN, 1)
    assert {own.event.event_id for own in page.events} == {first.event_id, second.event_id}
    assert not page.public_url
    for cup in (first, second):
        for seat in await asyncio.gather(phone.seat(cup), phone.seat(cup)):
            own = await seat("GetPlayerPage")
            assert (own.entry.player_id, own.member_id) == ("p1", ann)
        assert [entry.stamp.actor_name for entry in await cup.audit("member_link_used")] == ["Ann Oak"]
    with refused("member_not_entered"):
        await phone.seat(await Cup.create(federation.admin, players(6)))
    await (await open_link(visitor, first, listed[0].code))("GetPlayerPage")


async def test_a_link_is_nothing_in_another_federation(visitor, owner, federation):
    phone = await member_phone(visitor, federation, await federation.add(*ANN))
    other = await Federation.create(owner)
    await other.add(*ANN)
    for cup in (await cup_with(other, *ANN), Cup(owner, "nowhere")):
        with refused("member_link_refused"):
            await phone.seat(cup)
    for changed in ({"federation_id": other.federation_id}, {"federation_id": "no {such}"}, {"code": ""}):
        with refused("member_link_refused"):
            await replace(phone, **changed).page()


async def test_staff_are_shown_a_link_on_record_and_not_once_opened_or_in_play_elsewhere(visitor, federation):
    ann = await federation.add(*ANN)
    final, club = await cup_with(federation, *ANN), await cup_with(federation, *ANN)
    await final.open(1)
    assert not (await federation("ShowMemberLink", member_id=ann)).link.url
    assert not (await member_link(club)).url
    phone = MemberPhone.of(visitor, (await member_link(final)).url)
    seat = await phone.seat(final)
    assert not (await member_link(final)).url
    replaced = (await club("ReplacePlayerLink", player_id="p1")).link
    assert replaced.member_link.in_play_elsewhere and not replaced.member_link.url
    await seat("GetPlayerPage")
    known = await federation("GetMemberLink", member_id=ann)
    assert [(entry.kind, entry.stamp.actor_name) for entry in known.history] == [
        ("member_link_opened", "Ann Oak"),
        ("member_link_shown", "Ada"),
    ]
    assert (known.link.devices, known.link.url) == (1, "")


async def test_an_event_that_is_not_listed_yet_may_be_in_play(federation, monkeypatch):
    async def as_just_after_a_restore(*_):
        return []

    await federation.add(*ANN)
    final, club = await cup_with(federation, *ANN), await cup_with(federation, *ANN)
    await final.open(1)
    monkeypatch.setattr(handing_out, "listings_of", as_just_after_a_restore)
    assert not (await member_link(club)).url


async def test_a_director_who_plays_is_not_shown_a_members_link_in_play(federation):
    await federation.add(*ANN)
    cup = await cup_with(federation, *ANN)
    await cup("PlayAsDirector", player_id="p2")
    cup = cup.run_by(federation.admin.holding(federation.admin.credential))
    assert (await member_link(cup)).url
    await cup.open(1)
    assert not (await member_link(cup)).url


@pytest.mark.parametrize("by_director", [False, True])
async def test_replacing_a_link_stops_its_devices_in_every_event(visitor, federation, by_director):
    ann = await federation.add(*ANN)
    cups = [await cup_with(federation, *ANN) for _ in range(2)]
    lost = await member_phone(visitor, federation, ann)
    seats, codes = [await lost.seat(cup) for cup in cups], [(await links_of(cup))[0].code for cup in cups]
    await cups[0].open(1)
    if by_director:
        url = (await cups[0]("ReplacePlayerLink", player_id="p1")).link.member_link.url
    else:
        url = (await federation("ReplaceMemberLink", member_id=ann, reason="Lost")).link.url
    with refused("member_link_refused"):
        await lost.page()
    with refused("pass_revoked"):
        await seats[0]("SetAbsence", session=1, absent=True)
    for cup, seat, code in zip(cups, seats, codes, strict=True):
        await has_lost_seat(seat)
        with refused("player_link_refused"):
            await open_link(visitor, cup, code)
        assert len(await cup.audit("player_link_replaced")) == 1
        await (await MemberPhone.of(visitor, url).seat(cup))("GetPlayerPage")


async def test_replacing_a_link_stops_a_phone_that_came_by_a_link_to_one_event(visitor, federation):
    ann = await federation.add(*ANN)
    used, coming = await cup_with(federation, *ANN), await cup_with(federation, *ANN)
    lost = await open_link(visitor, used, (await links_of(used))[0].code)
    printed = (await links_of(coming))[0].code
    await federation("ReplaceMemberLink", member_id=ann)
    await has_lost_seat(lost)
    seat = await open_link(visitor, coming, printed)
    with refused("member_link_withheld"):
        await seat("ClaimMemberLink")


async def test_a_replacement_that_is_cut_short_completes_by_itself(visitor, federation, monkeypatch):
    ann = await federation.add(*ANN)
    cup = await cup_with(federation, *ANN)
    seat = await (await member_phone(visitor, federation, ann)).seat(cup)

    async def cut_short(*_):
        raise Unavailable("cut_short", "Nothing after the record is done.")

    with monkeypatch.context() as patch:
        patch.setattr(MemberSeats, "_take_seats_back", cut_short)
        await federation("ReplaceMemberLink", member_id=ann)
        await seat("GetPlayerPage")
    monkeypatch.setattr(duties, "GRACE_MS", 0)
    await eventually(lambda: cup.audit("player_link_replaced"))
    await has_lost_seat(seat)


async def test_a_wrong_match_takes_the_seat_from_the_member_who_keeps_their_link(visitor, federation):
    ann = await federation.add(*ANN)
    phone = await member_phone(visitor, federation, ann)
    await phone.page()
    cup = await Cup.create(federation.admin, players(6))
    await match(cup, "p1", ann)
    await links_of(cup)
    seat = await phone.seat(cup)
    await match(cup, "p1", unlink=True)
    await has_lost_seat(seat)
    assert not (await phone.page()).events


async def test_a_wrong_match_takes_no_seat_from_its_holder_in_play(visitor, federation):
    ann = await federation.add(*ANN)
    phone = await member_phone(visitor, federation, ann)
    cup = await Cup.create(federation.admin, players(6))
    await match(cup, "p1", ann)
    own_code = (await links_of(cup))[0].code
    rightful = await open_link(visitor, cup, own_code)
    await phone.seat(cup)
    await has_lost_seat(rightful)
    fetched = (await call(visitor, "FindMemberSeat", event_id=cup.event_id, code=phone.code)).code
    await cup.open(1)
    rightful = await open_link(visitor, cup, own_code)
    for attempt in (lambda: phone.seat(cup), lambda: open_link(visitor, cup, fetched)):
        with refused("seat_in_use"):
            await attempt()
    await rightful("GetPlayerPage")
    assert [entry.stamp.actor_name for entry in await cup.audit("member_link_used")] == ["Ann Oak"]
    assert len(await cup.audit("seat_taken_over")) == 2
    await match(cup, "p1", unlink=True)
    with refused("player_link_refused"):
        await open_link(visitor, cup, fetched)


async def test_in_play_a_member_changes_devices_but_a_wrong_merge_takes_no_seat(visitor, federation):
    ids = [await federation.add(*ANN), await federation.add("Ann Oak", "NF2")]
    ann, namesake = [await member_phone(visitor, federation, member_id) for member_id in ids]
    cup = await cup_with(federation, *ANN)
    await federation("MergeMembers", member_id=ids[0], duplicate_id=ids[1])
    await cup.open(1)
    await ann.seat(cup)
    seat = await replace(ann, device_id="tablet").seat(cup)
    with refused("seat_in_use"):
        await namesake.seat(cup)
    await seat("GetPlayerPage")


async def test_a_link_that_was_handed_to_a_namesake_ends_with_the_match(visitor, federation):
    ann, namesake = await federation.add(*ANN), await federation.add("Ann Oak", "NF2")
    own, other = await cup_with(federation, *ANN), await cup_with(federation, "Ann Oak", "")
    await match(other, "p1", ann)
    wrong = MemberPhone.of(visitor, (await member_link(other)).url)
    anns_seat = await wrong.seat(own)
    await match(other, "p1", namesake)
    await has_lost_seat(anns_seat)
    with refused("member_link_refused"):
        await wrong.page()
    assert (await MemberPhone.of(visitor, (await member_link(own)).url).page()).member_id == ann


async def test_a_merge_joins_two_links_and_a_split_parts_their_seats(visitor, federation):
    ids = [await federation.add(*ANN), await federation.add("Ann Oak", "NF2")]
    cups = [await cup_with(federation, *ANN), await cup_with(federation, "Ann Oak", "NF2")]
    phones = [await member_phone(visitor, federation, member_id) for member_id in ids]
    await phones[1].page()
    await federation("MergeMembers", member_id=ids[0], duplicate_id=ids[1])
    assert not (await member_link(cups[0])).url
    crossed = [await phones[0].seat(cups[1]), await phones[1].seat(cups[0])]
    await federation("SplitMember", member_id=ids[1])
    for phone, cup, seat in zip(phones, cups, crossed, strict=True):
        await has_lost_seat(seat)
        assert [own.event.event_id for own in (await phone.page()).events] == [cup.event_id]


async def test_a_regular_comes_through_the_door_as_that_member(visitor, federation):
    phone = await member_phone(visitor, federation, await federation.add(*ANN))
    namesake = await member_phone(visitor, federation, await federation.add("Ann Oak", "NF2"))
    night = await Cup.create(federation.admin, kind="club_night")
    door = (await night("SetDoor", open=True)).door.code
    with refused("door_code_refused"):
        await phone.join(night, "wrong")
    await phone.join(night, door)
    seat = await replace(phone, device_id="tablet").join(night, door)
    assert (await seat("GetPlayerPage")).status == players_pb2.PLAYER_STATUS_WAITING
    with refused("name_taken"):
        await namesake.join(night, door)
    await namesake.join(night, door, name="Ann B")
    ann, turned_away = (await night("GetDoor")).door.waiting
    await night("AnswerDoor", admitted_ids=[ann.player_id], refused_ids=[turned_away.player_id])
    await namesake.join(night, door, name="Ann C")
    await night("AnswerDoor", admitted_ids=[(await night("GetDoor")).door.waiting[0].player_id])
    assert await numbers_linked(night) == ["NF1", "NF2"]
    assert (await seat("GetPlayerPage")).status == players_pb2.PLAYER_STATUS_PLAYING
    await night("SetDoor", open=False)
    assert (await (await phone.join(night, door))("GetPlayerPage")).entry.player_id == ann.player_id


async def test_a_player_who_is_made_a_member_keeps_their_link_once(visitor, federation):
    cup = await Cup.create(federation.admin, players(6))
    seat = await open_link(visitor, cup, (await links_of(cup))[0].code)
    with refused("member_link_withheld"):
        await seat("ClaimMemberLink")
    await match(cup, "p1", new_member=True)
    phone = MemberPhone.of(visitor, (await seat("ClaimMemberLink")).link.url)
    assert (await phone.page()).name == "Player 1"
    with refused("member_link_withheld"):
        await seat("ClaimMemberLink")


async def test_playing_under_a_members_typed_name_and_number_does_not_win_their_link(visitor, federation):
    await federation.add(*ANN)
    cup = await OpenCup.of(federation.admin, players(5))
    stranger = await cup.sign_up("Ann Oak", member_number="NF1")
    await cup.mark("APPROVED", stranger)
    assert (await numbers_linked(cup))[-1] == "NF1"
    await cup.open(1)
    with refused("check_in_first"):
        await (await open_link(visitor, cup, stranger.code))("ClaimMemberLink")


async def test_a_member_hides_their_name_and_erases_their_details(visitor, federation):
    ann = await federation.add(*ANN)
    await federation("SetContact", member_id=ann, contact={"email": "ann@example.org"})
    phone = await member_phone(visitor, federation, ann)
    page = await phone.page()
    assert page.has_contact and b"example.org" not in page.SerializeToString()
    await phone("HideOwnName", hidden=True)
    await phone("EraseOwnContact")
    page = await phone.page()
    assert (page.hidden, page.has_contact) == (True, False)
    assert not (await federation("GetContact", member_id=ann)).contact.email
    history = (await federation("ListMemberHistory", member_id=ann)).entries
    assert [(one.kind, one.stamp.role) for one in history[:2]] == [
        ("contact_erased", "member"),
        ("member_hidden", "member"),
    ]
    await federation("RemoveMember", member_id=ann)
    with refused("member_link_refused"):
        await phone.page()


async def test_an_export_has_no_members_link_and_a_kit_keeps_the_seat_until_it_is_replaced(
    visitor, federation
):
    ann = await federation.add(*ANN)
    cup, account = await cup_with(federation, *ANN), await own_account(federation.admin)
    phone = await member_phone(visitor, federation, ann)
    seat = await phone.seat(cup)
    with zipfile.ZipFile(io.BytesIO((await cup("ExportEvent")).file.content)) as export:
        text = b"".join(export.read(name) for name in export.namelist())
    assert b"member_link_used" in text and phone.code.encode() not in text and b"link_id" not in text
    await cup("GrantRole", account_id=account.account_id, role="card_room", hold_both=True, reason="Alone")
    await cup("SetKitPassphrase", passphrase=PASSPHRASE)
    kit = (await cup("MakeKit")).file.content
    await federation("DeleteEvent", event=cup.event_id, reason="Moving", without_export=True)
    await federation("RestoreKit", content=kit, passphrase=PASSPHRASE)
    await seat("GetPlayerPage")
    await federation("ReplaceMemberLink", member_id=ann)
    await has_lost_seat(seat)
