"""What a file of members changes in the register."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace

from google.protobuf.internal.containers import RepeatedCompositeFieldContainer

from evenhand_directing.members.contacts import checked_contact, member_key
from evenhand_directing.members.decisions import Newcomers, checked_member
from evenhand_directing.members.names import number_key
from evenhand_directing.members.register import Register
from evenhand_proto.v1.common_pb2 import Problem
from evenhand_proto.v1.member_records_pb2 import MemberRecord
from evenhand_proto.v1.members_pb2 import Contact, LoadMembersResponse, Member
from evenhand_rules.search import folded
from evenhand_runtime.errors import Invalid, Refusal
from evenhand_sheets import Entry

SHOWN = 100


class Load:
    def __init__(
        self, register: Register, rows: Sequence[Entry], held: Mapping[str, Contact], *, rename: bool
    ) -> None:
        """`held` has the contact details that are stored, by their keys."""
        self._register, self._held, self._rename = register, held, rename
        numbers = Counter(number_key(row.id or "") for row in rows)
        if repeated := [row for row in rows if row.id and numbers[number_key(row.id)] > 1]:
            row = repeated[-1]
            message = f'Row {row.row}: another row has the number "{row.id}".'
            raise Invalid("repeated_id", message, row=row.row, value=row.id, other_row=repeated[0].row)
        rows = [_with_zeros_restored(register, row, numbers) for row in rows]
        self._newcomers = Newcomers(register, frozenset(numbers))
        self._numbered = {found.member_id for row in rows if (found := register.with_number(row.id or ""))}
        self._seen = Counter[tuple[str, ...]]()
        self.changed: dict[str, Member] = {}
        # The ids of the known members whom it hides, hidden already or not.
        self.hidden: set[str] = set()
        self.contacts: dict[str, Contact] = {}
        self.report = LoadMembersResponse()
        for row in rows:
            try:
                self._take(row)
            except Invalid as fault:
                raise Invalid(
                    fault.code, f"Row {row.row}: {fault.message}", row=row.row, **fault.details
                ) from None
        # A row with a duplicate's number has hidden only the duplicate, whom no page shows.
        for member_id in sorted(self.hidden):
            if not register.members[member_id].hidden:
                self.changed.setdefault(member_id, deepcopy(register.members[member_id])).hidden = True

    def records(self) -> list[MemberRecord]:
        members = [*self._newcomers.by_number.values(), *self.changed.values()]
        is_news = members or self.contacts
        return [MemberRecord(members_loaded=MemberRecord.Members(members=members))] if is_news else []

    def _take(self, row: Entry) -> None:
        given = checked_member(Member(number=row.id, name=row.name, club=row.team, categories=row.categories))
        given.hidden = row.hidden
        report = self.report
        known = [found] if (found := self._register.holder_of(given.number)) else self._namesakes(given)
        if not known:
            self._newcomers.add(given)
            self._take_contact(row, given, is_erased=False)
            report.added += 1
            _show(report.additions, row, None, given)
        elif len(known) > 1:
            report.unchanged += 1
            self._warn(
                row, "several_members", f'several members are "{given.name}"; give a number', given.name
            )
        elif not self._rename and not self._register.has_name(known[0].member_id, given.name):
            report.other_name += 1
            _show(report.other_names, row, known[0], given)
        else:
            self._update(row, known[0], given)

    def _namesakes(self, given: Member) -> list[Member]:
        """For a row without a number. With more such rows than members, the later rows are new people."""
        if given.number:
            return []
        named = map(self._register.members.__getitem__, self._register.names().named(given.name))
        found = {
            current.member_id: member
            for member in named
            if (not given.club or not member.club or folded(member.club) == folded(given.club))
            and (current := self._register.current(member.member_id)).member_id not in self._numbered
        }
        same_club = {key: one for key, one in found.items() if folded(one.club) == folded(given.club)}
        found = same_club or found
        self._seen[key := tuple(found)] += 1
        return list(found.values()) if self._seen[key] <= len(found) else []

    def _update(self, row: Entry, old: Member, given: Member) -> None:
        new = deepcopy(old)
        new.name = given.name if self._rename else old.name
        new.club, new.hidden = given.club or old.club, given.hidden or old.hidden
        new.categories[:] = list(given.categories or old.categories)
        if new != old:
            self.changed[new.member_id] = new
        if given.hidden:
            self.hidden.add(self._register.current(old.member_id).member_id)
        if self._take_contact(row, old, self._register.is_erased(old.member_id)) or new != old:
            self.report.updated += 1
            _show(self.report.updates, row, old, new)
        else:
            self.report.unchanged += 1

    def _take_contact(self, row: Entry, member: Member, is_erased: bool) -> bool:
        """Whether it changes any detail. One that is no email address or phone number is left out."""
        given = Contact()
        for part in (Contact(email=row.email), Contact(phone=row.phone)):
            try:
                given.MergeFrom(checked_contact(part) if part.ByteSize() else part)
            except Refusal:
                self._warn(row, "contact_skipped", "an email address or a phone number is not one: left out")
        if not given.ByteSize():
            return False
        if is_erased:
            self.report.erased_contact += 1
            return False
        self.report.with_contact += 1
        old = self._held.get(key := member_key(member.member_id), Contact())
        new = Contact(email=given.email or old.email, phone=given.phone or old.phone)
        if new != old:
            self.contacts[key] = new
        return new != old

    def _warn(self, row: Entry, code: str, cause: str, value: str = "") -> None:
        if len(self.report.warnings) < SHOWN:
            details = {"row": str(row.row), "value": value}
            self.report.warnings.append(
                Problem(code=code, message=f"Row {row.row}: {cause}.", details=details)
            )


def _with_zeros_restored(register: Register, row: Entry, listed: Container[str]) -> Entry:
    """A spreadsheet saves 007 as 7. With that member's name beside it, it is no new member."""
    if not row.id or not row.id.isdecimal() or register.holder_of(row.id):
        return row
    numbers = (register.members[member_id].number for member_id in register.names().named(row.name))
    found = [one for one in numbers if one.lstrip("0") == row.id and one not in listed]
    return replace(row, id=found[0]) if len(found) == 1 else row


def _show(
    changes: RepeatedCompositeFieldContainer[LoadMembersResponse.Change],
    row: Entry,
    before: Member | None,
    after: Member,
) -> None:
    if len(changes) < SHOWN:
        changes.add(row=row.row, before=before, after=after)
