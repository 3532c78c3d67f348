"""Every federation and account, as folded from the directory's journal."""

import unicodedata
from collections import Counter, defaultdict, deque
from dataclasses import dataclass

from evenhand_directing.access.allowance import Allowance
from evenhand_proto.v1 import accounts_pb2 as pb
from evenhand_proto.v1.access_records_pb2 import DirectoryRecord
from evenhand_proto.v1.common_pb2 import AuditEntry, Stamp
from evenhand_runtime.errors import NotFound

# No event id has an underscore.
SHARD = "_access"
JOURNAL = "directory"
SETUP_LINKS_KEPT = 50


def username_key(username: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", username).casefold().split())


@dataclass
class Account:
    account_id: str
    federation_id: str
    name: str
    operator: bool
    admin: bool
    disabled: bool = False
    username: str = ""
    password_hash: str = ""
    # Sign-ins of an earlier generation are void.
    generation: int = 0
    link_hash: bytes = b""
    link_expires_at_ms: int = 0


class Directory:
    def __init__(self) -> None:
        self.federations: dict[str, str] = {}
        self.accounts: dict[str, Account] = {}
        self.members: defaultdict[str, list[Account]] = defaultdict(list)
        self.by_username: dict[str, Account] = {}
        self.by_link: dict[bytes, Account] = {}
        self.by_used_link: dict[bytes, Account] = {}
        self.setup_hashes: deque[bytes] = deque(maxlen=SETUP_LINKS_KEPT)
        self.has_operator = False
        self.namings: Counter[str] = Counter()
        self.history: defaultdict[str, list[AuditEntry]] = defaultdict(list)
        self.allowances: defaultdict[str, Allowance] = defaultdict(Allowance)
        self._last_stamp = Stamp()

    def apply(self, record: DirectoryRecord) -> None:
        if record.stamp != self._last_stamp:  # The records of one change count once.
            self._last_stamp = record.stamp
            self.allowances[record.stamp.actor_id].use(record.stamp.at_ms)
        kind = record.WhichOneof("kind")
        if kind:
            getattr(self, f"_{kind}")(getattr(record, kind), record.stamp)

    def federation(self, federation_id: str) -> pb.Federation:
        if federation_id not in self.federations:
            raise NotFound("federation_not_found", "There is no such federation.")
        return pb.Federation(federation_id=federation_id, name=self.federations[federation_id])

    def member(self, federation_id: str, account_id: str) -> Account:
        account = self.accounts.get(account_id)
        if not account or account.federation_id != federation_id:
            raise NotFound("account_not_found", "The federation has no such account.")
        return account

    def describe(self, account: Account) -> pb.Account:
        return pb.Account(
            account_id=account.account_id,
            username=account.username,
            name=account.name,
            federation_id=account.federation_id,
            federation_name=self.federations.get(account.federation_id, ""),
            operator=account.operator,
            admin=account.admin,
            disabled=account.disabled,
        )

    def _setup_offered(self, token_hash: bytes, _: Stamp) -> None:
        self.setup_hashes.append(token_hash)

    def _federation_named(self, named: DirectoryRecord.FederationNamed, stamp: Stamp) -> None:
        self.federations[named.federation_id] = named.name
        self.namings[named.federation_id] += 1
        entry = AuditEntry(stamp=stamp, kind="federation_named", details={"name": named.name})
        self.history[named.federation_id].append(entry)

    def _account_made(self, made: DirectoryRecord.AccountMade, stamp: Stamp) -> None:
        account = Account(made.account_id, made.federation_id, made.name, made.operator, made.admin)
        self.accounts[account.account_id] = account
        self.members[account.federation_id].append(account)
        self.has_operator |= account.operator
        self._note(account, "account_made", stamp, admin=account.admin)

    def _account_changed(self, changed: DirectoryRecord.AccountChanged, stamp: Stamp) -> None:
        account = self.accounts[changed.account_id]
        if changed.HasField("name"):
            account.name = changed.name
        if changed.HasField("admin"):
            account.admin = changed.admin
        if changed.HasField("disabled"):
            account.disabled = changed.disabled
        if changed.disabled:
            account.generation += 1
            self._drop_link(account)
        self._note(account, "account_changed", stamp, admin=account.admin, disabled=account.disabled)

    def _link_issued(self, link: DirectoryRecord.LinkIssued, stamp: Stamp) -> None:
        account = self.accounts[link.account_id]
        self._drop_link(account)
        account.link_hash, account.link_expires_at_ms = link.token_hash, link.expires_at_ms
        self.by_link[link.token_hash] = account
        self._note(account, "password_reset" if account.username else "account_invited", stamp)

    def _password_set(self, chosen: DirectoryRecord.PasswordSet, stamp: Stamp) -> None:
        account = self.accounts[chosen.account_id]
        account.username, account.password_hash = chosen.username, chosen.password_hash
        account.generation += 1
        self.by_username[username_key(chosen.username)] = account
        self._drop_link(account)
        if chosen.token_hash:
            self.by_used_link[chosen.token_hash] = account
        self._note(account, "password_set", stamp)

    def _drop_link(self, account: Account) -> None:
        self.by_link.pop(account.link_hash, None)
        account.link_hash = b""

    def _note(self, account: Account, kind: str, stamp: Stamp, **flags: bool) -> None:
        details = {"name": account.name} | {name: str(flag).lower() for name, flag in flags.items()}
        self.history[account.federation_id].append(AuditEntry(stamp=stamp, kind=kind, details=details))
