"""Scoring on the running platform, fed by real play and rulings."""

import json
import uuid
from io import BytesIO
from random import Random

import pytest
from python_calamine import CalamineWorkbook

from evenhand.simulation.entrants import individuals, team_members
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_proto.v1 import rulings_pb2 as rulings
from evenhand_proto.v1 import scoring_pb2 as api
from evenhand_proto.v1.results_pb2 import EXIT_REASON_THREE_STACKS
from evenhand_proto.v1.scoring_client import ScoreFilesClient, ScoringClient
from evenhand_runtime.errors import Forbidden, NotFound
from evenhand_sheets import read_score_sheet
from evenhand_wire.settings import session_rules_from_wire
from tests.directing.cups import Cup
from tests.scoring.feeds import rescored
from tests.support.events import club_event, preset
from tests.support.waiting import eventually


class Director:
    def __init__(self, rehearsal):
        self.client, self.event_id = rehearsal.director, rehearsal.event_id
        self.scoring, self.files = ScoringClient(self.client), ScoreFilesClient(self.client)

    async def standings(self, session):
        request = api.GetStandingsRequest(event_id=self.event_id, session=session)
        return (await self.scoring.get_standings(request)).standings

    async def at(self, session, table, seat):
        return next(p for p in (await self.standings(session)).players if (p.table, p.seat) == (table, seat))

    async def places(self):
        return await self.scoring.get_places(api.GetPlacesRequest(event_id=self.event_id))

    async def rule(self, session, kind, **fields):
        """Applies a ruling, and returns the changes that its preview promised."""
        ruling = rulings.Ruling(id=uuid.uuid4().hex, kind=f"RULING_KIND_{kind}", reason="A test", **fields)
        this = {"event_id": self.event_id, "session": session, "ruling": ruling}
        preview = await self.client.rulings.preview_ruling(rulings.PreviewRulingRequest(**this))
        await self.client.rulings.apply_ruling(rulings.ApplyRulingRequest(**this))
        return preview.effect.changes

    async def check_files(self, session):
        this = {"event_id": self.event_id, "session": session}
        standings = await self.standings(session)
        published = (await self.files.download_standings(api.DownloadStandingsRequest(**this))).file
        for form in (api.SHEET_FORMAT_CSV, api.SHEET_FORMAT_XLSX):
            file = (
                await self.files.download_score_sheet(api.DownloadScoreSheetRequest(format=form, **this))
            ).file
            sheet = read_score_sheet(file.content, file.name).sheet
            assert rescored(sheet, session_rules_from_wire(standings.rules)) == json.loads(published.content)

    async def workbook(self):
        file = (await self.files.download_results(api.DownloadResultsRequest(event_id=self.event_id))).file
        return CalamineWorkbook.from_filelike(BytesIO(file.content))


async def test_a_championship_from_a_short_seat_group_to_the_prizes(owner):
    settings = await preset(owner, "championship")
    ladder = settings.ladder
    ladder.seats, ladder.deals, ladder.match_deals[:] = 3, 2, [2, 1, 1]
    ladder.quarter_final.tables, ladder.quarter_final.seats, ladder.quarter_final.deals = 4, 2, 1
    ladder.semi_final.tables, ladder.semi_final.seats, ladder.semi_final.deals = 3, 2, 1
    settings.prizes[:], settings.prize_unit = [600, 300, 100], "€"
    entries = individuals(10, Random(1))
    entries[0].name = "=1+1"
    rehearsal = await Rehearsal.create(owner, entries, settings=settings)
    director = Director(rehearsal)
    with pytest.raises(NotFound):
        await director.places()
    await rehearsal.play_event()

    tables = [await director.standings(session) for session in range(1, 6)]
    assert [len(table.players) for table in tables] == [10, 10, 8, 6, 4]
    promised = {line.player_id: line.next_carry_over for line in tables[2].players if line.advances}
    assert {line.player_id: line.carry_over for line in tables[3].players} == promised
    for session in range(1, 6):
        await director.check_files(session)
    placed = await director.places()
    assert [place.session for place in placed.places] == [5, 5, 5, 5, 4, 4, 3, 3, 2, 2]
    assert placed.complete and 997 <= sum(place.prize for place in placed.places) <= 1_000
    rows = (await director.workbook()).get_sheet_by_name("Final places").to_python()
    assert [row[1] for row in rows[1:]] == [place.name for place in placed.places]
    assert "=1+1" in [row[1] for row in rows]


