"""No label names an event, a table, a deal or a kind of action: metrics must not tell how a hand is going."""

from prometheus_client import Counter, Gauge

COMMANDS = Counter("evenhand_commands", "Commands from tables, by what became of them.", ["outcome"])
ACCEPTED, REPEATED, REFUSED, SET_ASIDE = (
    COMMANDS.labels(outcome) for outcome in ("accepted", "repeated", "refused", "set_aside")
)
# Every replica reports the whole platform's, so take the maximum across replicas.
OPEN_SESSIONS = Gauge("evenhand_open_sessions", "Sessions that have opened and not closed.")
OPEN_TABLES = Gauge("evenhand_open_tables", "Tables of open sessions.")
QUIET_TABLES = Gauge(
    "evenhand_quiet_tables", "Tables that could play and have entered nothing for five minutes."
)
VERDICTS_PENDING = Gauge("evenhand_verdicts_pending", "Released deals that await the three-stack verdict.")
QUIET_AFTER_MS = 300_000
