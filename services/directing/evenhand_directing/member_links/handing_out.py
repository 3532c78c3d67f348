"""Shows and replaces members' links, on record.

A member's link opens their seat in every event, and a director runs only one. So it is shown only until it is
first opened, and never while another of the member's events is being played.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from functools import partial

from evenhand_directing import duties
from evenhand_directing.access.interface import staff_link
from evenhand_directing.duties import Duties
from evenhand_directing.events.listing import listings_of
from evenhand_directing.events.state import WITH_PAGES
from evenhand_directing.journals import JUST_READ_SECONDS, Journals
from evenhand_directing.member_links import state as member_links
from evenhand_directing.member_links.state import MemberLinks, OwnLink
from evenhand_directing.passes.links import Links, replace_link
from evenhand_directing.passes.state import Passes
from evenhand_directing.running.session import CLOSED, DRAWN
from evenhand_proto.v1.access_records_pb2 import PassRecord
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.events_pb2 import EVENT_STATUS_LIVE, EventSummary
from evenhand_proto.v1.member_link_records_pb2 import MemberLinkRecord
from evenhand_proto.v1.member_links_pb2 import MemberLink
from evenhand_proto.v1.settings_pb2 import EVENT_KIND_CLUB_NIGHT
from evenhand_runtime.settings import Settings

LINK_ENDED = "The member's link was replaced"


def described(link: OwnLink) -> MemberLink:
    return MemberLink(opened_at_ms=link.opened_at_ms, devices=len(link.device_hashes))


def _is_in_play(event: EventSummary) -> bool:
    """With players' pages. A club night counts between its rounds too."""
    is_live = event.format in WITH_PAGES and event.status == EVENT_STATUS_LIVE
    return is_live and (event.kind == EVENT_KIND_CLUB_NIGHT or event.phase not in (DRAWN, CLOSED))


async def events_at_rest(journals: Journals, federation_id: str) -> set[str]:
    """Not those that have no listing yet, as after a restore: they may be in play."""
    listings = await listings_of(journals.store, federation_id)
    return {listing.summary.event_id for listing in listings if not _is_in_play(listing.summary)}


async def end_links(
    journals: Journals,
    owed: Duties,
    federation_id: str,
    member_id: str,
    stamp: Stamp,
    decide: Callable[[MemberLinks], Sequence[MemberLinkRecord]],
) -> None:
    """Ends some of one member's links, and has all the member's events follow."""
    known = await journals.member_links(federation_id)
    noted = known.events_of(await journals.register(federation_id), member_id)
    at_rest = await events_at_rest(journals, federation_id)
    async with AsyncExitStack() as stack:
        # The duties are done last first.
        for event_id in sorted(noted, key=at_rest.__contains__, reverse=True):
            await stack.enter_async_context(owed.owed(event_id, duties.MEMBERS))
        known = await journals.change_member_links(federation_id, stamp, decide)
        for event_id in known.events_of(await journals.register(federation_id), member_id) - noted:
            await owed.leave_to_sweep(event_id, duties.MEMBERS)


async def replace_seat_link(
    journals: Journals,
    owed: Duties,
    event_id: str,
    player_id: str,
    stamp: Stamp,
    reason: str,
    is_due: Callable[[Links], bool],
) -> None:
    """Replaces the player's link to one event, which stops the device that holds the seat."""
    if not is_due((await journals.passes(event_id)).links):
        return
    entry = (await journals.event(event_id)).roster.entries.get(player_id)

    def decide(passes: Passes) -> list[PassRecord]:
        named = entry or passes.door.requests.get(player_id)
        name = named.name if named else player_id
        return replace_link(passes.links, player_id, name, reason) if is_due(passes.links) else []

    async with owed.owed(event_id, duties.about(duties.REVOCATIONS, player_id)):
        await journals.change_passes(event_id, stamp, decide)


def _is_held_by_event_link(player_id: str, links: Links) -> bool:
    link = links.of_player.get(player_id)
    return bool(link and link.holder) and player_id not in links.member_links_used


