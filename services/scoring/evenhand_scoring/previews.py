"""What a ruling would do: to its session's standings and cut, to the latest session's, and to the places."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from evenhand_proto.v1.results_pb2 import RankChange, ResultsFeed
from evenhand_proto.v1.scoring_pb2 import PreviewResultsResponse
from evenhand_proto.v1.scoring_terms_pb2 import CategoryTerms, ScoringTerms
from evenhand_proto.v1.scoring_views_pb2 import CategoryAward, Consequences, FinalPlace, PlaceChange
from evenhand_proto.v1.settings_pb2 import EventSettings
from evenhand_scoring import outcomes
from evenhand_scoring.results import read_feed
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.standings import player_standings
from evenhand_scoring.team_standings import team_standings
from evenhand_scoring.terms import ends_event

# A player's id, or else a team's name.
Entrant = tuple[str, str]


class _Position(NamedTuple):
    name: str = ""
    seat: int = 0
    rank: int = 0
    total: int = 0
    advances: bool = False
    makes_cut: bool = False
    match_points: float = 0
    carry_over: int = 0


def is_whole(feed: ResultsFeed) -> bool:
    has_every_deal = sorted(deal.deal for deal in feed.deals) == list(range(1, len(feed.deals) + 1))
    has_every_cell = all(len(deal.kinds) == len(deal.chips) == len(feed.seatings) for deal in feed.deals)
    return (
        feed.HasField("rules")
        and has_every_deal
        and has_every_cell
        and len(feed.deals) == feed.released_through
    )


def preview(
    session: ScoredSession,
    latest: ScoredSession,
    would_be: ResultsFeed,
    settings: ScoringTerms | EventSettings,
) -> PreviewResultsResponse:
    """`latest` is the last session that has opened, which may be `session` itself."""
    changed = changed_latest = _with_results(session, would_be)
    for later in latest.chain()[session.results.session :]:
        changed_latest = ScoredSession(later.results, changed_latest, later.following)
    is_last = (
        ends_event(latest.results, settings) if isinstance(settings, ScoringTerms) else latest.rules.last
    )
    consequences = Consequences(
        places=_place_changes(latest, changed_latest, list(settings.prizes), is_last),
        prize_unit=settings.prize_unit,
    )
    if isinstance(settings, ScoringTerms) and settings.categories:
        consequences.category_places.extend(_category_changes(latest, changed_latest, settings.categories))
    if changed_latest is not changed:
        consequences.later_session = latest.results.session
        consequences.later_changes.extend(_changes(latest, changed_latest))
    return PreviewResultsResponse(changes=_changes(session, changed), consequences=consequences)


def rank_changes(session: ScoredSession, would_be: ResultsFeed) -> list[RankChange]:
    """In that session alone."""
    return _changes(session, _with_results(session, would_be))


def _with_results(session: ScoredSession, feed: ResultsFeed) -> ScoredSession:
    return ScoredSession(read_feed(feed), session.previous, session.following)


def _changes(session: ScoredSession, changed: ScoredSession) -> list[RankChange]:
    """Teams first. Someone who is only on one side of the change has rank 0 on the other."""
    before, after = _positions(session), _positions(changed)
    changes = []
    for key, shown in (before | after).items():
        old, new = before.get(key, _Position()), after.get(key, _Position())
        if old != new:
            changes.append(
                RankChange(
                    player_id=key[0],
                    name=shown.name,
                    seat=shown.seat,
                    rank_before=old.rank,
                    rank_after=new.rank,
                    total_before=old.total,
                    total_after=new.total,
                    advances_before=old.advances,
                    advances_after=new.advances,
                    makes_cut_before=old.makes_cut,
                    makes_cut_after=new.makes_cut,
                    match_points_before=old.match_points,
                    match_points_after=new.match_points,
                    carry_over_before=old.carry_over,
                    carry_over_after=new.carry_over,
                )
            )
    return changes


def _positions(session: ScoredSession) -> dict[Entrant, _Position]:
    by_scores = _cut_by_scores(session)
    positions = {
        ("", team.team): _Position(
            team.team,
            0,
            team.rank,
            team.chips,
            team.advances,
            ("", team.team) in by_scores,
            team.match_points,
        )
        for team in team_standings(session, session.released)
    }
    for _, line in player_standings(session, session.released):
        key = (line.player_id, "")
        standing = (line.name, line.seat, line.rank, line.total, line.advances, key in by_scores)
        positions[key] = _Position(*standing, carry_over=line.next_carry_over)
    return positions


def _cut_by_scores(session: ScoredSession) -> set[Entrant]:
    """Whom closing the session again would send on."""
    return {_entrant(one.player_id, one.name) for one in outcomes.qualifiers(session, ())}


def _entrant(player_id: str, name: str) -> Entrant:
    return (player_id, "") if player_id else ("", name)


def _place_changes(
    latest: ScoredSession, changed: ScoredSession, prizes: Sequence[int], is_last: bool
) -> Iterator[PlaceChange]:
    # While more go on than there are prizes, nobody who stops here wins one.
    going_on = latest.rules.next_places or len(latest.results.seated)
    if not (is_last or latest.is_night) and len(prizes) <= going_on:
        return
    before, after = _places(latest, prizes), _places(changed, prizes)
    for key, shown in (before | after).items():
        old, new = before.get(key, FinalPlace()), after.get(key, FinalPlace())
        if old.prize != new.prize or (is_last and old.place != new.place):
            yield _place_change(shown.player_id, shown.name, old, new)


def _category_changes(
    latest: ScoredSession, changed: ScoredSession, categories: Sequence[CategoryTerms]
) -> Iterator[PlaceChange]:
    before, after = _category_awards(latest, categories), _category_awards(changed, categories)
    for key, shown in (before | after).items():
        old, new = before.get(key, CategoryAward()), after.get(key, CategoryAward())
        if old != new:
            change = _place_change(shown.player_id, shown.name, old, new)
            change.category = shown.category
            yield change


def _category_awards(
    latest: ScoredSession, categories: Sequence[CategoryTerms]
) -> dict[tuple[str, str], CategoryAward]:
    """Of those who have no session to come. A team cup's individual awards are open until its last."""
    if latest.rules.scoring.by_teams and not latest.rules.last:
        return {}
    playing_on = {key[0] for key, position in _positions(latest).items() if position.advances}
    won = outcomes.category_awards(outcomes.awards(latest) or outcomes.places(latest, ()), categories)
    return {(one.category, one.player_id): one for one in won if one.player_id not in playing_on}


def _place_change(
    player_id: str, name: str, old: FinalPlace | CategoryAward, new: FinalPlace | CategoryAward
) -> PlaceChange:
    return PlaceChange(
        player_id=player_id,
        name=name,
        place_before=old.place,
        place_after=new.place,
        prize_before=old.prize,
        prize_after=new.prize,
    )


def _places(latest: ScoredSession, prizes: Sequence[int]) -> dict[Entrant, FinalPlace]:
    """Of those who have no session to come."""
    playing_on = {key for key, position in _positions(latest).items() if position.advances}
    placed = {_entrant(place.player_id, place.name): place for place in outcomes.places(latest, prizes)}
    return {key: place for key, place in placed.items() if key not in playing_on}
