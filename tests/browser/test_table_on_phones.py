"""A table's devices in a session that is dealt on phones."""

import re
from collections import Counter
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from evenhand_proto.v1 import running_pb2 as running
from evenhand_proto.v1.passes_pb2 import MakeJoinCodesRequest
from evenhand_proto.v1.rulings_client import RulingClient
from evenhand_proto.v1.rulings_pb2 import RULING_KIND_FOUL_DEAL, ApplyRulingRequest, Ruling
from evenhand_proto.v1.seats_pb2 import SetAbsenceRequest
from evenhand_rules.hand import Action, Kind
from tests.support.browser import check_screen, screenshot
from tests.support.proxies import WifiProxy
from tests.support.recorder import Recorder, join_url
from tests.support.seats import open_on_phones, phone_event, to_act

pytestmark = pytest.mark.browser

# Each different picture: the board's cards, the players' cards, and whether it has a result.
NOTE_PICTURES = """() => {
    window.pictures = [];
    const count = selector => document.querySelectorAll(selector).length;
    new MutationObserver(() => {
        const picture = [count(".flat-board .card"), count(".seat .card"), count(".seat .signed") > 0];
        if (String(picture) !== String(pictures.at(-1))) pictures.push(picture);
    }).observe(document.body, {childList: true, subtree: true});
}"""
OVERLAPS = """() => {
    const parts = [...document.querySelectorAll(
        ".flat .seat, .flat .seat-front:not(:empty), .flat-board .cards, .flat-far, .flat-near")];
    const box = part => part.getBoundingClientRect();
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isOutside = a => a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight;
    const isCovered = one => parts.some(other => other !== one && meet(box(one), box(other)));
    return parts.filter(one => isOutside(box(one)) || isCovered(one))
        .map(part => part.className + ": " + part.innerText);
}"""


async def join(open_page, staff_url, cup, role):
    made = await cup.director.passes.make_join_codes(MakeJoinCodesRequest(event_id=cup.event_id))
    code = next(code.code for code in made.codes if (code.table, code.role) == (1, role))
    return await open_page(join_url(staff_url, code), "tablet")


async def take_turn(seats, kind, amount=0):
    phone, seen = await to_act(seats)
    await phone.act(seen, Action(kind, seen.own.seat, amount))
    return seen


async def test_the_display_follows_an_all_in_street_by_street(platform, owner, open_page):
    def players_confirm(settings):
        settings.play.players_may_confirm, settings.play.action_seconds = True, 300

    cup = await phone_event(owner, 18, 9, 9, players_confirm, {"next_deal_seconds": 15, "bank_seconds": 60})
    page = await join(open_page, platform.addresses.staff_url, cup, "table_display")
    requests = Counter()
    page.on("request", lambda request: requests.update([urlsplit(request.url).path.split("/")[-1]]))
    seats = await open_on_phones(cup)
    near = page.locator(".flat-near")
    await take_turn(seats, Kind.RAISE, 600)
    await expect(near).to_contain_text("Pot 900")
    to_play = page.locator(".seat[aria-current]")
    await expect(to_play).to_contain_text((await to_act(seats))[0].name)
    await expect(to_play).to_contain_text("Bank 60")
    await expect(to_play.get_by_role("timer")).to_be_visible()
    await expect(page.locator(".card")).to_have_count(0)
    assert await page.evaluate(OVERLAPS) == []
    await check_screen(page, "table-phones-turn")

    await page.evaluate(NOTE_PICTURES)
    await take_turn(seats, Kind.ALL_IN)
    for _ in range(8):
        last = await take_turn(seats, Kind.CALL)
    await expect(near).to_contain_text(re.compile(r"Deal 2 in \d+ s"))
    await screenshot(page, "table-phones-countdown")
    await owner.running.pause_play(running.PausePlayRequest(event_id=cup.event_id, session=1, reason="Look"))
    assert await page.evaluate("pictures") == [
        [0, 0, False],
        *([cards, 18, False] for cards in (0, 3, 4, 5)),
        [5, 18, True],
    ]
    held = page.locator(f"[data-seat='{last.own.seat}'] .card")
    assert [await card.get_attribute("data-card") for card in await held.all()] == last.own.hole_cards
    await check_screen(page, "table-phones-result")
    for width, height in [(1024, 768), (768, 1024), (1280, 720)]:
        await page.set_viewport_size({"width": width, "height": height})
        await screenshot(page, "table-phones-result")
        assert await page.evaluate(OVERLAPS) == [], (width, height)
    assert not re.search("confirm|dispute|recorder", await page.locator("main").inner_text(), re.IGNORECASE)
    assert not requests["check-ins"] and not requests["command-batches"]


async def test_the_display_tells_of_the_bank_a_pause_an_absence_and_its_own_lost_network(
    platform, owner, open_page
):
    def short_turns(settings):
        settings.play.action_seconds = 5

    cup = await phone_event(owner, change=short_turns)
    async with WifiProxy(platform.addresses.staff_url).running() as wifi:
        page = await join(open_page, wifi.url, cup, "table_display")
        seats = await open_on_phones(cup)
        near, this = page.locator(".flat-near"), {"event_id": cup.event_id, "session": 1}
        await expect(page.locator(".flat-bank")).to_have_text("Bank")
        await seats[1, 3].client.seats.set_absence(SetAbsenceRequest(absent=True, **this))
        await expect(page.locator("[data-seat='3']")).to_contain_text("Away")
        await check_screen(page, "table-phones-bank")
        await owner.running.pause_play(running.PausePlayRequest(reason="Tea", **this))
        await expect(near).to_contain_text("Play is paused")
        await expect(page.get_by_role("timer")).to_have_count(0)
        await owner.running.resume_play(running.ResumePlayRequest(**this))
        await expect(page.get_by_role("timer")).to_be_visible()
        with wifi.silent():
            await expect(near).to_contain_text("No connection")
            await expect(page.get_by_role("timer")).to_have_count(0)
        await expect(page.get_by_role("timer")).to_be_visible()
        await owner.running.pause_play(running.PausePlayRequest(reason="A ruling", **this))
        fouling = Ruling(id="foul", kind=RULING_KIND_FOUL_DEAL, table=1, deal=1, reason="A screen was seen")
        await RulingClient(owner).apply_ruling(ApplyRulingRequest(ruling=fouling, **this))
        await expect(near).to_contain_text("Stopped by the director")


async def test_a_recorder_and_a_dealer_wait_for_the_session_with_decks(platform, owner, open_page):
    cup = await phone_event(owner, deals=3, change=lambda settings: settings.deck_sessions.append(2))
    pages = [
        await join(open_page, platform.addresses.staff_url, cup, role) for role in ("recorder", "dealer")
    ]
    await cup.start_session(1)
    for page in pages:
        await expect(page.get_by_role("heading")).to_have_text("Session 1 is dealt on phones")
    await check_screen(pages[0], "table-phones-recorder")
    await cup.play_session(1)
    await cup.close_session(1)
    await cup.start_session(2)
    recorder = Recorder(pages[0])
    await recorder.start_deal()
    await recorder.fold_round()
    await pages[1].get_by_role("button", name="Confirm").click()
    await expect(recorder.page.get_by_role("heading", level=1)).to_have_text("Deal 2 of 3")
