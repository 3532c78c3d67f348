"""No route or RPC lets a federation read or alter what another has not published.

The walks take their RPCs from the contracts, so a new one is covered as soon as it is declared. Each request
is also made rightfully, which shows that it was refused only for who made it, or for whose id was in it.
"""

import asyncio
import itertools
import re
from contextlib import aclosing
from typing import NamedTuple

import aiohttp
import pytest

from evenhand.client.streams import stream_path
from evenhand_display.routes import DOWNLOADS, VIEWS
from evenhand_gateway.openapi import STREAM_PATH
from evenhand_playing.games import ids as game_ids
from evenhand_proto.routes import all_rpcs
from evenhand_proto.v1.events_pb2 import Publication, UpdateEventRequest
from evenhand_recording import presence
from evenhand_runtime.caller import API_KEY, DEVICE_ROLES
from evenhand_runtime.errors import Refusal
from evenhand_runtime.rpc_client import AUTHORIZATION
from evenhand_runtime.settings import SERVICES
from evenhand_runtime.store import INDEX_SHARD
from tests.fuzz.examples import Examples
from tests.support.api_keys import keys_token
from tests.support.federations import PLAUSIBLE, Federation
from tests.support.platforms import PASSWORD
from tests.support.waiting import eventually

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

RPCS = list(all_rpcs().values())
ROUTES = [rpc for rpc in RPCS if rpc.http]
SCOPES = ("event_id", "federation_id")
# Fields that end in _id and name nothing of a federation's: the client makes them up.
MADE_UP = {"entry_id", "report_id", "void_ids", "actor_id", "device_id"}
# Those whose value is in one federation only. A player's id is known only within an event.
OWNED_IDS = ("event_id", "event_ids", "event", "copy_of", "account_id", "pass_id", "protest_id")
OWNED_IDS += ("announcement_id", "key_id", "member_id", "duplicate_id", "season_id")
LINK_FIELDS = ("code", "member_code")
SECRETS = ("credential", "secret", *LINK_FIELDS)
LINK_HOLDERS = ("captain", "applicant", "member")
# These ask for no token or link, and belong to no federation. Their own secret is all that they name.
UNOWNED = {
    "GetSetupState",
    "SetUp",
    "SignIn",
    "SignOut",
    "InspectInvitation",
    "AcceptInvitation",
    "JoinTable",
}
# These name no federation either, and answer about the caller's own.
UNOWNED |= {"GetOwnAccount", "ChangePassword", "ListPresets", "ListContestPresets", "ListIncidents"}
UNOWNED |= {"DismissIncidents", "ListHolidays", "CreateFederation", "ListFederations"}
# Open to anyone once a director has set sign-up up. The first walk asks them of a cup that has none.
SIGN_UP_FORM = {"GetSignUpForm", "SignUp"}
# A new member is given an id, and a dismissal only picks among the incidents that its caller is shown.
IGNORED_IDS = ("AddMember.member.member_id", "DismissIncidents.event")
VALUES = PLAUSIBLE | {"number": 1, "flag": 1, "clearing": 1}
DENIED = (401, 403, 404)
# Past the access check, these find a wrong old password, and an event whose tables may not see results.
REFUSED_BY_HANDLER = ("ChangePassword", "GetOtherTables")


@pytest.fixture(scope="module")
async def victim(platform, owner):
    """At rest, so that whatever changes in its data is an intruder's doing."""

    async def is_playing_at_rest():
        return not await platform.hosts["playing"].store.list_views(INDEX_SHARD)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(presence, "WRITE_EVERY_MS", 1000)
        federation = await Federation.furnished(owner, "victim")
        # When its devices were last heard from is stored for two intervals after they fall silent.
        await asyncio.sleep(2 * presence.WRITE_EVERY_MS / 1000 + presence.LOOK_SECONDS)
        await eventually(is_playing_at_rest)
        yield federation


