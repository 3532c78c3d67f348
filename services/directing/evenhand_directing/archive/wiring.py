"""Joins the archive's handlers and duties to the service."""

from functools import partial

from evenhand_directing.access.interface import Access
from evenhand_directing.archive import deleting, kit_handlers
from evenhand_directing.archive.handlers import ArchiveHandlers
from evenhand_directing.archive.keeping import Keeping
from evenhand_directing.duties import Duties
from evenhand_directing.journals import Journals
from evenhand_runtime.host import Host


def wire_archive(host: Host, journals: Journals, owed: Duties, access: Access) -> None:
    keeping = Keeping(journals, host.peers)
    owed.register(deleting.DUTY, partial(deleting.finish_deletion, keeping))
    owed.register(kit_handlers.CODES_DUTY, partial(kit_handlers.index_join_codes, keeping))
    host.serve("ArchiveService", ArchiveHandlers(keeping, owed, access))
    host.serve("RecoveryKitService", kit_handlers.KitHandlers(keeping, owed, access))
