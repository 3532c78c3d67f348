"""MemberService."""

from functools import partial

from evenhand_directing import fields
from evenhand_directing.events.entry_lists import layout_of, problems_of, read_file
from evenhand_directing.events.listing import listings_of
from evenhand_directing.events.sheet_handlers import sample_file
from evenhand_directing.identifiers import id_for_request
from evenhand_directing.journals import Journals
from evenhand_directing.members import decisions, views
from evenhand_directing.members.contacts import Contacts, checked_contact, member_key
from evenhand_directing.members.linking import Linker
from evenhand_directing.members.loading import SHOWN, Load
from evenhand_directing.members.register import Register
from evenhand_directing.sign_ups.contacts import SignUpContacts
from evenhand_proto.v1 import members_pb2 as pb
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.member_records_pb2 import MemberRecord
from evenhand_runtime.access import require_key_scope
from evenhand_runtime.caller import Caller
from evenhand_sheets import read_members


async def contact_of(
    journals: Journals, federation_id: str, register: Register, member_id: str
) -> pb.Contact:
    group = register.group_of(member_id)
    contact = await SignUpContacts(journals).given_by(federation_id, register, group[0])
    for one in reversed(group):
        contact.MergeFrom(await Contacts(journals.store).get(federation_id, member_key(one)))
    return contact


async def erase_contact(journals: Journals, federation_id: str, member_id: str, stamp: Stamp) -> Register:
    """The record comes first, so that no load which begins meanwhile writes the details again."""
    held = await contact_of(journals, federation_id, await journals.register(federation_id), member_id)
    register = await journals.change_register(
        federation_id, stamp, lambda now: decisions.erase_contact(now, member_id, bool(held.ByteSize()))
    )
    group, entries = register.group_of(member_id), register.entries_of(member_id)
    given = await SignUpContacts(journals).keys_of(federation_id, list(map(register.member, group)), entries)
    await Contacts(journals.store).erase(federation_id, [*given, *map(member_key, group)])
    return register


