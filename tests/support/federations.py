"""A federation with something of everything, for the tests that go through every route."""

import uuid
from dataclasses import dataclass, field
from random import Random

from evenhand.client import Client
from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_proto.v1 import accounts_pb2 as accounts
from evenhand_proto.v1 import meets_pb2 as meets
from evenhand_proto.v1.card_room_pb2 import ListTraysRequest
from evenhand_proto.v1.entries_pb2 import ListEntriesRequest, SetEntriesRequest
from evenhand_proto.v1.events_pb2 import EventDetails, Publication
from evenhand_proto.v1.meets_client import MeetClient
from evenhand_proto.v1.passes_pb2 import JoinTableRequest, MakeJoinCodesRequest
from evenhand_proto.v1.players_pb2 import (
    MakePlayerLinksRequest,
    OpenPlayerLinkRequest,
    PostAnnouncementRequest,
)
from evenhand_proto.v1.running_pb2 import LodgeProtestRequest
from evenhand_runtime.api_keys import SCOPES
from evenhand_runtime.caller import API_KEY
from tests.directing.cups import Cup, call, teams
from tests.support.api_keys import new_key, script_of
from tests.support.captains import captains_of
from tests.support.events import preset
from tests.support.member_links import member_phone
from tests.support.online import FIVE_FOR_BLACK, Player, open_contests, paired, play
from tests.support.platforms import PASSWORD
from tests.support.players import links_of, open_link
from tests.support.seasons import League
from tests.support.sign_ups import OpenCup

PRIVATE = Publication(private=True)
ROOM = "gomoku"
PLAYERS = {"club": 6, "freeze_out": 9, "dou_dizhu": 9, "knockout": 8}
# What makes a request well formed, by the name of its field.
PLAUSIBLE = {
    "session": 2,
    "table": 1,
    "deal": 1,
    "seat": 1,
    "deal_set": 1,
    "to_table": 1,
    "to_seat": 1,
    "role": "director",
    "format": "json",
    "language": "en",
    "date": "2027-01-04",
    "passphrase": "six words that nobody would guess",
    **dict.fromkeys(("name", "reason", "text", "decision", "description", "value", "approved_by"), "Words"),
}


@dataclass
class Event:
    # Real values, by the name of the field that takes them.
    ids: dict[str, str]
    # By role.
    people: dict[str, Client]


