import pytest

from evenhand_proto.v1.card_room_pb2 import CUSTODY_STEP_PREPARED
from evenhand_proto.v1.commands_pb2 import COMMAND_KIND_CALL_DIRECTOR, Command
from tests.directing.cups import RPCS, Cup, accept, call, own_account, players, refused
from tests.support.players import links_of, open_link

SECRET = "Table 2 had aces"


@pytest.fixture
async def cup(owner):
    return await Cup.create(owner, players(18))


async def colleague(visitor, cup, role="director"):
    invited = await cup("InviteStaff", name="Bea", role=role)
    return cup.run_by((await accept(visitor, invited.invitation))[0])


async def test_taking_a_seat_withdraws_earlier_tokens_and_bars_the_card_room_for_good(visitor, owner, cup):
    account, before = await own_account(owner), await owner.token(cup.event_id)
    assert (await cup("PlayAsDirector", player_id="p1")).link.directs
    for name in ("GetEvent", "GetCommitments", "GetPlaces", "GetFloor"):
        request = RPCS[name].request_type(event_id=cup.event_id)
        with refused("token_withdrawn"):
            await visitor.gateway.call(RPCS[name], request, RPCS[name].response_type, before)
    issued = await call(visitor, "IssueToken", credential=owner.credential, event_id=cup.event_id)
    assert issued.player_id == "p1"
    with refused("plays_in_event"):
        await cup("GrantRole", account_id=account.account_id, role="card_room", hold_both=True, reason="Me")
    with refused("already_playing"):
        await cup("PlayAsDirector", player_id="p2")
    with refused("entry_taken"):
        await (await colleague(visitor, cup))("PlayAsDirector", player_id="p1")
    for name in ("MakeKit", "RecoverDeals"):
        with refused("director_plays_in_event"):
            await cup(name)
    await cup("SetEntries", entries=players(17))
    assert (await cup("PlayAsDirector", player_id="p19")).link.name == "Player 1"


async def test_one_who_was_in_the_card_room_or_opened_a_kit_cannot_play(visitor, owner, federation_id, cup):
    role = {"account_id": (await own_account(owner)).account_id, "role": "card_room"}
    await cup("GrantRole", hold_both=True, reason="Alone", **role)
    await cup("RemoveRole", **role)
    with refused("knows_cards"):
        await cup("PlayAsDirector", player_id="p1")
    moved, passphrase = await Cup.create(owner, players(6)), "five quite unrelated words here"
    await (await colleague(visitor, moved, "card_room"))("SetKitPassphrase", passphrase=passphrase)
    kit, where = (await moved("MakeKit")).file.content, {"federation_id": federation_id}
    await call(owner, "DeleteEvent", event=moved.event_id, reason="Moving", without_export=True, **where)
    await call(owner, "RestoreKit", content=kit, passphrase=passphrase, **where)
    with refused("knows_cards"):
        await moved("PlayAsDirector", player_id="p1")


async def test_one_who_looked_at_a_table_waits_for_the_close(cup):
    await cup.open(1)
    await cup("InspectTable", session=1, table=2, deal=1, reason="A call")
    with refused("saw_play"):
        await cup("PlayAsDirector", player_id="p1")
    await cup.close(1)
    await cup("PlayAsDirector", player_id="p1")


async def test_others_links_are_theirs_only_to_hand_out_or_to_replace_on_record(visitor, cup):
    own = (await cup("PlayAsDirector", player_id="p1")).link
    await open_link(visitor, cup, own.code, "host's phone")
    links = await links_of(cup)
    with refused("directors_device"):
        await open_link(visitor, cup, links[1].code, "host's phone")
    friend = await open_link(visitor, cup, links[1].code)
    assert [link.player_id for link in await links_of(cup) if link.withheld] == ["p2"]
    await cup.open(1)
    assert [link.player_id for link in await links_of(cup) if link.code or link.url] == ["p1"]
    await open_link(visitor, cup, (await cup("ReplacePlayerLink", player_id="p2")).link.code)
    with refused("pass_revoked"):
        await friend("GetSeatView")
    assert [entry.details["name"] for entry in await cup.audit("player_link_replaced")] == ["Player 2"]


async def test_nothing_that_others_write_or_do_in_play_reaches_them_before_the_close(visitor, cup):
    other = await colleague(visitor, cup)
    recorder = cup.run_by(await visitor.join((await cup("MakeJoinCodes")).codes[0].code))
    phone = await open_link(visitor, cup, (await links_of(cup))[1].code)
    await cup("PlayAsDirector", player_id="p1")
    await cup.open(1)
    protest = (await phone("LodgeOwnProtest", session=1, deal=2, text=SECRET)).protest
    await other("InspectTable", session=1, table=2, deal=1, reason=SECRET)
    await other("ReplaceDeals", session=1, leaked_set=1, from_deal=2, reason=SECRET)
    tray = (await other("ListTrays", session=1)).trays[0].tray_id
    await other(
        "LogCustody", session=1, entry_id="a", step=CUSTODY_STEP_PREPARED, tray_ids=[tray], note=SECRET
    )
    await other("PausePlay", session=1, reason=SECRET)
    await other("ResumePlay", session=1)
    calling = Command(id="a", epoch=1, kind=COMMAND_KIND_CALL_DIRECTOR, session=1, deal=1, text=SECRET)
    await recorder("SubmitCommand", table=1, command=calling)
    decision = {"session": 1, "protest_id": protest.protest_id, "decision": "No"}
    reads = [("DecideProtest", decision), ("ListTrays", {"session": 1}), ("GetFloor", {"session": 1})]
    reads += [(name, {}) for name in ("GetNextStep", "GetAuditTrail", "ListDealingAudit", "GetCommitments")]
    for name, fields in reads:
        assert SECRET not in str(await cup(name, **fields)), name
        assert SECRET in str(await other(name, **fields)), name
    assert (await cup("GetNextStep")).protests[0].text_withheld
    assert not await cup.audit("table_inspected")
    devices = await cup("ListPasses")
    assert not devices.codes and not (await cup("CancelPass", pass_id=devices.passes[0].pass_id)).code.code
    for name, fields in (
        ("MakeJoinCodes", {}),
        ("ReplaceJoinCode", {}),
        ("ExportEvent", {}),
        ("InviteStaff", {"name": "Me again", "role": "director"}),
    ):
        with refused("director_in_play"):
            await cup(name, **fields)
    await cup.close(1)
    for name, fields in reads:
        assert name == "GetNextStep" or SECRET in str(await cup(name, **fields)), name
    assert (await cup("ExportEvent")).file.content and (await cup("ListPasses")).codes
