"""A meet as a whole: its contests, timetable and medals."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from string import ascii_lowercase
from typing import NamedTuple

from evenhand_directing.events import views
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.limits import MINUTE_MS
from evenhand_directing.meets.following import contests_of
from evenhand_directing.meets.state import DRAWN, FINISHED, LIVE, ContestLife, number_of
from evenhand_proto.v1 import meets_pb2 as pb
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.events_pb2 import EventSummary
from evenhand_rules.meet.formats import DISCIPLINES
from evenhand_rules.meet.medals import MEDAL_PLACES, Medallist, medal_table
from evenhand_rules.meet.names import name_key, namesake_tags
from evenhand_runtime.store import DamagedJournal
from evenhand_wire.member_numbers import HIDDEN_NAME


class Member(NamedTuple):
    event_id: str
    state: EventState
    contest: ContestLife


class Won(NamedTuple):
    member: Member
    place: int
    entry: Entry


# By discipline and whether it is the final.
Members = Mapping[tuple[str, bool], Member]


def in_order(states: Mapping[str, EventState]) -> Members:
    """From each event by its id: by discipline, the qualifier first."""
    members = {
        (state.contest.settings.discipline, state.contest.is_final): Member(event_id, state, state.contest)
        for event_id, state in states.items()
        if state.contest
    }
    return {key: members[key] for key in sorted(members, key=lambda key: (DISCIPLINES.index(key[0]), key[1]))}


async def members_of(journals: Journals, federation_id: str, meet_id: str) -> Members:
    return await _loaded(journals, await contests_of(journals, federation_id, meet_id))


async def qualifiers_of(journals: Journals, meet_id: str, meet: EventState) -> list[Member]:
    contests = await contests_of(journals, meet.federation_id, meet_id)
    return list((await _loaded(journals, [one for one in contests if one.format == "qualifier"])).values())


async def _loaded(journals: Journals, contests: list[EventSummary]) -> Members:
    states = {}
    for one in contests:
        with suppress(DamagedJournal):  # The rest of the meet goes on, and its directors are told.
            states[one.event_id] = await journals.event(one.event_id)
    return in_order(states)


def qualifier_of(member: Member, members: Members) -> Member | None:
    return members.get((member.contest.settings.discipline, False)) if member.contest.is_final else None


def described(member: Member, members: Members) -> pb.MeetContest:
    contest, qualifier = member.contest, qualifier_of(member, members)
    taken, qualified = contest.finalists, qualifier.contest.outcome if qualifier else None
    can_take = bool(qualifier) and taken is None and not contest.started_at_ms
    return pb.MeetContest(
        event=views.summary(member.event_id, member.state),
        settings=contest.settings,
        phase=contest.phase,
        next_step=_next_step(member, qualifier if can_take else None),
        can_take_finalists=can_take,
        finalists_changed=taken is not None and qualified is not None and taken != qualified,
    )


def _next_step(member: Member, awaited: Member | None) -> pb.ContestStep:
    """`awaited` is the qualifier whose finalists have yet to be taken."""
    phase = member.contest.phase
    if phase in (LIVE, FINISHED):
        return pb.CONTEST_STEP_FINISH if phase == LIVE else pb.CONTEST_STEP_UNSPECIFIED
    if phase == DRAWN or not member.contest.is_final:
        return pb.CONTEST_STEP_START
    if not awaited:
        return pb.CONTEST_STEP_DRAW
    players = len(member.state.roster.playing())
    has_room = awaited.contest.started_at_ms and players < awaited.contest.settings.qualifier.finalists
    is_short = has_room or not member.contest.seats(players)
    return pb.CONTEST_STEP_TAKE_FINALISTS if is_short else pb.CONTEST_STEP_DRAW


def overview(members: Members, public_at_ms: int | None = None, with_numbers: bool = False) -> pb.Meet:
    """With `public_at_ms`, only what the public may see at that time."""
    meet, won = pb.Meet(), []
    for (discipline, _), member in members.items():
        if public_at_ms and member.state.publication.private:
            continue
        meet.contests.append(described(member, members))
        for planned in member.contest.rules.timetable(member.state.details.time_zone):
            meet.timetable.add(event_id=member.event_id, discipline=discipline, **asdict(planned))
        if not (public_at_ms and _is_held_back(member, public_at_ms)):
            won += _medals_of(member)
    meet.timetable.sort(key=lambda planned: planned.starts_at_ms)
    _award(meet, won, in_public=bool(public_at_ms))
    if with_numbers:
        _add_numbers(meet, won, in_public=bool(public_at_ms))
    return meet


def _award(meet: pb.Meet, won: list[Won], in_public: bool) -> None:
    """A meet played wholly under edition 0 keeps the table that it published, spellings and all."""
    as_spelled = not any(member.contest.rules_edition for member, _, _ in won)
    medallists = _without_hidden(_medallists(won), won) if in_public else _medallists(won)
    tags = namesake_tags([(one.name, one.id) for one in medallists])
    for (member, _, _), (place, name, team, _), tag in zip(won, medallists, tags, strict=True):
        discipline = member.contest.settings.discipline
        meet.medals.add(
            event_id=member.event_id, discipline=discipline, place=place, name=name, team=team, tag=tag
        )
    table = medal_table(medallists, as_spelled)
    meet.medal_table.extend(pb.MedalRow(**asdict(row)) for row in table)
    if in_public:
        _mark_hidden(meet)


def _without_hidden(medallists: list[Medallist], won: list[Won]) -> list[Medallist]:
    """Before the table is made, as its order and a namesake's tag would tell of the name.

    Whoever is hidden in one final is in all. Their medals still count for their team.
    """
    people = [(name_key(one.name), one.id) for one in medallists]
    hidden = {
        person
        for person, (member, _, entry) in zip(people, won, strict=True)
        if member.state.public_member(entry.player_id).hidden
    }
    return [
        one._replace(name=HIDDEN_NAME, id=str(people.index(person))) if person in hidden else one
        for one, person in zip(medallists, people, strict=True)
    ]


def _mark_hidden(meet: pb.Meet) -> None:
    for medal in meet.medals:
        if medal.name == HIDDEN_NAME:
            medal.hidden, medal.team, medal.tag = True, "", ""
    for row in meet.medal_table:
        if row.name == HIDDEN_NAME:
            row.hidden, row.tag = True, ""


def _add_numbers(meet: pb.Meet, won: list[Won], in_public: bool) -> None:
    for (member, _, entry), medal in zip(won, meet.medals, strict=True):
        shown = member.state.public_member(entry.player_id)
        number = shown.number if in_public else member.state.number_of(entry.player_id)
        if not number or medal.hidden:
            continue
        medal.member_number = number
        if in_public:
            medal.member_id = shown.member_id
        for row in _own_rows(meet, medal):
            row.member_number = number


def _own_rows(meet: pb.Meet, medal: pb.Medal) -> list[pb.MedalRow]:
    """The medal table's line of a medallist who has no team."""
    named = (row for row in meet.medal_table if name_key(row.name) == name_key(medal.name))
    return [row for row in named if not medal.team and row.tag in ("", medal.tag)]


