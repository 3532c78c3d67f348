"""Joins the register's handlers and its duty to the service."""

from functools import partial

from evenhand_directing import duties
from evenhand_directing.journals import Journals
from evenhand_directing.members.linking import Linker, follow_and_list
from evenhand_directing.members.matching_handlers import MatchingHandlers
from evenhand_directing.members.member_handlers import MemberHandlers
from evenhand_runtime.host import Host


def wire_members(host: Host, journals: Journals, owed: duties.Duties) -> None:
    linker = Linker(journals, owed)
    # The same work as listing, under a name that an earlier release cannot take for done.
    owed.register(duties.MEMBERS, partial(follow_and_list, journals))
    host.serve("MemberService", MemberHandlers(journals, linker))
    host.serve("MatchingService", MatchingHandlers(journals, linker))
