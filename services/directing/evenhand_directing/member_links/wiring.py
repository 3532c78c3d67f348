"""Joins members' links to the service."""

from evenhand_directing import duties
from evenhand_directing.access.interface import Access
from evenhand_directing.journals import Journals
from evenhand_directing.member_links.handing_out import LinkDesk
from evenhand_directing.member_links.handlers import MemberLinkHandlers
from evenhand_directing.member_links.seats import MemberSeats
from evenhand_directing.members.linking import Linker
from evenhand_runtime.host import Host


def wire_member_links(host: Host, journals: Journals, owed: duties.Duties, access: Access) -> None:
    seats, desk = MemberSeats(journals, owed), LinkDesk(journals, owed, host.settings)
    owed.register(duties.INDEX, seats.follow)
    # The same work as listing, under a name that an earlier release cannot take for done.
    owed.register(duties.MEMBERS, seats.follow)
    handlers = MemberLinkHandlers(journals, access, desk, seats, Linker(journals, owed), host.settings)
    host.serve("MemberLinkService", handlers)
