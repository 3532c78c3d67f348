"""Reading the public site as a spectator's program would."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

import aiohttp

from tests.support.waiting import eventually


async def public_json(platform, path):
    async with aiohttp.request("GET", f"{platform.addresses.public_url}/api/v1/{path}") as response:
        assert response.status == 200, await response.text()
        return await response.json()


@asynccontextmanager
async def watching(url):
    """Gives a list that fills with the stream's (event, data) pairs, the server's clock aside."""
    frames = []

    async def collect(response):
        kind = ""
        with suppress(aiohttp.ClientError):
            async for line in response.content:
                field, _, value = line.decode().rstrip("\n").partition(": ")
                if field == "event":
                    kind = value
                elif field == "data" and kind != "time":
                    frames.append((kind, json.loads(value)))

    async def connected():
        """A page connects again while the site is unavailable, as just after a restart."""
        response = await http.get(url)
        assert response.status != 503, await response.text()
        return response

    options = {"timeout": aiohttp.ClientTimeout(None), "read_bufsize": 2**22}
    async with aiohttp.ClientSession(**options) as http, await eventually(connected) as response:
        if response.status != 200:
            frames.append((response.status, await response.text()))
        collecting = asyncio.create_task(collect(response))
        try:
            yield frames
        finally:
            collecting.cancel()
