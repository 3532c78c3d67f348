import asyncio

import aiohttp

from tests.support.platforms import start_embedded


async def test_a_call_that_outlasts_the_gateway_is_told_to_ask_again(tmp_path, monkeypatch):
    has_begun = asyncio.Event()

    async def never_answer(*_):
        has_begun.set()
        await asyncio.Future()

    async with start_embedded(tmp_path, services=("gateway",)) as platform, aiohttp.ClientSession() as http:
        monkeypatch.setattr(platform.hosts["gateway"].peers, "send", never_answer)
        asking = asyncio.create_task(http.get(f"{platform.addresses.staff_url}/api/v1/setup"))
        await has_begun.wait()
        await platform.hosts["gateway"].stop()
        async with await asking as response:
            assert response.status == 503
            assert "stopping" in (await response.json())["message"]
