"""The dealing service: the only holder of cards."""

from evenhand_dealing.archive import ArchiveHandlers
from evenhand_dealing.card_room_handlers import CardRoomHandlers
from evenhand_dealing.deals_handlers import DealsHandlers
from evenhand_dealing.journals import Journals
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.owners import Owners
from evenhand_dealing.printing.press import Press
from evenhand_dealing.printing_handlers import PrintingHandlers
from evenhand_dealing.public_deals import SAVE_SECONDS, PublicDeals
from evenhand_dealing.reveals_handlers import RevealsHandlers
from evenhand_dealing.vault import Vault
from evenhand_proto.v1.incidents_client import IncidentClient
from evenhand_runtime.host import Host
from evenhand_runtime.http_server import CannotStart
from evenhand_runtime.integrity.incidents import reporting_to
from evenhand_runtime.rpc_server import hide_use_of


async def wire(host: Host) -> None:
    if not host.settings.vault_key:
        raise CannotStart("The dealing service needs EVENHAND_VAULT_KEY: a long random text, kept safe.")
    vault = Vault(host.settings.vault_key)
    journals, keeper = Journals(host.store), Keeper(vault)
    public_deals = PublicDeals(journals, host.store, host.witness, vault)
    report = reporting_to(IncidentClient(host.peers))
    monitor = await host.monitor_store(report, public_deals.review_all, vault.hint, public_deals.review_all)
    public_deals.save_marks = monitor.save_before_stopping
    host.every(SAVE_SECONDS, public_deals.save)
    owners, press = Owners(host.peers), Press()
    host.on_stop(press.close)
    host.serve("DealsService", DealsHandlers(journals, keeper, owners, public_deals))
    host.serve("PublicDealsService", public_deals)
    host.serve("RevealsService", RevealsHandlers(journals, keeper, owners))
    hide_use_of("dealing", "RevealCards")  # A count would tell that a table has reached the flop.
    host.serve("PrintingService", PrintingHandlers(journals, keeper, press))
    host.serve("CardRoomService", CardRoomHandlers(journals, keeper, owners, press))
    host.serve("DealsArchiveService", ArchiveHandlers(host.store, vault, public_deals))
