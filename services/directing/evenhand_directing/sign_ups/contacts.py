"""The contact details that came with sign-ups (S1), and whose they are."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from evenhand_directing.journals import Journals
from evenhand_directing.members.contacts import EVENTS_PREFIX, Contacts, event_prefix, member_key
from evenhand_directing.members.names import is_same_name, number_key
from evenhand_directing.members.register import Register
from evenhand_directing.sign_ups.state import is_sign_up
from evenhand_proto.v1.members_pb2 import Contact, Member
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord
from evenhand_runtime.store import DamagedJournal


def key_of(event_id: str, player_id: str) -> str:
    return event_prefix(event_id) + player_id


class SignUpContacts:
    def __init__(self, journals: Journals) -> None:
        self._journals = journals
        self._contacts = Contacts(journals.store)

    async def _federation_of(self, event_id: str) -> str:
        return (await self._journals.event(event_id, 60)).federation_id

    async def get(self, event_id: str, player_id: str) -> Contact:
        return await self._contacts.get(await self._federation_of(event_id), key_of(event_id, player_id))

    async def of_event(self, event_id: str) -> dict[str, Contact]:
        """By player."""
        prefix = event_prefix(event_id)
        held = await self._contacts.under(await self._federation_of(event_id), prefix)
        return {key.removeprefix(prefix): contact for key, contact in held.items()}

    async def keep(self, event_id: str, player_id: str, contact: Contact) -> None:
        """It looks again after writing, as the sign-up may have been cleared or deleted meanwhile."""
        federation_id, key = await self._federation_of(event_id), key_of(event_id, player_id)
        await self._contacts.put(federation_id, key, contact)
        if player_id not in (await self._journals.sign_ups(event_id)).kept:
            await self._contacts.erase(federation_id, [key])

    async def erase(self, event_id: str, player_ids: Iterable[str]) -> None:
        keys = [key_of(event_id, player_id) for player_id in player_ids]
        await self._contacts.erase(await self._federation_of(event_id), keys)

    async def erase_cleared(self, event_id: str) -> None:
        """A duty."""
        held = await self.of_event(event_id)
        everyone = (await self._journals.sign_ups(event_id)).everyone
        await self.erase(event_id, [key for key in held if key in everyone and everyone[key].clearing])

    async def given_by(self, federation_id: str, register: Register, member_id: str) -> Contact:
        """What came with the entries that are linked to the member, the latest link last. It is not copied to
        the member, so it leaves with a wrong link, and never overwrites the member's own."""
        contact = Contact()
        for event_id, player_id in register.entries_of(member_id):
            if is_sign_up(player_id):
                contact.MergeFrom(await self._contacts.get(federation_id, key_of(event_id, player_id)))
        return contact

    async def keys_of(
        self, federation_id: str, members: Sequence[Member], entries: Iterable[tuple[str, str]] = ()
    ) -> list[str]:
        """To erase with these members' details: their entries', and those of sign-ups that may be theirs."""
        held = await self._contacts.under(federation_id, EVENTS_PREFIX)
        own = [await self._contacts.get(federation_id, member_key(one.member_id)) for one in members]
        keys = {key_of(*entry) for entry in entries} & held.keys()
        known = {detail for contact in (*own, *map(held.__getitem__, keys)) for detail in _details(contact)}
        for event_id in {key.split("/")[1] for key in held}:
            with suppress(DamagedJournal):  # It must not keep the rest from being erased.
                for player_id, one in (await self._journals.sign_ups(event_id)).everyone.items():
                    contact = held.get(key_of(event_id, player_id))
                    if contact and _may_be(members, one.form, bool(known & _details(contact))):
                        keys.add(key_of(event_id, player_id))
        return sorted(keys)


def _details(contact: Contact) -> set[str]:
    return {contact.email.casefold(), "".join(filter(str.isdigit, contact.phone))} - {""}


def _may_be(members: Sequence[Member], form: SignUpRecord.Application, shares_details: bool) -> bool:
    """A family may share an email address, and namesakes a name."""
    return any(
        one.member_id == form.member_id
        or number_key(one.number) == number_key(form.member_number)
        or (shares_details and is_same_name(one.name, form.name))
        for one in members
    )