def _is_held_back(member: Member, at_ms: int) -> bool:
    publication = member.state.publication
    shown_from_ms = member.contest.finished_at_ms + publication.delay_minutes * MINUTE_MS
    return publication.hide_scoreboard or (bool(publication.delay_minutes) and at_ms < shown_from_ms)


def _medals_of(member: Member) -> list[Won]:
    contest, entries = member.contest, member.state.roster.entries
    places = contest.outcome.places if contest.outcome and contest.is_final else ()
    return [Won(member, one.place, entries[one.player_id]) for one in places if one.place in MEDAL_PLACES]


def _medallists(won: list[Won]) -> list[Medallist]:
    """An entry's id says who is who across the finals, but is private.

    In its place goes the number of the entry that won the person's first medal.
    """
    numbers_by_name: dict[str, dict[str, str]] = {}
    medallists = []
    for member, place, entry in won:
        # Namesakes in one final are two people, whether or not they have ids.
        tag = member.contest.tags()[entry.player_id] if member.contest.rules_edition else ""
        person = entry.id or entry.ladder_id or tag
        numbers = numbers_by_name.setdefault(name_key(entry.name), {})
        if person not in numbers:
            spellings = (number_of(entry) + letter for letter in ("", *ascii_lowercase[1:]))
            numbers[person] = next(one for one in spellings if one not in numbers.values())
        medallists.append(Medallist(place, entry.name, entry.team, numbers[person]))
    return medallists
