"""When a club night's next round starts by itself. It follows from the journal alone."""

from evenhand_directing.events.state import EventState
from evenhand_directing.nights import field
from evenhand_directing.running import plan
from evenhand_directing.running.session import DRAWN

# Players have this long to find their seats after a draw, unless the whole break is shorter.
NOTICE_MS = 15_000
# However often people come and go, a break grows by no more than this.
LONGEST_DELAY_MS = 60_000


def next_round_at_ms(state: EventState) -> int:
    """0 if the director starts it, or it has not been drawn."""
    night, settings, drawn = state.night, state.settings.club_night, state.latest
    if not (field.is_night(state) and drawn and drawn.phase == DRAWN and drawn.number > 1):
        return 0
    if night.held or not settings.HasField("break_seconds") or not plan.is_on_phones(state, drawn.number):
        return 0
    break_ms = settings.break_seconds * 1000
    notice_ms = min(NOTICE_MS, break_ms)
    planned_ms = max(
        state.sessions[drawn.number - 1].closed_at_ms + break_ms,
        max(night.first_drawn_at_ms, night.resumed_at_ms) + notice_ms,
    )
    return min(max(planned_ms, night.last_drawn_at_ms + notice_ms), planned_ms + LONGEST_DELAY_MS)
