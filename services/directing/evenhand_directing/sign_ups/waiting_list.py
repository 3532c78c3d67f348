"""Gives a free place to the first who waits, whatever change has freed it."""

import math
from contextlib import suppress

from evenhand_directing import duties, limits
from evenhand_directing.duties import Duties
from evenhand_directing.events.listing import update_listing
from evenhand_directing.journals import Journals
from evenhand_directing.members.linking import own_stamp
from evenhand_directing.sign_ups import entering
from evenhand_directing.sign_ups.entry_list import EntryList
from evenhand_directing.sign_ups.places import Places, is_over, places_of
from evenhand_runtime.errors import NotFound, Refusal, Unavailable
from evenhand_runtime.store import DamagedJournal


async def fill_places(journals: Journals, owed: Duties, event_id: str) -> None:
    """Follows any of an event's duties, which have just read the event."""
    try:
        state = await journals.event(event_id, math.inf)
        if state.sign_up is None:
            return
        if places_of(state, await journals.sign_ups(event_id)).promotions():
            state = await journals.event(event_id)
            await journals.change_sign_ups(
                event_id, own_stamp(), lambda held: places_of(state, held).promotions()
            )
            await update_listing(journals, event_id)
        if state.is_meet:
            await _enter_the_placed(EntryList(journals, owed), event_id)
    except (NotFound, DamagedJournal):
        pass
    except Refusal:
        with suppress(Unavailable):
            await owed.leave_to_sweep(event_id, duties.INDEX)


async def _enter_the_placed(entry_list: EntryList, event_id: str) -> None:
    """A meet has no desk to check in at, so a place is an entry."""
    places = await entry_list.places(event_id)
    if entries := await entry_list.entries_for(places, _to_enter(places)):
        ids = [entry.player_id for entry in entries]
        async with entry_list.changing(event_id):
            await entry_list.enter(event_id, own_stamp(), ids, lambda state: entering.enter(state, entries))


def _to_enter(places: Places) -> list[str]:
    if is_over(places.state) or not (placed := places.not_entered()):
        return []
    entries, sign_ups = places.state.roster.entries, places.sign_ups
    unknown = sum(key in entries and not sign_ups.is_vouched_for(key) for key in sign_ups.kept)
    known = [key for key in placed if sign_ups.is_vouched_for(key)]
    others = [key for key in placed if not sign_ups.is_vouched_for(key)]
    wanted = [*known, *others[: max(limits.UNKNOWN_ENTRIES_A_MEET - unknown, 0)]]
    return wanted[: max(limits.ENTRIES_AN_EVENT - len(entries), 0)]
