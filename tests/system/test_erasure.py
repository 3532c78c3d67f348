"""An erasure on real Redis and NATS leaves nothing in their files."""

import pytest

from tests.archive.events import as_admin, site
from tests.directing.cups import players
from tests.support.platforms import start_distributed
from tests.support.raw_files import files_holding
from tests.support.sign_ups import OpenCup
from tests.support.traces import allow_kits, copies_holding
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow
ERASED, KEPT = ("li.wei@harbour.example", "7700 900101"), "ana@hilltop.example"
# Given at sign-up: by the member, and by a guest who erases their own.
SIGNED_UP, GUESTS = ("wei@signed-up.example", "7946 0123"), "guest@signed-up.example"


async def test_erased_details_are_in_no_file_export_kit_or_new_backup(tmp_path):
    async with site(start_distributed(tmp_path)) as here:
        text = f"Name,ID,Email,Phone\nLi Wei,NF1,{ERASED[0]},+44 {ERASED[1]}\nAna Reyes,NF2,{KEPT},\n"
        await as_admin(here.owner, "LoadMembers", text=text)
        cup = await OpenCup.of(here.owner, players(5))
        contact = {"email": SIGNED_UP[0], "phone": f"020 {SIGNED_UP[1]}"}
        await cup.mark("PAID", await cup.sign_up("Li Wei", member_number="NF1", contact=contact))
        guest = await cup.sign_up("Bo Lind", contact={"email": GUESTS})
        await allow_kits(cup)
        erased = (*ERASED, *SIGNED_UP, GUESTS)
        (member,) = (await as_admin(here.owner, "ListMembers", query="NF1")).members
        named = await copies_holding(tmp_path, cup, "Li Wei", has_own_redis=True)
        assert named == {"backup", "export", "kit"}
        for text in erased:
            assert files_holding(tmp_path / "redis", text)
            assert await copies_holding(tmp_path, cup, text, has_own_redis=True) == {"backup"}

        await as_admin(here.owner, "EraseContact", member_id=member.member_id)
        await guest("EraseSignUpContact")
        await eventually(lambda: not files_holding(tmp_path, *erased))
        assert not await copies_holding(tmp_path, cup, *erased, has_own_redis=True)
        assert await copies_holding(tmp_path, cup, KEPT, has_own_redis=True) == {"backup"}
