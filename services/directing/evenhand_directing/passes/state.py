"""An event's join codes and passes, and what may change in them."""

from collections import Counter
from collections.abc import Callable

from evenhand_directing import limits
from evenhand_directing.passes.door import Door
from evenhand_directing.passes.links import Links
from evenhand_proto.v1.access_records_pb2 import PassRecord
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.passes_pb2 import DevicePass
from evenhand_runtime.errors import NotFound

JOURNAL = "passes"
ROLES = ("recorder", "dealer", "table_display")
FINAL_ROLES, QUALIFIER_ROLES = ("recorder", "table_display"), ("game_client",)
# A table and a role.
Post = tuple[int, str]


class Passes:
    def __init__(self) -> None:
        self.codes: dict[Post, str] = {}
        self.posts: dict[str, Post] = {}
        self.retired: dict[str, Post] = {}
        self.passes: dict[str, DevicePass] = {}
        self.by_credential: dict[bytes, DevicePass] = {}
        self.code_of: dict[str, str] = {}
        self.joins: Counter[str] = Counter()
        self.revoked: list[str] = []
        self.audit: list[AuditEntry] = []
        # Players' passes are there, and not among `passes`, which are the tables' devices.
        self.links = Links(self.by_credential, self.audit)
        self.captains = Links({}, self.audit, "captain")
        self.door = Door(self.audit)
        # Not from the journal: the codes that this replica knows to be in the index.
        self.indexed: set[str] = set()

    def apply(self, record: PassRecord) -> None:
        self.links.apply(record)
        self.door.apply(record)
        match record.WhichOneof("kind"):
            case "codes_made":
                self._codes_made(record)
            case "captain_links_made":
                self.captains.add(record, record.captain_links_made)
            case "device_joined":
                self._device_joined(record)
            case "pass_revoked":
                self.passes[record.pass_revoked].revoked = True
                self.revoked.append(record.pass_revoked)
                self._note(record, "pass_revoked", self.passes[record.pass_revoked])

    def post_of(self, code: str) -> Post:
        if code not in self.posts:
            raise code_refused()
        return self.posts[code]

    def device(self, pass_id: str) -> DevicePass:
        if pass_id not in self.passes:
            raise NotFound("pass_not_found", "The event has no such pass.")
        return self.passes[pass_id]

    def is_revoked(self, pass_id: str) -> bool:
        device = self.passes.get(pass_id) or self.links.passes.get(pass_id)
        return device is not None and device.revoked

    def _codes_made(self, record: PassRecord) -> None:
        fresh = 0
        for made in record.codes_made.codes:
            post = (made.table, made.role)
            if post in self.codes:
                self.retired[self.codes[post]] = self.posts.pop(self.codes[post])
                entry = AuditEntry(stamp=record.stamp, kind="join_code_replaced", table=made.table)
                entry.details["role"] = made.role
                self.audit.append(entry)
            else:
                fresh += 1
            self.codes[post], self.posts[made.code] = made.code, post
        if fresh:
            self.audit.append(
                AuditEntry(stamp=record.stamp, kind="join_codes_made", details={"codes": str(fresh)})
            )

    def _device_joined(self, record: PassRecord) -> None:
        joined = record.device_joined
        device = DevicePass(
            pass_id=joined.pass_id,
            table=joined.table,
            role=joined.role,
            device_name=joined.device_name,
            joined_at_ms=record.stamp.at_ms,
        )
        self.passes[joined.pass_id] = self.by_credential[joined.credential_hash] = device
        self.code_of[joined.pass_id] = code = self.codes[joined.table, joined.role]
        self.joins[code] += 1
        self._note(record, "device_joined", device)

    def _note(self, record: PassRecord, kind: str, device: DevicePass) -> None:
        details = {"role": device.role, "device_name": device.device_name}
        self.audit.append(
            AuditEntry(
                stamp=record.stamp, kind=kind, table=device.table, reason=record.reason, details=details
            )
        )


def code_refused() -> NotFound:
    return NotFound("join_code_refused", "No table has this code. Check it against the table's card.")


def make_codes(
    passes: Passes, tables: int, new_code: Callable[[], str], roles: tuple[str, ...] = ROLES
) -> list[PassRecord]:
    posts = [(table, role) for table in range(1, tables + 1) for role in roles]
    return _codes([post for post in posts if post not in passes.codes], new_code)


def replace_code(passes: Passes, code: str, new_code: Callable[[], str]) -> list[PassRecord]:
    if code in passes.retired:
        return []
    limits.require_room(len(passes.retired), limits.REPLACED_CODES_AN_EVENT, "replaced codes in one event")
    return _codes([passes.post_of(code)], new_code)


def join(
    passes: Passes, code: str, pass_id: str, device_name: str, credential_hash: bytes
) -> list[PassRecord]:
    table, role = passes.post_of(code)
    limits.require_room(passes.joins[code], limits.PASSES_A_CODE, "devices joined with one code")
    limits.require_room(len(passes.passes), limits.PASSES_AN_EVENT, "passes in one event")
    joined = PassRecord.DeviceJoined(
        pass_id=pass_id, table=table, role=role, device_name=device_name, credential_hash=credential_hash
    )
    return [PassRecord(device_joined=joined)]


def revoke(passes: Passes, pass_id: str, reason: str, new_code: Callable[[], str] | None) -> list[PassRecord]:
    """With `new_code`, also replaces the code that the device knows, or it could simply join again."""
    if passes.device(pass_id).revoked:
        return []
    replaced = replace_code(passes, passes.code_of[pass_id], new_code) if new_code else []
    return [PassRecord(pass_revoked=pass_id, reason=reason), *replaced]


def _codes(posts: list[Post], new_code: Callable[[], str]) -> list[PassRecord]:
    codes = [PassRecord.Code(table=table, role=role, code=new_code()) for table, role in posts]
    return [PassRecord(codes_made=PassRecord.CodesMade(codes=codes))] if codes else []
