"""What others write while a session is in play can tell of its deals, so a director who plays waits (E2)."""

from evenhand_dealing.state import EventDeals
from evenhand_runtime.caller import Caller


def must_wait_for_remarks(event: EventDeals, caller: Caller) -> bool:
    return bool(caller.player_id) and any(one.opened and not one.closed for one in event.planned)
