"""Finals on the running platform: one path for every format."""

import asyncio

from evenhand.client import connect
from evenhand.simulation.meet import MeetRehearsal, standard_contests
from evenhand.simulation.meet_finals import play_knockout
from evenhand_proto.v1 import contests_pb2 as pb
from evenhand_proto.v1 import meets_pb2
from evenhand_proto.v1.contest_reports_pb2 import ChipCount, ClockCommand, Departure, Report
from evenhand_proto.v1.entries_pb2 import CorrectEntryRequest, Entry
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED, EventDetails
from tests.archive.events import cup_of, differences, exported
from tests.directing.cups import accept, call
from tests.meet.meets import audit, meet_of, started_final, win
from tests.meet.playing import refused
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.public import public_json


async def test_making_a_meet_twice_gives_one_meet_of_ten_contests(owner, federation_id):
    request = meets_pb2.CreateMeetRequest(
        federation_id=federation_id, request_id="once", details=EventDetails(name="智力运动会")
    )
    first, second = [(await owner.meets.create_meet(request)).meet for _ in range(2)]
    assert first == second
    assert [one.event.name[8:] for one in first.contests[:3]] == [
        "德州扑克预选赛",
        "德州扑克决赛",
        "斗地主预选赛",
    ]
    assert len(first.contests) == 10


async def test_a_repeated_or_racing_report_counts_once(owner):
    _, final = await started_final(owner, "xiangqi", 8)

    def submit(report_id):
        request = pb.SubmitReportRequest(
            event_id=final.event_id, report=Report(id=report_id, **win("A", "p1"))
        )
        return owner.contests.submit_report(request)

    await asyncio.gather(submit("x"), submit("x"))
    with refused("wrong_game"):
        await submit("y")
    assert [game.winner_id for game in (await final.view()).knockout.matches[0].games] == ["p1", ""]


async def test_a_recorder_reports_only_for_its_own_table(owner):
    _, final = await started_final(owner, "go", 8)
    with refused("wrong_table"):
        await final.report(2, **win("A", "p1"))
    with refused("director_only"):
        await final.report(1, "Left", departure=Departure(player_id="p1"))
    with refused("winner_not_at_table") as caught:
        await final.report(1, **win("A", "p2"))
    assert caught.value.message == "The winner is not a player of match A."
    with refused("report_of_other_format"):
        await final.report(1, clock=ClockCommand(action="run"))


async def test_a_correction_shows_what_it_voids_before_it_does(owner):
    _, final = await started_final(owner, "go", 8)
    await final.report(1, **win("A", "p1"))
    wrong = Report(id=final.last_report_id, **win("A", "p5"))
    await final.report(2, **win("B", "p2"))
    before = await final.report(1, **win("AB", "p2"))
    request = pb.CorrectReportRequest(event_id=final.event_id, request_id="c", report=wrong)
    with refused("field_missing"):
        await owner.contests.correct_report(request)
    request.reason = "Names were swapped"
    shown = await owner.contests.correct_report(request)
    assert (shown.applied, shown.view) == (False, before)
    request.void_ids.extend(voided.report.id for voided in shown.voided)
    done, repeated = [await owner.contests.correct_report(request) for _ in range(2)]
    assert done.applied and done == repeated
    assert list(done.view.knockout.matches[4].player_ids) == ["p5", "p2"]

    listed = (await owner.contests.list_reports(pb.ListReportsRequest(event_id=final.event_id))).reports
    assert [(one.status, one.reason) for one in listed] == [
        ("void", request.reason),
        ("standing", ""),
        ("corrected", request.reason),
    ]
    (entry,) = [entry for entry in await audit(final) if entry.kind == "report_corrected"]
    assert (entry.reason, entry.details["voided"]) == (request.reason, "1")


async def test_medals_are_awarded_by_finishing_and_taken_back_by_reopening(owner):
    meet, final = await started_final(owner, "gomoku", 8)
    with refused("not_decided"):
        await final.step("finish")
    final.settings.knockout.games = 3
    with refused("play_has_started"):
        await owner.meets.set_contest_settings(
            meets_pb2.SetContestSettingsRequest(event_id=final.event_id, settings=final.settings)
        )
    await play_knockout(final)
    assert not (await meet.overview()).medals
    assert (await final.step("finish")).event.status == EVENT_STATUS_FINISHED
    champion = (await final.view()).places[0].player_id
    await owner.entries.correct_entry(
        CorrectEntryRequest(event_id=final.event_id, player_id=champion, name="<b>Li")
    )
    first = (await meet.overview()).medal_table[0]
    assert (first.rank, first.name, first.gold) == (1, "<b>Li", 1)
    assert "<b>Li" in [player.name for player in (await final.view()).setup.players]
    with refused("contest_finished"):
        await final.correct(final.last_report_id, "Too late")
    await final.step("reopen", reason="A protest")
    assert not (await meet.overview()).medals