@pytest.fixture(scope="module")
async def neighbour(owner, federation_id):
    """The operator's own federation, so the operator is one of its administrators."""
    return await Federation.furnished(owner, "neighbour", federation_id)


@pytest.fixture
def no_game_is_starting(victim, neighbour, monkeypatch):
    """A meet asks for patience over any unknown id that is as recent as the victim's game's."""
    monkeypatch.setattr(game_ids, "STARTS_WITHIN_MS", 0)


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
    if "Captain" in rpc.service:
        return federation.events["team_cup"]
    if "SignUp" in rpc.service and rpc.name not in SIGN_UP_FORM:
        return federation.events["sign_up"]
    if rpc.host == "playing" or rpc.service.endswith("RoomSourceService"):
        return federation.events["meet"]
    if re.search("Qualifier|Ladder", rpc.service):
        return federation.events["qualifier"]
    return federation.events["freeze_out" if re.search("Contest|Meet", rpc.service) else "cup"]


async def outcome(call):
    """The status, code and content of the answer."""
    try:
        return 200, "", (await call).SerializeToString()
    except Refusal as refusal:
        return refusal.http_status, refusal.code, refusal.to_problem().SerializeToString()


async def outcomes(platform, visitor, rpc, request, token, http_token=None):
    """Straight over gRPC and then over HTTP."""

    async def over_grpc():
        metadata = [(AUTHORIZATION, f"Bearer {token}")]
        answer = await platform.hosts["gateway"].peers.send(rpc.path, request.SerializeToString(), metadata)
        return rpc.response_type.FromString(answer)

    found = [await outcome(over_grpc())]
    # No path has an empty segment.
    if rpc.http and all(getattr(request, name) for name in re.findall(r"\{(\w+)\}", rpc.http[1])):
        found.append(
            await outcome(visitor.gateway.call(rpc, request, rpc.response_type, http_token or token))
        )
    return found


def marks_of(federation):
    """What occurs in its data and in no other's."""
    unique = ("federation_id", *OWNED_IDS)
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
                place = (shard + name).encode()
                kept = [item for item in items if shard in own or any(m in place + item for m in marks)]
                found |= {(service, shard, name): kept} if kept else {}
    return found


class Intruder(NamedTuple):
    role: str
    # What it sends over gRPC and over HTTP. They differ for a key, and the holder of a link has neither.
    tokens: tuple[str, str]
    # Its own event, federation and secret, by the name of the field that takes them.
    own: dict[str, str]


async def everyone_in(platform, federation, **more):
    """Each role and a key, with and without an event; and the holder of each kind of link."""

    def own(event_id, secret):
        ids = {"event_id": event_id, "federation_id": federation.ids["federation_id"]}
        return ids | dict.fromkeys(SECRETS, secret)

    found = {}
    for event in (federation.events["cup"], federation.events["qualifier"]):
        for role, client in (event.people | more).items():
            event_ids = [event.ids["event_id"]] * (role != "staff") + [""] * (role not in DEVICE_ROLES)
            for event_id in event_ids:
                token = sent = await client.token(event_id)
                if role == API_KEY:
                    token = await keys_token(platform, sent, event_id)
                found.setdefault(
                    (role, bool(event_id)), Intruder(role, (token, sent), own(event_id, client.credential))
                )
    holders = [
        Intruder(role, ("", ""), own(federation.events[name].ids["event_id"], code))
        for role, (code, name) in federation.links.items()
    ]
    return [*found.values(), *holders]


def takes_part(intruder, rpc):
    """The operator names federations and invites their administrators. An open route reads no token."""
    if "anyone" in rpc.allow:
        return rpc.name == "IssueToken" or intruder.role in ("director", API_KEY, *LINK_HOLDERS)
    return intruder.role not in LINK_HOLDERS and not intruder.role == "operator" in rpc.allow


