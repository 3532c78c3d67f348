"""A session's standings as the API gives them, built once for each version of the scores."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from prometheus_client import Counter

from evenhand_proto.v1 import scoring_views_pb2 as views
from evenhand_proto.v1.results_pb2 import EXIT_REASON_UNSPECIFIED, ExitReason
from evenhand_rules.scoring import FinalStanding, Standing, nearest
from evenhand_rules.scoring.tie_breaks import BrokenTie
from evenhand_scoring.night import night_players
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.team_standings import with_teams_that_left
from evenhand_wire.settings import session_rules_to_wire, tie_break_to_wire

BUILT = Counter("evenhand_scoring_standings_built", "Standings worked out, a preview's included.")


class _Built(NamedTuple):
    # Without its version, as several can have the same scores.
    standings: views.SessionStandings
    # For each of its players, the index of their row, or in the final or a club night of their standing.
    indexes: list[int]


def session_standings(session: ScoredSession, through: int) -> views.SessionStandings:
    return _versioned(session, _built(session, through))


async def standings_in_thread(session: ScoredSession, through: int) -> views.SessionStandings:
    return _versioned(session, await session.once.in_thread(through, partial(_build, session, through)))


def player_standings(session: ScoredSession, through: int) -> list[tuple[int, views.PlayerStanding]]:
    """In the order shown, each with the index of its row, or in the final or a club night of its standing."""
    built = _built(session, through)
    return list(zip(built.indexes, built.standings.players, strict=True))


def _versioned(session: ScoredSession, built: _Built) -> views.SessionStandings:
    standings = views.SessionStandings(version=session.results.version, revision=session.revision)
    standings.MergeFrom(built.standings)
    return standings


def _built(session: ScoredSession, through: int) -> _Built:
    return session.once.get(through, partial(_build, session, through))


def _build(session: ScoredSession, through: int) -> _Built:
    BUILT.inc()
    lines = night_players if session.is_night else _finalists if session.is_final else _players
    players, order = list(lines(session, through)), _night_order if session.is_night else _shown_order
    indexes = sorted(range(len(players)), key=lambda index: order(players[index]))
    standings = views.SessionStandings(
        session=session.results.session,
        rules=session_rules_to_wire(session.rules),
        through_deal=through,
        players=[players[index] for index in indexes],
        teams=with_teams_that_left(session, through),
        seat_means=session.results.seat_means[:through],
    )
    return _Built(standings, indexes)


def _shown_order(standing: views.PlayerStanding) -> tuple[int, ...]:
    return standing.seat, standing.rank, not standing.advances, standing.table


def _night_order(standing: views.PlayerStanding) -> tuple[int, ...]:
    return standing.house, not standing.rank, standing.rank, -standing.total


def _players(session: ScoredSession, through: int) -> Iterator[views.PlayerStanding]:
    previous_ranks = session.ranks(max(0, through - 1))
    by_teams = session.rules.scoring.by_teams
    teams_on, went_on = session.teams_going_on(through) if by_teams else set(), session.went_on(through)
    for line, previous_rank in zip(session.players(through), previous_ranks, strict=True):
        row = line.row
        advances, carry_over = line.advances and not session.rules.last, line.next_carry_over
        if by_teams:
            advances, carry_over = advances and row.team in teams_on, None
        elif went_on is not None:
            advances, carry_over = row.player_id in went_on, went_on.get(row.player_id)
        yield views.PlayerStanding(
            player_id=row.player_id,
            name=row.player,
            team=row.team,
            table=row.table,
            seat=row.seat,
            points=line.points,
            carry_over=row.carry_over,
            adjustment=row.adjustment,
            total=line.total,
            rank=line.rank,
            previous_rank=previous_rank,
            margin=nearest(line.margin),
            out_after=line.out_after,
            exit_reason=_exit_reason(session, line),
            advances=advances,
            next_carry_over=carry_over if advances else None,
            tie=_tie(line.tie) if line.tie and advances == line.advances else None,
        )


def _tie(tie: BrokenTie) -> views.CutTie:
    return views.CutTie(by=tie_break_to_wire(tie.by), own=tie.own, rival=tie.rival)


def _finalists(session: ScoredSession, through: int) -> Iterator[views.PlayerStanding]:
    for line, before in zip(session.finalists(through), session.finalists(max(0, through - 1)), strict=True):
        yield views.PlayerStanding(
            player_id=line.row.player_id,
            name=line.row.player,
            team=line.row.team,
            points=line.chips,
            adjustment=line.adjustment,
            total=line.total,
            rank=line.rank,
            previous_rank=before.rank,
            margin=line.total,
            out_after=line.out_after,
            exit_reason=_exit_reason(session, line),
        )


def _exit_reason(session: ScoredSession, line: Standing | FinalStanding) -> ExitReason:
    left = None if line.out_after is None else session.results.exits.get(line.row.player_id)
    return left.reason if left else EXIT_REASON_UNSPECIFIED
