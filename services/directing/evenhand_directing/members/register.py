"""A federation's members and their entries, as folded from its register."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import deepcopy

from evenhand_directing.members.names import NameIndex, is_same_name, number_key
from evenhand_proto.v1.common_pb2 import AuditEntry
from evenhand_proto.v1.member_records_pb2 import MemberRecord
from evenhand_proto.v1.members_pb2 import Member
from evenhand_runtime.errors import NotFound


def place_of(federation_id: str) -> tuple[str, str]:
    """The register's shard and journal."""
    return f"_members-{federation_id}", "register"


def member_not_found() -> NotFound:
    return NotFound("member_not_found", "The federation has no such member.")


class Register:
    """A merge points the duplicate at the member and moves none of its links, so a split loses nothing."""

    def __init__(self) -> None:
        self.version = 0
        # Duplicates too. A change puts a new message here, so one that has been read stays as it was.
        self.members: dict[str, Member] = {}
        # An id for each such change, in order, for those who keep something that is made from the members.
        self.changed_ids: list[str] = []
        self._merged: set[str] = set()
        self.removed: dict[str, Member] = {}
        # By event and player: the member as linked, who may have been merged since.
        self.links: dict[str, dict[str, str]] = {}
        # By event: the players whose link, or lack of one, was a person's choice.
        self.chosen: dict[str, set[str]] = {}
        # Each with the members and the event that it is about.
        self.history: list[tuple[tuple[str, ...], AuditEntry]] = []
        self._by_number: dict[str, str] = {}
        # Who has had each number that was given up.
        self._former_holders: dict[str, set[str]] = {}
        self._duplicates: dict[str, list[str]] = {}
        self._entries: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._names = NameIndex()
        self._unindexed: set[str] = set()

    @property
    def size(self) -> int:
        return len(self.members) - len(self._merged)

    def member(self, member_id: str) -> Member:
        """As entered, merged or not."""
        if member_id not in self.members:
            raise member_not_found()
        return self.members[member_id]

    def current(self, member_id: str) -> Member:
        member = self.member(member_id)
        while member.merged_into:
            member = self.members[member.merged_into]
        return member

    def group_of(self, member_id: str) -> list[str]:
        """The ids of the current member, first, and of all who were merged into them."""
        return self.with_duplicates(self.current(member_id).member_id)

    def with_duplicates(self, member_id: str) -> list[str]:
        group = [member_id]
        for one in group:
            group += self._duplicates.get(one, ())
        return group

    def holder_of(self, number: str) -> Member | None:
        """The member as entered under that number, merged or not."""
        return self.members.get(self._by_number.get(number_key(number), ""))

    def with_number(self, number: str) -> Member | None:
        holder = self.holder_of(number)
        return holder and self.current(holder.member_id)

    def has_name(self, member_id: str, name: str) -> bool:
        """Under any of the entries that were merged into one."""
        return any(is_same_name(self.members[one].name, name) for one in self.group_of(member_id))

    def is_erased(self, member_id: str) -> bool:
        """A duplicate may have been merged in after the erasure."""
        return bool(self.members[member_id].erased_at_ms or self.current(member_id).erased_at_ms)

    def has_had_number(self, member_id: str, number: str) -> bool:
        key = number_key(number)
        return self._by_number.get(key) == member_id or member_id in self._former_holders.get(key, ())

    def was_used(self, number: str) -> bool:
        return number_key(number) in self._former_holders

    def member_of(self, event_id: str, player_id: str) -> Member | None:
        member_id = self.links.get(event_id, {}).get(player_id)
        return self.current(member_id) if member_id else None

    def links_of(self, event_id: str) -> dict[str, Member]:
        """By player."""
        return {player: self.current(member_id) for player, member_id in self.links.get(event_id, {}).items()}

    def linked_ids(self, event_id: str) -> dict[str, str]:
        """The ids of `links_of`, many times faster."""
        links = self.links.get(event_id, {})
        if self._merged.isdisjoint(links.values()):
            return links.copy()
        merged = self._merged
        return {
            player: self.current(one).member_id if one in merged else one for player, one in links.items()
        }

    def entries_of(self, member_id: str) -> list[tuple[str, str]]:
        """Each is an event's id and a player's."""
        return [entry for one in self.group_of(member_id) for entry in self._entries.get(one, {}).items()]

    def events_of(self, member_ids: Iterable[str]) -> set[str]:
        return {event_id for member_id in member_ids for event_id, _ in self.entries_of(member_id)}

    def shown(self, member: Member) -> Member:
        """A copy for an answer."""
        copy = deepcopy(member)
        copy.events = sum(len(self._entries.get(one, ())) for one in self.with_duplicates(member.member_id))
        return copy

    def everyone(self) -> Iterator[Member]:
        return (member for member in self.members.values() if not member.merged_into)

    def names(self) -> NameIndex:
        """Slow after a load, so for a thread that has the register to itself. It has the duplicates too."""
        while self._unindexed:
            member_id = self._unindexed.pop()
            self._names.put(member_id, self.members.get(member_id))
        return self._names

    def apply(self, record: MemberRecord) -> None:
        self.version += 1
        self._apply_to_members(record)
        self._apply_to_links(record)

    def _apply_to_members(self, record: MemberRecord) -> None:
        match record.WhichOneof("kind"):
            case "members_set":
                for member in record.members_set.members:
                    self._note_change(record, self.members.get(member.member_id), member)
                    self._put(member)
            case "members_loaded":
                loaded, before = record.members_loaded.members, len(self.members)
                for member in loaded:
                    self._put(member)
                added = len(self.members) - before
                self._note(record, "members_loaded", (), added=added, updated=len(loaded) - added)
            case "member_removed":
                self._note_of(record, "member_removed", record.member_removed)
                member = self.removed[record.member_removed] = self.members.pop(record.member_removed)
                del self._by_number[number_key(member.number)]
                self._unindexed.add(record.member_removed)
            case "contact_set":
                self._note_of(record, "contact_set", record.contact_set)
                self._changed(record.contact_set).erased_at_ms = 0
            case "contact_erased":
                self._note_of(record, "contact_erased", record.contact_erased)
                for member_id in self.group_of(record.contact_erased):
                    self._changed(member_id).erased_at_ms = record.stamp.at_ms

    def _apply_to_links(self, record: MemberRecord) -> None:
        match record.WhichOneof("kind"):
            case "members_merged":
                self._merge(record)
            case "member_split":
                self._split(record)
            case "entries_matched":
                self._match(record)
            case "event_deleted":
                for member_id in self.links.pop(record.event_deleted, {}).values():
                    self._entries[member_id].pop(record.event_deleted, None)
                self.chosen.pop(record.event_deleted, None)

    def _put(self, member: Member) -> None:
        member_id = member.member_id
        if old := self.members.get(member_id):
            del self._by_number[number_key(old.number)]
            if old.number != member.number:
                self._former_holders.setdefault(number_key(old.number), set()).add(member_id)
        self.members[member_id] = member
        self.changed_ids.append(member_id)
        self._by_number[number_key(member.number)] = member_id
        self._unindexed.add(member_id)

    def _changed(self, member_id: str) -> Member:
        member = self.members[member_id] = deepcopy(self.members[member_id])
        self.changed_ids.append(member_id)
        return member

    def _merge(self, record: MemberRecord) -> None:
        member_id, duplicate_id = record.members_merged.member_id, record.members_merged.duplicate_id
        self._note_pair(record, "members_merged", member_id, duplicate_id)
        self._changed(duplicate_id).merged_into = member_id
        self._duplicates.setdefault(member_id, []).append(duplicate_id)
        self._merged.add(duplicate_id)

    def _split(self, record: MemberRecord) -> None:
        duplicate = self._changed(record.member_split)
        self._note_pair(record, "member_split", duplicate.merged_into, duplicate.member_id)
        self._duplicates[duplicate.merged_into].remove(duplicate.member_id)
        duplicate.merged_into = ""
        self._merged.remove(duplicate.member_id)

    def _match(self, record: MemberRecord) -> None:
        matched = record.entries_matched
        event_id = matched.event_id
        links, entries = self.links.setdefault(event_id, {}), self._entries
        changed = {link.player_id: link.member_id for link in matched.links}
        for player_id in changed.keys() & links.keys():
            entries[links.pop(player_id)].pop(event_id, None)
        for player_id, member_id in changed.items():
            if member_id:
                links[player_id], entries[member_id][event_id] = member_id, player_id
        if matched.automatic:
            self.chosen.get(event_id, set()).difference_update(changed)
        else:
            self.chosen.setdefault(event_id, set()).update(changed)
            linked = [member_id for member_id in changed.values() if member_id]
            counts = {"linked": len(linked), "unlinked": len(changed) - len(linked)}
            self._note(record, "entries_matched", (event_id, *linked), event=matched.event_name, **counts)

    def _note_change(self, record: MemberRecord, old: Member | None, new: Member) -> None:
        about, who = (new.member_id,), {"name": new.name, "number": new.number}
        if not old:
            self._note(record, "member_added", about, **who)
            return
        if old.hidden != new.hidden:
            self._note(record, "member_hidden" if new.hidden else "member_shown", about, **who)
        pairs = [(old.number, new.number), (old.name, new.name), (old.club, new.club)]
        pairs.append((", ".join(old.categories), ", ".join(new.categories)))
        if changes := [f"{was or '–'} → {now or '–'}" for was, now in pairs if was != now]:
            self._note(record, "member_changed", about, **who, changes="; ".join(changes))

    def _note_pair(self, record: MemberRecord, kind: str, member_id: str, duplicate_id: str) -> None:
        member, duplicate = self.members[member_id], self.members[duplicate_id]
        other = {"duplicate_name": duplicate.name, "duplicate_number": duplicate.number}
        self._note(record, kind, (member_id, duplicate_id), name=member.name, number=member.number, **other)

    def _note_of(self, record: MemberRecord, kind: str, member_id: str) -> None:
        member = self.members[member_id]
        self._note(record, kind, (member_id,), name=member.name, number=member.number)

    def _note(self, record: MemberRecord, kind: str, about: tuple[str, ...], **details: object) -> None:
        entry = AuditEntry(stamp=record.stamp, kind=kind, reason=record.reason)
        entry.details.update({name: str(value) for name, value in details.items()})
        self.history.append((about, entry))
