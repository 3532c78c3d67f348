"""What one player is told of the scores. An answer is looked up, so it costs the same in any field."""

from collections import defaultdict
from itertools import islice

from evenhand_proto.v1.own_results_pb2 import GetOwnScoreResponse
from evenhand_proto.v1.scoring_views_pb2 import PlayerStanding, ScorecardLine, TeamStanding
from evenhand_scoring.night import round_scores
from evenhand_scoring.scorecards import row_lines, scored_by_deal, scored_lines
from evenhand_scoring.seat_results import SeatResults
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.standings import player_standings, session_standings

LEADERS = 10


class OwnScores:
    """Of one version of a session's scores."""

    def __init__(self, session: ScoredSession) -> None:
        through = self._through = session.released
        self._tally = session.results.tally
        self._by_deal = scored_by_deal(session, through)
        self._rounds = round_scores(session, through) if session.is_night else {}
        players = player_standings(session, through)
        # Of a player who has held two seats, the later.
        self._players = {line.player_id: (index, line) for index, line in sorted(players, key=lambda p: p[0])}
        self._fields: dict[int, list[PlayerStanding]] = defaultdict(list)
        for _, line in players:
            if line.rank:
                self._fields[self._field_of(line)].append(line)
        self._teams = {team.team: _brief(team) for team in session_standings(session, through).teams}
        self._groups: dict[int, list[TeamStanding]] = defaultdict(list)
        for team in self._teams.values():
            self._groups[team.group].append(team)
        self._seats = SeatResults(self._tally)

    def answer(self, player_id: str, all_lines: bool, hidden: bool) -> GetOwnScoreResponse:
        answer = GetOwnScoreResponse(through_deal=self._through, hidden=hidden)
        index, standing = self._players.get(player_id, (0, None))
        lines = self._lines(index, all_lines) if standing else []
        if hidden:
            answer.lines.extend(map(_without_comparison, lines))
            return answer
        # One who waits for a seat in a club night can see the leaders meanwhile.
        field = self._fields.get(self._field_of(standing) if standing else 0, [])
        answer.field = len(field)
        answer.leaders.extend(field[:LEADERS])
        if standing is None:
            return answer
        answer.standing.CopyFrom(standing)
        answer.lines.extend(lines)
        if all_lines:
            answer.rounds.extend(self._rounds.get(player_id, ()))
        if lines:
            answer.others_count, others = self._seats.others(player_id, lines[-1].deal, lines[-1].seat)
            answer.others.extend(others)
        if team := self._teams.get(standing.team):
            answer.team.CopyFrom(team)
            answer.team_leaders.extend(self._groups[team.group][:LEADERS])
        return answer

    def _field_of(self, standing: PlayerStanding) -> int:
        return 0 if self._by_deal else standing.seat

    def _lines(self, index: int, all_lines: bool) -> list[ScorecardLine]:
        if self._by_deal:
            lines = list(scored_lines(self._by_deal[index].deals))
            return lines if all_lines else lines[-1:]
        latest_first = row_lines(self._tally, index, range(self._through, 0, -1))
        return list(islice(latest_first, None if all_lines else 1))[::-1]


def _brief(team: TeamStanding) -> TeamStanding:
    brief = TeamStanding()
    brief.CopyFrom(team)
    brief.ClearField("deals")
    brief.ClearField("seats")
    return brief


def _without_comparison(line: ScorecardLine) -> ScorecardLine:
    line.seat_mean, line.margin, line.unmatched = 0, 0, False
    return line
