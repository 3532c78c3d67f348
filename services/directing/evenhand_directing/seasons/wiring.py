"""Joins seasons and careers to the service."""

from evenhand_directing.access.interface import Access
from evenhand_directing.duties import Duties
from evenhand_directing.journals import Journals
from evenhand_directing.peers import Peers
from evenhand_directing.seasons.outcome_updates import RETRY_SECONDS, OutcomeUpdates
from evenhand_directing.seasons.season_handlers import SeasonHandlers
from evenhand_directing.seasons.yearbooks import Yearbooks
from evenhand_runtime import subjects
from evenhand_runtime.host import Host
from evenhand_runtime.ledger import IDLE_CHECK_SECONDS


def wire_seasons(host: Host, journals: Journals, owed: Duties, peers: Peers, access: Access) -> None:
    updates = OutcomeUpdates(host, journals, peers)
    owed.sequels.append(updates.after_change)
    host.consume(subjects.RESULTS_CORRECTED, updates.on_correction)
    host.served.on_departure.append(updates.start)
    host.every(RETRY_SECONDS, updates.retry)
    host.on_stop(updates.stop)
    host.serve("OutcomeService", updates)

    yearbooks = Yearbooks(journals, updates.ask_for)
    host.every(IDLE_CHECK_SECONDS, yearbooks.let_idle_go)
    host.on_stop(yearbooks.stop)
    host.serve("SeasonService", SeasonHandlers(journals, yearbooks, access))
