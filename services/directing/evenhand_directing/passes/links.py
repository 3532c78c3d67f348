"""Players' links, and the one pass that holds each seat (E5). Captains' links are kept alike, with no pass.

An export has no codes and no salt, so in an imported event they are empty until the director asks for links.
"""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass, field

from evenhand_directing import limits
from evenhand_directing.identifiers import new_secret
from evenhand_directing.passes.codes import derived_link_code, new_link_code
from evenhand_proto.v1.access_records_pb2 import PassRecord
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.passes_pb2 import DevicePass
from evenhand_runtime.errors import Conflict, NotFound

PLAYER = "player"


@dataclass(slots=True)
class Link:
    player_id: str
    code: str = ""
    # How often the director has replaced it.
    edition: int = 0
    # Every device's, oldest first. All but the last are revoked, and so is that once the link is replaced.
    passes: list[DevicePass] = field(default_factory=list)
    passes_with_code: int = 0
    # The latest opening.
    opened: PassRecord.LinkOpened | None = None
    device_hashes: set[bytes] = field(default_factory=set)
    # Each member's link fetches a code of its own, which ends with `code`. This has that link's id by it.
    member_link_ids: dict[str, str] = field(default_factory=dict)

    @property
    def holder(self) -> PassRecord.LinkOpened | None:
        return self.opened if self.passes_with_code else None


class Links:
    def __init__(
        self, by_credential: dict[bytes, DevicePass], audit: list[AuditEntry], role: str = PLAYER
    ) -> None:
        """It adds to both, which it shares with the tables' passes. `role` says whose links these are."""
        self.role = role
        self._by_credential, self._audit = by_credential, audit
        self.salt = ""
        self.of_player: dict[str, Link] = {}
        self.by_code: dict[str, Link] = {}
        self.passes: dict[str, DevicePass] = {}
        self.player_of_pass: dict[str, str] = {}
        self.revoked: list[str] = []
        self.replaced = 0
        # By player: the ids of the members' links that have fetched the present code.
        self.member_links_used: dict[str, frozenset[str]] = {}
        # Of those, the one that each came to the door with.
        self.members_at_door: dict[str, str] = {}

    def apply(self, record: PassRecord) -> None:
        match record.WhichOneof("kind"):
            case "salt_set":
                self.salt = record.salt_set
            case "links_made":
                self.add(record, record.links_made)
            case "join_asked":
                self._set_code(record.join_asked.link)
            case "link_opened":
                self._link_opened(record)
            case "member_link_used":
                self._member_link_used(record)

    def link_with(self, code: str) -> Link:
        if code not in self.by_code:
            raise link_refused()
        return self.by_code[code]

    def code_of(self, player_id: str) -> str:
        return self.of_player[player_id].code if player_id in self.of_player else ""

    def member_code_of(self, player_id: str, link_id: str) -> str:
        code = self.code_of(player_id)
        return code and derived_link_code(code, link_id)

    def revoked_of(self, player_id: str) -> list[str]:
        link = self.of_player.get(player_id)
        return [one.pass_id for one in link.passes if one.revoked] if link else []

    def was_replaced(self, pass_id: str) -> bool:
        """Whether the pass came from a link that the director has replaced since."""
        link = self.of_player[self.player_of_pass[pass_id]]
        earlier = link.passes[: len(link.passes) - link.passes_with_code]
        return any(one.pass_id == pass_id for one in earlier)

    def salted(self, *parts: str) -> bytes:
        return hmac.digest(self.salt.encode(), "\n".join(parts).encode(), "sha256")[:16]

    def add(self, record: PassRecord, links_made: PassRecord.LinksMade) -> None:
        for made in links_made.links:
            self._set_code(made)
            if made.name:
                self.replaced += 1
                self.of_player[made.player_id].edition += 1
                self._note(record, f"{self.role}_link_replaced", name=made.name)
        if fresh := sum(not made.name for made in links_made.links):
            self._note(record, f"{self.role}_links_made", links=str(fresh))

    def _set_code(self, made: PassRecord.Link) -> None:
        link = self.of_player.setdefault(made.player_id, Link(made.player_id))
        self._revoke_holder(link)
        for code in (link.code, *link.member_link_ids):
            self.by_code.pop(code, None)
        link.member_link_ids = {}
        self.member_links_used.pop(link.player_id, None)
        self.members_at_door.pop(link.player_id, None)
        link.code, link.passes_with_code = made.code, 0
        if made.code:
            self.by_code[made.code] = link

    def _link_opened(self, record: PassRecord) -> None:
        opened, name = record.link_opened, record.stamp.actor_name
        link = self.of_player[opened.player_id]
        # One who is still at the door has no name here, and is nobody to the event yet.
        if name:
            self._note(record, "seat_taken_over" if link.holder else "player_link_opened", name=name)
        self._revoke_holder(link)
        device = DevicePass(
            pass_id=opened.pass_id, role=PLAYER, device_name=name, joined_at_ms=record.stamp.at_ms
        )
        self.passes[opened.pass_id] = self._by_credential[opened.credential_hash] = device
        self.player_of_pass[opened.pass_id] = link.player_id
        link.passes.append(device)
        link.passes_with_code += 1
        link.opened = opened
        link.device_hashes.add(opened.device_hash or opened.pass_id.encode())

    def _member_link_used(self, record: PassRecord) -> None:
        player_id, link_id = record.member_link_used.player_id, record.member_link_used.link_id
        self.member_links_used[player_id] = self.member_links_used.get(player_id, frozenset()) | {link_id}
        if code := self.member_code_of(player_id, link_id):
            self.by_code[code] = self.of_player[player_id]
            self.by_code[code].member_link_ids[code] = link_id
        if record.member_link_used.at_door:
            self.members_at_door[player_id] = link_id
        else:
            self._note(record, "member_link_used")

    def _revoke_holder(self, link: Link) -> None:
        if link.holder:
            link.passes[-1].revoked = True
            self.revoked.append(link.holder.pass_id)

    def _note(self, record: PassRecord, kind: str, **details: str) -> None:
        self._audit.append(AuditEntry(stamp=record.stamp, kind=kind, reason=record.reason, details=details))


