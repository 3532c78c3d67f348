"""Every total explains itself."""

from collections.abc import Iterable, Iterator, Sequence

from evenhand_proto.v1.scoring_views_pb2 import Scorecard, ScorecardLine
from evenhand_rules.scoring import ClubStanding, FinalStanding, Mark, Tally
from evenhand_rules.scoring.by_deal import ScoredDeal
from evenhand_scoring.night import round_scores
from evenhand_scoring.selection import is_selected
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.standings import player_standings


def scorecards(
    session: ScoredSession, through: int, player_id: str = "", tables: range | None = None
) -> list[Scorecard]:
    """One player's, some tables', or everyone's."""
    sources, adjustments = session.carry_over_sources(), session.adjustments(through)
    by_deal = scored_by_deal(session, through)
    rounds = round_scores(session, through) if session.is_night else {}
    return [
        Scorecard(
            standing=standing,
            lines=scored_lines(by_deal[index].deals)
            if by_deal
            else row_lines(session.results.tally, index, range(1, through + 1)),
            carry_over_source=sources.get(standing.player_id),
            adjustments=[made for made in adjustments if made.player_id == standing.player_id],
            rounds=rounds.get(standing.player_id),
        )
        for index, standing in player_standings(session, through)
        if is_selected(session, standing, player_id, tables)
    ]


def scored_by_deal(session: ScoredSession, through: int) -> Sequence[FinalStanding | ClubStanding]:
    """Empty for a session that is scored on its totals."""
    if session.is_night:
        return session.night(through).standings
    return session.finalists(through) if session.is_final else []


def row_lines(tally: Tally, index: int, deals: Iterable[int]) -> Iterator[ScorecardLine]:
    row = tally.rows[index]
    for number in deals:
        deal = tally.deals[number - 1]
        if (result := deal.results[index]) is not None:
            seat_mean = float(deal.means[row.seat])
            yield ScorecardLine(
                deal=number,
                table=row.table,
                seat=row.seat,
                result=result,
                is_average=deal.cells[index] is Mark.AVERAGE,
                seat_mean=seat_mean,
                margin=result - seat_mean,
                points=deal.points[index],
            )


def scored_lines(deals: Iterable[ScoredDeal]) -> Iterator[ScorecardLine]:
    points = 0
    for deal in deals:
        points += deal.result or 0
        yield ScorecardLine(
            deal=deal.deal,
            table=deal.table,
            seat=deal.seat,
            result=deal.result,
            is_average=deal.is_average,
            seat_mean=float(deal.seat_mean),
            margin=float(deal.score),
            points=points,
            unplayed=deal.result is None,
            unmatched=deal.is_unmatched,
        )
