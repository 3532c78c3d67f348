import re

from tests.directing.cups import Cup, call, players, refused


async def test_codes_cover_every_table_and_print_the_same_again(owner):
    cup = await Cup.create(owner)
    with refused("no_tables"):
        await cup("MakeJoinCodes")
    await cup("SetEntries", entries=players(18))
    codes = list((await cup("MakeJoinCodes")).codes)
    assert [(code.table, code.role) for code in codes] == [
        (table, role) for table in (1, 2) for role in ("recorder", "dealer", "table_display")
    ]
    assert all(re.fullmatch(r"[^01ILOUV-]{3}(-[^01ILOUV-]{3}){2}", code.code) for code in codes)
    assert codes[0].url.endswith(f"/table/#/join/{codes[0].code}")
    assert (
        list((await cup("MakeJoinCodes", tables=3)).codes)[:6]
        == codes
        == list((await cup("ListPasses")).codes)[:6]
    )


async def test_a_pass_is_bound_to_its_event_table_and_role(visitor, owner):
    cup, other = await Cup.create(owner, players(18)), await Cup.create(owner, players(6))
    await cup.open(1)
    code = (await cup("MakeJoinCodes")).codes[4].code
    joined = await call(visitor, "JoinTable", code=f" {code.lower().replace('-', ' ')} ", device_name="Blue")
    assert (joined.event_id, joined.event_name, joined.table, joined.role) == (
        cup.event_id,
        "Test Cup",
        2,
        "dealer",
    )
    device = visitor.holding(joined.credential)
    await cup.run_by(device)("GetTableView", table=2)
    with refused("wrong_table"):
        await cup.run_by(device)("GetTableView", table=1)
    with refused("wrong_event"):
        await other.run_by(device)("GetTableView", table=2)
    with refused("wrong_role"):
        await cup.run_by(device)("ListPasses")
    with refused("join_code_refused"):
        await visitor.join("AAA-AAA-AAA")


async def test_a_revoked_pass_is_refused_with_its_old_token_in_later_sessions_too(visitor, owner):
    cup = await Cup.create(owner, players(6))
    code = (await cup("MakeJoinCodes")).codes[0].code
    lost, kept = [cup.run_by(await visitor.join(code, name)) for name in ("Lost", "Kept")]
    await cup.open(1)
    await lost("GetTableView", table=1)
    still_holding = [cup.run_by(visitor.holding(lost.director.credential)) for _ in range(2)]
    for holder in still_holding:
        await holder.director.token(cup.event_id)
    pass_id = (await cup("ListPasses")).passes[0].pass_id
    new_code, again = [
        (await cup("CancelPass", pass_id=pass_id, reason="Stolen")).code.code for _ in range(2)
    ]
    assert code != new_code == again
    with refused("pass_revoked"):
        await still_holding[0]("GetTableView", table=1)
    with refused("join_code_refused"):
        await visitor.join(code)
    await visitor.join(new_code)
    await cup.close(1)
    await cup.open(2)
    with refused("pass_revoked"):
        await still_holding[1]("GetTableView", table=1)
    await kept("GetTableView", table=1)
    assert [one.revoked for one in (await cup("ListPasses")).passes] == [True, False, False]
    assert [entry.reason for entry in await cup.audit("pass_revoked")] == ["Stolen"]


async def test_replacing_a_code_twice_replaces_it_once(visitor, owner):
    cup = await Cup.create(owner, players(6))
    code = (await cup("MakeJoinCodes")).codes[0].code
    first, second = [(await cup("ReplaceJoinCode", code=code)).code for _ in range(2)]
    assert first == second and first.code != code
    await visitor.join(first.code)
    assert first.code.replace("-", "") not in str(await cup("GetAuditTrail")).replace("-", "")
