"""A member's number and name are only a claim. The member's own link is proof."""

from evenhand_directing import limits
from evenhand_proto.v1 import sign_ups_pb2 as pb
from tests.directing.cups import refused
from tests.support.member_links import MemberPhone, cup_with, member_phone
from tests.support.members import Federation, numbers_linked
from tests.support.players import open_link
from tests.support.seats import phone_night
from tests.support.sign_ups import OpenCup, form, in_words, statuses


async def test_the_answers_are_the_same_whoever_is_claimed_and_the_director_sees_the_difference(owner):
    federation = await Federation.create(owner)
    await federation.add("Ann Oak", "NF1")
    await federation.add("Bo Elm", "NF2")
    cup = await OpenCup.of(federation.admin, members_only=True)
    claims = [("Ann Oak", "NF1"), ("Cy Fir", "NF1"), ("Di Ash", "NF9"), ("Bo Elm", "NF2"), ("bo elm", "nf2")]
    everyone = [await cup.sign_up(name, member_number=number) for name, number in claims]
    assert await statuses(*everyone) == ["awaiting_approval"] * 5
    listed = (await cup.people()).values()
    assert [pb.MemberClaim.Name(one.claim).removeprefix("MEMBER_CLAIM_") for one in listed] == [
        *("MATCHES", "OTHER_NAME", "UNKNOWN", "MATCHES", "MATCHES")
    ]
    assert [one.likely_double for one in listed] == [True, True, False, True, True]
    await cup.mark("APPROVED", *everyone)
    assert await numbers_linked(cup) == ["NF1", "", "", "", ""]


async def test_one_who_withdraws_and_signs_up_again_is_still_the_member(owner):
    federation = await Federation.create(owner)
    await federation.add("Ann Oak", "NF1")
    cup = await OpenCup.of(federation.admin)
    first = await cup.sign_up("Ann Oak", member_number="NF1")
    await cup.mark("PAID", first)
    await first("WithdrawOwnSignUp")
    second = await cup.sign_up("Ann Oak", member_number="NF1")
    await cup.mark("PAID", second)
    linked = {one.entry.player_id: one.member.number for one in (await cup("ListMatches")).matches}
    assert (linked[second.player_id], linked.get(first.player_id, "")) == ("NF1", "")


async def test_contact_details_follow_to_the_member_overwrite_nothing_and_are_erased_with_theirs(owner):
    federation = await Federation.create(owner)
    member = {"member_id": await federation.add("Ann Oak", "NF1")}
    await federation("SetContact", contact={"email": "ann@example.org"}, **member)
    cup, later = await OpenCup.of(federation.admin), await OpenCup.of(federation.admin)
    given = {"email": "new@example.org", "phone": "020 7946 0000"}
    linked = await cup.sign_up("Ann Oak", member_number="NF1", contact=given)
    assert not (await federation("GetContact", **member)).contact.phone
    await cup.mark("PAID", linked)
    contact = (await federation("GetContact", **member)).contact
    assert (contact.email, contact.phone) == ("ann@example.org", given["phone"])
    own = [
        linked,
        await later.sign_up("Ann O.", member_number="nf1", contact={"email": "third@example.org"}),
        await later.sign_up("Ann Oak", contact={"email": "ANN@example.org"}),
    ]
    others = [
        await later.sign_up("Ann Oak", contact={"email": "namesake@example.org"}),
        await later.sign_up("Bo Oak", contact={"email": "ann@example.org"}),
    ]
    await federation("EraseContact", **member)
    assert [(await one()).has_contact for one in (*own, *others)] == [False] * 3 + [True] * 2
    assert not (await federation("GetContact", **member)).contact.ListFields()


async def ann_with_her_link(visitor, owner):
    federation = await Federation.create(owner)
    member_id = await federation.add("Ann Oak", "NF1")
    return federation, member_id, await member_phone(visitor, federation, member_id)


async def listed(phone):
    return {one.event.event_id: in_words(one.standing) for one in (await phone.page()).sign_ups}


