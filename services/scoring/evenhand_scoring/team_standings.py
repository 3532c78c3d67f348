"""A team cup's standings as the API gives them, each with what its match points come from."""

from collections import defaultdict
from itertools import pairwise

from evenhand_proto.v1 import scoring_views_pb2 as views
from evenhand_rules.scoring import Mark
from evenhand_rules.scoring.teams import TeamTally
from evenhand_scoring.session import ScoredSession


def team_standings(session: ScoredSession, through: int) -> list[views.TeamStanding]:
    if not session.rules.scoring.by_teams:
        return []
    table, tally = session.teams(through), session.team_tally(through)
    previous_ranks = {line.team: line.rank for line in session.teams(max(0, through - 1))}
    advancing, own = session.teams_going_on(through), tally.scores(through)
    all_go_on = session.rules.advance is None and not session.rules.last
    deals, seats = _deals(tally, session.rules.seats, through), _seats(tally, through)
    return [
        views.TeamStanding(
            team=line.team,
            group=line.group,
            match_points=line.score.match_points,
            chips=line.score.chips,
            rank=line.rank,
            previous_rank=previous_ranks[line.team],
            advances=line.team in advancing,
            session_match_points=own[line.team].match_points,
            session_chips=own[line.team].chips,
            adjustment=own[line.team].chips - tally.running[through][line.team].chips,
            deals=deals[line.team],
            seats=seats[line.team],
            withdrawn=line.team in session.results.withdrawn_teams
            or (all_go_on and line.team not in advancing),
        )
        for line in sorted(table, key=lambda one: (one.group, one.rank, one.team not in advancing, one.team))
    ]


def with_teams_that_left(session: ScoredSession, through: int) -> list[views.TeamStanding]:
    """Those that left in an earlier session of the stage follow their group, the latest to leave first."""
    table = team_standings(session, through)
    if not table:
        return []
    listed = {line.team for line in table}
    for earlier in reversed(session.chain()[:-1]):
        if earlier.rules.stage is not session.rules.stage:
            break
        if listed.issuperset(row.team for row in earlier.results.seated):
            continue
        for line in sorted(earlier.teams(earlier.released), key=lambda line: line.rank):
            if line.team not in listed:
                listed.add(line.team)
                rank = 1 + sum(other.group == line.group for other in table)
                table.append(
                    views.TeamStanding(
                        team=line.team,
                        group=line.group,
                        match_points=line.score.match_points,
                        chips=line.score.chips,
                        rank=rank,
                        previous_rank=rank,
                        withdrawn=True,
                    )
                )
    return sorted(table, key=lambda line: line.group)


def _deals(teams: TeamTally, seats: int, through: int) -> dict[str, list[views.TeamDeal]]:
    found = defaultdict(list)
    for number, (before, after) in enumerate(pairwise(map(teams.from_play, range(through + 1))), 1):
        for team, placing in teams.deal_placings(number).items():
            gained = after[team].match_points - before[team].match_points
            found[team].append(
                views.TeamDeal(deal=number, match_points=gained, seat_chips=[0] * seats, **placing._asdict())
            )
        deal = teams.tally.deals[number - 1]
        for row, cell, result in zip(teams.tally.rows, deal.cells, deal.results, strict=True):
            if result is not None:
                line = found[row.team][-1]
                line.seat_chips[row.seat - 1] += result
                if cell is Mark.AVERAGE:
                    line.averaged_seats.append(row.seat)
    return found


def _seats(teams: TeamTally, through: int) -> dict[str, list[views.TeamSeat]]:
    found = defaultdict(list)
    for seat, placings in teams.seat_placings(through).items():
        for team, placing in placings.items():
            total, below, level = placing
            found[team].append(
                views.TeamSeat(
                    seat=seat, match_points=placing.halves / 2, total=total, below=below, level=level
                )
            )
    return found