def intrusions(rpc, own, theirs):
    """The victim's ids throughout; then with the intruder's own event, federation or both around them.

    Each comes with whether it has to be refused. The others may be served, from the intruder's own data.
    """
    scopes = [name for name in SCOPES if has_field(rpc, name)]
    # A secret is no id: whoever holds it is let in.
    secrets = {name: own[name] for name in SECRETS if "anyone" in rpc.allow or name != "code"}
    for count in range(len(scopes) + 1):
        for kept in itertools.combinations(scopes, count):
            values = VALUES | theirs | secrets | {name: own[name] for name in kept}
            yield filled(rpc.request_type(), values), count < len(scopes)


async def stream_outcome(visitor, request, token):
    """As of a call. A stream that opens all the same has said something."""
    try:
        async with aclosing(visitor.gateway.events(stream_path(request), token)) as events:
            return 200, "", (await anext(events))["data"].encode()
    except Refusal as refusal:
        return refusal.http_status, refusal.code, refusal.to_problem().SerializeToString()


def changed(request, values):
    """A copy, with other values in the fields that it has."""
    copy = type(request).FromString(request.SerializeToString())
    for name in values.keys() & request.DESCRIPTOR.fields_by_name.keys():
        setattr(copy, name, values[name])
    return copy


def id_paths(descriptor, within=()):
    """The fields that lead to each id in a request, but for the two that say whose the request is."""
    for field in descriptor.fields:
        if field.name in OWNED_IDS and not field.message_type and (within or field.name not in SCOPES):
            yield (*within, field)
        # What a form was based on is only compared.
        elif field.message_type and field.name != "based_on" and field not in within:
            yield from id_paths(field.message_type, (*within, field))


def with_id(request, path, value):
    part = copy = changed(request, {})
    for field in path[:-1]:
        part = getattr(part, field.name)[-1] if field.is_repeated else getattr(part, field.name)
    name = path[-1].name
    getattr(part, name).append(value) if path[-1].is_repeated else setattr(part, name, value)
    return copy


def test_every_field_that_takes_an_id_gets_a_real_one(victim):
    known = {name for event in victim.events.values() for name in event.ids} | MADE_UP
    names = {field.name for rpc in RPCS for field in rpc.request_type.DESCRIPTOR.fields}
    assert {name for name in names if name.endswith(("_id", "_ids"))} <= known


@pytest.mark.usefixtures("no_game_is_starting")
async def test_no_role_of_another_federation_sees_or_changes_anything(
    platform, visitor, owner, victim, neighbour
):
    intruders = await everyone_in(platform, neighbour, operator=owner)
    roles = {role for rpc in RPCS for role in rpc.allow} - {"anyone", *SERVICES}
    assert {one.role for one in intruders} == {*roles, API_KEY, *LINK_HOLDERS} >= DEVICE_ROLES
    before, marks = await data_of(platform, victim, neighbour), marks_of(victim)
    faults, walked, used_links = [], set(), set()
    for rpc, intruder in itertools.product(RPCS, intruders):
        if not takes_part(intruder, rpc):
            continue
        own = intruder.own
        if rpc.name == "SignOut":  # With a sign-in that nobody needs afterwards.
            own = own | {
                "credential": (await visitor.sign_in(neighbour.ids["username"], PASSWORD)).credential
            }
        for request, must_be_refused in intrusions(rpc, own, event_for(rpc, victim).ids):
            sent = request.SerializeToString()
            found = await outcomes(platform, visitor, rpc, request, *intruder.tokens)
            walked |= {rpc.http} if len(found) > 1 else set()
            if rpc.is_live and must_be_refused and request.event_id:
                found.append(await stream_outcome(visitor, request, intruder.tokens[1]))
                walked.add(("GET", STREAM_PATH))
            for status, code, content in found:
                seen = [mark for mark in marks if mark in content and mark not in sent]
                if seen or status >= 500 or (must_be_refused and status not in DENIED):
                    faults.append((rpc.name, intruder.role, status, code, seen))
                if status == 200 and own["code"].encode() in sent:
                    used_links.add(intruder.role)
    assert not faults, "\n".join(map(str, faults))
    assert await data_of(platform, victim, neighbour) == before
    assert walked == await described_routes(platform.addresses.staff_url)
    assert used_links >= set(LINK_HOLDERS), "each link must open something in its own federation"