async def test_the_order_in_which_tables_finish_changes_nothing(owner):
    published = []
    for order in (1, -1):
        rehearsal = await club_event(owner, players=9, deals=3)
        for table in (await rehearsal.open_session(1))[::order]:
            assert (await Director(rehearsal).standings(1)).through_deal == 0
            await table.play_through(3)
        players = (await Director(rehearsal).standings(1)).players
        published.append([(line.name, line.total, line.rank) for line in players])
    assert published[0] == published[1]
    assert any(total for _, total, _ in published[0])


async def test_c6_c7_c11_a_player_is_put_out_and_corrections_follow(owner):
    rehearsal = await club_event(owner, players=9, deals=6)
    director = Director(rehearsal)
    await play_tables(await rehearsal.open_session(1))
    await rehearsal.close_session(1)
    await rehearsal.open_session(2)
    for deal in (1, 2, 3):
        await director.rule(2, "BARE_RESULT", table=1, deal=deal, chips=[-20_000, 20_000, 0])
        await director.rule(2, "BARE_RESULT", table=2, deal=deal, chips=[100, -100, 0])
        await director.rule(2, "BARE_RESULT", table=3, deal=deal, chips=[0, 0, 0])

    async def is_out():
        return (await director.at(2, 1, 1)).exit_reason == EXIT_REASON_THREE_STACKS

    await eventually(is_out)
    await director.check_files(2)
    promised = await director.rule(2, "CORRECT_HAND", table=1, deal=2, chips=[0, 0, 0])
    after = {line.player_id: (line.total, line.rank) for line in (await director.standings(2)).players}
    assert len(promised) >= 2 and all(after[c.player_id] == (c.total_after, c.rank_after) for c in promised)
    request = api.ListDisagreementsRequest(event_id=rehearsal.event_id, session=2)
    (found,) = (await director.scoring.list_disagreements(request)).disagreements
    assert (found.table, found.seat, found.by_rule, found.recorded.out_after) == (1, 1, 0, 3)
    await director.check_files(2)
    await director.rule(2, "LET_STAND", player_id=found.player_id)
    assert not (await director.scoring.list_disagreements(request)).disagreements

    await director.rule(1, "ADJUST_TOTAL", player_id=found.player_id, amount=500_000)
    assert (await director.at(2, 1, 1)).carry_over == 2_000
    await director.rule(1, "ADJUST_TOTAL", player_id=found.player_id, amount=-900_000)
    assert (await director.at(2, 1, 1)).carry_over == 0


async def test_a_team_cup_with_a_reserve_a_fouled_deal_and_a_final(owner):
    settings = await preset(owner, "team_cup")
    settings.teams.team_size, settings.teams.deals, settings.teams.finalists = 2, 2, 2
    rehearsal = await Rehearsal.create(owner, team_members(3, 2, Random(1)), settings=settings)
    director = Director(rehearsal)
    tables = await rehearsal.open_session(1)
    await play_tables(tables, last_deal=1)
    cup, ill = Cup(director.client, director.event_id), await director.at(1, 1, 1)
    reserve = (await cup("AddEntry", entry={"name": "Reserve", "team": ill.team})).entry
    await cup("SubstituteEntry", player_id=ill.player_id, reserve_id=reserve.player_id)
    await director.check_files(1)
    await play_tables(tables)
    await director.rule(1, "FOUL_DEAL", table=2, deal=1)
    await rehearsal.close_session(1)
    await rehearsal.play_event()

    sums = [sum(team.match_points for team in (await director.standings(n)).teams) for n in (1, 2, 3)]
    assert sums == [12, 24, 6]
    for session in (1, 2, 3):
        await director.check_files(session)
    placed = await director.places()
    assert [place.session for place in placed.places] == [3, 3, 2]
    assert len(placed.awards) == 7
    assert "Individual awards" in (await director.workbook()).sheet_names


async def test_a_tables_devices_get_no_standings(owner):
    rehearsal = await club_event(owner)
    await rehearsal.open_session(1)
    recorder = ScoringClient(await rehearsal.device(1, "recorder"))
    with pytest.raises(Forbidden):
        await recorder.get_standings(api.GetStandingsRequest(event_id=rehearsal.event_id, session=1))