async def test_no_shows_win_nothing_and_the_medal_table_knows_teams_and_namesakes(owner):
    meet, final = await started_final(owner, "go", 8)
    for player_id in ("p1", "p5", "p2", "p6"):
        await final.report(reason="Absent", departure={"player_id": player_id})
    for match, winner in (("C", "p3"), ("D", "p4"), ("CD", "p3")):
        await final.report(**win(match, winner))
    await final.step("finish")
    assert [medal.place for medal in (await meet.overview()).medals] == [1, 3]

    async def table_with(*teams):
        for player_id, team in zip(("p3", "p4"), teams, strict=True):
            await cup_of(final)("CorrectEntry", player_id=player_id, name="Li Na", id="", team=team)
        return [(row.name, row.tag, row.gold, row.bronze) for row in (await meet.overview()).medal_table]

    assert await table_with("jade", "Jade") == [("Jade", "", 1, 1)]
    assert await table_with("", "") == [("Li Na", "#3", 1, 0), ("Li Na", "#4", 0, 1)]
    assert [player.tag for player in (await final.view()).setup.players[1:4]] == ["", "#3", "#4"]
    assert differences(await exported(cup_of(meet))) == ""


async def test_namesakes_are_told_apart_without_publishing_their_ids(platform, owner):
    """One Li Na wins both finals, and two others are second as entry 2."""
    finals = [
        one for one in standard_contests() if one.HasField("day") and one.discipline in ("go", "gomoku")
    ]
    meet = await MeetRehearsal.create(owner, contests=finals)
    for discipline, final in meet.finals.items():
        ids = ["first@private.example", f"{discipline}@private.example", "", ""]
        names = ["Li Na", "Li Na", "Ann", "Bo"]
        await cup_of(final)(
            "SetEntries", entries=[Entry(name=n, id=i) for n, i in zip(names, ids, strict=True)]
        )
        await final.step("draw", player_ids=["p1", "p3", "p2", "p4"])
        await final.step("start")
        for match, winner in (("AB", "p1"), ("CD", "p2"), ("third", "p3"), ("final", "p1")):
            await final.report(**win(match, winner))
        await final.step("finish")
        assert "private.example" not in str(await public_json(platform, f"events/{final.event_id}/contest"))
    shown = (await public_json(platform, f"events/{meet.event_id}/meet"))["meet"]
    assert "private.example" not in str(shown)
    assert [(row["tag"], row["gold"], row["silver"], row["bronze"]) for row in shown["medal_table"]] == [
        ("#1", 2, 0, 0),
        ("#2", 0, 1, 0),
        ("#2b", 0, 1, 0),
        ("", 0, 0, 2),
    ]
    assert differences(await exported(cup_of(meet))) == ""


async def test_a_long_poll_answers_when_a_result_comes(owner):
    _, final = await started_final(owner, "go", 8)
    screen = await final.device(1, "table_display")
    request = pb.GetContestRequest(
        event_id=final.event_id, version=(await final.view()).version, wait_seconds=25
    )
    answer, reported = await asyncio.gather(
        screen.contests.get_contest(request), final.report(1, **win("A", "p1"))
    )
    assert answer.view == reported


async def test_the_clock_survives_a_restart(tmp_path):
    async with start_embedded(tmp_path) as platform, connect(platform.addresses.staff_url) as visitor:
        _, final = await started_final(await set_up_owner(visitor), "holdem", 9)
        await final.report(clock=ClockCommand(action="set", level=4, seconds=300))
        before = (await final.report(1, clock=ClockCommand(action="run"))).clock
    async with start_embedded(tmp_path) as platform, connect(platform.addresses.staff_url) as visitor:
        final.director = await set_up_owner(visitor)
        assert (await final.view()).clock == before
    assert (before.running, before.periods[0].level) == (True, 4)


async def test_a_final_cannot_be_drawn_for_a_field_that_does_not_fit(owner):
    with refused("field_does_not_fit"):
        await started_final(owner, "dou_dizhu", 8)
    with refused("numbers_not_drawn"):
        await (await meet_of(owner, "go")).finals["go"].step("start")


async def test_a_meets_director_directs_its_contests_and_a_contests_only_that_one(owner, federation_id):
    meet = await meet_of(owner, "go")
    qualifier, final = meet.qualifiers["go"], meet.finals["go"]

    async def director_of(event):
        invited = await call(owner, "InviteStaff", event_id=event.event_id, name="Director", role="director")
        return (await accept(owner, invited.invitation))[0]

    qualifier.director = await director_of(meet)
    await qualifier.step("start")
    assert len((await call(qualifier.director, "ListEvents", federation_id=federation_id)).events) == 3
    qualifier.director = await director_of(final)
    with refused("no_role"):
        await qualifier.step("finish")


async def test_a_chip_count_and_a_departure_need_a_reason(owner):
    _, final = await started_final(owner, "holdem", 3)
    for kind in ({"count": ChipCount(stacks=[5_000, 10_000, 15_000])}, {"departure": {"player_id": "p1"}}):
        with refused("field_missing"):
            await final.report(**kind)
        await final.report(reason="Seen by the director", **kind)
    assert [seat.stack for seat in (await final.view()).freeze_out.seats] == [0, 10_000, 15_000]