async def described_routes(url):
    async with aiohttp.ClientSession(url) as session, session.get("/api/v1/openapi.json") as response:
        paths = (await response.json())["paths"]
    return {(method.upper(), path) for path, methods in paths.items() for method in methods}


async def sent_by(client, rpc, request):
    return await outcome(client.call(rpc.path, request, rpc.response_type))


async def test_a_right_request_is_refused_with_one_id_of_another_federation_s(
    platform, owner, federation_id, victim, neighbour
):
    """The walk's requests may fail for some other field. These differ from a right one in a single id."""
    examples, own_key = Examples(owner, federation_id), neighbour.events["cup"].people[API_KEY]
    theirs = victim.events["cup"].ids | {"copy_of": victim.events["cup"].ids["event_id"]}
    before, marks = await data_of(platform, victim, neighbour), marks_of(victim)
    faults, swapped = [], set()
    for rpc in ROUTES:
        for path in id_paths(rpc.request_type.DESCRIPTOR):
            name, place = path[-1].name, ".".join([rpc.name, *(field.name for field in path)])
            client, right = await examples.request_for(rpc)
            swapped.add(name)
            for sender in [client, own_key] if rpc.scopes else [client]:
                status, code, content = await sent_by(sender, rpc, with_id(right, path, theirs[name]))
                seen = [mark for mark in marks if mark in content and mark != theirs[name].encode()]
                if seen or status not in ((200,) if place in IGNORED_IDS else DENIED):
                    faults.append((place, status, code, seen))
            assert place in IGNORED_IDS or (await sent_by(client, rpc, right))[:2] == (200, ""), place
    assert not faults, "\n".join(map(str, faults))
    assert swapped | {"event_id"} == set(OWNED_IDS)
    assert await data_of(platform, victim, neighbour) == before


@pytest.mark.usefixtures("no_game_is_starting")
async def test_a_game_is_reached_only_through_its_own_meet(platform, victim, neighbour):
    """A game's id is no secret, as spectators link to it."""
    meet, theirs = (
        neighbour.events["meet"],
        dict.fromkeys(("game_id", "game"), victim.events["meet"].ids["game_id"]),
    )
    before, tried = await data_of(platform, victim, neighbour), set()
    for rpc, role in itertools.product(ROUTES, ("director", "player")):
        if rpc.host == "playing" and role in rpc.allow and any(has_field(rpc, name) for name in theirs):
            own = filled(rpc.request_type(), VALUES | meet.ids | {"id": "once"})
            assert (await sent_by(meet.people[role], rpc, changed(own, theirs)))[1] == "no_such_game", (
                rpc.name
            )
            assert (await sent_by(meet.people[role], rpc, own))[0] not in DENIED, rpc.name
            tried.add(rpc.name)
    assert tried >= {"GetGame", "ActInGame", "GetGameReplay", "ReportGame", "RuleOnGame", "DownloadOwnGames"}
    assert await data_of(platform, victim, neighbour) == before


def in_other_hands(rpc, right, strangers):
    """The request as each stranger would send it: with their own tokens, or their own link in its place."""
    for stranger in strangers:
        if "anyone" not in rpc.allow:
            yield from [(stranger, right)] if stranger.role in ("admin", API_KEY, "player") else []
        elif rpc.name == "IssueToken":
            theirs = {"credential": stranger.own["credential"], "event_id": right.event_id}
            yield stranger, changed(right, theirs)
        elif stranger.role in (*LINK_HOLDERS, API_KEY):
            for name in (name for name in LINK_FIELDS if has_field(rpc, name)):
                yield stranger, changed(right, {name: stranger.own[name]})


