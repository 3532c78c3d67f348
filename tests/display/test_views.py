import asyncio
import hashlib
from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest

from evenhand.simulation.entrants import team_members
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_display.event_source import EventSource
from evenhand_display.fanout.memo import Memo
from evenhand_display.versions import Versions
from evenhand_proto.v1 import running_pb2 as running
from evenhand_proto.v1.common_pb2 import Notice
from evenhand_proto.v1.rulings_pb2 import ApplyRulingRequest, Ruling
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetStandingsRequest
from tests.display.viewing import path_of, publish, session_is
from tests.support.events import club_event
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def finished(owner):
    rehearsal = await club_event(owner, 11, 3, 3)
    await rehearsal.play_event()
    return rehearsal


async def rule(rehearsal, kind, **details):
    ruling = Ruling(id=kind, kind=f"RULING_KIND_{kind}", reason="Test", **details)
    request = ApplyRulingRequest(event_id=rehearsal.event_id, session=1, ruling=ruling)
    await rehearsal.director.rulings.apply_ruling(request)


async def test_the_standings_are_scorings(finished, owner, public):
    page = await public.until(path_of(finished, "/standings"), session_is(2, complete=True))
    scored = await ScoringClient(owner).get_standings(
        GetStandingsRequest(event_id=finished.event_id, session=2)
    )
    rows, means = page["standings"]["players"], page["standings"]["mean_totals"]
    assert len(rows) == 11
    for player in scored.standings.players:
        row = rows[player.player_id]
        assert (row["total"], row["rank"], row["carry_over"]) == (
            player.total,
            player.rank,
            player.carry_over,
        )
        assert abs(row["total"] - means[str(row["seat"])] - player.margin) <= 0.5
    one_seat = await public.until(path_of(finished, "/sessions/2/seats/2/standings"))
    assert one_seat["standings"]["players"] == {key: row for key, row in rows.items() if row["seat"] == 2}


async def test_a_scorecard_adds_up_and_agrees_with_the_deal_pages(finished, public):
    for player_id in (await public.until(path_of(finished, "/players")))["players"]:
        card = (await public.until(path_of(finished, f"/players/{player_id}")))["scorecard"]
        lines, standing = card["lines"].values(), card["standing"]
        assert sum(line["result"] for line in lines) + standing["carry_over"] == standing["total"]
        for line in lines:
            page = await public.until(path_of(finished, f"/sessions/2/deals/{line['deal']}"))
            seat = page["hands"][str(line["table"])]["seats"][str(line["seat"])]
            assert (seat["player_id"], seat["chips"]) == (player_id, line["result"])
            assert page["deal"]["means"][str(line["seat"])] == pytest.approx(line["seat_mean"], abs=0.01)


async def test_a_deals_swing_is_its_widest_seat_and_its_tree_has_every_table(finished, public):
    for number, listed in (await public.until(path_of(finished, "/sessions/1/deals")))["deals"].items():
        page = await public.until(path_of(finished, f"/sessions/1/deals/{number}"))
        hands = page["hands"].values()
        by_seat = [
            [hand["seats"][seat]["chips"] for hand in hands if seat in hand["seats"]] for seat in "123"
        ]
        assert listed["swing"]["size"] == max(max(each) - min(each) for each in by_seat)
        assert page["lines"][0]["tables"] == [1, 2, 3, 4]


async def test_a_closed_session_publishes_its_secret_hand_record_and_scorecards(finished, public):
    page = await public.until(path_of(finished, "/commitments"), session_is(1, complete=True))
    first = page["commitments"]["1"]["sets"][0]
    assert hashlib.sha256(first["secret"].encode()).hexdigest() == first["commitment"]
    for name in ("hand-record-zh.pdf", "players/p1/scorecard-en.pdf"):
        status, pdf = await public.fetch(path_of(finished, f"/sessions/1/{name}"))
        assert (status, pdf[:5]) == (200, b"%PDF-")


async def test_caches_can_keep_and_revalidate_a_document(finished, public):
    path = path_of(finished, "/standings")
    await public.until(path, session_is(2, complete=True))
    async with public.http.get(path) as response:
        headers = response.headers
    assert (headers["Content-Encoding"], headers["Access-Control-Allow-Origin"]) == ("gzip", "*")
    assert headers["Cache-Control"].startswith("public, max-age=1")
    assert (await public.fetch(path, **{"If-None-Match": headers["ETag"]}))[0] == 304
    stream = await public.stream(path)
    await eventually(lambda: f'W/"{stream.version}"' == headers["ETag"])


@pytest.mark.parametrize(
    "rest",
    [
        "/sessions/0/standings",
        "/sessions/3/standings",
        "/sessions/01/standings",
        "/sessions/1/deals/9999",
        "/sessions/1/deals/" + "9" * 50,
        "/seats/4/standings",
        "/players/nobody",
        "/players/%00",
        "/sessions/9/hand-record-en.pdf",
    ],
)
async def test_what_is_not_there_is_a_plain_404(finished, public, rest):
    status, problem = await public.fetch(path_of(finished, rest))
    assert status == 404 and problem["message"]


