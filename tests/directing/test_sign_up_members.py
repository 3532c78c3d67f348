"""A member's number and name are only a claim. The member's own link is proof."""

from evenhand_proto.v1 import sign_ups_pb2 as pb
from tests.support.members import Federation, numbers_linked
from tests.support.sign_ups import OpenCup, statuses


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
