import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from evenhand.client import connect, http
from evenhand_gateway.lanes import Lanes
from evenhand_gateway.player_limits import MOST_A_PLAYER, PlayerLimits
from evenhand_gateway.streams import MAX_STREAMS_A_PLAYER
from evenhand_runtime import limits
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import RateLimited
from evenhand_runtime.settings import Settings
from tests.directing.cups import Cup, players, refused
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.players import links_of, open_link, page_of
from tests.support.streams import listening
from tests.support.waiting import eventually

DEFAULTS = {
    name: Settings.model_fields[name].default
    for name in ("event_requests_per_second", "federation_requests_per_second")
}


class Hall:
    """The default limits, on a clock of the test's."""

    def __init__(self, monkeypatch):
        self.now = time.monotonic()
        monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: self.now))
        self.limits, self.refused = PlayerLimits(SimpleNamespace(**DEFAULTS)), Counter()

    def ask(self, event_id, numbers, is_reading):
        for number in numbers:
            try:
                self.limits.take(
                    Caller(federation_id="f", event_id=event_id, player_id=f"p{number}"), is_reading
                )
            except RateLimited:
                self.refused[number] += 1

    def play(self, event_id, second):
        """A second of 5,000 players: 110 actions, 110 renewed streams, and 70 reads of a score."""
        for count, is_reading in ((110, False), (180, True)):
            self.ask(event_id, ((second * count + one) % 5_000 for one in range(count)), is_reading)


def test_two_events_of_5000_players_fit_one_federation_through_a_restart(monkeypatch):
    hall = Hall(monkeypatch)
    for second in range(60):
        hall.now += 1
        for event_id in ("one", "two"):
            if second == 10:  # Each opens its stream, and reads its score and its last deal.
                hall.ask(event_id, [*range(5_000)] * 3, is_reading=True)
            hall.play(event_id, second)
    assert not hall.refused


def test_300_players_who_flood_together_cost_the_others_nothing(monkeypatch):
    hall, flooding = Hall(monkeypatch), range(5_000, 5_300)
    for second in range(40):
        hall.now += 1
        for is_reading in (False, True):
            hall.ask("one", [*flooding] * 8, is_reading)
        hall.play("one", second)
    assert set(hall.refused) <= set(flooding) and hall.refused.total() > 100_000


@pytest.fixture(scope="module")
async def venue(tmp_path_factory):
    """A director who waits out a limit, and visitors who do not."""
    async with start_embedded(tmp_path_factory.mktemp("venue"), **DEFAULTS) as platform:
        url = platform.addresses.staff_url
        async with connect(url, patience_seconds=10) as patient, connect(url) as visitor:
            yield await set_up_owner(patient), visitor


async def flood(phone):
    answers = await asyncio.gather(*(phone("GetPlayerPage") for _ in range(200)), return_exceptions=True)
    return sum(not isinstance(answer, RateLimited) for answer in answers)


async def test_a_flood_outlasts_a_change_of_phone_and_stops_nobody_else(venue, monkeypatch):
    owner, visitor = venue
    cup = await Cup.create(owner, players(6))
    links = await links_of(cup)
    rude, calm = [await open_link(visitor, cup, link.code) for link in links[:2]]
    now = time.monotonic()
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: now))
    assert await flood(rude) == MOST_A_PLAYER[1]
    assert await flood(await open_link(visitor, cup, links[0].code)) == 0
    await calm("GetPlayerPage")
    with refused("not_drawn"):
        await (await open_link(visitor, cup, links[0].code))(
            "LodgeOwnProtest", session=1, text="Reads are apart"
        )
    replaced = await cup.run_by(visitor.holding(owner.credential))("ReplacePlayerLink", player_id="p1")
    await (await open_link(visitor, cup, replaced.link.code))("GetPlayerPage")
    with refused("rate_limited"):
        for _ in range(MOST_A_PLAYER[1]):
            await visitor.holding(calm.director.credential).token(cup.event_id)


async def test_a_player_has_few_streams(venue):
    owner, visitor = venue
    cup = await Cup.create(owner, players(6))
    phone = await open_link(visitor, cup, (await links_of(cup))[0].code)
    async with AsyncExitStack() as streams:
        with refused("too_many_streams"):
            for _ in range(MAX_STREAMS_A_PLAYER + 1):
                await streams.enter_async_context(listening(phone.director, page_of(cup)))


@pytest.mark.slow
async def test_500_phones_come_in_from_one_address_while_a_guest_there_guesses(venue, monkeypatch):
    # The limits on rates and on the queue's length hold. Its time limit would only time this machine.
    monkeypatch.setattr(Lanes, "_wait", lambda self, lane, seconds: lane.room.acquire())
    monkeypatch.setattr(http, "NETWORK_SECONDS", 120)
    owner, visitor = venue
    cup = await Cup.create(owner, players(500), kind="championship")

    async def guess():
        for number in range(300):
            with refused("player_link_refused"):
                await open_link(visitor, cup, f"GUESS{number}")

    async with AsyncExitStack() as streams:

        async def come_in(link):
            phone = await open_link(visitor, cup, link.code)
            return await streams.enter_async_context(listening(phone.director, page_of(cup)))

        await guess()
        *pages, _ = await asyncio.gather(*map(come_in, await links_of(cup)), guess())
        await cup("DrawSeats", session=1)
        await eventually(lambda: all(page.answer["sessions"] for page in pages))
    shown = {page.answer["entry"]["player_id"]: page.answer["sessions"][0] for page in pages}
    assert {key: (one["table"], one["seat"]) for key, one in shown.items()} == await cup.seats(1)
