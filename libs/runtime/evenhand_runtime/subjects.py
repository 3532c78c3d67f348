"""The kinds of message. Each is a `Notice`, and travels as `evenhand.KIND.EVENT`."""

# From directing.
EVENT_CHANGED = "event-changed"
SESSION_OPENED = "session-opened"
SESSION_CLOSED = "session-closed"
# From recording.
HAND_COMPLETED = "hand-completed"
DEAL_RELEASED = "deal-released"
RESULTS_CORRECTED = "results-corrected"
CONTEST_CHANGED = "contest-changed"
# From scoring.
STANDINGS_CHANGED = "standings-changed"
DEAL_DECIDED = "deal-decided"
