import pytest

from tests.archive.events import eventful_club, exported, site
from tests.support.platforms import start_embedded


@pytest.fixture(scope="package")
async def home(tmp_path_factory):
    async with site(start_embedded(tmp_path_factory.mktemp("home"))) as running:
        yield running


@pytest.fixture(scope="package")
async def away(tmp_path_factory):
    """A deployment with other keys."""
    async with site(start_embedded(tmp_path_factory.mktemp("away"))) as running:
        yield running


@pytest.fixture(scope="package")
async def club(home):
    return await eventful_club(home.owner)


@pytest.fixture(scope="package")
async def files(club):
    return await exported(club)
