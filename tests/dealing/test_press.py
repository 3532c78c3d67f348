"""Printing takes turns by federation, in processes of its own."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from evenhand_dealing import card_room_handlers
from evenhand_dealing.printing.press import MAX_WAITING, Press
from evenhand_dealing.printing.worker_pool import WorkerPool
from evenhand_proto.v1.card_room_pb2 import PrintTrayListsRequest
from evenhand_runtime.errors import RateLimited
from evenhand_runtime.fair_threads import Customer, working_for
from tests.dealing import drawings
from tests.dealing.pdfs import page_texts, picture
from tests.dealing.room import refused
from tests.dealing.samples import Samples
from tests.support.events import club_event
from tests.support.federations import another_federation
from tests.support.waiting import eventually


@pytest.fixture
async def press():
    press = Press()
    yield press
    await press.close()


async def print_for(cup):
    return await cup.director.card_room.print_tray_lists(PrintTrayListsRequest(event_id=cup.event_id))


async def worker_of(press):
    return psutil.Process(int((await press.pdf("sheet", drawings.process_id)).content))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_one_federations_documents_do_not_hold_up_anothers(owner, monkeypatch, tmp_path):
    busy = await club_event(owner, name="Busy")
    calm = await club_event(await another_federation(owner), name="Calm")
    monkeypatch.setattr(card_room_handlers, "tray_lists", partial(drawings.held_if_busy, tmp_path))
    waiting = [asyncio.create_task(print_for(busy)) for _ in range(3)]
    await eventually(lambda: drawings.holders(tmp_path))
    await print_for(calm)
    assert len(drawings.holders(tmp_path)) == 1
    drawings.let_go(tmp_path)
    assert [answer.file.content for answer in await asyncio.gather(*waiting)] == [b"%PDF"] * 3


async def test_a_full_queue_refuses_only_its_own_federation(press, tmp_path):
    async def pdf(federation_id, draw):
        working_for.set(Customer("dealing", federation_id))
        return await press.pdf("sheet", draw)

    queued = [asyncio.create_task(pdf("busy", partial(drawings.held, tmp_path))) for _ in range(MAX_WAITING)]
    await asyncio.sleep(0)
    with pytest.raises(RateLimited):
        await asyncio.create_task(pdf("busy", bytes))
    assert (await asyncio.create_task(pdf("calm", partial(bytes, b"calm")))).content == b"calm"
    drawings.let_go(tmp_path)
    await asyncio.gather(*queued)


async def test_a_killed_worker_costs_one_refusal_and_no_other_document(owner, monkeypatch, tmp_path):
    cups = [await club_event(who, name="Busy") for who in (owner, await another_federation(owner))]
    with monkeypatch.context() as patch:
        patch.setattr(card_room_handlers, "tray_lists", partial(drawings.held_if_busy, tmp_path))
        doomed = asyncio.create_task(print_for(cups[0]))
        await eventually(lambda: drawings.holders(tmp_path))
        (process_id,) = drawings.holders(tmp_path)
        other = asyncio.create_task(print_for(cups[1]))
        await eventually(lambda: len(drawings.holders(tmp_path)) == 2)
        psutil.Process(process_id).kill()
        with refused("printing_interrupted"):
            await doomed
        drawings.let_go(tmp_path)
        assert (await other).file.content == b"%PDF"
    assert "Busy" in page_texts((await print_for(cups[0])).file.content)[0]


async def test_a_worker_is_used_again_and_replaced_unnoticed_if_it_dies_idle(press):
    first = await worker_of(press)
    assert first == await worker_of(press) != psutil.Process()
    first.kill()
    await eventually(lambda: has_ended(first) and first.num_threads() == 1)
    assert await worker_of(press) != first


async def test_a_worker_has_no_grpc_no_settings_and_a_low_priority(press, monkeypatch):
    monkeypatch.setenv("EVENHAND_VAULT_KEY", "not for the worker")
    worker = await worker_of(press)
    assert "EVENHAND_VAULT_KEY" not in worker.environ() and worker.nice() >= 10
    await press.pdf("sheet", Samples(deals=1).hand_record_job())
    modules = (await press.pdf("sheet", drawings.modules)).content.split()
    assert b"reportlab" in modules and b"grpc" not in modules


async def test_a_worker_leaves_when_nobody_prints():
    press = Press(WorkerPool(idle_seconds=0.05))
    process_id = int((await press.pdf("sheet", drawings.process_id)).content)
    await eventually(lambda: not psutil.pid_exists(process_id))
    assert await press.pdf("sheet", bytes)


async def test_a_document_that_never_ends_is_given_up(tmp_path):
    with refused("printing_interrupted"):
        await Press(WorkerPool(drawing_seconds=0.2)).pdf("sheet", partial(drawings.held, tmp_path))


async def test_a_refusal_or_a_fault_in_drawing_reaches_the_caller_and_spares_the_worker(press):
    worker = await worker_of(press)
    with refused("fonts_not_built"):
        await press.pdf("sheet", drawings.in_a_missing_font)
    with pytest.raises(RuntimeError, match="ValueError: negative count"):
        await press.pdf("sheet", partial(bytes, -1))
    assert await worker_of(press) == worker


async def test_stopping_ends_the_documents_under_way(press, tmp_path):
    under_way = asyncio.create_task(press.pdf("sheet", partial(drawings.held, tmp_path)))
    await eventually(lambda: drawings.holders(tmp_path))
    await press.close()
    with refused("printing_interrupted"):
        await under_way
    assert not any(map(psutil.pid_exists, drawings.holders(tmp_path)))


async def test_a_worker_in_mid_document_dies_with_a_parent_that_is_killed(tmp_path):
    command = [sys.executable, drawings.__file__, tmp_path]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with await asyncio.to_thread(subprocess.Popen, command, env=environment) as parent:
        await eventually(lambda: drawings.holders(tmp_path))
        (worker,) = map(psutil.Process, drawings.holders(tmp_path))
        parent.kill()
    await eventually(lambda: has_ended(worker))


async def test_a_worker_draws_what_this_process_would(press):
    draw = Samples("zh", "春季杯", deals=2).hand_record_job()
    assert picture((await press.pdf("sheet", draw)).content).tobytes() == picture(draw()).tobytes()


def test_documents_made_side_by_side_look_as_they_do_alone():
    names = ["李娜 Dvořák", "王䶮 Łukasz", "김민준 Σοφία"] * 2
    samples = Samples(deals=1)
    with ThreadPoolExecutor(3) as threads:
        together = list(threads.map(lambda name: samples.scorecards([name]), names))
    alone = [picture(samples.scorecards([name])).tobytes() for name in names[:3]]
    assert [picture(content).tobytes() for content in together] == alone * 2
