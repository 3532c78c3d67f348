import pytest

from evenhand.client import connect
from tests.backup.copies import command
from tests.directing.cups import call, own_account, refused
from tests.support.api_keys import new_key
from tests.support.platforms import set_up_owner, start_embedded

pytestmark = pytest.mark.slow


async def test_a_restored_platform_knows_which_keys_work(tmp_path):
    first, second, file = tmp_path / "first", tmp_path / "second", tmp_path / "all.backup"
    async with start_embedded(first) as platform, connect(platform.addresses.staff_url) as visitor:
        owner = await set_up_owner(visitor)
        live, revoked = await new_key(owner, "results"), await new_key(owner, "results")
        federation_id = (await own_account(owner)).federation_id
        await call(owner, "RevokeApiKey", federation_id=federation_id, key_id=revoked.key.key_id)
        await command("backup", file, "--data", first)
    await command("restore", file, "--data", second, "--vault-key-file", first / "keys" / "vault.secret")
    async with start_embedded(second) as platform, connect(platform.addresses.staff_url, "", 30) as visitor:
        assert (await own_account(visitor.holding(live.secret))).name == live.key.name
        with refused("key_revoked"):
            await own_account(visitor.holding(revoked.secret))
