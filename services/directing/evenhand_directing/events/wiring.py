"""Joins events to the service: their entries, passes, running, meets and archive."""

from functools import partial

from evenhand_directing import duties
from evenhand_directing.access.interface import (
    Access,
)
from evenhand_directing.archive.wiring import wire_archive
from evenhand_directing.duty_sweep import DutySweep
from evenhand_directing.events import listing_repair
from evenhand_directing.events.entry_handlers import EntryHandlers
from evenhand_directing.events.event_handlers import EventHandlers
from evenhand_directing.events.public_handlers import PublicHandlers
from evenhand_directing.events.sheet_handlers import SheetHandlers
from evenhand_directing.events.staff_handlers import StaffHandlers
from evenhand_directing.incidents import IncidentHandlers
from evenhand_directing.journals import Journals
from evenhand_directing.meets.following import Follower
from evenhand_directing.meets.meet_handlers import MeetHandlers
from evenhand_directing.meets.rooms import RoomSourceHandlers
from evenhand_directing.member_links.wiring import wire_member_links
from evenhand_directing.members.wiring import wire_members
from evenhand_directing.nights import runner
from evenhand_directing.nights.night_handlers import NightHandlers
from evenhand_directing.nights.runner import NightRunner
from evenhand_directing.passes.pass_handlers import PassHandlers
from evenhand_directing.passes.revocations import send_revocations
from evenhand_directing.peers import Peers
from evenhand_directing.players.certificates import CertificateHandlers
from evenhand_directing.players.wiring import wire_players
from evenhand_directing.running import lost_play
from evenhand_directing.running.conductor import Conductor
from evenhand_directing.running.printing_handlers import PrintingHandlers
from evenhand_directing.running.running_handlers import RunningHandlers
from evenhand_directing.running.scoring_terms import TermsSender
from evenhand_directing.seasons.wiring import wire_seasons
from evenhand_directing.sign_ups.wiring import wire_sign_ups
from evenhand_runtime.host import Host


def wire_events(host: Host, journals: Journals, access: Access) -> None:
    peers = Peers(host.peers)
    conductor = Conductor(journals, peers)

    terms = TermsSender(host, journals)
    owed = duties.Duties(host.store, afterwards=terms.send)
    wire_member_links(host, journals, owed, access)
    owed.register(duties.PLAN, conductor.send_plan)
    owed.register(duties.SESSION, conductor.advance_session)
    owed.register(lost_play.DUTY, partial(lost_play.stop_phones, journals, conductor))
    owed.register(duties.OPTIONS, conductor.send_options)
    owed.register(duties.NAME, conductor.send_name)
    owed.register(duties.REVOCATIONS, partial(send_revocations, journals, peers))
    owed.register(duties.CONTEST, Follower(journals, owed, peers).follow)
    sweep = DutySweep(host.store, owed, host.peers, host.served)
    host.every(duties.SWEEP_SECONDS, sweep.sweep)
    host.every(listing_repair.LOOK_SECONDS, listing_repair.ListingRepair(host.store, owed).look)

    host.serve("DutyService", sweep)
    host.serve("StaffService", StaffHandlers(journals, owed, access))
    host.serve("PassService", PassHandlers(journals, owed, host.settings, host.peers, host.served))
    events = EventHandlers(journals, owed, peers, access)
    host.on_stop(events.live.close)
    host.serve("EventService", events)
    host.serve("PublicEventService", PublicHandlers(journals, access, terms, host.settings))
    host.serve("EntryService", EntryHandlers(journals, owed, peers))
    host.serve("SheetService", SheetHandlers(journals))
    plain_http = host.settings.plain_http
    running = RunningHandlers(journals, owed, peers, conductor, access, plain_http)
    host.serve("RunningService", running)
    nights = NightRunner(journals, owed, peers, running, host.served)
    owed.register(duties.NIGHT, nights.wake)
    owed.sequels.append(nights.after_change)
    host.every(runner.LOOK_SECONDS, nights.look)
    host.on_stop(nights.stop)
    host.serve("ClubNightService", NightHandlers(journals, owed, peers, running, events, host.settings))
    host.serve("RevealsService", PrintingHandlers(journals, host.peers))
    host.serve("CertificateService", CertificateHandlers(journals, host.peers, access, host.settings))
    host.serve("MeetService", MeetHandlers(journals, owed, peers, access))
    host.serve("RoomSourceService", RoomSourceHandlers(journals))
    host.serve("IncidentService", IncidentHandlers(journals, access))
    wire_players(host, journals, owed, peers)
    wire_members(host, journals, owed)
    wire_seasons(host, journals, owed, peers, access)
    wire_sign_ups(host, journals, owed, peers)
    wire_archive(host, journals, owed, access)
