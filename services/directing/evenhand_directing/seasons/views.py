"""Seasons and rankings as their readers see them."""

from evenhand_directing.seasons.ranking import EVENTS_AT_ONCE, Ranking, in_turns
from evenhand_directing.seasons.snapshot import ListedEvent, Snapshot
from evenhand_directing.seasons.state import Season
from evenhand_proto.v1 import seasons_pb2 as pb
from evenhand_proto.v1.members_pb2 import Member
from evenhand_rules.competition.seasons import counted, merit


def season(snapshot: Snapshot, chosen: Season, in_public: bool) -> pb.Season:
    events = [event for event_id in chosen.weights if (event := snapshot.event(event_id, in_public))]
    return pb.Season(
        season_id=chosen.season_id,
        name=chosen.name,
        version=0 if in_public else chosen.version,
        events=len(events if in_public else chosen.weights),
        events_counted=sum(event.results is not None for event in events),
        events_awaited=sum(event.results is None and event.is_finished for event in events),
    )


def career_event(event: ListedEvent) -> pb.CareerEvent:
    summary, results = event.summary, event.results
    return pb.CareerEvent(
        event_id=summary.event_id,
        name=summary.name,
        at_ms=event.at_ms,
        time_zone=summary.time_zone,
        format=summary.format,
        kind=summary.kind,
        rehearsal=summary.rehearsal,
        entrants=results.entrants if results else 0,
        by_teams=bool(results and results.by_teams),
        withheld=event.is_withheld,
    )


async def season_events(snapshot: Snapshot, chosen: Season, in_public: bool) -> list[pb.SeasonEvent]:
    found = []
    async for some in in_turns(list(chosen.weights.items()), EVENTS_AT_ONCE):
        for event_id, weight in some:
            if event := snapshot.event(event_id, in_public):
                found.append(_season_event(snapshot, event, weight))
            elif not in_public:
                deleted = pb.CareerEvent(event_id=event_id, name=snapshot.former_names[event_id])
                status = pb.SEASON_EVENT_STATUS_DELETED
                found.append(pb.SeasonEvent(event=deleted, weight=weight / 100, status=status))
    return sorted(found, key=lambda one: (one.event.at_ms, one.event.event_id))


def _season_event(snapshot: Snapshot, event: ListedEvent, weight: int) -> pb.SeasonEvent:
    shown = pb.SeasonEvent(event=career_event(event), weight=weight / 100)
    if event.results:
        shown.status = pb.SEASON_EVENT_STATUS_COUNTED
        shown.unmatched = event.results.unmatched(snapshot.register)
    else:
        shown.status = (
            pb.SEASON_EVENT_STATUS_AWAITED if event.is_finished else pb.SEASON_EVENT_STATUS_UNFINISHED
        )
    return shown


def ranked_member(member: Member) -> pb.RankedMember:
    return pb.RankedMember(
        member_id=member.member_id,
        number=member.number,
        name=member.name,
        club=member.club,
        hidden=member.hidden,
    )


def standing(ranking: Ranking, member_id: str) -> pb.SeasonStanding:
    points = ranking.points[member_id]
    total, best = merit(points)
    ahead = ranking.ahead_of(total, best)
    equals = ranking.ahead_of(total, best - 1) - ahead
    return pb.SeasonStanding(
        rank=ahead + 1,
        points=total / 100,
        best=best / 100,
        counted=[one / 100 for one in counted(points)],
        results=len(points),
        shared_with=equals - 1,
        tie_broken=ranking.ahead_of(total, -1) - ranking.ahead_of(total + 1, -1) > equals,
    )


def row(ranking: Ranking, member_id: str, in_public: bool) -> pb.RankingRow:
    shown = pb.RankingRow(
        member=ranked_member(ranking.members[member_id]), standing=standing(ranking, member_id)
    )
    if in_public and shown.member.hidden:
        shown.member.CopyFrom(pb.RankedMember(hidden=True))
        # Each result would point to an event and a place, and so to someone whom those who were there know.
        for name in ("best", "counted", "results"):
            shown.standing.ClearField(name)
    return shown
