"""Changes that concern both an event's sign-ups and its entry list, which are in two journals.

A place is recorded before its entry is, and an entry is withdrawn before its place is. Whoever has written to
one journal then looks at the other again, so an entry and a withdrawal that cross leave nobody in.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from functools import partial

from evenhand_directing import duties
from evenhand_directing.duties import Duties
from evenhand_directing.events.losses import LossCheck
from evenhand_directing.journals import DecideEvent, Journals
from evenhand_directing.passes import links
from evenhand_directing.sign_ups import entering
from evenhand_directing.sign_ups.members import link_entries
from evenhand_directing.sign_ups.places import Places, places_of
from evenhand_directing.sign_ups.state import IN
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.sign_up_records_pb2 import SignUpRecord

Decide = Callable[[Places], Sequence[SignUpRecord]]
# The reasons for which a sign-up leaves the entry list.
DECLINED, WITHDREW = "Declined", "Withdrew"


class EntryList:
    def __init__(self, journals: Journals, owed: Duties) -> None:
        self._journals = journals
        self._owed = owed

    async def places(self, event_id: str, max_age_seconds: float = 0) -> Places:
        state = await self._journals.event(event_id, max_age_seconds)
        return places_of(state, await self._journals.sign_ups(event_id, max_age_seconds))

    def changing(self, event_id: str) -> AbstractAsyncContextManager[None]:
        return self._owed.owed(event_id, duties.INDEX, duties.PLAN, duties.CONTEST)

    async def record(self, event_id: str, stamp: Stamp, decide: Decide) -> Places:
        """Adds to the sign-ups alone."""
        state = await self._journals.event(event_id)
        held = await self._journals.change_sign_ups(
            event_id, stamp, lambda held: decide(places_of(state, held))
        )
        return places_of(state, held)

    async def entries_for(self, places: Places, player_ids: Sequence[str]) -> list[Entry]:
        if not player_ids:
            return []
        register = await self._journals.register(places.state.federation_id)
        current = places_of(places.state, places.sign_ups)
        kept = [key for key in player_ids if key in current.sign_ups.kept]
        return entering.entries_for(current, register, kept)

    async def enter(
        self, event_id: str, stamp: Stamp, player_ids: Sequence[str], decide: DecideEvent
    ) -> None:
        """`decide` gives the entries. The link that each has had since signing up becomes the entry's."""
        everyone = (await self._journals.sign_ups(event_id)).everyone
        codes = {key: everyone[key].form.code for key in player_ids}
        await self._journals.change_passes(event_id, stamp, lambda passes: links.adopt(passes.links, codes))
        await self._journals.change_event(event_id, stamp, decide)
        places = await self.places(event_id)
        if proven := [key for key in player_ids if everyone[key].form.member_id]:
            link = partial(link_entries, places, event_id, proven)
            await self._journals.change_register(places.state.federation_id, stamp, link)
        everyone = (await self._journals.sign_ups(event_id)).everyone
        if gone := [key for key in player_ids if everyone[key].status != IN]:
            await self._take_off(event_id, stamp, gone, WITHDREW, LossCheck())

    async def leave(
        self,
        event_id: str,
        stamp: Stamp,
        player_ids: Sequence[str],
        reason: str,
        check: LossCheck,
        decide: Decide,
    ) -> None:
        await self._take_off(event_id, stamp, player_ids, reason, check)
        await self.record(event_id, stamp, decide)
        await self._take_off(event_id, stamp, player_ids, reason, check)

    async def _take_off(
        self, event_id: str, stamp: Stamp, player_ids: Sequence[str], reason: str, check: LossCheck
    ) -> None:
        held = await self._journals.sign_ups(event_id)
        signed_up = held.everyone.keys() & player_ids
        doubted = {key for key in signed_up if reason == DECLINED or not held.is_vouched_for(key)}
        decide = check.guarding(lambda state: entering.take_off(state, player_ids, reason, doubted))
        await self._journals.change_event(event_id, stamp, decide)
