import pytest

from tests.display.viewing import spectator
from tests.support.seasons import League


@pytest.fixture
async def league(owner):
    return await League.with_members(owner)


@pytest.fixture
async def public(platform):
    async with spectator(platform.addresses.public_url) as watching:
        yield watching
