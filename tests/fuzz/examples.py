"""For every route, a request that it carries out, at an event made ready for it.

A route that only needs an event at some stage is a line of `AT_STAGE`; the others are methods of `Examples`.
"""

import uuid
from dataclasses import dataclass

from evenhand.client import Client
from evenhand.simulation.rehearsal import play_tables
from evenhand_proto.transport import snake_case
from evenhand_proto.v1.contest_reports_pb2 import Report
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_rules.deals.seals import Copy, make_seal
from tests.archive.events import PASSPHRASE, cup_of
from tests.directing.cups import Cup, accept, call, players, teams
from tests.directing.nights import Night
from tests.fuzz.player_examples import PlayerExamples
from tests.meet.meets import meet_of, started_final, win
from tests.support.api_keys import new_key
from tests.support.events import club_event
from tests.support.platforms import OWNER, PASSWORD, SETUP_TOKEN

FIRST = {"session": 1}
WHY = {"reason": "For the test"}
ENTRY_LIST = "name\n" + "\n".join("ABCDEF")
ADJUSTMENT = {"id": "a", "kind": "RULING_KIND_ADJUST_TOTAL", "player_id": "p1", "amount": 100, **WHY}
GAMES = (
    b"game,ended,player,points\n"  #
    b"g1,2026-09-01 12:00,ann,1\ng1,2026-09-01 12:00,bob,0\n"
)
GAME = {
    "game_id": "g1",
    "ended_at_ms": 1_788_235_200_000,
    "scores": [{"player_id": "ann", "points": 1}, {"player_id": "bob"}],
}


def each(names, stage, **fields):
    return dict.fromkeys(names.split(), (stage, fields))


# The stages are those of `Examples.event_at`.
AT_STAGE = {
    **each("GetEvent GetConditions GetAuditTrail GetNextStep ListEntries ListStaff ListPasses", "entered"),
    **each("GetKitStatus ApproveConditions MakeJoinCodes GetCommitments ListDealingAudit", "entered"),
    **each("PreviewEntries SetEntries SampleSheet", "entered", text=ENTRY_LIST),
    **each("AddEntry", "entered", entry={"name": "Late"}),
    **each("CorrectEntry", "entered", player_id="p1", name="Renamed", **WHY),
    **each("WithdrawEntry", "open", player_id="p1", **WHY),
    **each("UpdateEvent", "entered", details={"name": "Renamed"}),
    **each("InviteStaff", "entered", name="Guest", role="director"),
    **each("SetKitPassphrase", "entered", passphrase=PASSPHRASE),
    **each("DrawSeats", "entered", **FIRST),
    **each("NamePublicValue", "entered", description="Saturday's lottery", sessions=[1]),
    **each("GetSeating StartSession GetDecks PrintSealLabels PrintTrayLists ListTrays", "drawn", **FIRST),
    **each("DownloadDecks", "drawn", format="csv", **FIRST),
    **each("DeclareDealsPublic", "drawn", **FIRST),
    **each("SetSpares", "drawn", spares=2, **FIRST),
    **each("ReplaceDeals", "drawn", leaked_set=1, from_deal=1, **FIRST, **WHY),
    **each("MovePlayer", "drawn", player_id="p1", to_table=2, to_seat=2, **FIRST, **WHY),
    **each("GetFloor PausePlay CancelStep", "open", **FIRST),
    **each("InspectTable", "open", table=1, deal=1, **FIRST, **WHY),
    **each("PreviewRuling ApplyRuling", "open", ruling=ADJUSTMENT, **FIRST),
    **each("LodgeProtest", "open", text="A card was marked", **FIRST),
    **each("AnnounceResults", "provisional", seconds=0, **FIRST),
    **each("FinishSession", "provisional", **FIRST),
    **each("ReopenResults", "closed", **FIRST, **WHY),
    **each("GetResults GetStandings GetScorecards GetCut ListDisagreements", "closed", **FIRST),
    **each("PrintHandRecord PrintScorecards DownloadScoreSheet DownloadStandings", "closed", **FIRST),
    **each("GetSessionStatistics GetPlayerStatistics", "closed", **FIRST),
    **each("ListReleasedHands", "closed", deal=1, **FIRST),
    **each("ExportEvent GetPlaces DownloadResults", "closed"),
    **each("GetNight EndNight", "night"),
    **each("StartRound", "night", **FIRST),
    **each("HoldNight", "night", held=True),
    **each("SetHousePlayers", "night", count=2),
    **each("MakePlayerLinks ListAnnouncements", "entered"),
    **each("ReplacePlayerLink", "entered", player_id="p1", **WHY),
    **each("PostAnnouncement", "entered", text="Lunch is at one"),
    **each("GetMeet", "meet"),
    **each("GetContest ListReports", "final"),
    **each("SubmitReport", "final", report=Report(id="a", **win("A", "p1"))),
    **each("GetLadder ListOutsideGames", "qualifier"),
    **each("SubmitGames", "qualifier", games=[GAME]),
    **each("ImportGames", "qualifier", file={"name": "games.csv", "content": GAMES}),
}
IN_FEDERATION = {
    **{name: {} for name in ("GetSetupState", "GetOwnAccount", "ListFederations", "ListPresets")},
    **{name: {} for name in ("ListContestPresets", "ListAccounts", "ListAccountHistory")},
    **{name: {} for name in ("ListDeletions", "ListEvents", "ListIncidents", "DismissIncidents")},
    **{name: {"name": "Another"} for name in ("CreateFederation", "RenameFederation", "InviteAccount")},
    "ListHolidays": {"country": "CN", "first_date": "2026-08-20", "last_date": "2026-10-31"},
    "CreateEvent": {"details": {"name": "Cup"}, "preset": "club"},
    "ListApiKeys": {},
    "StartSoloMatch": {"name": "Practice"},
    "CreateMeet": {"details": {"name": "Meet"}},
    "SignIn": {"username": OWNER, "password": PASSWORD},
    "SetUp": {"token": SETUP_TOKEN, "username": OWNER, "password": PASSWORD, "federation_name": "Test"},
}


