"""MemberLinkService."""

from itertools import count

from evenhand_directing import fields, limits
from evenhand_directing.access.interface import Access
from evenhand_directing.events.listing import listings_of
from evenhand_directing.events.state import WITH_PAGES
from evenhand_directing.journals import JUST_READ_SECONDS, Journals
from evenhand_directing.member_links import opening
from evenhand_directing.member_links.handing_out import LinkDesk, described
from evenhand_directing.member_links.opening import stamp_of
from evenhand_directing.member_links.seats import MemberSeats
from evenhand_directing.member_links.state import member_link_refused
from evenhand_directing.members import decisions
from evenhand_directing.members.linking import Linker
from evenhand_directing.members.member_handlers import contact_of, erase_contact
from evenhand_directing.passes import codes, door
from evenhand_directing.passes.state import Passes
from evenhand_directing.players.door_handlers import ask_at_door
from evenhand_directing.players.pages import require_pages
from evenhand_directing.sign_ups import members as sign_ups
from evenhand_proto.v1 import member_links_pb2 as pb
from evenhand_proto.v1.access_records_pb2 import PassRecord
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_FINISHED
from evenhand_proto.v1.members_pb2 import UpdateMemberRequest
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Conflict, NotFound
from evenhand_runtime.limits import RateLimiter
from evenhand_runtime.settings import Settings


def _not_entered() -> NotFound:
    return NotFound("member_not_entered", "You are not entered in this event. Speak to its director.")


def _door_request(passes: Passes, spent: set[str], member_id: str) -> tuple[str, bytes]:
    """A player's id and a request's hash: the same from any device, until that id is spent."""
    hashes = (passes.links.salted("member", member_id, str(attempt)) for attempt in count())
    return next((key, one) for one in hashes if (key := f"m{one.hex()[:16]}") not in spent)


