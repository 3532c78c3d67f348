"""No route or RPC lets a federation read or alter what another has not published.

The walk takes its RPCs from the contracts, so a new one is covered as soon as it is declared. The last two
tests make the same requests rightfully: they show that the first ones were refused only for who made them.
"""

import itertools
import re

import aiohttp
import pytest

from evenhand_display.routes import DOWNLOADS, VIEWS
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.events_pb2 import Publication, UpdateEventRequest
from evenhand_runtime.caller import DEVICE_ROLES, STAFF_ROLES
from evenhand_runtime.errors import Refusal
from evenhand_runtime.rpc_client import AUTHORIZATION
from evenhand_runtime.settings import SERVICES
from tests.support.federations import PLAUSIBLE, Federation
from tests.support.waiting import eventually

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

RPCS = list(all_rpcs().values())
SCOPES = ("event_id", "federation_id")
# Fields that end in _id and name nothing of a federation's: the client makes them up.
MADE_UP = {"entry_id", "game_id", "report_id", "void_ids", "actor_id", "device_id"}
DENIED = (401, 403, 404)
# Past the access check, these find a wrong old password, and an event whose tables may not see results.
REFUSED_BY_HANDLER = ("ChangePassword", "GetOtherTables")


@pytest.fixture(scope="module")
async def victim(owner):
    return await Federation.furnished(owner, "victim")


@pytest.fixture(scope="module")
async def neighbour(owner, federation_id):
    """The operator's own federation, so the operator is one of its administrators."""
    return await Federation.furnished(owner, "neighbour", federation_id)


def filled(message, values, depth=0):
    for field in message.DESCRIPTOR.fields:
        value = values.get(field.name)
        if field.message_type:
            if depth < 2 and field.name != "settings" and not field.message_type.GetOptions().map_entry:
                inner = getattr(message, field.name)
                filled(inner.add() if field.is_repeated else inner, values, depth + 1)
        elif field.enum_type:
            if not field.is_repeated:
                setattr(message, field.name, 1)
        elif value is not None and isinstance(value, str) == (field.type == field.TYPE_STRING):
            getattr(message, field.name).append(value) if field.is_repeated else setattr(
                message, field.name, value
            )
    return message


def has_field(rpc, name):
    return name in rpc.request_type.DESCRIPTOR.fields_by_name


def event_for(rpc, federation):
    if "Qualifier" in rpc.service:
        return federation.events["qualifier"]
    return federation.events["freeze_out" if re.search("Contest|Meet", rpc.service) else "cup"]


async def outcomes(platform, visitor, rpc, request, token):
    """The status, code and content of the answer, straight over gRPC and then over HTTP."""

    async def over_grpc():
        metadata = [(AUTHORIZATION, f"Bearer {token}")]
        answer = await platform.hosts["gateway"].peers.send(rpc.path, request.SerializeToString(), metadata)
        return rpc.response_type.FromString(answer)

    async def outcome(call):
        try:
            return 200, "", (await call).SerializeToString()
        except Refusal as refusal:
            return refusal.http_status, refusal.code, refusal.to_problem().SerializeToString()

    found = [await outcome(over_grpc())]
    # No path has an empty segment.
    if rpc.http and all(getattr(request, name) for name in re.findall(r"\{(\w+)\}", rpc.http[1])):
        found.append(await outcome(visitor.gateway.call(rpc, request, rpc.response_type, token)))
    return found


def marks_of(federation):
    """What occurs in its data and in no other's."""
    unique = ("federation_id", "event_id", "pass_id", "protest_id")
    ids = {event.ids[name] for event in federation.events.values() for name in unique if name in event.ids}
    return [mark.encode() for mark in (federation.label, *federation.account_ids, *ids)]


async def data_of(platform, federation, other):
    """All that is stored in its events' shards, and whatever names it in the shared ones."""
    found, marks = {}, marks_of(federation)
    own, others = ({event.ids["event_id"] for event in one.events.values()} for one in (federation, other))
    for service in set(SERVICES) - {"gateway"}:
        store = platform.hosts[service].store
        for shard in set(await store.shards()) - others:
            held = {key: [view.value] for key, view in (await store.list_views(shard)).items()}
            held |= {journal: await store.read(shard, journal) for journal in await store.journals(shard)}
            for name, items in held.items():
                kept = [
                    item for item in items if shard in own or any(m in name.encode() + item for m in marks)
                ]
                found |= {(service, shard, name): kept} if kept else {}
    return found


async def everyone_in(federation, operator):
    """A token for each role, with and without an event; and the credential and the ids that go with it."""
    found = {}
    for name in ("cup", "qualifier"):
        event = federation.events[name]
        for role, client in (event.people | {"operator": operator}).items():
            for event_id in {"", event.ids["event_id"]} if role in STAFF_ROLES else {event.ids["event_id"]}:
                if role != "staff" or not event_id:
                    own = {"event_id": event_id, "federation_id": federation.ids["federation_id"]}
                    own["credential"] = client.credential
                    found.setdefault((role, bool(event_id)), (await client.token(event_id), own))
    return found


def intrusions(rpc, own, theirs):
    """The victim's ids throughout; then with the intruder's own event, federation or both around them.

    Each comes with whether it has to be refused. The others may be served, from the intruder's own data.
    """
    scopes = [name for name in SCOPES if has_field(rpc, name)]
    for count in range(len(scopes) + 1):
        for kept in itertools.combinations(scopes, count):
            values = PLAUSIBLE | theirs | {name: own[name] for name in (*kept, "credential")}
            if "anyone" in rpc.allow:
                del values["code"]  # A join code is a key, and no id: whoever holds it is let in.
            yield filled(rpc.request_type(), values), count < len(scopes)


