"""API keys: what they reach, how they end, and the trace that they leave."""

import aiohttp
import jwt
import pytest

from evenhand.client import connect
from evenhand_directing.access import api_keys
from evenhand_proto.v1.events_pb2 import GetEventRequest
from evenhand_runtime import rpc_server
from evenhand_runtime.api_keys import ANY_SCOPE, SCOPES
from evenhand_runtime.clock import now_ms
from evenhand_runtime.rpc_client import AUTHORIZATION
from tests.archive.events import PASSPHRASE
from tests.directing.cups import RPCS, Cup, accept, call, other_federation, own_account, players, refused
from tests.directing.test_roles import request_for
from tests.meet.meets import meet_of
from tests.support.api_keys import keys_token, new_key, script_of

# One call to each service that a key can reach.
CALLS = {"GetSeating": {"session": 1}, "GetCommitments": {}, "GetResults": {"session": 1}, "GetPlaces": {}}


@pytest.fixture(scope="module")
async def cup(owner):
    cup = await Cup.create(owner, players(6))
    await cup.play(1)
    return cup


async def past_the_gateway(platform, token, rpc, request):
    metadata = [(AUTHORIZATION, f"Bearer {token}")]
    await platform.hosts["gateway"].peers.send(rpc.path, request.SerializeToString(), metadata)


async def listed(owner, key):
    """The key as it is now, and its part of the history."""
    ring = await call(owner, "ListApiKeys", federation_id=(await own_account(owner)).federation_id)
    history = [one for one in ring.history if key.name in (one.stamp.actor_name, one.details.get("name"))]
    return next(one for one in ring.keys if one.key_id == key.key_id), history


async def test_a_script_needs_only_the_header(platform, owner, cup, federation_id):
    made = await new_key(owner, "results", name="Website")
    headers = {"authorization": f"Bearer {made.secret}"}
    async with aiohttp.ClientSession(platform.addresses.staff_url, headers=headers) as http:
        me = (await (await http.get("/api/v1/me")).json())["account"]
        standings = await http.get(f"/api/v1/events/{cup.event_id}/sessions/1/standings")
        assert (me["name"], me["federation_id"], me["admin"]) == ("Website", federation_id, False)
        assert "Player 6" in await standings.text()
    async with connect(platform.addresses.staff_url, api_key=made.secret + "\n") as script:
        assert (await cup.run_by(script).event()).event_id == cup.event_id
    with refused("credential_refused"):
        await call(owner, "IssueToken", credential=made.secret)


async def test_a_script_runs_an_event_under_its_own_name(owner):
    script = await script_of(owner, "events", "entries", name="Club system")
    cup = await Cup.create(script, players(12))
    await cup.open(1)
    await cup("WithdrawEntry", player_id="p1", reason="Ill")
    await cup.run_by(owner).ready_to_close(1)
    await cup("FinishSession", session=1)
    trail = (await cup.run_by(owner)("GetAuditTrail")).entries
    by_key = {
        one.kind for one in trail if (one.stamp.actor_name, one.stamp.role) == ("Club system", "api_key")
    }
    assert by_key >= {"event_created", "entries_set", "seats_drawn", "withdraw", "session_closed"}


async def test_every_route_refuses_a_key_without_its_scope(platform, owner, cup, federation_id):
    ids = {"event_id": cup.event_id, "federation_id": federation_id}
    lacking = {}
    for rpc in (rpc for rpc in RPCS.values() if "anyone" not in rpc.allow and ANY_SCOPE not in rpc.scopes):
        if rpc.scopes not in lacking:
            script = await script_of(owner, *set(SCOPES) - rpc.scopes)
            lacking[rpc.scopes] = script, await keys_token(platform, script.credential, cup.event_id)
        (script, token), code = lacking[rpc.scopes], "wrong_scope" if rpc.scopes else "not_for_keys"
        with refused(code):
            await past_the_gateway(platform, token, rpc, rpc.request_type())
        if rpc.http:
            with refused(code):
                await script.call(rpc.path, request_for(rpc, **ids), rpc.response_type)


async def test_a_key_for_chosen_events_reaches_nothing_else(owner, cup, federation_id):
    meet, other = await meet_of(owner, "go"), await Cup.create(owner)
    script = await script_of(owner, *SCOPES, event_ids=[cup.event_id, meet.event_id])
    contests = [one.event_id for one in (meet.qualifiers["go"], meet.finals["go"])]
    seen = (await call(script, "ListEvents", federation_id=federation_id)).events
    assert {one.event.event_id for one in seen} == {cup.event_id, meet.event_id, *contests}
    await call(script, "ListEntries", event_id=contests[1])
    with refused("key_for_other_events"):
        await other.run_by(script).event()
    with refused("key_for_other_events"):
        await call(script, "CreateEvent", federation_id=federation_id, copy_of=other.event_id)


async def test_a_read_only_key_changes_nothing(owner, cup):
    script = cup.run_by(await script_of(owner, "entries", read_only=True))
    assert len((await script("ListEntries")).entries) == 6
    with refused("key_reads_only"):
        await script("CorrectEntry", player_id="p1", name="Renamed")


async def test_a_key_loads_contact_details_only_with_their_scope(owner, federation_id):
    at = {"federation_id": federation_id}
    script, trusted = (
        await script_of(owner, "members", name="Office"),
        await script_of(owner, "members", "contacts"),
    )
    await call(script, "LoadMembers", text="id,name\nNF1,Ann Oak\n", **at)
    (added,) = (await call(owner, "ListMemberHistory", **at)).entries
    assert (added.stamp.actor_name, added.stamp.role) == ("Office", "api_key")
    with_email = "id,name,email\nNF1,Ann Oak,ann@example.org\n"
    with refused("wrong_scope"):
        await call(script, "LoadMembers", text=with_email, preview=True, **at)
    assert (await call(trusted, "LoadMembers", text=with_email, **at)).with_contact == 1


