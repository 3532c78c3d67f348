"""What the public sees of a meet."""

import aiohttp

from evenhand.simulation.meet_finals import play_knockout
from evenhand.simulation.meet_freeze_out import play_freeze_out
from evenhand_recording.contests import contest_handlers
from evenhand_runtime.clock import now_ms
from tests.archive.events import cup_of
from tests.meet.meets import publish, started_final, win
from tests.support.public import public_json, watching
from tests.support.waiting import eventually


async def shown(platform, event, view, condition):
    async def look():
        document = await public_json(platform, f"events/{event.event_id}/{view}")
        return document if condition(document) else None

    return await eventually(look)


async def test_results_reach_open_pages_and_medals_the_meets(platform, owner):
    meet, final = await started_final(owner, "go", 8)
    async with watching(
        f"{platform.addresses.public_url}/api/v1/events/{final.event_id}/contest/stream"
    ) as frames:
        await eventually(lambda: frames)
        await final.report(1, **win("A", "p5"))
        await eventually(lambda: len(frames) > 1)
    assert frames[-1][1]["contest"]["knockout"]["matches"][0]["winner_id"] == "p5"
    await play_knockout(final)
    await final.step("finish")
    page = await shown(platform, meet, "meet", lambda page: page["meet"]["medals"])
    assert [medal["place"] for medal in page["meet"]["medals"]] == [1, 2, 3]
    assert [planned["round"] for planned in page["meet"]["timetable"]] == [1, 2, 3]
    for event in (meet, final):
        for view in ("", "/conditions", "/hall"):
            assert (await public_json(platform, f"events/{event.event_id}{view}"))["event"][
                "event_id"
            ] == event.event_id

    await publish(meet, hide_scoreboard=True)
    await shown(
        platform, meet, "meet", lambda page: not page["meet"]["medals"] and not page["meet"]["medal_table"]
    )
    page = await shown(platform, final, "contest", lambda page: page["hidden"])
    assert "knockout" not in page["contest"] and not page["contest"]["places"]


async def test_a_delay_holds_back_the_play_but_not_the_clock(platform, owner, monkeypatch):
    _, final = await started_final(owner, "holdem", 9)
    await publish(final, delay_minutes=5)
    await play_freeze_out(final, hands=1)
    page = await shown(platform, final, "contest", lambda page: page["contest"]["clock"]["running"])
    assert (page["contest"]["freeze_out"]["hand_number"], page["contest"]["freeze_out"]["step"]) == (1, 0)
    monkeypatch.setattr(contest_handlers, "now_ms", lambda: now_ms() + 6 * 60_000)
    await shown(platform, final, "contest", lambda page: page["contest"]["freeze_out"]["hand_number"] == 2)
    await publish(final, delay_minutes=30)
    await shown(platform, final, "contest", lambda page: page["contest"]["freeze_out"]["hand_number"] == 1)


async def test_delayed_places_are_not_final_until_the_last_correction_is_shown(platform, owner, monkeypatch):
    _, final = await started_final(owner, "holdem", 2)
    await publish(final, delay_minutes=5)
    await final.report(reason="Counted", count={"stacks": [20_000, 0]})
    cut_off_ms = (await cup_of(final)("ListReports")).reports[0].stamp.at_ms
    await eventually(lambda: now_ms() > cut_off_ms)
    await final.correct(final.last_report_id, "Swapped", count={"stacks": [0, 20_000]})
    await final.step("finish")
    for at_ms, winner, phase in ((cut_off_ms, "p1", "live"), (now_ms(), "p2", "finished")):
        monkeypatch.setattr(contest_handlers, "now_ms", lambda at_ms=at_ms: at_ms + 5 * 60_000)
        best = [{"player_id": winner, "place": 1}]
        page = await shown(
            platform, final, "contest", lambda page, first=best: page["contest"]["places"][:1] == first
        )
        assert page["contest"]["setup"]["phase"] == phase


async def test_a_private_contest_leaves_the_meets_page_and_a_private_meet_hides_them_all(platform, owner):
    async def is_gone(event, view):
        async with aiohttp.request(
            "GET", f"{platform.addresses.public_url}/api/v1/events/{event.event_id}/{view}"
        ) as answer:
            return answer.status == 404

    meet, final = await started_final(owner, "go", 8)
    await publish(meet.qualifiers["go"], private=True)
    page = await public_json(platform, f"events/{meet.event_id}/meet")
    assert [contest["event"]["event_id"] for contest in page["meet"]["contests"]] == [final.event_id]
    assert await is_gone(meet.qualifiers["go"], "contest")
    await publish(meet, private=True)
    await eventually(lambda: is_gone(meet, "meet"))
    await eventually(lambda: is_gone(final, "contest"))
