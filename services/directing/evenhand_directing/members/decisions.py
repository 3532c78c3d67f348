"""Changes to a register's members. Each gives the records to add, none on a repeat, or refuses."""

from copy import deepcopy
from itertools import count

from evenhand_directing import fields, limits
from evenhand_directing.identifiers import new_id
from evenhand_directing.members.names import number_key
from evenhand_directing.members.register import Register
from evenhand_proto.v1.member_records_pb2 import MemberRecord
from evenhand_proto.v1.members_pb2 import Member, UpdateMemberRequest
from evenhand_runtime.errors import Conflict


def checked_member(given: Member) -> Member:
    return Member(
        number=fields.line(given.number, "number", required=False),
        name=fields.line(given.name, "name"),
        club=fields.line(given.club, "club", required=False),
        categories=fields.categories(given.categories),
        hidden=given.hidden,
    )


def _number_taken(holder: Member) -> Conflict:
    message = f'{holder.name} has the number "{holder.number}".'
    return Conflict("number_taken", message, name=holder.name, number=holder.number)


class Newcomers:
    """The members that one decision adds."""

    def __init__(self, register: Register, reserved: frozenset[str] = frozenset()) -> None:
        """`reserved` has the keys of numbers that are still to be added."""
        self._register = register
        self.by_number: dict[str, Member] = {}
        numbers = (f"M{serial:04}" for serial in count(1))
        self._free_numbers = (
            number
            for number in numbers
            if not (self._holder(number) or register.was_used(number) or number_key(number) in reserved)
        )

    def _holder(self, number: str) -> Member | None:
        return self.by_number.get(number_key(number)) or self._register.holder_of(number)

    def add(self, member: Member) -> Member:
        held = len(self._register.members) + len(self.by_number)
        limits.require_room(held, limits.MEMBERS_A_FEDERATION, "members in one federation")
        if holder := self._holder(member.number):
            raise _number_taken(holder)
        member.member_id = member.member_id or new_id()
        member.number = member.number or next(self._free_numbers)
        self.by_number[number_key(member.number)] = member
        return member

    def records(self) -> list[MemberRecord]:
        added = MemberRecord.Members(members=self.by_number.values())
        return [MemberRecord(members_set=added)] if self.by_number else []


def add(register: Register, member_id: str, given: Member) -> list[MemberRecord]:
    if member_id in register.members or member_id in register.removed:
        return []
    member, newcomers = checked_member(given), Newcomers(register)
    member.member_id = member_id
    newcomers.add(member)
    return newcomers.records()


def update(register: Register, request: UpdateMemberRequest) -> list[MemberRecord]:
    old = register.current(request.member_id)
    new = deepcopy(old)
    for name in ("number", "name", "club"):
        if request.HasField(name):
            setattr(new, name, fields.line(getattr(request, name), name, required=name != "club"))
    if request.HasField("categories"):
        new.categories[:] = fields.categories(request.categories.names)
    if request.HasField("hidden"):
        new.hidden = request.hidden
    if (holder := register.holder_of(new.number)) and holder.member_id != new.member_id:
        raise _number_taken(holder)
    return _set(new) if new != old else []


def _set(member: Member, reason: str = "") -> list[MemberRecord]:
    return [MemberRecord(members_set=MemberRecord.Members(members=[member]), reason=reason)]


def _hidden(member: Member, reason: str) -> list[MemberRecord]:
    hidden = deepcopy(member)
    hidden.hidden = True
    return [] if member.hidden else _set(hidden, reason)


def remove(register: Register, member_id: str) -> list[MemberRecord]:
    if member_id in register.removed:
        return []
    name = register.member(member_id).name
    if register.entries_of(member_id) or len(register.group_of(member_id)) > 1:
        message = f"{name} has events or duplicates. Unlink and split those first, or hide the member."
        raise Conflict("member_in_use", message, name=name)
    return [MemberRecord(member_removed=member_id)]


def erase_contact(register: Register, member_id: str, has_details: bool) -> list[MemberRecord]:
    group = register.group_of(member_id)
    is_repeat = not has_details and all(register.members[one].erased_at_ms for one in group)
    return [] if is_repeat else [MemberRecord(contact_erased=group[0])]


def merge(register: Register, member_id: str, duplicate_id: str, reason: str) -> list[MemberRecord]:
    """If either is hidden, the member is."""
    member, duplicate = register.current(member_id), register.current(duplicate_id)
    if member_id == duplicate_id:
        raise Conflict("same_member", "A member cannot be merged with themselves.")
    if member is duplicate:
        return []
    if register.events_of([member_id]) & register.events_of([duplicate_id]):
        message = (
            "These two are entered in one event, so they are two people. If not, unlink one entry first."
        )
        raise Conflict("entered_together", message)
    merged = MemberRecord.Merge(member_id=member.member_id, duplicate_id=duplicate.member_id)
    hiding = _hidden(member, reason) if duplicate.hidden else []
    return [*hiding, MemberRecord(members_merged=merged, reason=reason)]


def split(register: Register, duplicate_id: str, reason: str) -> list[MemberRecord]:
    """If the member is hidden, both stay so, as the wish may have been either's."""
    duplicate = register.member(duplicate_id)
    if not duplicate.merged_into:
        return []
    hiding = _hidden(duplicate, reason) if register.current(duplicate_id).hidden else []
    return [*hiding, MemberRecord(member_split=duplicate_id, reason=reason)]
