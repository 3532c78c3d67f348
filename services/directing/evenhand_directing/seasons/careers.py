"""A member's results, season ranks and form (S3)."""

from collections import defaultdict
from collections.abc import Iterator

from evenhand_directing.members.register import member_not_found
from evenhand_directing.seasons import views
from evenhand_directing.seasons.results import EventResults
from evenhand_directing.seasons.snapshot import ListedEvent, Snapshot
from evenhand_directing.seasons.state import Season
from evenhand_directing.seasons.yearbook import Yearbook
from evenhand_proto.v1 import seasons_pb2 as pb
from evenhand_rules.competition.seasons import RESULTS_COUNTED, shared_points, spanned_points
from evenhand_rules.statistics.form import FormSums, form

PLACES_LISTED = 10


async def career(yearbook: Yearbook, snapshot: Snapshot, member_id: str, in_public: bool) -> pb.Career:
    member = snapshot.register.current(member_id)
    shown = pb.Career(member=views.ranked_member(member))
    sums = FormSums()
    for event, results, player_ids in _played(snapshot, member.member_id, in_public):
        best = results.best_of(player_ids)
        place = results.place(best)
        result = shown.results.add(
            event=views.career_event(event), player_id=best, place=place, sharing=results.sharing(place)
        )
        # Whoever set a rehearsal up may have chosen its deals.
        added = FormSums() if event.summary.rehearsal else sum(map(results.form_sums, player_ids), FormSums())
        if added.deals:
            sums, result.deals = sums + added, added.deals
            result.form.CopyFrom(_form(sums))
            shown.form.CopyFrom(result.form)
    # Nobody is to learn from here who is in the register.
    if in_public and (member.hidden or not shown.results):
        raise member_not_found()

    for season in snapshot.seasons.values():
        if earnings := _earnings(season, shown):
            ranking = await yearbook.ranking(snapshot, season, in_public)
            if member.member_id in ranking.members:
                standing, members = views.standing(ranking, member.member_id), len(ranking.lines)
                shown.seasons.add(
                    season_id=season.season_id, name=season.name, standing=standing, members=members
                ).earnings.extend(earnings)
    return shown


def _played(
    snapshot: Snapshot, member_id: str, in_public: bool
) -> Iterator[tuple[ListedEvent, EventResults, list[str]]]:
    """Oldest first, each with the member's entries in it."""
    entries: defaultdict[str, list[str]] = defaultdict(list)
    for event_id, player_id in snapshot.register.entries_of(member_id):
        entries[event_id].append(player_id)
    events = (event for event_id in entries if (event := snapshot.event(event_id, in_public)))
    for event in sorted(events, key=lambda event: (event.at_ms, event.summary.event_id)):
        event_id, results = event.summary.event_id, event.results
        if event.summary.rehearsal and not any(event_id in one.weights for one in snapshot.seasons.values()):
            continue
        if results and (player_ids := [one for one in entries[event_id] if one in results]):
            yield event, results, player_ids


def _form(sums: FormSums) -> pb.CareerForm:
    found = form(sums)
    shown = pb.CareerForm(deals=found.deals, mean=round(found.mean, 1), provisional=found.provisional)
    if found.interval:
        shown.low, shown.high = (round(end, 1) for end in found.interval)
    return shown


def _earnings(season: Season, shown: pb.Career) -> list[pb.Earning]:
    """Best first. Of equal results, the earlier counts."""
    earnings = []
    for result in shown.results:
        if result.place and (weight := season.weights.get(result.event.event_id)):
            terms = (weight, result.event.entrants, result.place, result.sharing)
            spanned = spanned_points(*terms)
            earning = pb.Earning(
                event_id=result.event.event_id,
                weight=weight / 100,
                place_points=[points / 100 for points in spanned[:PLACES_LISTED]],
                shared_points=sum(spanned) / 100,
                points=shared_points(*terms) / 100,
            )
            earnings.append(earning)
    earnings.sort(key=lambda earning: -earning.points)
    for earning in earnings[:RESULTS_COUNTED]:
        earning.counts = True
    return earnings