@dataclass
class Example:
    client: Client
    event_id: str
    fields: dict


def at(event, client=None, **fields):
    return Example(client or event.director, event.event_id, fields)


class Examples:
    def __init__(self, owner, federation_id):
        self._owner, self._federation_id = owner, federation_id
        self._for_reading = {}
        self._players = PlayerExamples(owner)

    async def request_for(self, rpc):
        """Who sends it, and the request. Each call makes a new one, at a new event unless it only reads."""
        if rpc.name in AT_STAGE:
            stage, fields = AT_STAGE[rpc.name]
            events = self._for_reading if rpc.http[0] == "GET" else {}
            events[stage] = events.get(stage) or await self.event_at(stage)
            example = at(events[stage], **fields)
        elif rpc.name in IN_FEDERATION:
            example = self._in_federation(**IN_FEDERATION[rpc.name])
        elif make := getattr(self._players, snake_case(rpc.name), None):
            example = Example(*await make())
        else:
            make = getattr(self, snake_case(rpc.name), None)
            assert make, f"Add a request that {rpc.name} carries out to {__file__}."
            example = await make()
        usual = {"event_id": example.event_id, "federation_id": self._federation_id}
        usual["request_id"] = uuid.uuid4().hex
        known = rpc.request_type.DESCRIPTOR.fields_by_name
        usual = {name: value for name, value in usual.items() if name in known}
        # With a new token, as the one it has may date from before it was granted the card room.
        return example.client.holding(example.client.credential), rpc.request_type(**usual | example.fields)

    async def event_at(self, stage, entries=None):
        if stage in ("meet", "qualifier"):
            meet = await meet_of(self._owner, "go")
            await meet.qualifiers["go"].step("start")
            return meet if stage == "meet" else meet.qualifiers["go"]
        if stage == "night":
            night = await Night.of(self._owner, 4)
            await night.start(1)
            return night
        if stage == "final":
            return (await started_final(self._owner, "go", 8))[1]
        cup = await Cup.create(self._owner, entries or players(8), kind="team_cup" if entries else "club")
        await cup("GrantRole", account_id=await self._own_id(), role="card_room", hold_both=True, **WHY)
        if stage != "entered":
            await cup("DrawSeats", **FIRST)
        if stage not in ("entered", "drawn"):
            await cup("StartSession", **FIRST)
        if stage in ("provisional", "closed"):
            await cup.ready_to_close(1)
        if stage == "closed":
            await cup("FinishSession", **FIRST)
        return cup

    def _in_federation(self, client=None, **fields):
        return Example(client or self._owner, "", fields)

    async def _own_id(self):
        return (await call(self._owner, "GetOwnAccount")).account.account_id

    async def _invited(self):
        return await call(self._owner, "InviteAccount", federation_id=self._federation_id, name="Guest")

    async def _colleague(self):
        return await accept(self._owner, (await self._invited()).invitation)

    async def sign_out(self):
        return self._in_federation(credential=(await self._colleague())[0].credential)

    async def issue_token(self):
        return self._in_federation(credential=self._owner.credential)

    async def inspect_invitation(self):
        return self._in_federation(token=(await self._invited()).invitation.token)

    async def accept_invitation(self):
        token = (await self._invited()).invitation.token
        return self._in_federation(token=token, username=uuid.uuid4().hex, password=PASSWORD)

    async def change_password(self):
        client, _ = await self._colleague()
        return self._in_federation(client, old_password=PASSWORD, new_password=PASSWORD + " staple")

    async def update_account(self):
        return self._in_federation(account_id=(await self._colleague())[1].account_id, name="Renamed")

    async def reset_password(self):
        return self._in_federation(account_id=(await self._colleague())[1].account_id)

    async def grant_role(self):
        _, account = await self._colleague()
        return at(await self.event_at("entered"), account_id=account.account_id, role="director")

    async def remove_role(self):
        return at(await self.event_at("entered"), account_id=await self._own_id(), role="card_room")

    async def start_demonstration(self):
        # One id, so that one demonstration plays and not one a request.
        return self._in_federation(credential=self._owner.credential, request_id="only")

    async def import_event(self):
        cup = await self.event_at("closed")
        content = (await cup("ExportEvent")).file.content
        await self._delete(cup)
        return self._in_federation(content=content)

    async def _delete(self, cup):
        deleting = {"federation_id": self._federation_id, "without_export": True, **WHY}
        await call(self._owner, "DeleteEvent", event=cup.event_id, **deleting)

    async def delete_event(self):
        return self._in_federation(event=(await self.event_at("closed")).event_id, without_export=True, **WHY)

    async def make_kit(self):
        cup = await self.event_at("drawn")
        await cup("SetKitPassphrase", passphrase=PASSPHRASE)
        return at(cup)

    async def restore_kit(self):
        cup = Cup(self._owner, (await self.make_kit()).event_id)
        kit = (await cup("MakeKit")).file.content
        await self._delete(cup)
        return self._in_federation(content=kit, passphrase=PASSPHRASE)

    async def recover_deals(self):
        cup = Cup(self._owner, (await self.make_kit()).event_id)
        kit, export = [(await cup(name)).file.content for name in ("MakeKit", "ExportEvent")]
        await self._delete(cup)
        await call(self._owner, "ImportEvent", federation_id=self._federation_id, content=export)
        return at(cup, content=kit, passphrase=PASSPHRASE)

    async def find_seal(self):
        cup = await self.event_at("closed")
        secret = (await cup("GetCommitments")).sessions[0].sets[0].secret
        deals = (await cup.event()).sessions[0].rules.deals
        return at(cup, code=str(make_seal(secret, Copy(1, 1, table=1), 1, deals)))

    async def log_custody(self):
        cup = await self.event_at("drawn")
        tray = (await cup("ListTrays", **FIRST)).trays[0]
        return at(cup, entry_id="a", step="CUSTODY_STEP_PREPARED", tray_ids=[tray.tray_id], **FIRST)

    async def enter_public_value(self):
        cup = await self.event_at("entered")
        await cup("NamePublicValue", **AT_STAGE["NamePublicValue"][1])
        return at(cup, value="4 8 15 16 23 42", sessions=[1])

    async def reinstate_entry(self):
        cup = await self.event_at("entered")
        await cup("WithdrawEntry", player_id="p1", **WHY)
        return at(cup, player_id="p1", **WHY)

    async def substitute_entry(self):
        cup = await self.event_at("entered", teams(2, 6))
        reserve = (await cup("AddEntry", entry=Entry(name="Reserve", team="Team 1"))).entry
        return at(cup, player_id="p1", reserve_id=reserve.player_id, **WHY)

    async def withdraw_team(self):
        return at(await self.event_at("drawn", teams(3, 6)), team="Team 1", **WHY)

    async def reinstate_team(self):
        example = await self.withdraw_team()
        await Cup(self._owner, example.event_id)("WithdrawTeam", **example.fields)
        return example

    async def resume_play(self):
        cup = await self.event_at("open")
        await cup("PausePlay", **FIRST)
        return at(cup, **FIRST)

    async def decide_protest(self):
        cup = await self.event_at("open")
        protest = (await cup("LodgeProtest", **AT_STAGE["LodgeProtest"][1])).protest
        return at(cup, protest_id=protest.protest_id, decision="It was not", **FIRST)

    async def preview_paper(self):
        cup = await self.event_at("open")
        await cup.skip_play(1)
        return at(cup, sheet=(await cup("DownloadScoreSheet", **FIRST)).file, **FIRST)

    async def import_paper(self):
        example = await self.preview_paper()
        example.fields |= {"id": "a", **WHY}
        return example

    async def replace_join_code(self):
        cup = await self.event_at("entered")
        return at(cup, code=(await cup("MakeJoinCodes")).codes[0].code)

    async def join_table(self):
        return await self.replace_join_code()

    async def cancel_pass(self):
        example = await self.join_table()
        joined = await call(self._owner, "JoinTable", **example.fields)
        example.fields = {"pass_id": joined.pass_id, **WHY}
        return example

    async def _tables(self):
        rehearsal = await club_event(self._owner, deals=3, seed=uuid.uuid4().hex)
        settings = (await cup_of(rehearsal).event()).settings
        settings.play.tables_see_results = True
        await cup_of(rehearsal)("UpdateEvent", settings=settings, **WHY)
        return rehearsal, await rehearsal.open_session(1)

    async def submit_commands(self):
        rehearsal, (table, _) = await self._tables()
        return at(rehearsal, table.recorder, table=1, commands=table.commands_of(await table.look())[:3])

    async def submit_command(self):
        example = await self.submit_commands()
        example.fields["command"] = example.fields.pop("commands")[0]
        return example

    async def check_in(self):
        rehearsal, (table, _) = await self._tables()
        return at(rehearsal, table.dealer, table=1)

    async def get_table_view(self):
        rehearsal, tables = await self._tables()
        await play_tables(tables, last_deal=1)
        return at(rehearsal, tables[0].recorder, table=1, **FIRST)

    async def create_api_key(self):
        return self._in_federation(name=uuid.uuid4().hex, scopes=["results"])

    async def revoke_api_key(self):
        made = await new_key(self._owner, "results")
        return self._in_federation(key_id=made.key.key_id, **WHY)

    async def list_table_hands(self):
        example = await self.get_table_view()
        example.fields["deal"] = 1
        return example

    async def get_other_tables(self):
        return await self.list_table_hands()

    async def resolve_flag(self):
        rehearsal, (table, _) = await self._tables()
        opening = table.commands_of(await table.look())[0]
        opening.text, opening.offline = "ZZZZZZ", True
        await table.submit(opening)
        flag = (await cup_of(rehearsal)("GetFloor", **FIRST)).flags[0]
        return at(rehearsal, table=1, flag=flag.flag, **FIRST, **WHY)

    async def set_contest_settings(self):
        final = (await meet_of(self._owner, "go")).finals["go"]
        presets = (await call(self._owner, "ListContestPresets")).presets
        return at(final, settings=next(p for p in presets if p.discipline == "go" and p.HasField("knockout")))

    async def step_contest(self):
        return at((await meet_of(self._owner, "go")).qualifiers["go"], step="CONTEST_STEP_START")

    async def correct_report(self):
        final = await self.event_at("final")
        await Cup(self._owner, final.event_id)("SubmitReport", report=Report(id="a", **win("A", "p1")))
        return at(final, report=Report(id="a", **win("A", "p5")), **WHY)
