"""The seats that members' links open.

A member's link opens no seat itself. It fetches a code for the entry's link to the one event, on record in
its passes. If the member's link ends, or the entry proves to be someone else's, that link is replaced.
"""

from functools import partial

from evenhand_directing import duties
from evenhand_directing.duties import Duties
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import JUST_READ_SECONDS, Journals
from evenhand_directing.member_links import state as member_links
from evenhand_directing.member_links.handing_out import LINK_ENDED, end_links, replace_seat_link
from evenhand_directing.member_links.state import OwnLink, member_link_refused
from evenhand_directing.members import matching
from evenhand_directing.members.linking import follow_and_list, own_stamp
from evenhand_directing.members.register import Register
from evenhand_directing.passes import links
from evenhand_directing.passes.state import Passes
from evenhand_proto.v1.access_records_pb2 import PassRecord
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.member_records_pb2 import MemberRecord
from evenhand_proto.v1.members_pb2 import MatchChoice

WRONG_MATCH = "The entry was matched to the wrong member"


def _is_another(register: Register, event_id: str, state: EventState, player_id: str, link: OwnLink) -> bool:
    """Whether the entry is known not to be the link's member. One from a kit has yet to be matched again."""
    if player_id not in state.roster.entries:
        return False
    if member := register.member_of(event_id, player_id):
        return link.member_id not in register.group_of(member.member_id)
    return player_id not in state.imported_ids or player_id in register.chosen.get(event_id, ())


class MemberSeats:
    def __init__(self, journals: Journals, owed: Duties) -> None:
        self._journals = journals
        self._owed = owed

    async def give(self, event_id: str, stamp: Stamp, used: PassRecord.MemberLinkUsed) -> str:
        """A code that opens the player's link to the event."""

        def decide(passes: Passes) -> list[PassRecord]:
            return links.note_member_link(passes.links, used)

        federation_id = (await self._journals.event(event_id, JUST_READ_SECONDS)).federation_id
        note_use = partial(member_links.use_in, event_id, used.link_id)
        await self._journals.change_member_links(federation_id, stamp, note_use)
        given = (await self._journals.change_passes(event_id, stamp, decide)).links
        code = given.member_code_of(used.player_id, used.link_id)
        # What changed before that record was written may have been followed without it.
        if used.at_door and await self._link_admitted(federation_id, event_id):
            await self._owed.leave_to_sweep(event_id, duties.MEMBERS)
        await self._take_seats_back(federation_id, event_id, used.player_id)
        if code not in (await self._journals.passes(event_id)).links.by_code:
            raise member_link_refused()
        return code

    async def follow(self, event_id: str) -> None:
        """The duty that keeps an event, its listing and its seats in step with its federation's members."""
        state = await self._journals.event(event_id, JUST_READ_SECONDS)
        federation_id, entries_version = state.federation_id, state.entry_versions.latest
        try:
            if has_links := (await self._journals.member_links(federation_id)).version > 0:
                await self._link_admitted(federation_id, event_id)
        finally:
            await follow_and_list(self._journals, event_id)
        if state.is_meet and (await self._journals.event(event_id)).entry_versions.latest > entries_version:
            await self._owed.leave_to_sweep(event_id, duties.CONTEST)  # Its contests follow the new links.
        if has_links:
            await self._take_seats_back(federation_id, event_id)
            await self._end_misdirected(federation_id, event_id)

    async def _link_admitted(self, federation_id: str, event_id: str) -> bool:
        """Links those who came through the door as members. Whether there were any."""
        at_door = dict((await self._journals.passes(event_id)).links.members_at_door)
        if not at_door:
            return False
        known = (await self._journals.member_links(federation_id)).by_id
        entrants = matching.entrants_of(event_id, await self._journals.event(event_id))

        def decide(register: Register) -> list[MemberRecord]:
            settled = register.links.get(event_id, {}).keys() | register.chosen.get(event_id, set())
            wanted = {
                register.current(link.member_id).member_id: key
                for key, link_id in at_door.items()
                if key in entrants.people and key not in settled and not entrants.people[key].imported
                if (link := known.get(link_id)) and not link.has_ended and link.member_id in register.members
                if event_id not in register.events_of([link.member_id])
            }
            choices = [MatchChoice(player_id=key, member_id=member_id) for member_id, key in wanted.items()]
            return matching.choose(register, entrants, choices, False) if choices else []

        if not decide(await self._journals.register(federation_id)):
            return False
        await self._journals.change_register(federation_id, own_stamp(), decide)
        return True

    async def _take_seats_back(self, federation_id: str, event_id: str, only: str = "") -> None:
        """`only` is a player's id."""
        journals = self._journals
        # In this order, so that neither the links nor the register is older than what refers to it.
        given = (await journals.passes(event_id)).links
        used = (
            {only: given.member_links_used.get(only, frozenset())} if only else dict(given.member_links_used)
        )
        if not used:
            return
        state = await journals.event(event_id)
        known, register = await journals.member_links(federation_id), await journals.register(federation_id)
        for player_id, link_ids in used.items():
            # After a move to another server, its links are unknown here.
            own = [known.by_id[link_id] for link_id in link_ids if link_id in known.by_id]
            is_unmatched = player_id in given.members_at_door and player_id not in register.chosen.get(
                event_id, ()
            )
            if any(link.has_ended for link in own):
                await self._replace(event_id, player_id, link_ids, LINK_ENDED)
            elif not is_unmatched and any(
                _is_another(register, event_id, state, player_id, one) for one in own
            ):
                await self._replace(event_id, player_id, link_ids, WRONG_MATCH)

    async def _replace(self, event_id: str, player_id: str, link_ids: frozenset[str], reason: str) -> None:
        def is_due(now: links.Links) -> bool:
            return not link_ids.isdisjoint(now.member_links_used.get(player_id, ()))

        await replace_seat_link(self._journals, self._owed, event_id, player_id, own_stamp(), reason, is_due)

    async def _end_misdirected(self, federation_id: str, event_id: str) -> None:
        """A link that was shown for someone else's entry may be in that person's hands."""
        journals = self._journals
        known = await journals.member_links(federation_id)
        shown = [(known.by_id[link_id], key) for link_id, key in known.handed_out.get(event_id, ())]
        state, register = await journals.event(event_id), await journals.register(federation_id)
        for link, player_id in shown:
            works = not link.has_ended and link.member_id in register.members
            if works and _is_another(register, event_id, state, player_id, link):
                decide = partial(member_links.end_one, link.link_id, WRONG_MATCH)
                await end_links(journals, self._owed, federation_id, link.member_id, own_stamp(), decide)
