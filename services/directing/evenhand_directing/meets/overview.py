"""A meet as a whole: its contests, timetable and medals."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import NamedTuple

from evenhand_directing.events import views
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.limits import MINUTE_MS
from evenhand_directing.meets.following import contests_of
from evenhand_directing.meets.state import DRAWN, FINISHED, LIVE, ContestLife
from evenhand_proto.v1 import meets_pb2 as pb
from evenhand_rules.meet.formats import DISCIPLINES
from evenhand_rules.meet.medals import MEDAL_PLACES, Medallist, medal_table
from evenhand_wire.contests import to_wire


class Member(NamedTuple):
    event_id: str
    state: EventState
    contest: ContestLife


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
    contests = await contests_of(journals, federation_id, meet_id)
    return in_order({one.event_id: await journals.event(one.event_id) for one in contests})


def qualifier_of(member: Member, members: Members) -> Member | None:
    return members.get((member.contest.settings.discipline, False)) if member.contest.is_final else None


def described(member: Member, members: Members) -> pb.MeetContest:
    contest, qualifier = member.contest, qualifier_of(member, members)
    taken, qualified = contest.finalists, qualifier.contest.outcome if qualifier else None
    return pb.MeetContest(
        event=views.summary(member.event_id, member.state),
        settings=contest.settings,
        phase=contest.phase,
        next_step=_next_step(member, bool(qualifier)),
        finalists_changed=taken is not None and qualified is not None and taken != qualified,
    )


def _next_step(member: Member, has_qualifier: bool) -> pb.ContestStep:
    phase = member.contest.phase
    if phase in (LIVE, FINISHED):
        return pb.CONTEST_STEP_FINISH if phase == LIVE else pb.CONTEST_STEP_UNSPECIFIED
    if phase == DRAWN or not member.contest.is_final:
        return pb.CONTEST_STEP_START
    is_unlisted = has_qualifier and not member.state.roster.entries
    return pb.CONTEST_STEP_TAKE_FINALISTS if is_unlisted else pb.CONTEST_STEP_DRAW


def overview(members: Members, public_at_ms: int | None = None) -> pb.Meet:
    """With `public_at_ms`, only what the public may see at that time."""
    meet, medallists = pb.Meet(), []
    for (discipline, _), member in members.items():
        if public_at_ms and member.state.publication.private:
            continue
        meet.contests.append(described(member, members))
        for planned in member.contest.rules.timetable(member.state.details.time_zone):
            meet.timetable.add(event_id=member.event_id, discipline=discipline, **asdict(planned))
        for won in [] if public_at_ms and _is_held_back(member, public_at_ms) else _medallists(member):
            medallists.append(won)
            meet.medals.add(
                event_id=member.event_id, discipline=discipline, place=won.place, name=won.name, team=won.team
            )
    meet.timetable.sort(key=lambda planned: planned.starts_at_ms)
    meet.medal_table.extend(to_wire(pb.MedalRow, row) for row in medal_table(medallists))
    return meet


def _is_held_back(member: Member, at_ms: int) -> bool:
    publication = member.state.publication
    shown_from_ms = member.contest.finished_at_ms + publication.delay_minutes * MINUTE_MS
    return publication.hide_scoreboard or (bool(publication.delay_minutes) and at_ms < shown_from_ms)


def _medallists(member: Member) -> list[Medallist]:
    outcome, entries = member.contest.outcome, member.state.roster.entries
    placed = (
        [(one.place, entries[one.player_id]) for one in outcome.places]
        if outcome and member.contest.is_final
        else []
    )
    return [
        Medallist(place, entry.name, entry.team, entry.id) for place, entry in placed if place in MEDAL_PLACES
    ]
