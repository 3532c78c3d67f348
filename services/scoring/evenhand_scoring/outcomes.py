"""What the standings lead to: the cut, final places and prizes, and individual and category awards."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from evenhand_proto.v1.scoring_pb2 import Qualifier
from evenhand_proto.v1.scoring_terms_pb2 import CategoryTerms
from evenhand_proto.v1.scoring_views_pb2 import CategoryAward, FinalPlace, IndividualAward
from evenhand_rules.competition import final_places, next_field, prize_shares
from evenhand_rules.competition.placings import Line, category_places, entrant
from evenhand_rules.scoring import Row, Standing, TeamStanding, nearest
from evenhand_rules.scoring.exact import shared_ranks
from evenhand_rules.scoring.teams import player_margins
from evenhand_scoring.night import night_places
from evenhand_scoring.session import ScoredSession
from evenhand_wire.settings import stage_to_wire


def qualifiers(session: ScoredSession, unavailable: Sequence[str]) -> list[Qualifier]:
    if session.rules.last or session.is_night:
        return []
    if session.rules.scoring.by_teams:
        table = session.teams(session.released)
        by_right = session.advancing_teams(table)
        return [
            Qualifier(name=line.team, rank=line.rank, is_replacement=line not in by_right)
            for line in session.advancing_teams(table, unavailable)
        ]
    return [
        Qualifier(
            player_id=through.standing.row.player_id,
            name=through.standing.row.player,
            seat=through.standing.row.seat,
            rank=through.standing.rank,
            margin=nearest(through.standing.margin),
            is_replacement=through.is_replacement,
        )
        for through in next_field(session.tally(session.released), session.rules, set(unavailable))
    ]


def places(latest: ScoredSession, prizes: Sequence[int]) -> list[FinalPlace]:
    if latest.is_night:
        return night_places(latest, prizes)
    tables = [(session, session.lines()) for session in latest.chain()]
    placed = final_places((session.rules.stage, lines) for session, lines in tables)
    shares = prize_shares(placed, prizes)
    last_lines = {entrant(line): (session, line) for session, lines in tables for line in lines}
    found = []
    for key, (session, line) in last_lines.items():
        place = _standing(line)
        stage = stage_to_wire(session.rules.stage)
        place.MergeFrom(
            FinalPlace(place=placed[key], session=session.results.session, stage=stage, prize=shares[key])
        )
        found.append(place)
    return sorted(found, key=lambda place: (place.place, place.name))


def _standing(line: Line) -> FinalPlace:
    if isinstance(line, TeamStanding):
        score = line.score
        return FinalPlace(
            name=line.team, team=line.team, rank=line.rank, total=score.chips, match_points=score.match_points
        )
    row, margin = line.row, nearest(line.margin) if isinstance(line, Standing) else line.total
    return FinalPlace(
        player_id=row.player_id,
        name=row.player,
        team=row.team,
        rank=line.rank,
        total=line.total,
        margin=margin,
    )


def awards(latest: ScoredSession) -> list[IndividualAward]:
    if not latest.rules.scoring.by_teams:
        return []
    margins: dict[str, Fraction] = defaultdict(Fraction)
    rows: dict[str, Row] = {}
    for session in latest.chain():
        tally = session.tally(session.released)
        for row, margin in zip(tally.rows, player_margins(tally, session.released), strict=True):
            margins[row.key] += margin
            rows[row.key] = row
    found = (
        IndividualAward(
            place=place, player_id=key, name=row.player, team=row.team, margin=nearest(margins[key])
        )
        for (key, row), place in zip(rows.items(), shared_ranks(list(margins.values())), strict=True)
    )
    return sorted(found, key=lambda award: (award.place, award.name))


def category_awards(
    ranked: Sequence[FinalPlace] | Sequence[IndividualAward], categories: Sequence[CategoryTerms]
) -> list[CategoryAward]:
    """`ranked` is in order: a team cup's individual awards, or any other event's places."""
    found = []
    for terms in categories:
        eligible = set(terms.player_ids)
        field = {one.player_id: one for one in ranked if one.player_id in eligible}
        won = category_places({key: one.place for key, one in field.items()}, terms.prizes)
        found += [
            CategoryAward(
                category=terms.category,
                place=place,
                player_id=key,
                name=field[key].name,
                team=field[key].team,
                prize=prize,
            )
            for key, (place, prize) in won.items()
        ]
    return found
