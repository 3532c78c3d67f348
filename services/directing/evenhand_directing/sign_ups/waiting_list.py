"""Gives a free place to the first who waits, whatever change has freed it."""

import math
from contextlib import suppress

from evenhand_directing import duties
from evenhand_directing.duties import Duties
from evenhand_directing.events.listing import update_listing
from evenhand_directing.journals import Journals
from evenhand_directing.members.linking import own_stamp
from evenhand_directing.sign_ups.places import places_of
from evenhand_runtime.errors import NotFound, Refusal, Unavailable
from evenhand_runtime.store import DamagedJournal


async def fill_places(journals: Journals, owed: Duties, event_id: str) -> None:
    """Follows any of an event's duties, which have just read the event."""
    try:
        state = await journals.event(event_id, math.inf)
        if state.sign_up is None or not places_of(state, await journals.sign_ups(event_id)).promotions():
            return
        state = await journals.event(event_id)
        await journals.change_sign_ups(
            event_id, own_stamp(), lambda held: places_of(state, held).promotions()
        )
        await update_listing(journals, event_id)
    except (NotFound, DamagedJournal):
        pass
    except Refusal:
        with suppress(Unavailable):
            await owed.leave_to_sweep(event_id, duties.INDEX)
