"""An erasure on real Redis and NATS leaves nothing in their files."""

import pytest

from evenhand_proto.v1.entries_pb2 import Entry
from tests.archive.events import as_admin, site
from tests.directing.cups import Cup, players
from tests.support.platforms import start_distributed
from tests.support.raw_files import files_holding
from tests.support.traces import allow_kits, copies_holding
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow
ERASED, KEPT = ("li.wei@harbour.example", "7700 900101"), "ana@hilltop.example"


async def test_erased_details_are_in_no_file_export_kit_or_new_backup(tmp_path):
    async with site(start_distributed(tmp_path)) as here:
        text = f"Name,ID,Email,Phone\nLi Wei,NF1,{ERASED[0]},+44 {ERASED[1]}\nAna Reyes,NF2,{KEPT},\n"
        await as_admin(here.owner, "LoadMembers", text=text)
        cup = await Cup.create(here.owner, [Entry(name="Li Wei", id="NF1"), *players(5)])
        await allow_kits(cup)
        (member,) = (await as_admin(here.owner, "ListMembers", query="NF1")).members
        assert all(files_holding(tmp_path / "redis", text) for text in ERASED)
        assert await copies_holding(tmp_path, cup, *ERASED, has_own_redis=True) == {"backup"}

        await as_admin(here.owner, "EraseContact", member_id=member.member_id)
        await eventually(lambda: not files_holding(tmp_path, *ERASED))
        assert not await copies_holding(tmp_path, cup, *ERASED, has_own_redis=True)
        assert await copies_holding(tmp_path, cup, KEPT, has_own_redis=True) == {"backup"}