async def test_revoking_ends_calls_in_every_service_and_open_streams(
    platform, owner, cup, federation_id, monkeypatch
):
    monkeypatch.setattr(rpc_server, "RECHECK_SECONDS", 0.1)
    assert {RPCS[name].host for name in CALLS} == {"directing", "dealing", "recording", "scoring"}
    made = await new_key(owner, "results")
    script, token = (
        cup.run_by(owner.holding(made.secret)),
        await keys_token(platform, made.secret, cup.event_id),
    )
    for name, fields in CALLS.items():
        await script(name, **fields)
    stream = script.director.follow(GetEventRequest(event_id=cup.event_id))
    await anext(stream)
    for _ in range(2):
        await call(
            owner, "RevokeApiKey", federation_id=federation_id, key_id=made.key.key_id, reason="Leaked"
        )
    for name, fields in CALLS.items():
        with refused("key_revoked"):
            await script(name, **fields)
        with refused("token_withdrawn"):
            request = RPCS[name].request_type(event_id=cup.event_id, **fields)
            await past_the_gateway(platform, token, RPCS[name], request)
    with refused("key_revoked"):
        async for _ in stream:
            pass
    _, history = await listed(owner, made.key)
    assert [(one.kind, one.reason) for one in history] == [("key_revoked", "Leaked"), ("key_made", "")]


async def test_a_key_expires(owner, monkeypatch):
    expiry = now_ms() + 3_600_000
    script = await script_of(owner, "results", expires_at_ms=expiry)
    await own_account(script)
    monkeypatch.setattr(api_keys, "now_ms", lambda: expiry)
    with refused("key_expired"):
        await own_account(script)


async def test_use_leaves_a_trace_without_a_record_for_each_call(
    platform, owner, cup, federation_id, monkeypatch
):
    made = await new_key(owner, "results", "entries")
    script, store = cup.run_by(owner.holding(made.secret)), platform.hosts["directing"].store
    assert not (await listed(owner, made.key))[0].last_used_at_ms
    shard, began = api_keys.shard_of(federation_id), now_ms()
    before = (await store.journals(shard))["keys"]
    for _ in range(5):
        await script("GetPlaces")
        await script("ListEntries")
    key, (use, _) = await listed(owner, made.key)
    assert began - 60_000 < key.last_used_at_ms <= now_ms()
    assert (use.kind, use.details["route"]) == ("key_used", "GET /api/v1/events/{event_id}/entries")
    assert (await store.journals(shard))["keys"] == before + 1
    assert made.secret[-43:].encode() not in b"".join(await store.read(shard, "keys"))
    for module in ("evenhand_directing.access.api_keys", "evenhand_runtime.caller"):
        monkeypatch.setattr(f"{module}.now_ms", lambda: use.stamp.at_ms + 3_600_000)
    await script("ListEntries")
    assert (await store.journals(shard))["keys"] == before + 2


async def test_a_repeat_makes_one_key_and_only_its_last_secret_works(owner, federation_id):
    first, second = [await new_key(owner, "results", name="Twice", request_id="r") for _ in range(2)]
    assert first.key.key_id == second.key.key_id
    await own_account(owner.holding(second.secret))
    for secret in (first.secret, second.secret[:-1], "evh_", f"evh_{'0' * 16}_{second.secret[-43:]}"):
        with refused("key_unknown"):
            await own_account(owner.holding(secret))
    with refused("key_name_taken"):
        await new_key(owner, "results", name="TWICE")
    await call(owner, "RevokeApiKey", federation_id=federation_id, key_id=first.key.key_id)
    with refused("key_ended"):
        await new_key(owner, "results", name="Twice", request_id="r")
    await new_key(owner, "results", name="Twice")


async def test_bad_terms_are_refused(owner, cup):
    theirs = await Cup.create(await other_federation(owner))
    for code, fields in [
        ("field_missing", {"name": " "}),
        ("bad_scopes", {"scopes": []}),
        ("bad_scopes", {"scopes": ["results", ANY_SCOPE]}),
        ("bad_expiry", {"expires_at_ms": now_ms() // 1000 + 60}),
        ("bad_event_id", {"event_ids": [""]}),
        ("event_not_found", {"event_ids": [cup.event_id, theirs.event_id]}),
    ]:
        with refused(code):
            await new_key(owner, "results", **fields)


async def test_a_playing_director_gets_nothing_by_a_key_that_they_are_refused(owner):
    cup = await Cup.create(owner, players(6))
    script = cup.run_by(await script_of(owner, *SCOPES))
    card_room, _ = await accept(owner, (await cup("InviteStaff", name="Cy", role="card_room")).invitation)
    director, _ = await accept(owner, (await cup("InviteStaff", name="Di", role="director")).invitation)
    await cup.run_by(card_room)("SetKitPassphrase", passphrase=PASSPHRASE)
    await script("MakeKit")
    await cup("PlayAsDirector", player_id="p1")
    await script("ExportEvent")
    await cup.open(1)
    await cup.run_by(director)("LodgeProtest", session=1, text="Seat 2 had aces")
    for name in ("MakeKit", "ExportEvent"):
        with refused("key_while_director_plays"):
            await script(name)
    (protest,) = (await script("GetNextStep")).protests
    assert protest.text_withheld and not protest.text


async def test_a_key_s_token_lacks_the_claim_without_which_earlier_releases_refuse_one(platform, owner, cup):
    token = await keys_token(platform, (await new_key(owner, "results")).secret, cup.event_id)
    claims = jwt.decode(token, options={"verify_signature": False})
    assert claims.keys().isdisjoint({"roles", "service"})
