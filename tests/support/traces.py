"""Looks for texts everywhere that a platform keeps or hands out its data."""

import gzip
from pathlib import Path

from evenhand.backup.stores import Place, stores_to_read
from evenhand.launch.data_folder import DataFolder
from evenhand_directing.archive.kit_files import open_kit
from evenhand_runtime.archive.journals import payloads_of
from tests.archive.events import PASSPHRASE, exported
from tests.backup.copies import backup_of
from tests.directing.cups import Cup, own_account


async def copies_holding(data: Path, cup: Cup, *texts: str, has_own_redis: bool = False) -> set[str]:
    """Which of a new "backup", "export" and "kit" have any of the texts, once they are unpacked."""
    async with stores_to_read(Place(DataFolder(data), has_own_redis=has_own_redis)) as stores:
        backup = await backup_of(stores)
    kit, *_ = open_kit((await cup("MakeKit")).file.content, PASSPHRASE)
    copies = {
        "backup": gzip.decompress(backup.partition(b"\n")[2]),
        "export": b"".join((await exported(cup)).values()),
        "kit": b"".join(record for journal in kit.journals for record in payloads_of(journal)),
    }
    return {name for name, content in copies.items() if any(text.encode() in content for text in texts)}


async def allow_kits(cup: Cup) -> None:
    account_id = (await own_account(cup.director)).account_id
    await cup("GrantRole", account_id=account_id, role="card_room", hold_both=True, reason="One laptop")
    await cup("SetKitPassphrase", passphrase=PASSPHRASE)