class MemberLinkHandlers:
    def __init__(
        self,
        journals: Journals,
        access: Access,
        desk: LinkDesk,
        seats: MemberSeats,
        linker: Linker,
        settings: Settings,
    ) -> None:
        self._journals = journals
        self._access = access
        self._desk = desk
        self._seats = seats
        self._linker = linker
        self._site = settings.public_url.rstrip("/")
        burst, per_second = limits.MEMBER_CHOICES
        self._choices = RateLimiter(per_second, burst, "changes with this link")

    async def get_member_link(
        self, request: pb.GetMemberLinkRequest, caller: Caller
    ) -> pb.GetMemberLinkResponse:
        links = await self._journals.member_links(request.federation_id)
        register = await self._journals.register(request.federation_id)
        working = links.working(register, request.member_id)
        return pb.GetMemberLinkResponse(
            link=described(working[0]) if working else None,
            history=links.history(register, request.member_id),
        )

    async def show_member_link(
        self, request: pb.ShowMemberLinkRequest, caller: Caller
    ) -> pb.ShowMemberLinkResponse:
        link = await self._desk.for_member(request.federation_id, caller.stamp(), request.member_id)
        return pb.ShowMemberLinkResponse(link=link)

    async def replace_member_link(
        self, request: pb.ReplaceMemberLinkRequest, caller: Caller
    ) -> pb.ReplaceMemberLinkResponse:
        whose = (request.federation_id, caller.stamp(), request.member_id)
        await self._desk.replace(*whose, fields.reason(request.reason, required=False))
        return pb.ReplaceMemberLinkResponse(link=await self._desk.for_member(*whose, also_in_play=True))

    async def claim_member_link(
        self, request: pb.ClaimMemberLinkRequest, caller: Caller
    ) -> pb.ClaimMemberLinkResponse:
        await sign_ups.require_seen(self._journals, request.event_id, caller.player_id)
        link = await self._desk.claim(request.event_id, caller.stamp(), caller.player_id)
        if not link or not link.url:
            message = "Your member's link cannot be given here. Ask the director for it."
            raise Conflict("member_link_withheld", message)
        return pb.ClaimMemberLinkResponse(link=link)

    async def open_member_page(
        self, request: pb.OpenMemberPageRequest, caller: Caller
    ) -> pb.OpenMemberPageResponse:
        journals, federation_id = self._journals, request.federation_id
        link, member = await opening.open_link(journals, federation_id, request.code, request.device_id)
        register = await journals.register(federation_id, JUST_READ_SECONDS)
        entered = register.events_of([member.member_id])
        contact = await contact_of(journals, federation_id, register, member.member_id)
        page = pb.MemberPage(
            federation_name=(await self._access.directory(JUST_READ_SECONDS)).federations.get(federation_id),
            member_id=member.member_id,
            number=member.number,
            name=member.name,
            club=member.club,
            hidden=member.hidden,
            has_contact=bool(contact.ByteSize()),
            devices=len(link.device_hashes),
        )
        listings = await listings_of(journals.store, federation_id)
        for event in (listing.summary for listing in listings if listing.summary.event_id in entered):
            public_url = "" if event.private else f"{self._site}/events/{event.event_id}"
            page.events.add(event=event, has_page=event.format in WITH_PAGES, public_url=public_url)
            # The public site has no page for one who has no result there.
            if public_url and event.status == EVENT_STATUS_FINISHED and not member.hidden:
                page.public_url = f"{self._site}/federations/{federation_id}/members/{member.member_id}"
        events = (listing.summary for listing in listings)
        async for one in sign_ups.sign_ups_of(journals, register, member.member_id, events):
            page.sign_ups.append(one)
        return pb.OpenMemberPageResponse(page=page)

    async def find_member_seat(
        self, request: pb.FindMemberSeatRequest, caller: Caller
    ) -> pb.FindMemberSeatResponse:
        event_id = request.event_id
        # So that a stranger cannot tell whether there is such an event.
        if not (federation_id := (await self._journals.head(event_id)).federation_id):
            raise member_link_refused()
        link, member = await opening.open_link(self._journals, federation_id, request.code, request.device_id)
        require_pages(await self._journals.event(event_id))
        if not (player_id := await self._entry_of(federation_id, member.member_id, event_id)):
            raise _not_entered()
        used = PassRecord.MemberLinkUsed(player_id=player_id, link_id=link.link_id)
        return pb.FindMemberSeatResponse(code=await self._seats.give(event_id, stamp_of(member), used))

    async def join_as_member(
        self, request: pb.JoinAsMemberRequest, caller: Caller
    ) -> pb.JoinAsMemberResponse:
        journals, event_id = self._journals, request.event_id
        code, passes = codes.as_stored(request.code[: limits.NAME_LETTERS]), await journals.passes(event_id)
        passes.door.require_code(code)
        state = await journals.event(event_id)
        link, member = await opening.open_link(
            journals, state.federation_id, request.member_code, request.device_id
        )
        player_id = await self._entry_of(state.federation_id, member.member_id, event_id)
        used = PassRecord.MemberLinkUsed(player_id=player_id, link_id=link.link_id)
        if not player_id:
            # Those that were turned away, and those that the director has said are someone else.
            register = await journals.register(state.federation_id, JUST_READ_SECONDS)
            await sign_ups.require_no_sign_up(journals, register, event_id, member.member_id)
            spent = passes.door.refused - state.roster.entries.keys() | register.chosen.get(event_id, set())
            used.player_id, request_hash = _door_request(passes, spent, member.member_id)
            used.at_door, name = True, door.checked_name(request.name or member.name)
            await ask_at_door(journals, event_id, code, used.player_id, name, request_hash)
        return pb.JoinAsMemberResponse(code=await self._seats.give(event_id, stamp_of(member), used))

    async def _entry_of(self, federation_id: str, member_id: str, event_id: str) -> str:
        register = await self._journals.register(federation_id, JUST_READ_SECONDS)
        return dict(register.entries_of(member_id)).get(event_id, "")

    async def hide_own_name(self, request: pb.HideOwnNameRequest, caller: Caller) -> pb.HideOwnNameResponse:
        member = await opening.member_with_code(self._journals, request.federation_id, request.code)
        self._choices.take(member.member_id)
        update = UpdateMemberRequest(member_id=member.member_id, hidden=request.hidden)
        await self._linker.change_members(
            request.federation_id,
            stamp_of(member),
            [member.member_id],
            lambda register: decisions.update(register, update),
        )
        return pb.HideOwnNameResponse()

    async def erase_own_contact(
        self, request: pb.EraseOwnContactRequest, caller: Caller
    ) -> pb.EraseOwnContactResponse:
        member = await opening.member_with_code(self._journals, request.federation_id, request.code)
        self._choices.take(member.member_id)
        await erase_contact(self._journals, request.federation_id, member.member_id, stamp_of(member))
        return pb.EraseOwnContactResponse()
