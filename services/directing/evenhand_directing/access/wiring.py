"""Joins access to the service."""

from evenhand_directing.access.account_handlers import AccountHandlers
from evenhand_directing.access.credentials import Credentials, Memberships
from evenhand_directing.access.interface import Access
from evenhand_directing.access.invitations import Invitations
from evenhand_directing.access.journals import AccessJournals
from evenhand_directing.access.setup import offer_setup
from evenhand_directing.access.sign_in_handlers import SignInHandlers
from evenhand_runtime.host import Host


async def wire_access(host: Host, memberships: Memberships) -> Access:
    """It comes before any other contract is served, since it sets the check that their callers pass."""
    journals = AccessJournals(host.store)
    credentials, invitations = Credentials(journals, memberships), Invitations(journals, host.settings)
    host.token_check = credentials.confirm
    sign_ins = SignInHandlers(journals, host.signer, host.settings, credentials, host.peers, host.served)
    host.serve("SignInService", sign_ins)
    host.serve("AccountService", AccountHandlers(journals, invitations))
    await offer_setup(journals, host.settings)
    return Access(journals, invitations)