class LinkDesk:
    def __init__(self, journals: Journals, owed: Duties, settings: Settings) -> None:
        self._journals = journals
        self._owed = owed
        self._settings = settings

    async def for_entries(
        self, event_id: str, stamp: Stamp, may_see: Mapping[str, bool]
    ) -> dict[str, MemberLink]:
        """The links of those of these players who are members. `may_see` has what the event itself allows."""
        state = await self._journals.event(event_id)
        if not any(member.member_id for member in state.members.values()):
            return {}
        register = await self._journals.register(state.federation_id)
        members = {key: member.member_id for key in may_see if (member := register.member_of(event_id, key))}
        hidden = {key for key in members if not may_see[key]}
        return await self._show(state.federation_id, stamp, members, hidden, event_id, state.details.name)

    async def for_member(
        self, federation_id: str, stamp: Stamp, member_id: str, also_in_play: bool = False
    ) -> MemberLink:
        shown = await self._show(federation_id, stamp, {"": member_id}, set(), also_in_play=also_in_play)
        return shown[""]

    async def claim(self, event_id: str, stamp: Stamp, player_id: str) -> MemberLink | None:
        """Not after a replacement, when the link to this event may be in the wrong hands too."""
        federation_id = (await self._journals.event(event_id, JUST_READ_SECONDS)).federation_id
        register = await self._journals.register(federation_id)
        member, links = (
            register.member_of(event_id, player_id),
            await self._journals.member_links(federation_id),
        )
        if not member or links.was_replaced(register, member.member_id):
            return None
        return (await self.for_entries(event_id, stamp, {player_id: True})).get(player_id)

    async def replace(self, federation_id: str, stamp: Stamp, member_id: str, reason: str) -> None:
        """The lost phone may also hold seats by links to single events. Those go first, as no duty would
        finish them if this call were cut short."""
        register = await self._journals.register(federation_id)
        for event_id, player_id in register.entries_of(member_id):
            is_due = partial(_is_held_by_event_link, player_id)
            await replace_seat_link(
                self._journals, self._owed, event_id, player_id, stamp, LINK_ENDED, is_due
            )

        def decide(links: MemberLinks) -> list[MemberLinkRecord]:
            return member_links.replace(links, register, member_id, reason)

        await end_links(self._journals, self._owed, federation_id, member_id, stamp, decide)

    async def replace_for_entry(self, event_id: str, stamp: Stamp, player_id: str, reason: str) -> None:
        """Not while another of the member's events is being played, which is not this director's."""
        federation_id = (await self._journals.event(event_id, JUST_READ_SECONDS)).federation_id
        register = await self._journals.register(federation_id)
        if member := register.member_of(event_id, player_id):
            others = register.events_of([member.member_id]) - {event_id}
            if others <= await events_at_rest(self._journals, federation_id):
                await self.replace(federation_id, stamp, member.member_id, reason)

    async def _show(
        self,
        federation_id: str,
        stamp: Stamp,
        members: dict[str, str],
        hidden: set[str],
        event_id: str = "",
        event_name: str = "",
        *,
        also_in_play: bool = False,
    ) -> dict[str, MemberLink]:
        """`members` has their ids by player."""
        journals = self._journals
        harmless = await events_at_rest(journals, federation_id) | {event_id}
        register = await journals.register(federation_id)
        links = await journals.change_member_links(
            federation_id, stamp, lambda links: member_links.make(links, register, members.values())
        )
        own = {key: links.working(register, member_id)[0] for key, member_id in members.items()}
        listed = {key: described(link) for key, link in own.items()}
        for key, member_id in members.items():
            listed[key].in_play_elsewhere = not register.events_of([member_id]) <= harmless
        unopened = {key for key, link in listed.items() if not link.opened_at_ms} - hidden
        shown = {key for key in unopened if also_in_play or not listed[key].in_play_elsewhere}
        player_ids = {own[key].link_id: key for key in shown}
        await journals.change_member_links(
            federation_id,
            stamp,
            lambda links: member_links.show(links, stamp.actor_id, event_id, event_name, player_ids),
        )
        for key in shown:
            path = "/".join(filter(None, ("/play/#/member", federation_id, own[key].code, event_id)))
            listed[key].url = staff_link(self._settings, path)
        return listed