def link_refused() -> NotFound:
    return NotFound("player_link_refused", "This link does not work. Ask the director for yours.")


def with_salt(links: Links, records: list[PassRecord]) -> list[PassRecord]:
    """For records that give out a code."""
    return [PassRecord(salt_set=new_secret()), *records] if records and not links.salt else records


def make_links(links: Links, player_ids: Iterable[str]) -> list[PassRecord]:
    return _made(links, [PassRecord.Link(player_id=key) for key in player_ids if not links.code_of(key)])


def adopt(links: Links, codes: dict[str, str]) -> list[PassRecord]:
    """For players who have had a code since they signed up."""
    made = [
        PassRecord.Link(player_id=key, code=code) for key, code in codes.items() if not links.code_of(key)
    ]
    return with_salt(links, [PassRecord(links_made=PassRecord.LinksMade(links=made))] if made else [])


def replace_link(links: Links, player_id: str, name: str, reason: str) -> list[PassRecord]:
    limits.require_room(links.replaced, limits.REPLACED_CODES_AN_EVENT, "replaced codes in one event")
    return _made(links, [PassRecord.Link(player_id=player_id, name=name)], reason)


def note_member_link(links: Links, used: PassRecord.MemberLinkUsed) -> list[PassRecord]:
    if used.link_id in links.member_links_used.get(used.player_id, ()):
        return []
    return [*make_links(links, [used.player_id]), PassRecord(member_link_used=used)]


def _made(links: Links, made: list[PassRecord.Link], reason: str = "") -> list[PassRecord]:
    for link in made:
        link.code = new_link_code()
    if not made:
        return []
    if links.role != PLAYER:
        return [PassRecord(captain_links_made=PassRecord.LinksMade(links=made), reason=reason)]
    return with_salt(links, [PassRecord(links_made=PassRecord.LinksMade(links=made), reason=reason)])


def is_held_by(link: Link, device_hash: bytes) -> bool:
    return link.holder is not None and link.holder.device_hash == device_hash


def open_link(
    links: Links, code: str, opening: PassRecord.LinkOpened, in_play: bool = False
) -> list[PassRecord]:
    link = links.link_with(code)
    if is_held_by(link, opening.device_hash):
        return []
    # The match may be wrong, and the seat a namesake's.
    if in_play and link.holder and opening.member_link_id not in ("", link.holder.member_link_id):
        message = "Someone holds this seat by another link. If it is yours, ask the director for its link."
        raise Conflict("seat_in_use", message)
    if link.passes_with_code >= limits.PASSES_A_LINK:
        message = "This link has changed devices too often. Ask the director for a new one."
        raise Conflict("player_link_worn_out", message)
    return [PassRecord(link_opened=opening)]
