"""A federation's members' links, as folded from their journal, and what may change in them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from evenhand_directing import limits
from evenhand_directing.identifiers import new_id
from evenhand_directing.members.register import Register
from evenhand_directing.members.register import place_of as place_of_register
from evenhand_directing.passes.codes import new_link_code
from evenhand_proto.v1.common_pb2 import AuditEntry, Stamp
from evenhand_proto.v1.member_link_records_pb2 import MemberLinkRecord
from evenhand_runtime.errors import NotFound


def place_of(federation_id: str) -> tuple[str, str]:
    """The shard and the journal."""
    return place_of_register(federation_id)[0], "links"


def member_link_refused() -> NotFound:
    return NotFound("member_link_refused", "This member's link does not work. Ask a director for a new one.")


@dataclass(slots=True)
class OwnLink:
    link_id: str
    # Who may have been merged into another since.
    member_id: str
    code: str
    has_ended: bool = False
    opened_at_ms: int = 0
    device_hashes: set[bytes] = field(default_factory=set)
    used_in: set[str] = field(default_factory=set)
    # Who has been shown it, in which event and for which entry.
    shown_to: set[tuple[str, str, str]] = field(default_factory=set)
    # Stamp, kind, reason and event's name.
    history: list[tuple[Stamp, str, str, str]] = field(default_factory=list)


class MemberLinks:
    def __init__(self) -> None:
        self.version = 0
        # Those that have ended too.
        self.by_id: dict[str, OwnLink] = {}
        self.by_code: dict[str, OwnLink] = {}
        # By event: the ids of each link that was shown there, and of the entry that it was shown for.
        self.handed_out: dict[str, set[tuple[str, str]]] = {}
        self._of_member: defaultdict[str, list[OwnLink]] = defaultdict(list)

    def apply(self, record: MemberLinkRecord) -> None:
        self.version += 1
        match record.WhichOneof("kind"):
            case "links_made":
                for made in record.links_made.links:
                    link = OwnLink(made.link_id, made.member_id, made.code)
                    self.by_id[link.link_id] = self.by_code[link.code] = link
                    self._of_member[link.member_id].append(link)
            case "links_shown":
                self._shown(record.stamp, record.links_shown)
            case "link_opened":
                link = self.by_id[record.link_opened.link_id]
                link.opened_at_ms = link.opened_at_ms or record.stamp.at_ms
                link.device_hashes.add(record.link_opened.device_hash)
                link.history.append((record.stamp, "member_link_opened", "", ""))
            case "link_used":
                self.by_id[record.link_used.link_id].used_in.add(record.link_used.event_id)
            case "link_ended":
                link = self.by_id[record.link_ended]
                link.has_ended = True
                del self.by_code[link.code]
                link.history.append((record.stamp, "member_link_replaced", record.reason, ""))

    def _shown(self, stamp: Stamp, shown: MemberLinkRecord.Shown) -> None:
        for link_id, player_id in shown.player_ids.items():
            self.by_id[link_id].shown_to.add((stamp.actor_id, shown.event_id, player_id))
            self.by_id[link_id].history.append((stamp, "member_link_shown", "", shown.event_name))
            self.handed_out.setdefault(shown.event_id, set()).add((link_id, player_id))

    def _ever_of(self, register: Register, member_id: str) -> list[OwnLink]:
        return [link for one in register.group_of(member_id) for link in self._of_member.get(one, ())]

    def working(self, register: Register, member_id: str) -> list[OwnLink]:
        """After a merge there may be several. Any that has been opened comes first."""
        links = (link for link in self._ever_of(register, member_id) if not link.has_ended)
        return sorted(links, key=lambda link: not link.opened_at_ms)

    def was_replaced(self, register: Register, member_id: str) -> bool:
        return any(link.has_ended for link in self._ever_of(register, member_id))

    def events_of(self, register: Register, member_id: str) -> set[str]:
        """Where the member is entered, or any link of theirs may hold a seat."""
        used_in = (link.used_in for link in self._ever_of(register, member_id))
        return register.events_of([member_id]).union(*used_in)

    def history(self, register: Register, member_id: str) -> list[AuditEntry]:
        """Newest first."""
        entries = [
            AuditEntry(stamp=stamp, kind=kind, reason=reason, details={"event": event_name})
            for link in self._ever_of(register, member_id)
            for stamp, kind, reason, event_name in link.history
        ]
        return sorted(entries, key=lambda entry: entry.stamp.at_ms)[::-1]


def _made(member_ids: Iterable[str]) -> list[MemberLinkRecord]:
    made = [
        MemberLinkRecord.Link(link_id=new_id(), member_id=one, code=new_link_code()) for one in member_ids
    ]
    return [MemberLinkRecord(links_made=MemberLinkRecord.Made(links=made))] if made else []


def make(links: MemberLinks, register: Register, member_ids: Iterable[str]) -> list[MemberLinkRecord]:
    return _made(one for one in member_ids if not links.working(register, one))


def end_one(link_id: str, reason: str, links: MemberLinks) -> list[MemberLinkRecord]:
    return [] if links.by_id[link_id].has_ended else [MemberLinkRecord(link_ended=link_id, reason=reason)]


def replace(links: MemberLinks, register: Register, member_id: str, reason: str) -> list[MemberLinkRecord]:
    limits.require_room(len(links.by_id) - len(links.by_code), limits.REPLACED_MEMBER_LINKS, "replaced links")
    ends = [
        MemberLinkRecord(link_ended=one.link_id, reason=reason) for one in links.working(register, member_id)
    ]
    return [*ends, *_made([register.current(member_id).member_id])]


def show(
    links: MemberLinks, actor_id: str, event_id: str, event_name: str, player_ids: Mapping[str, str]
) -> list[MemberLinkRecord]:
    """`player_ids` is by a link's id."""
    new = {
        link_id: player_id
        for link_id, player_id in player_ids.items()
        if (actor_id, event_id, player_id) not in links.by_id[link_id].shown_to
    }
    shown = MemberLinkRecord.Shown(event_id=event_id, event_name=event_name, player_ids=new)
    return [MemberLinkRecord(links_shown=shown)] if new else []


def open_on(link: OwnLink, device_hash: bytes) -> list[MemberLinkRecord]:
    """Beyond so many devices it stops counting."""
    if device_hash in link.device_hashes or len(link.device_hashes) >= limits.PASSES_A_LINK:
        return []
    return [
        MemberLinkRecord(link_opened=MemberLinkRecord.Opened(link_id=link.link_id, device_hash=device_hash))
    ]


def use_in(event_id: str, link_id: str, links: MemberLinks) -> list[MemberLinkRecord]:
    used = MemberLinkRecord.Used(link_id=link_id, event_id=event_id)
    return [] if event_id in links.by_id[link_id].used_in else [MemberLinkRecord(link_used=used)]
