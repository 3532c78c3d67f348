"""Wires the directing service: its access, and its events on top of that."""

from functools import partial

from evenhand_directing.access.wiring import wire_access
from evenhand_directing.events.memberships import EventMemberships
from evenhand_directing.events.wiring import wire_events
from evenhand_directing.incidents import keep_report
from evenhand_directing.journals import Journals
from evenhand_directing.running.lost_play import note_restored_events
from evenhand_runtime.host import Host
from evenhand_runtime.shared_limits import RateLimitHandlers
from evenhand_runtime.store import scrubbing


async def wire(host: Host) -> None:
    await note_restored_events(host.store)
    await host.monitor_store(partial(keep_report, host.store, host.name))
    host.every(scrubbing.RESUME_SECONDS, host.store.scrubber.resume)
    journals = Journals(host.store)
    access = await wire_access(host, EventMemberships(journals, host.settings.plain_http))
    wire_events(host, journals, access)
    host.serve("RateLimitService", RateLimitHandlers())