@dataclass
class Federation:
    """`label` is part of every name in it."""

    label: str
    admin: Client
    ids: dict[str, str]
    account_ids: list[str]
    staff: dict[str, Client] = field(default_factory=dict)
    events: dict[str, Event] = field(default_factory=dict)
    # The codes of links that need no token, by who holds one, each with the name of its event.
    links: dict[str, tuple[str, str]] = field(default_factory=dict)

    @classmethod
    async def furnished(cls, operator, label, federation_id=None):
        """Its events are private: cups of both kinds, at several stages, and a meet of every format."""
        if federation_id is None:
            request = accounts.CreateFederationRequest(request_id=label, name=f"{label} federation")
            federation_id = (await operator.accounts.create_federation(request)).federation.federation_id
        admin, admin_id = await _invited(operator, federation_id, f"{label}-admin", admin=True)
        ids = {"federation_id": federation_id, "request_id": "made-before", "username": f"{label}-admin"}
        federation = cls(label, admin, ids, [admin_id])
        # The last, who has no role, is the one whom requests name.
        for role in ("director", "card_room", "staff"):
            federation.staff[role], ids["account_id"] = await _invited(
                admin, federation_id, f"{label}-{role}"
            )
            federation.account_ids.append(ids["account_id"])
        await federation.add_cup("cup", sessions_opened=2)
        await federation._add_meet()
        await federation._add_online_game()
        await federation._add_team_cup()
        await federation._add_sign_up()
        await federation._add_members()
        await federation._add_season()
        await federation._add_key()
        for event in federation.events.values():
            event.ids = ids | event.ids
        return federation

    async def _ask(self, rpc_name, /, **fields):
        return await call(self.admin, rpc_name, federation_id=self.ids["federation_id"], **fields)

    def _cup(self, name):
        return Cup(self.admin, self.events[name].ids["event_id"])

    async def _add_team_cup(self):
        entries = teams(2, 7)
        for entry in entries:
            entry.name = f"{self.label} {entry.name}"
        cup = await Cup.create(self.admin, entries, "team_cup", publication=PRIVATE)
        event = await self._add_event("team_cup", cup.event_id, has_tables=False)
        event.ids |= {"team": "Team 1", "reserve_id": "p7"}
        captain = (await captains_of(self.admin, cup))[0]
        await captain("AskForSubstitution", player_id="p2", reserve_id="p7")
        self.links["captain"] = captain.code, "team_cup"

    async def _add_sign_up(self):
        cup = await (await OpenCup.create(self.admin, self._entries(2), publication=PRIVATE)).opened()
        applicant = await cup.sign_up(
            f"{self.label} applicant", contact={"email": f"{self.label}@example.net"}
        )
        event = await self._add_event("sign_up", cup.event_id, has_tables=False)
        event.ids |= dict.fromkeys(("player_id", "player_ids"), applicant.player_id)
        self.links["applicant"] = applicant.code, "sign_up"

    async def _add_members(self):
        for name in ("duplicate_id", "member_id"):
            added = await self._ask("AddMember", member={"name": f"{self.label} {name}"})
            self.ids[name] = member_id = added.member.member_id
        await self._ask("SetContact", member_id=member_id, contact={"email": f"{self.label}@example.org"})
        # Before the match, as a link is not shown while its member plays.
        self.links["member"] = (await member_phone(self.admin, self._ask, member_id)).code, "cup"
        await self._cup("cup")("SetMatches", choices=[{"player_id": "p1", "member_id": member_id}])

    async def _add_season(self):
        """With a cup that the member has finished, as nobody else has a career."""
        league = League(self.admin, self.ids["federation_id"])
        cup = await league.cup([entry.name for entry in self._entries(6)], self.label, private=True)
        await self._add_event("finished", cup.event_id, has_tables=False)
        await cup("SetMatches", choices=[{"player_id": "p1", "member_id": self.ids["member_id"]}])
        events = [{"event_id": cup.event_id}]
        made = await self._ask("CreateSeason", request_id=self.label, name=self.label, events=events)
        self.ids["season_id"] = made.season.season_id
        await league.ranking(made.season.season_id)

    async def _add_key(self):
        self.events["cup"].people[API_KEY] = await script_of(self.admin, *SCOPES, name=f"{self.label} script")
        spare = await new_key(self.admin, "results", name=f"{self.label} spare")
        self.ids["key_id"] = spare.key.key_id

    def _entries(self, count):
        entries = individuals(count, Random(1))
        for number, entry in enumerate(entries):
            entry.name = f"{self.label} player {number}"
        return entries

    async def add_cup(self, name, sessions_opened):
        settings = await preset(self.admin, "club")
        settings.ladder.seats, settings.ladder.deals = 3, 3
        options = {"settings": settings, "publication": PRIVATE}
        if name == "cup":
            options["request_id"] = self.ids["request_id"]
        entries = self._entries(PLAYERS["club"])
        cup = await Rehearsal.create(self.admin, entries, self.label, f"{self.label} {name}", **options)
        event = await self._add_event(name, cup.event_id)
        this = {"event_id": cup.event_id}
        link = (await self.admin.player_links.make_player_links(MakePlayerLinksRequest(**this))).links[-1]
        opened = await self.admin.player_links.open_player_link(OpenPlayerLinkRequest(code=link.code, **this))
        event.people["player"] = self.admin.holding(opened.credential)
        posted = await self.admin.players.post_announcement(PostAnnouncementRequest(text=self.label, **this))
        event.ids["announcement_id"] = posted.announcement.announcement_id
        for session in range(1, sessions_opened):
            await play_tables(await cup.open_session(session))
            await cup.close_session(session)
        if sessions_opened:
            this = {"event_id": cup.event_id, "session": sessions_opened}
            first_table, _ = await cup.open_session(sessions_opened)
            await first_table.play_through(1)
            event.people |= {"recorder": first_table.recorder, "dealer": first_table.dealer}
            protest = LodgeProtestRequest(request_id=self.label, text=f"{self.label} protests", **this)
            event.ids["protest_id"] = (await self.admin.running.lodge_protest(protest)).protest.protest_id
            trays = (await self.admin.card_room.list_trays(ListTraysRequest(**this))).trays
            event.ids["tray_ids"] = trays[0].tray_id

    async def _add_meet(self):
        client = MeetClient(self.admin)
        request = meets.CreateMeetRequest(
            details=EventDetails(name=f"{self.label} meet"), publication=PRIVATE
        )
        request.federation_id, request.request_id = self.ids["federation_id"], self.ids["request_id"]
        presets = (await client.list_contest_presets(meets.ListContestPresetsRequest())).presets
        presets = [*presets, open_contests([ROOM])[0]]
        request.contests.extend({_format_of(one): one for one in presets}.values())
        meet = (await client.create_meet(request)).meet
        await Cup(self.admin, meet.event.event_id)("SetEntries", entries=self._entries(2))
        await self._add_event("meet", meet.event.event_id, has_tables=False)
        for contest in meet.contests:
            event_id, steps = contest.event.event_id, [meets.CONTEST_STEP_START]
            if players := PLAYERS.get(contest.event.format):
                entering = SetEntriesRequest(event_id=event_id, entries=self._entries(players))
                await self.admin.entries.set_entries(entering)
                steps.insert(0, meets.CONTEST_STEP_DRAW)
            for step in steps:
                await client.step_contest(meets.StepContestRequest(event_id=event_id, step=step))
            await self._add_event(contest.event.format, event_id)

    async def _add_online_game(self):
        """Finished, on the ladder, and reported."""
        director, meet = self._cup("meet"), self.events["meet"]
        links = await links_of(director)
        phones = [await open_link(self.admin, director, link.code) for link in links]
        players = [
            Player(phone, link.player_id, link.name) for phone, link in zip(phones, links, strict=True)
        ]
        await play(await paired(players, ROOM), FIVE_FOR_BLACK)
        game_id = (await players[0].counted()).pairing.game_id
        await players[0]("ReportGame", game=game_id, text=f"{self.label} complains")
        meet.people["player"] = phones[0].director
        meet.ids |= {"opponent_id": "p2", "ladder_id": "entry-1"}
        for event in (meet, self.events["qualifier"]):
            event.ids |= {"game_id": game_id, "game": game_id, "room": ROOM}

    async def _add_event(self, name, event_id, has_tables=True):
        admin = self.admin
        ids = self.ids | dict.fromkeys(("event_id", "event_ids", "event"), event_id)
        event = Event(ids, {"admin": admin, **self.staff})
        self.events[name] = event
        for role, account_id in zip(("director", "card_room"), self.account_ids[1:], strict=False):
            grant = accounts.GrantRoleRequest(event_id=event_id, account_id=account_id, role=role)
            await admin.staff.grant_role(grant)
        if entries := (await admin.entries.list_entries(ListEntriesRequest(event_id=event_id))).entries:
            players = ("player_id", "player_ids", "landlord_id", "winner_id", "unavailable")
            players += ("admitted_ids", "refused_ids", "spared_ids")
            event.ids |= dict.fromkeys(players, entries[0].player_id) | {"reserve_id": entries[1].player_id}
        if has_tables:
            codes = (await admin.passes.make_join_codes(MakeJoinCodesRequest(event_id=event_id))).codes
            event.people |= {code.role: await admin.join(code.code) for code in codes if code.table <= 1}
            spare = await admin.passes.join_table(
                JoinTableRequest(code=codes[-1].code, device_name=self.label)
            )
            event.ids |= {"pass_id": spare.pass_id, "code": codes[-1].code}
        return event


def _format_of(settings):
    return next(name for name in ("qualifier", *list(PLAYERS)[1:]) if settings.HasField(name))


async def _invited(inviter, federation_id, name, admin=False):
    request = accounts.InviteAccountRequest(
        federation_id=federation_id, request_id=name, name=name, admin=admin
    )
    invited = await inviter.accounts.invite_account(request)
    accepting = accounts.AcceptInvitationRequest(
        token=invited.invitation.token, username=name, password=PASSWORD
    )
    credential = (await inviter.access.accept_invitation(accepting)).credential
    return inviter.holding(credential), invited.account.account_id


async def another_federation(operator):
    """The admin of a new federation that has nothing else."""
    name = uuid.uuid4().hex[:12]
    request = accounts.CreateFederationRequest(request_id=name, name=name)
    federation_id = (await operator.accounts.create_federation(request)).federation.federation_id
    return (await _invited(operator, federation_id, name, admin=True))[0]
