"""Joins sign-up and check-in to the service."""

from functools import partial

from evenhand_directing.duties import Duties
from evenhand_directing.events.entry_handlers import EntryHandlers
from evenhand_directing.journals import Journals
from evenhand_directing.peers import Peers
from evenhand_directing.sign_ups.desk_handlers import CLEARED_DUTY, DeskHandlers
from evenhand_directing.sign_ups.sign_up_handlers import SignUpHandlers
from evenhand_directing.sign_ups.waiting_list import fill_places
from evenhand_runtime.host import Host


def wire_sign_ups(host: Host, journals: Journals, owed: Duties, peers: Peers) -> None:
    desk = DeskHandlers(journals, owed, peers, host.settings, EntryHandlers(journals, owed, peers))
    owed.register(CLEARED_DUTY, desk.contacts.erase_cleared)
    owed.sequels.append(partial(fill_places, journals, owed))
    host.serve("SignUpDeskService", desk)
    host.serve("SignUpService", SignUpHandlers(journals, owed, peers, host.settings))
