"""Joins the register's handlers to the service."""

from evenhand_directing import duties
from evenhand_directing.journals import Journals
from evenhand_directing.members.linking import Linker
from evenhand_directing.members.matching_handlers import MatchingHandlers
from evenhand_directing.members.member_handlers import MemberHandlers
from evenhand_runtime.host import Host


def wire_members(host: Host, journals: Journals, owed: duties.Duties) -> None:
    linker = Linker(journals, owed)
    host.serve("MemberService", MemberHandlers(journals, linker))
    host.serve("MatchingService", MatchingHandlers(journals, linker))
