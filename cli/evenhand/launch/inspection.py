"""The look that `up` takes at its data before any service starts. It changes nothing."""

from collections import defaultdict
from datetime import datetime

from evenhand.backup.cut import is_event
from evenhand.backup.stores import KEEPERS, Place, Stores, open_stores
from evenhand.launch.data_folder import DamagedData, DataFolder
from evenhand_directing.journals import Journals
from evenhand_runtime.errors import NotFound
from evenhand_runtime.http_server import CannotStart
from evenhand_runtime.integrity import marks
from evenhand_runtime.integrity.marks import Mark
from evenhand_runtime.integrity.witness import Witness
from evenhand_runtime.store import DamagedJournal, is_bulk, restoring

EVENTS_NAMED = 20


async def refuse_losses(place: Place, redis_url: str, witness: Witness, has_vault_key: bool) -> None:
    saved = {service: await marks.read_marks(witness, service) for service in KEEPERS}
    # A Redis elsewhere that this folder has never written to may still be starting, and is not waited for.
    if not any(saved.values()) and (has_vault_key or place.redis_url):
        return
    findings = []
    async with open_stores(place, redis_url, to_write=False) as stores:
        lost = []
        for service, store in stores.items():
            await restoring.refuse_half_restored(store)
            lost += await marks.unexplained(store, await marks.failing(store, saved[service]))
        if lost:
            findings.append(await _describe_loss(place, stores, lost))
        if place.folder and not has_vault_key and any(map(is_event, await stores["dealing"].shards())):
            findings.append(_describe_missing_key(place.folder))
    if findings:
        kind = DamagedData if lost else CannotStart
        raise kind("\n".join([*findings, "To start with the data as it is, add --accept-loss."]))


async def _describe_loss(place: Place, stores: Stores, lost: list[Mark]) -> str:
    by_owner: defaultdict[str, list[Mark]] = defaultdict(list)
    for mark in sorted(lost, key=lambda mark: -mark.at_ms):
        by_owner[mark.shard if is_event(mark.shard) else ""].append(mark)
    lines = [f"The data in {place} has gone back: it lacks what it had saved."]
    for owner, failed in list(by_owner.items())[:EVENTS_NAMED]:
        missing = 0
        for mark in failed:
            store = stores[mark.service]
            held = (await store.main_journals(mark.shard)).get(mark.journal, 0)
            if is_bulk(mark.journal):
                held = len(await store.read(mark.shard, mark.journal))
            missing += max(mark.version - held, 1)
        latest = datetime.fromtimestamp(failed[0].at_ms // 1000).astimezone()
        records = f"{missing:,} record{'' if missing == 1 else 's'}"
        lines.append(f"  {await _name(stores, owner)}: {records} lost, up to {latest:%Y-%m-%d %H:%M:%S}")
    if len(by_owner) > EVENTS_NAMED:
        lines.append(f"  and {len(by_owner) - EVENTS_NAMED:,} more")
    lines.append(
        "Keep a copy of the folder, and restore a backup if you have a later one. If you go on instead, the "
        "directors are told, the tables' devices send again what they still hold, and no deal is played from "
        "a secret that was published."
    )
    return "\n".join(lines)


async def _name(stores: Stores, event_id: str) -> str:
    if not event_id:
        return "Accounts, sign-ins, imports and deletions"
    try:
        return f"{(await Journals(stores['directing']).event(event_id)).details.name} ({event_id})"
    except (NotFound, DamagedJournal):
        return f"The event {event_id}"


def _describe_missing_key(folder: DataFolder) -> str:
    return (
        f"{folder.secret_file('vault')} is missing, and the events' unplayed deals are sealed under it. "
        "Put it back, or give it as EVENHAND_VAULT_KEY. Under a new key, the sessions that have not closed "
        "cannot be played."
    )
