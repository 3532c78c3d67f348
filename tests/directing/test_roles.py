import pytest

from evenhand_runtime.errors import Forbidden, NotFound
from tests.directing.cups import RPCS, Cup, accept, call, other_federation, own_account, players, refused

PUBLIC_RPCS = [
    rpc for rpc in RPCS.values() if rpc.host == "directing" and rpc.http and "anyone" not in rpc.allow
]
SCOPES = ("event_id", "federation_id")


async def staff_member(cup, role):
    return await accept(cup.director, (await cup("InviteStaff", name=f"A {role}", role=role)).invitation)


async def roles_in(cup, person):
    token = await call(person, "IssueToken", credential=person.credential, event_id=cup.event_id)
    return set(token.roles) - {"staff"}


def request_for(rpc, **ids):
    request = rpc.request_type()
    for field in request.DESCRIPTOR.fields:
        if f"{{{field.name}}}" in rpc.http[1] or field.name == "name":
            setattr(request, field.name, ids.get(field.name, "x" if field.type == field.TYPE_STRING else 1))
    return request


async def test_a_director_has_only_their_own_cups(owner, federation_id):
    theirs, other = await Cup.create(owner), await Cup.create(owner)
    director, _ = await staff_member(theirs, "director")
    assert await roles_in(theirs, director) == {"director"}
    with refused("no_role"):
        await roles_in(other, director)
    listed = (await call(director, "ListEvents", federation_id=federation_id)).events
    assert [(one.event.event_id, one.roles) for one in listed] == [(theirs.event_id, ["director"])]
    everything = (await call(owner, "ListEvents", federation_id=federation_id)).events
    assert [one.event.event_id for one in everything[:2]] == [other.event_id, theirs.event_id]


async def test_a_director_cannot_give_the_card_room_role(owner):
    cup = await Cup.create(owner)
    director, account = await staff_member(cup, "director")
    _, preparer = await staff_member(cup, "card_room")
    theirs, both = cup.run_by(director), {"hold_both": True, "reason": "Short of staff"}
    with refused("admin_only"):
        await theirs("InviteStaff", name="A friend", role="card_room")
    with refused("admin_only"):
        await theirs("GrantRole", account_id=account.account_id, role="card_room", **both)
    with refused("admin_only"):
        await theirs("GrantRole", account_id=preparer.account_id, role="director", **both)
    assert await roles_in(cup, (await staff_member(theirs, "director"))[0]) == {"director"}


async def test_holding_both_roles_is_explicit_and_on_the_record(owner):
    cup = await Cup.create(owner)
    grant = {"account_id": (await own_account(owner)).account_id, "role": "card_room"}
    with refused("holds_both_roles"):
        await cup("GrantRole", **grant)
    with refused("field_missing"):
        await cup("GrantRole", hold_both=True, **grant)
    assert await roles_in(cup, owner) == {"admin", "director"}
    for _ in range(2):
        await cup("GrantRole", hold_both=True, reason="One laptop", **grant)
    assert await roles_in(cup, owner) == {"admin", "director", "card_room"}
    (entry,) = await cup.audit("role_granted")
    assert (entry.reason, entry.details["holds_both"]) == ("One laptop", "true")
    await cup("RemoveRole", **grant)
    assert await roles_in(cup, owner) == {"admin", "director"}


async def test_a_promotion_does_not_let_the_card_room_direct(owner, federation_id):
    cup = await Cup.create(owner)
    preparer, account = await staff_member(cup, "card_room")
    await call(owner, "UpdateAccount", federation_id=federation_id, account_id=account.account_id, admin=True)
    assert await roles_in(cup, preparer) == {"admin", "card_room"}
    await cup("GrantRole", account_id=account.account_id, role="director", hold_both=True, reason="Alone")
    assert await roles_in(cup, preparer) == {"admin", "card_room", "director"}


async def test_no_route_serves_another_federation_nor_the_operator_its_events(owner, federation_id):
    stranger = await other_federation(owner)
    ours, theirs = await Cup.create(owner, players(6)), await Cup.create(stranger, players(6))
    their_federation = (await own_account(stranger)).federation_id
    cases = [
        (stranger, theirs, ours, federation_id, ()),
        (owner, ours, theirs, their_federation, ("operator",)),
    ]
    walked = 0
    for person, own_cup, cup, federation, by_right in cases:
        with refused("event_not_found"):
            await roles_in(cup, person)
        for token in (await person.token(), await person.token(own_cup.event_id)):
            for rpc in PUBLIC_RPCS:
                if any(f"{{{scope}}}" in rpc.http[1] for scope in SCOPES) and rpc.allow.isdisjoint(by_right):
                    request = request_for(rpc, event_id=cup.event_id, federation_id=federation)
                    with pytest.raises(Forbidden):
                        await person.gateway.call(rpc, request, rpc.response_type, token)
                    walked += 1
    assert walked > 120


async def test_accounts_of_another_federation_cannot_be_named(owner, federation_id):
    account_id = (await own_account(await other_federation(owner))).account_id
    with pytest.raises(NotFound):
        await (await Cup.create(owner))("GrantRole", account_id=account_id, role="director")
    for rpc in ("ResetPassword", "UpdateAccount"):
        with pytest.raises(NotFound):
            await call(owner, rpc, federation_id=federation_id, account_id=account_id)


async def test_the_same_request_id_in_two_federations_makes_two_events(owner):
    ours, again = [await Cup.create(owner, request_id="same") for _ in range(2)]
    theirs = await Cup.create(await other_federation(owner), request_id="same")
    assert ours.event_id == again.event_id != theirs.event_id