async def test_only_the_sites_own_files_are_served(public):
    for path in ("/assets/..%2F..%2Fpages.py", "/assets/missing.js"):
        assert (await public.fetch(path))[0] == 404
    assert await public.fetch("/healthz") == (200, {"status": "ok"})


async def test_corrections_reach_open_pages_even_after_the_close(owner, public):
    rehearsal = await club_event(owner, 9, 3, 3)
    await play_tables(await rehearsal.open_session(1))
    await public.until(path_of(rehearsal, "/sessions/1/deals/2"))
    deal = await public.stream(path_of(rehearsal, "/sessions/1/deals/2"))
    await rule(rehearsal, "FOUL_DEAL", table=1, deal=2)
    await eventually(lambda: deal.document and deal.document["hands"]["1"]["status"] == "fouled")
    results = [deal.document["hands"][table]["seats"]["1"] for table in "123"]
    assert results[0]["is_average"] and results[0]["chips"] == fmean(each["chips"] for each in results[1:])

    await rehearsal.close_session(1)
    await rehearsal.open_session(2)
    await public.until(path_of(rehearsal), session_is(2, phase="open"))
    second = await public.stream(path_of(rehearsal, "/sessions/2/standings"))
    await eventually(lambda: second.document)
    rows = second.document["standings"]["players"]
    last = min(rows, key=lambda key: rows[key]["carry_over"])
    await rule(rehearsal, "ADJUST_TOTAL", player_id=last, amount=200_000)
    await eventually(lambda: second.document["standings"]["players"][last]["carry_over"] == 2_000)


async def test_a_correction_that_overtakes_a_closed_sessions_results_is_fetched_next(finished, platform):
    peers, asked = platform.hosts["display"].peers, []

    async def call(method, request, response_type):
        answer = await peers.call(method, request, response_type)
        if method.endswith("/GetResults") and request.session == 1:
            asked.append(request)
            if len(asked) == 1:
                source.hear(Notice(event_id=finished.event_id, session=1))
        return answer

    source = EventSource(finished.event_id, SimpleNamespace(call=call), Memo(1), Versions(peers))
    for _ in range(3):
        await source.load()
    assert len(asked) == 2


async def test_a_crowd_asks_recording_for_a_deal_once(finished, platform, public, monkeypatch):
    peers, calls = platform.hosts["display"].peers, []
    call = peers.call
    monkeypatch.setattr(peers, "call", lambda method, *rest: calls.append(method) or call(method, *rest))
    await publish(finished, delay_deals=1)  # A new version, for which nothing is remembered.
    await public.until(path_of(finished), lambda page: page["event"]["delay_deals"] == 1)
    answers = await asyncio.gather(
        *(public.fetch(path_of(finished, "/sessions/2/deals/1")) for _ in range(200))
    )
    assert {status for status, _ in answers} == {200}
    assert sum(method.endswith("/ListReleasedHands") for method in calls) == 1


async def test_the_hall_gets_no_results_during_play_unless_the_director_says(owner, public):
    rehearsal = await club_event(owner, 6, 3, 3)
    this = {"event_id": rehearsal.event_id, "session": 1}
    hall, tables = path_of(rehearsal, "/hall"), await rehearsal.open_session(1)
    await play_tables(tables, last_deal=1)
    page = await public.until(hall, session_is(1, released=1))
    assert page["mode"] == "play" and "standings" not in page
    await owner.running.pause_play(running.PausePlayRequest(reason="A ruling", **this))
    assert "standings" not in await public.until(hall, session_is(1, phase="paused"))
    await owner.running.resume_play(running.ResumePlayRequest(**this))
    await publish(rehearsal, hall_screen="HALL_SCREEN_STANDINGS")
    await public.until(hall, lambda page: page["mode"] == "play" and "standings" in page)
    await publish(rehearsal)
    await play_tables(tables)
    await rehearsal.close_session(1)
    await owner.running.draw_seats(running.DrawSeatsRequest(event_id=rehearsal.event_id, session=2))
    page = await public.until(hall, session_is(2, phase="drawn"))
    assert (page["mode"], len(page["standings"]["players"]), len(page["seating"])) == ("break", 6, 6)


async def test_a_team_race_stops_at_the_delay(owner, public):
    rehearsal = await Rehearsal.create(owner, team_members(3, 6, Random(1)), preset="team_cup")
    await publish(rehearsal, delay_deals=1)
    await play_tables(await rehearsal.open_session(1), last_deal=3)
    page = await public.until(path_of(rehearsal, "/standings"), session_is(1, released=3))
    teams = page["standings"]["teams"].values()
    assert [list(team["deals"]) for team in teams] == [["1", "2"]] * 3
    assert sum(team["match_points"] for team in teams) == 2 * (1 + 2 + 3)