def test_every_field_that_takes_an_id_gets_a_real_one(victim):
    known = {name for event in victim.events.values() for name in event.ids} | MADE_UP
    names = {field.name for rpc in RPCS for field in rpc.request_type.DESCRIPTOR.fields}
    assert {name for name in names if name.endswith(("_id", "_ids"))} <= known


async def test_no_role_of_another_federation_sees_or_changes_anything(
    platform, visitor, owner, victim, neighbour
):
    intruders = await everyone_in(neighbour, owner)
    roles = {role for rpc in RPCS for role in rpc.allow} - {"anyone", *SERVICES}
    assert {role for role, _ in intruders} == roles >= DEVICE_ROLES
    before, marks, faults = await data_of(platform, victim, neighbour), marks_of(victim), []
    for rpc, ((role, _), (token, own)) in itertools.product(RPCS, intruders.items()):
        # The operator names federations and invites their administrators. An open route takes no token.
        is_operators = role == "operator" and "operator" in rpc.allow
        is_repeat = "anyone" in rpc.allow and role != "director" and rpc.name != "IssueToken"
        if is_operators or is_repeat or rpc.name == "SignOut":
            continue
        for request, must_be_refused in intrusions(rpc, own, event_for(rpc, victim).ids):
            sent = request.SerializeToString()
            for status, code, content in await outcomes(platform, visitor, rpc, request, token):
                seen = [mark for mark in marks if mark in content and mark not in sent]
                if seen or status >= 500 or (must_be_refused and status not in DENIED):
                    faults.append((rpc.name, role, status, code, seen))
    assert not faults
    assert await data_of(platform, victim, neighbour) == before


def public_pages(event):
    values = event.ids | {"session": 1, "deal": 1, "seat": 1}
    paths = [view.path + suffix for view in VIEWS for suffix in ("", "/stream")]
    paths += [download.path for download in DOWNLOADS]
    return {path: path.format(**{"player_id": "p1"} | values) for path in paths}


async def first_of(session, url):
    """The status, and the document or a stream's first snapshot."""
    async with session.get(url) as response:
        if response.content_type != "text/event-stream":
            return response.status, await response.read()
        content = b""
        while b"snapshot" not in content:
            content += await response.content.readuntil(b"\n\n")
        return response.status, content


async def test_the_public_site_shows_nothing_of_a_private_event(platform, victim, neighbour):
    token = await neighbour.admin.token(neighbour.events["cup"].ids["event_id"])
    headers, site = {"authorization": f"Bearer {token}"}, platform.addresses.public_url
    async with aiohttp.ClientSession(site, headers=headers, read_bufsize=2**20) as session:
        for event in victim.events.values():
            for route, url in public_pages(event).items():
                status, content = await first_of(session, url)
                assert status == 404 or "{event_id}" not in route, url
                assert not [m for m in marks_of(victim) if m in content and m not in url.encode()], url

        # Once they are public, every route has something to show of one event or another.
        for event in victim.events.values():
            request = UpdateEventRequest(event_id=event.ids["event_id"], publication=Publication())
            await victim.admin.events.update_event(request)
        for route in public_pages(victim.events["cup"]):

            async def is_shown(route=route):
                for event in victim.events.values():
                    if (await first_of(session, public_pages(event)[route]))[0] == 200:
                        return True
                raise AssertionError(f"{route} shows nothing")

            await eventually(is_shown)


async def rightful_token(platform, rpc, event, operator):
    """That of a person if one may call the RPC, else of a service."""
    people = event.people | {"operator": operator}
    event_id = event.ids["event_id"] if has_field(rpc, "event_id") else ""
    for role in ("admin", "director", "card_room", "operator", *sorted(DEVICE_ROLES)):
        if role in people and not rpc.allow.isdisjoint({role, "staff", "anyone"}):
            return await people[role].token(event_id)
    return platform.hosts[min(rpc.allow.intersection(SERVICES))].signer.own_token()


async def test_the_same_requests_are_let_in_for_their_owner(platform, visitor, owner, victim, neighbour):
    """This one changes and deletes the victim's events, so it comes last."""
    before, marks = await data_of(platform, victim, neighbour), marks_of(victim)
    denied, telling = [], set()
    guarded = [rpc for rpc in RPCS if "anyone" not in rpc.allow or rpc.name == "IssueToken"]
    for rpc in sorted(guarded, key=lambda rpc: rpc.name.startswith(("Delete", "Drop"))):
        event = event_for(rpc, victim)
        request = filled(rpc.request_type(), PLAUSIBLE | event.ids | {"credential": victim.admin.credential})
        token = await rightful_token(platform, rpc, event, owner)
        for status, code, content in await outcomes(platform, visitor, rpc, request, token):
            is_denied = status in (401, 403) or code == "event_not_found"
            if status >= 500 or (is_denied and rpc.name not in REFUSED_BY_HANDLER):
                denied.append((rpc.name, status, code))
            telling |= {rpc.name for m in marks if m in content and m not in request.SerializeToString()}
    assert not denied
    assert {"GetEvent", "ListEvents", "ListAccounts", "GetStandings", "GetTableView", "GetMeet"} <= telling
    after = await data_of(platform, victim, neighbour)
    changed = {service for service, *rest in before if before[service, *rest] != after.get((service, *rest))}
    assert changed == {"directing", "dealing", "recording"}
