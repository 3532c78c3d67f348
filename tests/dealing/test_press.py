"""Printing takes turns by federation."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from evenhand_dealing import card_room_handlers
from evenhand_dealing.printing.press import MAX_WAITING, Press
from evenhand_proto.v1.card_room_pb2 import PrintTrayListsRequest
from evenhand_runtime.errors import RateLimited
from evenhand_runtime.fair_threads import Customer, working_for
from tests.dealing.pdfs import picture
from tests.dealing.samples import Samples
from tests.support.events import club_event
from tests.support.federations import another_federation
from tests.support.waiting import eventually


async def test_one_federations_documents_do_not_hold_up_anothers(owner, monkeypatch):
    busy = await club_event(owner, name="Busy")
    calm = await club_event(await another_federation(owner), name="Calm")
    begun, let_go = [], threading.Event()

    def draw(heading, _):
        begun.append(heading.event_name)
        assert heading.event_name == "Calm" or let_go.wait(30)
        return b"%PDF"

    async def print_for(cup):
        return await cup.director.card_room.print_tray_lists(PrintTrayListsRequest(event_id=cup.event_id))

    monkeypatch.setattr(card_room_handlers, "tray_lists", draw)
    waiting = [asyncio.create_task(print_for(busy)) for _ in range(3)]
    await eventually(lambda: begun)
    await print_for(calm)
    assert begun == ["Busy", "Calm"]
    let_go.set()
    assert [answer.file.content for answer in await asyncio.gather(*waiting)] == [b"%PDF"] * 3


async def test_a_full_queue_refuses_only_its_own_federation():
    press, let_go = Press(), threading.Event()

    async def pdf(federation_id, draw):
        working_for.set(Customer("dealing", federation_id))
        return await press.pdf("sheet", draw)

    queued = [asyncio.create_task(pdf("busy", lambda: b"%d" % let_go.wait(30))) for _ in range(MAX_WAITING)]
    await asyncio.sleep(0)
    with pytest.raises(RateLimited):
        await asyncio.create_task(pdf("busy", bytes))
    assert (await asyncio.create_task(pdf("calm", lambda: b"calm"))).content == b"calm"
    let_go.set()
    await asyncio.gather(*queued)


def test_documents_made_side_by_side_look_as_they_do_alone():
    names = ["李娜 Dvořák", "王䶮 Łukasz", "김민준 Σοφία"] * 2
    samples = Samples(deals=1)
    with ThreadPoolExecutor(3) as threads:
        together = list(threads.map(lambda name: samples.scorecards([name]), names))
    alone = [picture(samples.scorecards([name])).tobytes() for name in names[:3]]
    assert [picture(content).tobytes() for content in together] == alone * 2