class MemberHandlers:
    def __init__(self, journals: Journals, linker: Linker) -> None:
        self._journals = journals
        self._linker = linker
        self._contacts = Contacts(journals.store)

    async def list_members(self, request: pb.ListMembersRequest, caller: Caller) -> pb.ListMembersResponse:
        return await self._journals.examine_register(request.federation_id, partial(views.listed, request))

    async def get_member(self, request: pb.GetMemberRequest, caller: Caller) -> pb.GetMemberResponse:
        listings = await listings_of(self._journals.store, request.federation_id)
        return await self._journals.examine_register(
            request.federation_id, partial(views.in_full, request.member_id, listings)
        )

    async def add_member(self, request: pb.AddMemberRequest, caller: Caller) -> pb.AddMemberResponse:
        member_id = id_for_request(request.request_id, "member", request.federation_id)
        register = await self._journals.change_register(
            request.federation_id,
            caller.stamp(),
            lambda register: decisions.add(register, member_id, request.member),
        )
        return pb.AddMemberResponse(member=register.shown(register.current(member_id)))

    async def update_member(self, request: pb.UpdateMemberRequest, caller: Caller) -> pb.UpdateMemberResponse:
        register = await self._linker.change_members(
            request.federation_id,
            caller.stamp(),
            [request.member_id],
            lambda now: decisions.update(now, request),
        )
        return pb.UpdateMemberResponse(member=register.shown(register.current(request.member_id)))

    async def remove_member(self, request: pb.RemoveMemberRequest, caller: Caller) -> pb.RemoveMemberResponse:
        register = await self._journals.change_register(
            request.federation_id,
            caller.stamp(),
            lambda register: decisions.remove(register, request.member_id),
        )
        member = register.removed[request.member_id]
        given = await SignUpContacts(self._journals).keys_of(request.federation_id, [member])
        await self._contacts.erase(request.federation_id, [*given, member_key(request.member_id)])
        return pb.RemoveMemberResponse()

    async def load_members(self, request: pb.LoadMembersRequest, caller: Caller) -> pb.LoadMembersResponse:
        federation_id, read = request.federation_id, await read_file(request, read_members)
        if any(row.email or row.phone for row in read.entries):
            require_key_scope(caller, "contacts")
        held = await self._contacts.under(federation_id, member_key(""))
        loads: list[Load] = []

        def decide(register: Register) -> list[MemberRecord]:
            loads[:] = [Load(register, read.entries, held, rename=request.rename)]
            return [] if request.preview else loads[0].records()

        if request.preview:
            await self._journals.examine_register(federation_id, decide)
        else:
            await self._journals.change_register(federation_id, caller.stamp(), decide)
            await self._store_loaded(federation_id, loads[0])
        report = loads[0].report
        report.warnings.extend(problems_of(read.warnings[:SHOWN]))
        report.layout.CopyFrom(layout_of(read.layout))
        return report

    async def _store_loaded(self, federation_id: str, load: Load) -> None:
        listings = await listings_of(self._journals.store, federation_id)
        unmatched = {one.summary.event_id for one in listings if one.matched < one.summary.players}
        register = await self._journals.register(federation_id)
        # Those who were hidden already too, as this may repeat a load that stopped after its record.
        followed = (load.changed.keys() | load.hidden) & register.members.keys()
        await self._linker.revisit(unmatched | register.events_of(followed))
        await self._contacts.put_all(federation_id, load.contacts)
        # Writing thousands takes seconds, in which someone may have asked for an erasure.
        register = await self._journals.register(federation_id)
        gone = [*register.removed, *(key for key, one in register.members.items() if one.erased_at_ms)]
        await self._contacts.erase(federation_id, load.contacts.keys() & map(member_key, gone))

    async def sample_member_file(
        self, request: pb.SampleMemberFileRequest, caller: Caller
    ) -> pb.SampleMemberFileResponse:
        return pb.SampleMemberFileResponse(sample=await sample_file(request, "members"))

    async def download_members(
        self, request: pb.DownloadMembersRequest, caller: Caller
    ) -> pb.DownloadMembersResponse:
        file = await self._journals.examine_register(request.federation_id, views.member_file)
        return pb.DownloadMembersResponse(file=file)

    async def get_contact(self, request: pb.GetContactRequest, caller: Caller) -> pb.GetContactResponse:
        register = await self._journals.register(request.federation_id)
        contact = await contact_of(self._journals, request.federation_id, register, request.member_id)
        return pb.GetContactResponse(contact=contact)

    async def set_contact(self, request: pb.SetContactRequest, caller: Caller) -> pb.SetContactResponse:
        federation_id, contact = request.federation_id, checked_contact(request.contact)
        member = (await self._journals.register(federation_id)).current(request.member_id)
        key = member_key(member.member_id)
        # A script may set everyone's details every night, which must not fill the register.
        if member.erased_at_ms or contact != await self._contacts.get(federation_id, key):
            await self._journals.change_register(
                federation_id,
                caller.stamp(),
                lambda register: [MemberRecord(contact_set=register.member(member.member_id).member_id)],
            )
            await self._contacts.put(federation_id, key, contact)
        asked = pb.GetContactRequest(federation_id=request.federation_id, member_id=request.member_id)
        return pb.SetContactResponse(contact=(await self.get_contact(asked, caller)).contact)

    async def erase_contact(self, request: pb.EraseContactRequest, caller: Caller) -> pb.EraseContactResponse:
        register = await erase_contact(
            self._journals, request.federation_id, request.member_id, caller.stamp()
        )
        return pb.EraseContactResponse(member=register.shown(register.current(request.member_id)))

    async def merge_members(self, request: pb.MergeMembersRequest, caller: Caller) -> pb.MergeMembersResponse:
        reason, pair = (
            fields.reason(request.reason, required=False),
            (request.member_id, request.duplicate_id),
        )
        register = await self._linker.change_members(
            request.federation_id,
            caller.stamp(),
            pair,
            lambda register: decisions.merge(register, *pair, reason),
        )
        return pb.MergeMembersResponse(member=register.shown(register.current(request.member_id)))

    async def split_member(self, request: pb.SplitMemberRequest, caller: Caller) -> pb.SplitMemberResponse:
        reason, member_id = fields.reason(request.reason, required=False), request.member_id
        register = await self._linker.change_members(
            request.federation_id,
            caller.stamp(),
            [member_id],
            lambda now: decisions.split(now, member_id, reason),
        )
        return pb.SplitMemberResponse(member=register.shown(register.current(member_id)))

    async def review_register(
        self, request: pb.ReviewRegisterRequest, caller: Caller
    ) -> pb.ReviewRegisterResponse:
        listings = await listings_of(self._journals.store, request.federation_id)
        return await self._journals.examine_register(request.federation_id, partial(views.review, listings))

    async def list_member_history(
        self, request: pb.ListMemberHistoryRequest, caller: Caller
    ) -> pb.ListMemberHistoryResponse:
        return await self._journals.examine_register(request.federation_id, partial(views.history, request))
