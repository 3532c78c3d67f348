"""What may change in the directory. Each function gives the records to add, or refuses."""

from evenhand_directing import limits
from evenhand_directing.access.directory import Account, Directory, username_key
from evenhand_proto.v1.access_records_pb2 import DirectoryRecord as Record
from evenhand_runtime.caller import Caller
from evenhand_runtime.errors import Conflict, Forbidden, NotFound, Unauthenticated


def acting_account(directory: Directory, account_id: str) -> Account:
    """The caller as of now. A token outlives a disabling by minutes, in which it must not hand out access."""
    account = directory.accounts.get(account_id)
    if not account or account.disabled:
        raise Unauthenticated("credential_refused", "This account is disabled.")
    return account


def acting_member(directory: Directory, account_id: str, federation_id: str) -> Account:
    """An operator's token passes the runtime's check for any federation, and must not pass this one."""
    account = acting_account(directory, account_id)
    if not federation_id or account.federation_id != federation_id:
        raise Forbidden("wrong_federation", "This account is not of that federation.")
    return account


def acting_admin(directory: Directory, account_id: str, federation_id: str) -> Account:
    account = acting_member(directory, account_id, federation_id)
    if not account.admin:
        raise Forbidden("admin_only", "Only an administrator of the federation can do this.")
    return account


def key_as_account(key: Caller, federation_id: str, admin: bool) -> Account:
    """For a route that the key's scopes have opened. The token check has just found the key to be live."""
    if key.federation_id != federation_id:
        raise Forbidden("wrong_federation", "This API key is not of that federation.")
    return Account(key.subject, federation_id, key.name, operator=False, admin=admin)


def link_refused() -> NotFound:
    return NotFound(
        "link_refused", "This link has been used, has expired or is incomplete. Ask for a new one."
    )


def wrong_old_password() -> Forbidden:
    return Forbidden("wrong_old_password", "The present password is wrong.")


def set_up(
    directory: Directory,
    made: Record.AccountMade,
    federation_name: str,
    password: Record.PasswordSet,
    token_is_configured: bool,
) -> list[Record]:
    if password.token_hash in directory.by_used_link:
        return []
    if directory.has_operator:
        return _recover_operator(directory, password, token_is_configured)
    named = Record.FederationNamed(federation_id=made.federation_id, name=federation_name)
    federation = [Record(federation_named=named)] if federation_name else []
    return [*federation, Record(account_made=made), Record(password_set=password)]


def _recover_operator(
    directory: Directory, password: Record.PasswordSet, token_is_configured: bool
) -> list[Record]:
    """An operator's lost password is reset by whoever can configure a set-up token that was never used."""
    account = directory.by_username.get(username_key(password.username))
    if not (token_is_configured and account and account.operator):
        raise link_refused()
    record = Record(password_set=password)
    record.password_set.account_id = account.account_id
    return [record]


def create_federation(directory: Directory, federation_id: str, name: str) -> list[Record]:
    if federation_id in directory.federations:
        return []
    limits.require_room(len(directory.federations), limits.FEDERATIONS, "federations")
    return [Record(federation_named=Record.FederationNamed(federation_id=federation_id, name=name))]


def invite(directory: Directory, made: Record.AccountMade, token_hash: bytes, now_ms: int) -> list[Record]:
    directory.federation(made.federation_id)
    link = _link(made.account_id, token_hash, now_ms + limits.INVITATION_MS)
    if account := directory.accounts.get(made.account_id):
        return [] if account.username or account.disabled else [link]
    limits.require_room(len(directory.members[made.federation_id]), limits.ACCOUNTS_A_FEDERATION, "accounts")
    return [Record(account_made=made), link]


def reset_password(actor: Account, account: Account, token_hash: bytes, now_ms: int) -> list[Record]:
    _protect_operator(actor, account)
    if account.disabled:
        raise Conflict("account_disabled", "This account is disabled. Enable it first.")
    lasts_ms = limits.RESET_MS if account.username else limits.INVITATION_MS
    return [_link(account.account_id, token_hash, now_ms + lasts_ms)]


def invited_account(directory: Directory, token_hash: bytes, now_ms: int) -> Account:
    account = directory.by_link.get(token_hash)
    if not account or account.link_expires_at_ms <= now_ms:
        raise link_refused()
    return account


def accept_link(directory: Directory, password: Record.PasswordSet, now_ms: int) -> list[Record]:
    if password.token_hash in directory.by_used_link:
        return []
    account = invited_account(directory, password.token_hash, now_ms)
    if directory.by_username.get(username_key(password.username), account) is not account:
        raise Conflict("username_taken", "That user name is taken. Choose another.")
    return [Record(password_set=password)]


def change_password(directory: Directory, old_hash: str, password: Record.PasswordSet) -> list[Record]:
    if acting_account(directory, password.account_id).password_hash != old_hash:
        raise wrong_old_password()
    return [Record(password_set=password)]


def change_account(directory: Directory, actor: Account, change: Record.AccountChanged) -> list[Record]:
    account = directory.member(actor.federation_id, change.account_id)
    _protect_operator(actor, account)
    if account is actor and (change.disabled or (change.HasField("admin") and not change.admin)):
        # This also keeps a federation from losing its last administrator.
        raise Conflict("own_account", "You cannot disable or demote yourself. Ask another administrator.")
    differs = any(getattr(account, field.name) != value for field, value in change.ListFields())
    return [Record(account_changed=change)] if differs else []


def _protect_operator(actor: Account, account: Account) -> None:
    if account.operator and not actor.operator:
        raise Forbidden(
            "operator_account", "This is the operator's account, which only the operator can change."
        )


def _link(account_id: str, token_hash: bytes, expires_at_ms: int) -> Record:
    link = Record.LinkIssued(account_id=account_id, token_hash=token_hash, expires_at_ms=expires_at_ms)
    return Record(link_issued=link)
