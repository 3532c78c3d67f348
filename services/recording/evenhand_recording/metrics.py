"""No label names a table, a deal or a kind of action: metrics must not tell how a hand is going."""

from collections.abc import Iterable, Sequence

from prometheus_client import Counter, Gauge

from evenhand_proto.v1.table_pb2 import PLAY_PHASE_OPEN, PLAY_PHASE_PAUSED
from evenhand_recording.state import Play
from evenhand_recording.views.floor import quiet_tables
from evenhand_runtime.cup_metrics import CupGauge

COMMANDS = Counter("evenhand_commands", "Commands from tables, by what became of them.", ["outcome"])
ACCEPTED, REPEATED, REFUSED, SET_ASIDE = (
    COMMANDS.labels(outcome) for outcome in ("accepted", "repeated", "refused", "set_aside")
)
# Each replica reports the cups that it serves, so add these up across replicas.
OPEN_SESSIONS = Gauge("evenhand_open_sessions", "Sessions that have opened and not closed.")
OPEN_TABLES = Gauge("evenhand_open_tables", "Tables of open sessions.")
QUIET_TABLES = Gauge(
    "evenhand_quiet_tables", "Tables that could play and have entered nothing for five minutes."
)
VERDICTS_PENDING = Gauge("evenhand_verdicts_pending", "Released deals that await the three-stack verdict.")
QUIET_AFTER_MS = 300_000

CUP_SESSION = CupGauge("session", "The number of the event's open session.")
CUP_PAUSED = CupGauge("paused", "1 while that session is paused.")
CUP_IN_PLAY = CupGauge("in_play", "1 while that session has deals left and is not paused.")
CUP_TABLES = CupGauge("tables", "Its tables.")
CUP_QUIET_TABLES = CupGauge(
    "quiet_tables", "Those that could play and have entered nothing for five minutes."
)
CUP_DEALS = CupGauge("deals", "Its deals.")
CUP_RELEASED = CupGauge("deals_released", "Those that every table has finished.")
CUP_VERDICTS_PENDING = CupGauge("verdicts_pending", "Released deals that await the three-stack verdict.")


def is_in_play(play: Play) -> bool:
    return play.phase == PLAY_PHASE_OPEN and play.released < play.rules.deals


def measure(open_plays: Sequence[tuple[str, Play]], now_ms: int, ended: Iterable[str] = ()) -> None:
    """`ended` are cups whose play has lately come to a proper end or pause."""
    plays = [play for _, play in open_plays]
    OPEN_SESSIONS.set(len(plays))
    OPEN_TABLES.set(sum(len(play.tables) for play in plays))
    VERDICTS_PENDING.set(sum(play.released - play.decided for play in plays))
    latest = dict(sorted(open_plays, key=lambda found: found[1].number))
    quiet = {event_id: quiet_tables(play, now_ms, QUIET_AFTER_MS) for event_id, play in latest.items()}
    QUIET_TABLES.set(sum(quiet.values()))
    # Cups with quiet tables come first, so that the cap never hides one behind cups that are well.
    cups = sorted(latest.items(), key=lambda cup: (not quiet[cup[0]], cup[0]))
    CUP_QUIET_TABLES.replace((event_id, quiet[event_id]) for event_id, _ in cups)
    CUP_SESSION.replace((event_id, play.number) for event_id, play in cups)
    CUP_PAUSED.replace((event_id, play.phase == PLAY_PHASE_PAUSED) for event_id, play in cups)
    in_play = {event_id: is_in_play(play) for event_id, play in cups}
    CUP_IN_PLAY.replace((dict.fromkeys(ended, False) | in_play).items())
    CUP_TABLES.replace((event_id, len(play.tables)) for event_id, play in cups)
    CUP_DEALS.replace((event_id, play.rules.deals) for event_id, play in cups)
    CUP_RELEASED.replace((event_id, play.released) for event_id, play in cups)
    CUP_VERDICTS_PENDING.replace((event_id, play.released - play.decided) for event_id, play in cups)
