from dataclasses import replace

import pytest

from evenhand.client import connect
from tests.backup.copies import command
from tests.directing.cups import refused
from tests.support.member_links import MemberPhone, cup_with, member_phone
from tests.support.members import Federation
from tests.support.platforms import set_up_owner, start_embedded
from tests.support.traces import allow_kits, copies_holding

pytestmark = pytest.mark.slow


async def test_members_links_are_in_a_backup_alone_and_work_once_it_is_restored(tmp_path):
    first, second, file = tmp_path / "first", tmp_path / "second", tmp_path / "all.backup"
    async with start_embedded(first) as platform, connect(platform.addresses.staff_url) as visitor:
        federation = await Federation.of(await set_up_owner(visitor))
        ann = await federation.add("Ann Oak", "NF1")
        cup, lost = await cup_with(federation, "Ann Oak", "NF1"), await member_phone(visitor, federation, ann)
        phone = MemberPhone.of(visitor, (await federation("ReplaceMemberLink", member_id=ann)).link.url)
        await phone.seat(cup)
        await allow_kits(cup)
        assert await copies_holding(first, cup, phone.code, lost.code) == {"backup"}
        await command("backup", file, "--data", first)
    await command("restore", file, "--data", second, "--vault-key-file", first / "keys" / "vault.secret")
    async with start_embedded(second) as platform, connect(platform.addresses.staff_url, "", 30) as visitor:
        seat = await replace(phone, visitor=visitor).seat(cup)
        assert (await seat("GetPlayerPage")).member_id == ann
        with refused("member_link_refused"):
            await replace(lost, visitor=visitor).page()
