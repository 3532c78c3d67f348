"""Which member an entry is: by its number, by a director's choice, or as a suggestion."""

import heapq
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from evenhand_directing.events.state import EventState
from evenhand_directing.members.decisions import Newcomers
from evenhand_directing.members.register import Register
from evenhand_directing.running.plan import is_team_cup
from evenhand_proto.v1.member_records_pb2 import MemberRecord
from evenhand_proto.v1.members_pb2 import Match, MatchChoice, Member, Suggestion
from evenhand_rules.search import folded
from evenhand_runtime.errors import Conflict, Invalid, NotFound

SUGGESTIONS = 5


class Entrant(NamedTuple):
    name: str
    club: str
    # Its own ID, or the number that it came with in an import.
    number: str
    categories: tuple[str, ...]
    hidden: bool
    imported: bool


@dataclass(frozen=True)
class Entrants:
    """A copy, so that a thread can read it while the event moves on."""

    event_id: str
    event_name: str
    people: dict[str, Entrant]


def entrants_of(event_id: str, state: EventState) -> Entrants:
    carried = {key: member for key, member in state.members.items() if not member.member_id}
    by_club = not is_team_cup(state.settings)
    people = {
        key: Entrant(
            entry.name,
            entry.team if by_club else "",
            carried[key].number if key in carried else entry.id,
            tuple(entry.categories),
            key in carried and carried[key].hidden,
            key in state.imported_ids,
        )
        for key, entry in state.roster.entries.items()
        if not entry.house
    }
    return Entrants(event_id, state.details.name, people)


def _matched(entrants: Entrants, links: dict[str, str], *, automatic: bool) -> list[MemberRecord]:
    matched = MemberRecord.Links(
        event_id=entrants.event_id,
        event_name="" if automatic else entrants.event_name,
        links=[MemberRecord.Link(player_id=key, member_id=member_id) for key, member_id in links.items()],
        automatic=automatic,
    )
    return [MemberRecord(entries_matched=matched)] if links else []


def follow_entries(register: Register, entrants: Entrants) -> list[MemberRecord]:
    """Links those who have a member's number and name. It unlinks those who have left the list, and those
    who were linked so and have been given another number since."""
    held, chosen = register.links.get(entrants.event_id, {}), register.chosen.get(entrants.event_id, set())
    changes = dict.fromkeys(held.keys() - entrants.people.keys(), "")
    unchosen = {key: one for key, one in entrants.people.items() if key not in chosen and not one.imported}
    for key in unchosen.keys() & held.keys():
        if not register.has_had_number(held[key], unchosen[key].number):
            changes[key] = ""
    taken = {register.current(member_id).member_id for key, member_id in held.items() if key not in changes}
    for key, entrant in unchosen.items():
        holder = None if key in held and key not in changes else register.holder_of(entrant.number)
        if not holder or not register.has_name(holder.member_id, entrant.name):
            continue
        if (current_id := register.current(holder.member_id).member_id) not in taken:
            changes[key] = holder.member_id
            taken.add(current_id)
    return _matched(entrants, changes, automatic=True)


def choose(
    register: Register, entrants: Entrants, choices: Sequence[MatchChoice], ids_are_numbers: bool
) -> list[MemberRecord]:
    before = {key: member.member_id for key, member in register.links_of(entrants.event_id).items()}
    after, newcomers = dict(before), Newcomers(register)
    if len({choice.player_id for choice in choices}) < len(choices):
        raise Invalid("bad_match", "Give one choice for each player.")
    for choice in choices:
        key = choice.player_id
        if key not in entrants.people:
            raise NotFound("player_not_found", "The event has no such player.")
        if bool(choice.member_id) + choice.new_member + choice.unlink != 1:
            raise Invalid("bad_match", "Give one of member_id, new_member and unlink.")
        if choice.unlink:
            after.pop(key, None)
        elif choice.member_id:
            after[key] = register.current(choice.member_id).member_id
        elif key not in before:
            after[key] = newcomers.add(_as_member(register, entrants.people[key], ids_are_numbers)).member_id
    for member_id, entries in Counter(after.values()).items():
        if entries > 1:
            name = register.members[member_id].name
            raise Conflict("member_entered_twice", f"{name} is another entry of this event.", name=name)
    changes = {one.player_id: after.get(one.player_id, "") for one in choices}
    changes = {key: member_id for key, member_id in changes.items() if member_id != before.get(key, "")}
    return [*newcomers.records(), *_matched(entrants, changes, automatic=False)]


def _as_member(register: Register, entrant: Entrant, id_is_number: bool) -> Member:
    number = entrant.number if id_is_number and not register.holder_of(entrant.number) else ""
    return Member(
        number=number,
        name=entrant.name,
        club=entrant.club,
        categories=entrant.categories,
        hidden=entrant.hidden,
    )


def matches(register: Register, entrants: Entrants, *, suggest: bool) -> dict[str, Match]:
    """By player, without the entries."""
    linked, chosen = register.links_of(entrants.event_id), register.chosen.get(entrants.event_id, set())
    taken = {member.member_id for member in linked.values()}
    found = {}
    for key, entrant in entrants.people.items():
        if key in linked:
            found[key] = Match(member=register.shown(linked[key]), by_number=key not in chosen)
        else:
            found[key] = Match(suggestions=_suggestions(register, entrant, taken) if suggest else ())
    claims = Counter(_sure_member(match.suggestions) for match in found.values())
    for key, match in found.items():
        member_id = _sure_member(match.suggestions)
        # One who was unlinked by hand must not come back with a confirmation of all.
        match.unambiguous = bool(member_id) and claims[member_id] == 1 and key not in chosen
    return found


def _suggestions(register: Register, entrant: Entrant, taken: set[str]) -> list[Suggestion]:
    def current(member_ids: Iterable[str]) -> set[str]:
        return {register.current(member_id).member_id for member_id in member_ids}

    names, holder = register.names(), register.holder_of(entrant.number)
    named, numbered = current(names.named(entrant.name)), current([holder.member_id] if holder else [])
    candidates = [
        (
            member_id in named,
            member_id in numbered,
            bool(entrant.club) and folded(entrant.club) == folded(register.members[member_id].club),
            member_id,
        )
        for member_id in (numbered | (named or current(names.alike(entrant.name)))) - taken
    ]
    return [
        Suggestion(
            member=register.shown(register.members[one]), same_name=name, same_number=number, same_club=club
        )
        for name, number, club, one in heapq.nlargest(SUGGESTIONS, candidates)
    ]


def _sure_member(suggestions: Sequence[Suggestion]) -> str:
    """The one with the name and the number; or with the name, if nobody else has it or the number."""
    if not suggestions or not suggestions[0].same_name:
        return ""
    is_sure = suggestions[0].same_number or len(suggestions) == 1
    return suggestions[0].member.member_id if is_sure else ""
