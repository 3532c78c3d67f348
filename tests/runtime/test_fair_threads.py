import asyncio
import threading

import pytest

from evenhand_runtime.fair_threads import Customer, FairThreads, by_event, working_for


def submit(threads, event_id, job, *arguments):
    token = working_for.set(Customer("scoring", "federation", event_id))
    try:
        return asyncio.wrap_future(threads.submit(job, *arguments))
    finally:
        working_for.reset(token)


async def test_events_take_turns_however_much_one_has_asked_for():
    go, order = threading.Event(), []
    with FairThreads(1, "test", by_event) as threads:
        jobs = [submit(threads, "busy", go.wait, 30)]
        jobs += [submit(threads, event, order.append, event) for event in ["busy"] * 3 + ["calm"] * 2]
        go.set()
        await asyncio.gather(*jobs)
    assert order == ["calm", "busy", "calm", "busy", "busy"]


async def test_a_job_that_fails_or_is_given_up_does_not_block_the_next():
    go, ran = threading.Event(), []
    with FairThreads(2, "test", by_event) as threads:
        first = submit(threads, "cup", go.wait, 30)
        given_up, failing = submit(threads, "cup", ran.append, "given up"), submit(threads, "cup", int, "x")
        last = submit(threads, "cup", ran.append, "last")
        given_up.cancel()
        await asyncio.sleep(0)
        go.set()
        await asyncio.gather(first, last)
        with pytest.raises(ValueError):
            await failing
    assert ran == ["last"]
