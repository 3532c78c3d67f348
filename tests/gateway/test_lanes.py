import asyncio

import pytest

from evenhand_gateway import lanes
from evenhand_runtime.errors import RateLimited


async def test_a_busy_event_waits_in_its_own_lane_and_is_refused_when_that_is_full(monkeypatch):
    monkeypatch.setattr(lanes, "MAX_WAITING", 3)
    road, let_go, under_way = lanes.Lanes(), asyncio.Event(), []

    async def call(event):
        async with road.turn(event):
            under_way.append(event)
            await let_go.wait()

    calls = [asyncio.create_task(call(event)) for event in ["busy"] * (lanes.WIDTH + 3) + ["calm"]]
    await asyncio.sleep(0)
    assert under_way == ["busy"] * lanes.WIDTH + ["calm"]
    with pytest.raises(RateLimited):
        await call("busy")
    let_go.set()
    await asyncio.gather(*calls)
    assert under_way.count("busy") == lanes.WIDTH + 3
