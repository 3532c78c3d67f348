import re

import aiohttp
import pytest

BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}


@pytest.mark.parametrize("port", ["staff_url", "public_url"])
@pytest.mark.parametrize("path", ["/standings", "/table/7", "/api/v1/nothing", "/%3Cscript%3Ealert(1)"])
async def test_a_browser_is_shown_the_way_on_in_both_languages(platform, port, path):
    async with aiohttp.ClientSession(getattr(platform.addresses, port), headers=BROWSER) as http:
        async with http.get(path) as response:
            page = await response.text()
        assert (response.status, response.content_type) == (404, "text/html")
        assert "no page at this address" in page and "此地址没有页面" in page and "alert" not in page
        links = re.findall(r'href="([^"]+)"', page)
        assert "/" in links
        for link in links:
            async with http.get(link) as response:
                assert "<script" in await response.text()


@pytest.mark.parametrize("port", ["staff_url", "public_url"])
async def test_a_program_keeps_its_json(platform, port):
    async with aiohttp.request("GET", getattr(platform.addresses, port) + "/api/v1/nothing") as response:
        assert response.status == 404 and (await response.json())["code"] in ("no_route", "not_found")
