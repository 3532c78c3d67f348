import pytest

from evenhand.client import connect
from tests.backup.copies import command
from tests.support.platforms import set_up_owner, start_distributed, start_embedded
from tests.support.seasons import NAMES, League

pytestmark = pytest.mark.slow


async def test_seasons_go_from_a_laptop_to_redis_and_back(tmp_path):
    first, redis, last, file = (tmp_path / name for name in ("first", "redis", "last", "all.backup"))
    async with start_embedded(first) as platform, connect(platform.addresses.staff_url) as visitor:
        league = await League.with_members(await set_up_owner(visitor))
        cups = await league.cup(wins=(100,)), await league.cup(NAMES[::-1])
        season_id = await league.season(*cups, weights=[1, 2.5])
        ranking, career = await league.ranking(season_id), await league.career("Ann")
        assert len(ranking) == 6 and len(career.results) == 2
        await command("backup", file, "--data", first)

    for folder, start, options in ((redis, start_distributed, ["--distributed"]), (last, start_embedded, [])):
        await command("restore", file, "--data", folder, *options)
        async with start(folder) as platform, connect(platform.addresses.staff_url, "", 30) as visitor:
            league.admin = visitor.holding(league.admin.credential)
            await league.ranks(season_id, ranking)
            assert await league.career("Ann") == career
            file = folder.with_suffix(".backup")
            await command("backup", file, "--data", folder)
