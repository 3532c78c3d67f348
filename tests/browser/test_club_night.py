"""One club night from the QR code to the podium: `evenhand up --tls`, a laptop, a wall and the phones."""

import asyncio
import json
import os
import re
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.async_api import expect

from tests.support.browser import VENUE_HOST, check_screen, scanned
from tests.support.command import evenhand, two_free_ports, up
from tests.support.night_console import NightConsole
from tests.support.phones import Phone
from tests.support.platforms import PASSWORD

pytestmark = [pytest.mark.browser, pytest.mark.timeout(600)]

GUESTS = {"Ida": "en", "Jon": "en", "Kim": "en", "李娜": "zh", "王伟": "zh", "Max": "en"}
UNHURRIED_ROUND = {
    "Deals a round, at least": 3,
    "Seconds between rounds": 600,
    "Seconds between deals": 1,
    "Seconds to act": 600,
}
HURRIED_ROUND = {"Seconds to act": 8, "Time bank for a session (seconds)": 1, "Deals a round, at least": 2}


class Laptop:
    def __init__(self, folder, running):
        self.folder, self.port, self._running = folder, two_free_ports(), running

    async def start(self):
        server = up(self.folder, "--tls", "--host", "127.0.0.1", "--tls-name", VENUE_HOST, port=self.port)
        _, self.process, self.printed = await asyncio.to_thread(self._running.enter_context, server)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def export(self):
        (certificate,) = self.folder.glob("*/tls/certificate.pem")
        secrets = os.environ | {"EVENHAND_PASSWORD": PASSWORD, "EVENHAND_CA_FILE": str(certificate)}
        folder, url = self.folder / "night", f"https://127.0.0.1:{self.port}"
        evenhand("export", folder, "--url", url, "--username", "dana", env=secrets)
        evenhand("verify", folder)
        return folder


@pytest.fixture
async def laptop(tmp_path):
    with ExitStack() as running:
        made = Laptop(tmp_path, running)
        await made.start()
        yield made


async def change_settings(console, values):
    await console.tab("Set-up")
    await console.page.locator("details").first.wait_for()
    await console.page.locator("details").evaluate_all("all => all.forEach(one => { one.open = true })")
    await console.fill(values)
    await console.click("Save")
    await console.sees("Saved.")
    await console.tab("The night")


async def open_the_door(laptop, open_page):
    (setup_link,) = re.findall(r"https://\S+/setup/\S+", laptop.printed)
    console = NightConsole(await open_page(setup_link))
    await console.fill({"Your name": "Dana", "New password": PASSWORD, "New password again": PASSWORD})
    await console.click("Create the account")
    await console.create("Tuesday")
    await change_settings(console, UNHURRIED_ROUND)
    link = await console.page.get_by_role("link", name="Open the hall screen").get_attribute("href")
    wall = await open_page(link, "hall")
    await wall.locator(".qr").wait_for()
    await expect(wall.locator(".night-steps")).to_contain_text("Your browser may warn once")
    return console, wall


async def scan_and_join(wall, open_page, name, language="en"):
    (door,) = await scanned(wall)
    assert door.startswith(f"https://{VENUE_HOST}:")
    phone = await Phone.open(open_page, door, language)
    await phone.join(name)
    return phone


async def whose_turn(phones):
    waits = {asyncio.create_task(phone.turn.wait_for()): name for name, phone in phones.items()}
    done, others = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    for wait in others:
        wait.cancel()
    await asyncio.gather(*others, return_exceptions=True)
    return next(waits[wait] for wait in done if wait.result() is None)


async def play_until(phones, selector):
    await asyncio.gather(*(one.check_or_call_until(one.page.locator(selector)) for one in phones.values()))


async def lose_the_connection(phone):
    await phone.page.context.set_offline(True)
    await phone.stale.wait_for()
    await phone.act("raise")
    await phone.check("night-offline")
    await phone.page.context.set_offline(False)
    await expect(phone.stale).to_have_count(0)
    await expect(phone.turn).to_have_count(0)


async def change_phone(old, open_page):
    cards = await old.hole_cards()
    new = await Phone.open(open_page, await old.own_link())
    await new.turn.wait_for()
    assert await new.hole_cards() == cards
    await old.button("Play here|在这里继续").wait_for()
    await old.page.close()
    return new


async def kill_the_server(laptop, phones, on_turn):
    cards, seats = await on_turn.hole_cards(), on_turn.page.locator(".room")
    table = re.findall(r"[\d,]{3,}", await seats.inner_text())
    laptop.kill()
    for phone in phones.values():
        await phone.stale.wait_for()
    await laptop.start()
    for phone in phones.values():
        await expect(phone.stale).to_have_count(0)
    await on_turn.page.reload()
    await on_turn.turn.wait_for()
    assert await on_turn.hole_cards() == cards
    assert re.findall(r"[\d,]{3,}", await seats.inner_text()) == table


async def test_a_night_over_https_with_all_that_goes_wrong(laptop, open_page):
    open_page = partial(open_page, ignore_https_errors=True)
    console, wall = await open_the_door(laptop, open_page)
    phones = {name: await scan_and_join(wall, open_page, name, language) for name, language in GUESTS.items()}
    await phones["Ida"].check("night-waiting")
    await console.admit_all(len(GUESTS))
    phones["Dana"] = await Phone.open(open_page, await console.play_too("Dana"))
    assert await phones["Dana"].page.evaluate("[location.hostname, isSecureContext]") == [VENUE_HOST, True]
    await check_screen(wall, "night-wall")
    await console.start_round(1)

    await lose_the_connection(phones[await whose_turn(phones)])
    mover = await whose_turn(phones)
    phones[mover] = await change_phone(phones[mover], open_page)
    phones["Zoe"] = await scan_and_join(wall, open_page, "Zoe")
    await console.admit("Zoe")
    await phones["Zoe"].table.wait_for()
    await phones["Zoe"].check("night-latecomer")
    await kill_the_server(laptop, phones, phones[mover])
    await play_until(phones, ".lobby")
    await console.step_is("next_round")
    await phones["Ida"].check("night-break")
    await check_screen(wall, "night-wall-break")

    leaver = phones.pop("Max")
    await leaver.leave()
    await expect(console.person("Max")).to_contain_text("Gone home")
    await leaver.check("night-gone-home")
    await change_settings(console, HURRIED_ROUND)
    await console.start_round(2)
    await console.end()
    dreamer = phones[await whose_turn(phones)]
    others = asyncio.create_task(
        play_until({key: one for key, one in phones.items() if one is not dreamer}, ".podium")
    )
    await dreamer.page.get_by_text(re.compile("Your time ran out|你已超时")).first.wait_for()
    await dreamer.check_or_call_until(dreamer.page.locator(".podium"))
    await others

    podium = await console.podium()
    for phone in (*phones.values(), leaver):
        assert await phone.podium() == podium
    await expect(wall.locator(".podium .name")).to_contain_text(podium)
    await phones["Ida"].check("night-podium")
    await check_screen(wall, "night-wall-podium")

    export = await asyncio.to_thread(laptop.export)
    scores = {row["player"]: row for row in json.loads((export / "club.json").read_text(encoding="utf-8"))}
    assert {name: row["deals"] for name, row in scores.items()} == dict.fromkeys(phones, 6) | {
        "Zoe": 5,
        "Max": 3,
    }
    assert sorted(podium) == sorted(name for name, row in scores.items() if row["rank"] <= 3)
