"""Wires the recording service."""

from functools import partial

from evenhand_proto.v1.incidents_client import IncidentClient, PublicDealsClient
from evenhand_proto.v1.reveals_client import RevealsClient
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_recording.archive import ArchiveHandlers
from evenhand_recording.consumers import SWEEP_SECONDS, Upkeep
from evenhand_recording.contests.contest_handlers import ContestHandlers
from evenhand_recording.contests.journals import ContestJournals
from evenhand_recording.contests.online_handlers import OnlineLadderHandlers
from evenhand_recording.contests.qualifier_handlers import QualifierHandlers
from evenhand_recording.control_handlers import ControlHandlers
from evenhand_recording.cup_gauges import GAUGE_SECONDS, CupGauges
from evenhand_recording.floor_handlers import FloorHandlers
from evenhand_recording.journals import Journals
from evenhand_recording.live_tables import LiveTables
from evenhand_recording.phones.deal_cards import DealCards
from evenhand_recording.phones.player_presence import PlayerPresence
from evenhand_recording.phones.seat_handlers import SeatHandlers
from evenhand_recording.phones.timers import ORPHAN_CHECK_SECONDS, TimerPorts, Timers
from evenhand_recording.presence import LOOK_SECONDS, Presence
from evenhand_recording.public_deals import REFRESH_SECONDS, PublicDeals
from evenhand_recording.released_deals import SAVE_SECONDS, ReleasedDeals
from evenhand_recording.results_handlers import ResultsHandlers
from evenhand_recording.ruling_handlers import RulingHandlers
from evenhand_recording.submitting import Submitter
from evenhand_recording.table_handlers import TableHandlers
from evenhand_recording.terms_handlers import TermsHandlers
from evenhand_runtime import subjects
from evenhand_runtime.host import Host
from evenhand_runtime.integrity.incidents import reporting_to


async def wire(host: Host) -> None:
    journals, presence, scoring = Journals(host.store), Presence(host.store), ScoringClient(host.peers)
    released = ReleasedDeals(journals, host.store, host.witness)

    async def review(only_event: str = "") -> None:
        await released.review(only_event)
        await journals.rebuild_index(only_event)

    await host.monitor_store(reporting_to(IncidentClient(host.peers)), review, review_event=review)
    public_deals = PublicDeals(PublicDealsClient(host.peers))
    submitter = Submitter(journals, RevealsClient(host.peers), public_deals)
    wake = partial(host.notices.deliver, subjects.DEAL_DECIDED)
    upkeep = Upkeep(journals, submitter, scoring, host.served, wake)
    contests = ContestJournals(host.store, journals)
    players, cards = PlayerPresence(), DealCards(RevealsClient(host.peers))
    tables = TableHandlers(journals, submitter, presence, LiveTables(journals, presence, players, cards))
    floor = FloorHandlers(journals, presence, players)
    ports = TimerPorts(host.store, journals, cards, public_deals, players, host.served, wake)
    timers = Timers(ports)
    upkeep.on_seen.append(timers.note)
    seats = SeatHandlers(ports, timers, tables.live)
    for live in (tables.live, floor.live, contests.live, timers):
        host.on_stop(live.close)
    host.every(LOOK_SECONDS, presence.look)
    host.every(LOOK_SECONDS, players.look)
    host.every(ORPHAN_CHECK_SECONDS, timers.wake_orphans)
    host.serve("SeatService", seats)
    host.serve("OwnHandsService", seats)
    host.serve("TableService", tables)
    host.serve("FloorService", floor)
    host.serve("RulingService", RulingHandlers(journals, scoring))
    host.serve("ResultsService", ResultsHandlers(journals, host.served))
    host.serve("ScoringTermsService", TermsHandlers(host.store, journals))
    host.serve("PlayControlService", ControlHandlers(journals, upkeep, contests))
    host.serve("ContestService", ContestHandlers(contests))
    host.serve("QualifierService", QualifierHandlers(contests))
    host.serve("OnlineLadderService", OnlineLadderHandlers(contests))
    archive = ArchiveHandlers(host.store, journals, released)
    # Or storing who was last heard from would bring the event's shard back.
    archive.on_drop.append(partial(presence.note_session, session=0))
    host.serve("PlayArchiveService", archive)
    host.consume(subjects.DEAL_DECIDED, upkeep.on_deal_decided)
    host.every(REFRESH_SECONDS, public_deals.refresh)
    host.every(SAVE_SECONDS, released.save)
    host.every(SWEEP_SECONDS, upkeep.sweep)
    host.every(GAUGE_SECONDS, CupGauges(journals, host.served, upkeep.note).measure)
