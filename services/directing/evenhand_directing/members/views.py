"""The register as its administrators read it. All of these are for a thread."""

from collections.abc import Sequence
from itertools import combinations

from evenhand_directing import fields
from evenhand_directing.members.register import Register
from evenhand_proto.v1 import members_pb2 as pb
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.directing_records_pb2 import EventListing
from evenhand_rules.search import folded
from evenhand_sheets import CSV_MEDIA_TYPE, write_csv

PAGE, LONGEST_PAGE = 100, 2_000
NAMESAKES_SHOWN = 20


def _page(request: pb.ListMembersRequest | pb.ListMemberHistoryRequest) -> slice:
    offset = fields.number(request.offset, "offset", 0, 2**31)
    return slice(offset, offset + (fields.number(request.limit, "limit", 0, LONGEST_PAGE) or PAGE))


def found(register: Register, query: str) -> list[pb.Member]:
    """A duplicate's name or number finds the member."""
    query = fields.line(query, "query", required=False)
    member_ids = register.names().search(query)
    own = [member for one in member_ids if not (member := register.members[one]).merged_into]
    through = {register.current(one).member_id for one in member_ids if register.members[one].merged_into}
    return [*own, *(register.members[one] for one in sorted(through.difference(member_ids)))]


def listed(request: pb.ListMembersRequest, register: Register) -> pb.ListMembersResponse:
    members = found(register, request.query)
    return pb.ListMembersResponse(
        members=map(register.shown, members[_page(request)]), total=len(members), register_size=register.size
    )


def _distinct(register: Register, member_ids: Sequence[str]) -> list[pb.Member]:
    members = {member.member_id: member for member in map(register.current, member_ids)}
    return sorted(members.values(), key=lambda member: member.number)


def in_full(member_id: str, listings: Sequence[EventListing], register: Register) -> pb.GetMemberResponse:
    member, entries = register.current(member_id), dict(register.entries_of(member_id))
    namesakes = [one for one in _distinct(register, register.names().named(member.name)) if one is not member]
    return pb.GetMemberResponse(
        member=register.shown(member),
        duplicates=[register.shown(register.members[one]) for one in register.group_of(member_id)[1:]],
        events=[
            pb.MemberEvent(
                event=one.summary, player_id=player_id, member_id=register.links[event_id][player_id]
            )
            for one in listings
            if (player_id := entries.get(event_id := one.summary.event_id))
        ],
        namesakes=map(register.shown, namesakes[:NAMESAKES_SHOWN]),
    )


def review(listings: Sequence[EventListing], register: Register) -> pb.ReviewRegisterResponse:
    def could_be_one(group: Sequence[pb.Member]) -> bool:
        events = [register.events_of([member.member_id]) for member in group]
        return any(one.isdisjoint(other) for one, other in combinations(events, 2))

    def share_no_club(group: Sequence[pb.Member]) -> bool:
        return len({folded(member.club) for member in group}) == len(group)

    groups = (_distinct(register, ids)[:NAMESAKES_SHOWN] for ids in register.names().shared())
    unique = {tuple(member.member_id for member in group): group for group in groups if could_be_one(group)}
    likeliest = sorted(unique.values(), key=lambda group: (share_no_club(group), group[0].name))[:PAGE]
    answer = pb.ReviewRegisterResponse()
    for group in likeliest:
        answer.namesakes.add(members=map(register.shown, group))
    for one in listings:
        if (unmatched := one.summary.players - one.matched) and not one.summary.rehearsal:
            answer.events.add(event=one.summary, unmatched=unmatched)
    return answer


def history(request: pb.ListMemberHistoryRequest, register: Register) -> pb.ListMemberHistoryResponse:
    group = set(register.group_of(request.member_id)) if request.member_id else None
    entries = [
        entry for about, entry in reversed(register.history) if not (group and group.isdisjoint(about))
    ]
    return pb.ListMemberHistoryResponse(entries=entries[_page(request)], total=len(entries))


def member_file(register: Register) -> File:
    rows = [
        (
            member.number,
            member.name,
            member.club,
            "; ".join(member.categories),
            "yes" if member.hidden else "",
        )
        for member in found(register, "")
    ]
    content = write_csv(("member number", "name", "club", "categories", "hidden"), rows)
    return File(name="members.csv", media_type=CSV_MEDIA_TYPE, content=content)
