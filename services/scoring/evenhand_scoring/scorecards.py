"""Every total explains itself."""

from collections.abc import Iterator

from evenhand_proto.v1.scoring_views_pb2 import Scorecard, ScorecardLine
from evenhand_rules.scoring import FinalStanding, Mark, Tally
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.standings import player_standings


def scorecards(
    session: ScoredSession, through: int, player_id: str = "", tables: range | None = None
) -> list[Scorecard]:
    """One player's, some tables', or everyone's."""
    sources, adjustments = session.carry_over_sources(), session.adjustments(through)
    finalists = session.finalists(through) if session.is_final else []
    return [
        Scorecard(
            standing=standing,
            lines=_final_lines(finalists[index])
            if finalists
            else _lines(session.results.tally, index, through),
            carry_over_source=sources.get(standing.player_id),
            adjustments=[made for made in adjustments if made.player_id == standing.player_id],
        )
        for index, standing in player_standings(session, through)
        if player_id in ("", standing.player_id)
        and (tables is None or finalists or session.results.tally.rows[index].table in tables)
    ]


def _lines(tally: Tally, index: int, through: int) -> Iterator[ScorecardLine]:
    row = tally.rows[index]
    for number, deal in enumerate(tally.deals[:through], 1):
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


def _final_lines(finalist: FinalStanding) -> Iterator[ScorecardLine]:
    points = 0
    for deal in finalist.deals:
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
        )