async def test_a_right_request_is_refused_in_another_federation_s_hands(
    platform, visitor, owner, federation_id, victim, neighbour
):
    """The examples are the operator's, so here it is the victim's people who are the strangers."""
    examples, own_key = Examples(owner, federation_id), neighbour.events["cup"].people[API_KEY]
    strangers, faults, tried = await everyone_in(platform, victim), [], set()
    for rpc in (rpc for rpc in ROUTES if rpc.name not in UNOWNED):
        client, right = await examples.request_for(rpc)
        if rpc.name == "IssueToken":
            right.event_id = neighbour.events["cup"].ids["event_id"]
        for stranger, request in in_other_hands(rpc, right, strangers):
            tried.add(rpc.name)
            for status, code, _ in await outcomes(platform, visitor, rpc, request, *stranger.tokens):
                faults += [(rpc.name, stranger.role, status, code)] if status not in DENIED else []
        if (answer := (await sent_by(client, rpc, right))[:2]) != (200, ""):
            faults.append((rpc.name, "its owner", *answer))
        # What the owner has just done may not be possible twice, but the key must be let in.
        if rpc.scopes and (answer := (await sent_by(own_key, rpc, right))[:2])[0] != 200:
            faults += [(rpc.name, "its key", *answer)] if rpc.http[0] == "GET" or is_denial(*answer) else []
    assert not faults, "\n".join(map(str, faults))
    assert {rpc.name for rpc in ROUTES} - tried == UNOWNED | {"GetSignUpForm"}
    assert not [rpc.name for rpc in ROUTES if rpc.name in UNOWNED and any(has_field(rpc, n) for n in SCOPES)]


def is_denial(status, code):
    return status in (401, 403) or code == "event_not_found"


def public_pages(event, **ids):
    values = event.ids | {"session": 1, "deal": 1, "seat": 1, "page": 1, "words": "member"} | ids
    paths = [view.path + suffix for view in VIEWS for suffix in ("", "/stream")]
    paths += [download.path for download in DOWNLOADS]
    return {path: path.format(**{"player_id": "p1", "game_id": "none"} | values) for path in paths}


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


@pytest.mark.parametrize(
    ("name", "ids"), [("finished", ("season_id", "member_id")), ("qualifier", ("game_id",))]
)
async def test_a_season_a_career_and_a_game_are_shown_at_their_own_address_only(
    platform, victim, neighbour, name, ids
):
    """The test above has made the victim's public."""
    event = neighbour.events[name]
    for shown in (event, neighbour.events["meet"]):
        request = UpdateEventRequest(event_id=shown.ids["event_id"], publication=Publication())
        await neighbour.admin.events.update_event(request)
    crossed = public_pages(event, **{one: victim.events[name].ids[one] for one in ids})
    async with aiohttp.ClientSession(platform.addresses.public_url, read_bufsize=2**20) as session:
        for route, url in public_pages(event).items():
            if crossed[route] != url:

                async def is_served(url=url):
                    return (await first_of(session, url))[0] == 200

                await eventually(is_served)
                assert (await first_of(session, crossed[route]))[0] == 404, route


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
        secrets = {
            "credential": victim.admin.credential,
            "secret": victim.events["cup"].people[API_KEY].credential,
        }
        request = filled(rpc.request_type(), VALUES | event.ids | secrets)
        token = await rightful_token(platform, rpc, event, owner)
        for status, code, content in await outcomes(platform, visitor, rpc, request, token):
            if status >= 500 or (is_denial(status, code) and rpc.name not in REFUSED_BY_HANDLER):
                denied.append((rpc.name, status, code))
            telling |= {rpc.name for m in marks if m in content and m not in request.SerializeToString()}
    assert not denied
    assert {"GetEvent", "ListEvents", "ListAccounts", "GetStandings", "GetTableView", "GetMeet"} <= telling
    assert {"GetRefereeDesk", "ListOnlineGames", "GetGameReplay", "ListOwnGames"} <= telling
    after = await data_of(platform, victim, neighbour)
    altered = {service for service, *rest in before if before[service, *rest] != after.get((service, *rest))}
    assert altered == {"directing", "dealing", "recording", "playing"}
