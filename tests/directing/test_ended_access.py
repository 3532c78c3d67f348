"""A token that is still within its lifetime stops working, in every service, when its holder's right ends."""

import pytest

from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Unauthenticated, Unavailable
from tests.directing.cups import RPCS, Cup, accept, call, players, refused

# One call to each service that staff can reach.
CALLS = {
    "ListEntries": {},
    "GetCommitments": {},
    "GetFloor": {"session": 1},
    "GetStandings": {"session": 1},
}


@pytest.fixture(scope="module")
async def cup(owner):
    cup = await Cup.create(owner, players(6))
    await cup.open(1)
    return cup


async def with_token(cup, token, name, **fields):
    """Without the client's own habit of fetching a fresh one."""
    rpc = RPCS[name]
    request = rpc.request_type(event_id=cup.event_id, **fields)
    return await cup.director.gateway.call(rpc, request, rpc.response_type, token)


@pytest.mark.parametrize("ending", ["role removed", "account disabled", "signed out"])
async def test_a_directors_token_ends_with_their_right(cup, owner, federation_id, ending):
    assert {RPCS[name].host for name in CALLS} == {"directing", "dealing", "recording", "scoring"}
    person, account = await accept(owner, (await cup("InviteStaff", name="Bo", role="director")).invitation)
    token = await person.token(cup.event_id)
    for name, fields in CALLS.items():
        await with_token(cup, token, name, **fields)
    if ending == "role removed":
        await cup("RemoveRole", account_id=account.account_id, role="director")
    elif ending == "account disabled":
        ids = {"federation_id": federation_id, "account_id": account.account_id}
        await call(owner, "UpdateAccount", disabled=True, **ids)
    else:
        await call(person, "SignOut", credential=person.credential)
    for name, fields in CALLS.items():
        with refused("token_withdrawn"):
            await with_token(cup, token, name, **fields)
    with refused("no_role" if ending == "role removed" else "credential_refused"):
        await cup.run_by(person).rule(1, "SKIP_DEAL", table=1, deal=1)


@pytest.mark.parametrize("has_opened", [True, False])
async def test_a_revoked_device_reads_nothing_more(cup, owner, has_opened):
    cup = cup if has_opened else await Cup.create(owner, players(6))
    code = (await cup("MakeJoinCodes")).codes[0]
    joined = await call(owner, "JoinTable", code=code.code)
    token = await owner.holding(joined.credential).token(cup.event_id)
    reads = {"GetEvent": {}, "GetTableView": {"table": code.table}}
    for name, fields in reads.items():
        await with_token(cup, token, name, **fields)
    await cup("CancelPass", pass_id=joined.pass_id)
    for name, fields in reads.items():
        with refused("pass_revoked"):
            await with_token(cup, token, name, **fields)


async def test_with_directing_down_only_those_already_refused_are_kept_out():
    from evenhand_runtime.token_check import RemoteTokenCheck, token_withdrawn

    class Directing:
        def __init__(self):
            self.calls, self.refusal = 0, token_withdrawn()

        async def call(self, *_):
            self.calls += 1
            raise self.refusal

    directing = Directing()
    check = RemoteTokenCheck(directing)
    removed, other = (Caller(name, roles=frozenset({"director"}), sign_in="00") for name in "ab")
    await check(Caller("pass", roles=frozenset({"recorder"})))
    assert directing.calls == 0
    with pytest.raises(Unauthenticated):
        await check(removed)
    directing.refusal = Unavailable("service_unavailable", "Down.")
    await check(other)
    await check(other)
    with pytest.raises(Unauthenticated):
        await check(removed)
    assert directing.calls == 2
