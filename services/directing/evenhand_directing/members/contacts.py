"""Contact details (S1). They are views and in no journal, so that they can be erased."""

import asyncio
import re
from collections.abc import Iterable, Mapping

from evenhand_directing import fields
from evenhand_proto.v1.members_pb2 import Contact
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Invalid
from evenhand_runtime.store import Store

WRITTEN_AT_ONCE = 50
EVENTS_PREFIX = "event/"
PHONE_LETTERS = 40
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")


def checked_contact(given: Contact) -> Contact:
    """Its refusals repeat none of the details."""
    email = fields.line(given.email, "email", required=False)
    phone = fields.line(given.phone, "phone", most=PHONE_LETTERS, required=False)
    if email and not _EMAIL.fullmatch(email):
        raise Invalid("bad_email", "That is not an email address.")
    if phone and sum(map(str.isdigit, phone)) < 4:
        raise Invalid("bad_phone", "That is not a phone number.")
    return Contact(email=email, phone=phone)


def member_key(member_id: str) -> str:
    return f"member/{member_id}"


def event_prefix(event_id: str) -> str:
    """Of the keys that are erased when the event is deleted."""
    return f"{EVENTS_PREFIX}{event_id}/"


def _shard(federation_id: str) -> str:
    return f"_contacts-{federation_id}"


class Contacts:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def get(self, federation_id: str, key: str) -> Contact:
        view = await self._store.get_view(_shard(federation_id), key)
        return Contact.FromString(view.value if view else b"")

    async def under(self, federation_id: str, prefix: str) -> dict[str, Contact]:
        views = await self._store.list_views(_shard(federation_id), prefix)
        return {key: Contact.FromString(view.value) for key, view in views.items()}

    async def put(self, federation_id: str, key: str, contact: Contact) -> None:
        shard, value, version = _shard(federation_id), contact.SerializeToString(), now_ms()
        # The one before may come from the same millisecond, or from a clock that is ahead.
        while not await self._store.put_view(shard, key, version, value):
            held = await self._store.get_view(shard, key)
            version = max(version, held.version + 1 if held else 0)

    async def put_all(self, federation_id: str, contacts: Mapping[str, Contact]) -> None:
        items = list(contacts.items())
        for start in range(0, len(items), WRITTEN_AT_ONCE):
            batch = items[start : start + WRITTEN_AT_ONCE]
            await asyncio.gather(*(self.put(federation_id, key, contact) for key, contact in batch))

    async def erase(self, federation_id: str, keys: Iterable[str]) -> None:
        if not (doomed := list(keys)):
            return
        async with self._store.scrubbing():
            for start in range(0, len(doomed), WRITTEN_AT_ONCE):
                batch = doomed[start : start + WRITTEN_AT_ONCE]
                await asyncio.gather(*(self._store.delete_view(_shard(federation_id), key) for key in batch))
