"""Joins access to the service."""

from evenhand_directing.access.account_handlers import AccountHandlers
from evenhand_directing.access.api_key_handlers import ApiKeyHandlers
from evenhand_directing.access.api_keys import ApiKeys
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
    keys = ApiKeys(host.store, memberships)
    credentials, invitations = (
        Credentials(journals, memberships, keys.confirm),
        Invitations(journals, host.settings),
    )
    host.token_check = credentials.confirm
    sign_ins = SignInHandlers(journals, host.signer, host.settings, credentials, host.peers, host.served)
    host.serve("SignInService", sign_ins)
    host.serve("AccountService", AccountHandlers(journals, invitations))
    host.serve("ApiKeyService", ApiKeyHandlers(journals, keys, memberships, host.signer))
    await offer_setup(journals, host.settings)
    return Access(journals, invitations, keys)
