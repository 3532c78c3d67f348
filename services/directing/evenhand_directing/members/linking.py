"""Changes the register, and keeps each event's copy of its own links in step with it."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AsyncExitStack
from functools import partial

from evenhand_directing import duties
from evenhand_directing.duties import Duties
from evenhand_directing.events.listing import update_listing
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import JUST_READ_SECONDS, Journals
from evenhand_directing.members import matching
from evenhand_directing.members.contacts import Contacts, event_prefix
from evenhand_directing.members.register import Register
from evenhand_directing.running.plan import event_status
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.directing_records_pb2 import EventRecord
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED
from evenhand_proto.v1.member_records_pb2 import MemberRecord
from evenhand_proto.v1.members_pb2 import MatchChoice
from evenhand_runtime.clock import now_ms
from evenhand_runtime.errors import Conflict

DecideRegister = Callable[[Register], Sequence[MemberRecord]]


def own_stamp() -> Stamp:
    return Stamp(at_ms=now_ms(), actor_id="directing", role="directing")


class Linker:
    def __init__(self, journals: Journals, owed: Duties) -> None:
        self._journals = journals
        self._owed = owed

    async def link(
        self, event_id: str, stamp: Stamp, choices: Sequence[MatchChoice], ids_are_numbers: bool = False
    ) -> Register:
        state = await self._journals.event(event_id)
        entrants = matching.entrants_of(event_id, state)
        async with self._owed.owed(event_id, duties.MEMBERS):
            return await self._journals.change_register(
                state.federation_id,
                stamp,
                lambda register: matching.choose(register, entrants, choices, ids_are_numbers),
            )

    async def change_members(
        self, federation_id: str, stamp: Stamp, member_ids: Sequence[str], decide: DecideRegister
    ) -> Register:
        """For a change to these members that their events must follow."""
        noted = (await self._journals.register(federation_id)).events_of(member_ids)

        def decide_if_noted(register: Register) -> Sequence[MemberRecord]:
            if not register.events_of(member_ids) <= noted:
                raise Conflict(
                    "member_just_entered", "This member has just been entered in an event. Try again."
                )
            return decide(register)

        async with AsyncExitStack() as stack:
            for event_id in noted:
                await stack.enter_async_context(self._owed.owed(event_id, duties.MEMBERS))
            return await self._journals.change_register(federation_id, stamp, decide_if_noted)

    async def revisit(self, event_ids: Iterable[str]) -> None:
        """In the background, for a change that may concern hundreds of events."""
        for event_id in event_ids:
            await self._owed.leave_to_sweep(event_id, duties.MEMBERS)


async def forget_event(journals: Journals, federation_id: str, event_id: str) -> None:
    """With the contact details that were given for it alone."""
    deleted = [MemberRecord(event_deleted=event_id)]
    await journals.change_register(
        federation_id, own_stamp(), lambda register: deleted if event_id in register.links else []
    )
    contacts = Contacts(journals.store)
    await contacts.erase(federation_id, await contacts.under(federation_id, event_prefix(event_id)))


async def follow_and_list(journals: Journals, event_id: str) -> None:
    """An event is listed even if its register cannot be read."""
    try:
        await follow_register(journals, event_id)
    finally:
        await update_listing(journals, event_id)


async def follow_register(journals: Journals, event_id: str) -> None:
    """It looks again after writing, as another replica may have copied from a later register meanwhile."""
    federation_id = (await journals.event(event_id, JUST_READ_SECONDS)).federation_id
    while not await _is_in_step(journals, federation_id, event_id):
        pass


async def _is_in_step(journals: Journals, federation_id: str, event_id: str) -> bool:
    """If not, it takes one step towards that."""
    register = await journals.register(federation_id)
    if not (seen := register.version):
        return True
    state = await journals.event(event_id)
    entrants = matching.entrants_of(event_id, state)

    def link(now: Register) -> list[MemberRecord]:
        # A later register may link an entry that came after these.
        return matching.follow_entries(now, entrants) if now.version == seen else []

    if matching.follow_entries(register, entrants):
        await journals.change_register(federation_id, own_stamp(), link)
    elif copied_links(register, event_id, state):
        await journals.change_event(event_id, own_stamp(), partial(copied_links, register, event_id))
    else:
        return True
    return False


def copied_links(register: Register, event_id: str, state: EventState) -> list[EventRecord]:
    wanted = {
        player_id: EventRecord.LinkedMember(
            player_id=player_id,
            member_id=member.member_id,
            number=member.number,
            hidden=member.hidden,
            categories=member.categories,
        )
        for player_id, member in register.links_of(event_id).items()
    }
    if wanted and event_status(state) == EVENT_STATUS_FINISHED:
        # A junior who grows up keeps the prize.
        for player_id, member in wanted.items():
            member.categories[:] = state.members[player_id].categories if player_id in state.members else []
    changed = [member for player_id, member in wanted.items() if state.members.get(player_id) != member]
    changed += [
        EventRecord.LinkedMember(player_id=player_id)
        for player_id, held in state.members.items()
        if held.member_id and player_id not in wanted
    ]
    return [EventRecord(members_linked=EventRecord.LinkedMembers(members=changed))] if changed else []
