import pytest

from tests.display.viewing import spectator


@pytest.fixture
async def public(platform):
    async with spectator(platform.addresses.public_url) as watching:
        yield watching
