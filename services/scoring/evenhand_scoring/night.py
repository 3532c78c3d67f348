"""A club night's standings, scorecards and places, as the API gives them (N3)."""

from collections.abc import Iterator, Sequence

from evenhand_proto.v1 import scoring_views_pb2 as views
from evenhand_rules.competition import prize_shares
from evenhand_rules.scoring import nearest
from evenhand_scoring.session import ScoredSession
from evenhand_wire.settings import stage_to_wire


def night_players(session: ScoredSession, through: int) -> Iterator[views.PlayerStanding]:
    """Everyone who has had a seat tonight, in the order of the night's standings."""
    tally = session.results.tally
    seated = {row.player_id: last for row, last in zip(tally.rows, tally.out_by(through), strict=True)}
    now, before = session.night(through), session.night(max(0, through - 1))
    for line, earlier in zip(now.standings, before.standings, strict=True):
        row = line.row
        out_after, left = seated.get(row.player_id), session.results.exits.get(row.player_id)
        yield views.PlayerStanding(
            player_id=row.player_id,
            name=row.player,
            team=row.team,
            table=row.table if row.player_id in seated else 0,
            seat=row.seat if row.player_id in seated else 0,
            points=line.chips,
            adjustment=line.adjustment,
            total=line.total,
            rank=line.rank,
            previous_rank=earlier.rank,
            margin=nearest(line.score),
            out_after=out_after,
            exit_reason=left.reason if left and out_after is not None else None,
            house=row.house,
            deals_played=line.played,
        )


def round_scores(session: ScoredSession, through: int) -> dict[str, list[views.RoundScore]]:
    """By player: the rounds in which they have played or been adjusted, which add up to their total."""
    found: dict[str, list[views.RoundScore]] = {}
    for one in session.chain():
        for line in one.night(through if one is session else one.released).standings:
            if line.deals or line.adjustment:
                score = views.RoundScore(
                    session=one.results.session,
                    deals=len(line.deals),
                    score=float(line.score),
                    adjustment=line.adjustment,
                )
                found.setdefault(line.row.player_id, []).append(score)
    return found


def night_places(latest: ScoredSession, prizes: Sequence[int]) -> list[views.FinalPlace]:
    lines = latest.night(latest.released).standings
    placed = {line.row.key: line.rank for line in lines if line.rank is not None}
    shares = prize_shares(placed, prizes)
    return [
        views.FinalPlace(
            place=line.rank,
            player_id=line.row.player_id,
            name=line.row.player,
            team=line.row.team,
            session=latest.results.session,
            stage=stage_to_wire(latest.rules.stage),
            rank=line.rank,
            total=line.total,
            margin=line.total,
            prize=shares[line.row.key],
        )
        for line in sorted(lines, key=lambda line: (line.rank or 0, line.row.player))
        if line.rank is not None
    ]