async def test_a_members_link_needs_no_approval_and_is_their_only_link(visitor, owner):
    federation, member_id, phone = await ann_with_her_link(visitor, owner)
    cup, request = await OpenCup.of(federation.admin, members_only=True), form("Typed name")
    assert await listed(phone) == {cup.event_id: "unspecified"}
    with refused("member_link_refused"):
        await cup.sign_up("", member_code="no-such-link")
    assert (await cup("SignUp", member_code=phone.code, **request)).code == phone.code
    ann = await cup.sign_up("On another device", member_code=phone.code)
    [own] = (await cup.people()).values()
    assert (own.standing.name, own.member_number, own.claim) == ("Ann Oak", "NF1", pb.MEMBER_CLAIM_PROVEN)
    assert await listed(phone) == {cup.event_id: "in"}
    assert not (await cup("ClearSignUps")).cleared

    url = (await federation("ReplaceMemberLink", member_id=member_id)).link.url
    with refused("player_link_refused"):
        await ann("WithdrawOwnSignUp")
    code = (await cup("SignUp", member_number="NF1", **request)).code
    assert (await cup("GetOwnSignUp", code=code)).standing.player_id != ann.player_id

    await federation("UpdateMember", member_id=member_id, name="Ann Birch", number="NF7")
    await cup.mark("CHECKED_IN", ann)
    phone = MemberPhone.of(visitor, url)
    assert (await (await phone.seat(cup))("GetPlayerPage")).entry.player_id == ann.player_id
    assert await listed(phone) == {}


async def test_a_member_is_never_in_twice_and_comes_back_unless_declined(visitor, owner, monkeypatch):
    monkeypatch.setattr(limits, "SIGN_UPS_A_MEMBER", 2)
    federation, member_id, phone = await ann_with_her_link(visitor, owner)
    cup = await OpenCup(federation.admin, (await cup_with(federation, "A. Oak", "")).event_id).opened()
    await cup("SetMatches", choices=[{"player_id": "p1", "member_id": member_id}])
    assert (await cup.sign_up("", member_code=phone.code)).player_id == "p1"
    await cup("WithdrawEntry", player_id="p1", reason="Ill")
    for _ in range(2):
        ann = await cup.sign_up("", member_code=phone.code)
        await cup.mark("PAID", ann)
        assert (await (await phone.seat(cup))("GetPlayerPage")).entry.player_id == ann.player_id != "p1"
        await ann("WithdrawOwnSignUp")
    with refused("signed_up_too_often"):
        await cup.sign_up("", member_code=phone.code)
    await cup.mark("DECLINED", ann)
    assert await (await cup.sign_up("", member_code=phone.code)).status() == "declined"


async def test_a_typed_name_and_number_get_the_members_link_only_at_the_desk(visitor, owner):
    federation = await Federation.create(owner)
    await federation.add("Ann Oak", "NF1")
    cup = await OpenCup.of(federation.admin)
    ann = await cup.sign_up("Ann Oak", member_number="NF1", contact={"email": "ann@example.org"})
    await cup.mark("APPROVED", ann)
    player = await open_link(visitor, cup, ann.code)
    with refused("check_in_first"):
        await player("ClaimMemberLink")
    await cup.mark("CHECKED_IN", ann)
    phone = MemberPhone.of(visitor, (await player("ClaimMemberLink")).link.url)
    assert (await (await phone.seat(cup))("GetPlayerPage")).entry.player_id == ann.player_id
    assert (await phone.page()).has_contact
    await phone("EraseOwnContact")
    assert not (await ann()).has_contact


async def test_a_member_who_has_signed_up_is_not_entered_again_at_the_door(visitor, owner):
    federation, _, phone = await ann_with_her_link(visitor, owner)
    night = await OpenCup(federation.admin, (await phone_night(federation.admin, 2)).event_id).opened()
    ann = await night.sign_up("", member_code=phone.code)
    door = (await night("SetDoor", open=True)).door.code
    with refused("signed_up_already"):
        await phone.join(night, door)
    await night.mark("CHECKED_IN", ann)
    assert (await (await phone.join(night, door))("GetPlayerPage")).entry.player_id == ann.player_id
