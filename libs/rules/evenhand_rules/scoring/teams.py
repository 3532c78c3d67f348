"""Team scoring: match points (T2), seat points and plain chips (T3), individual awards (T4)."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from evenhand_rules.scoring.exact import mean, shared_ranks
from evenhand_rules.scoring.sheet import Row
from evenhand_rules.scoring.tally import Tally
from evenhand_rules.settings import Scoring


@dataclass(frozen=True, slots=True)
class TeamScore:
    """Match points are counted in halves, as a tie shares them."""

    halves: int = 0
    chips: int = 0

    def __add__(self, other: "TeamScore") -> "TeamScore":
        return TeamScore(self.halves + other.halves, self.chips + other.chips)

    @property
    def match_points(self) -> float:
        return self.halves / 2


@dataclass(frozen=True, slots=True)
class TeamStanding:
    team: str
    group: int
    score: TeamScore
    # Within the group.
    rank: int = 0
    withdrawn: bool = False

    def as_json(self) -> dict[str, object]:
        score = self.score
        return {
            "team": self.team,
            "match_points": score.match_points,
            "chips": score.chips,
            "rank": self.rank,
        }


class Placing(NamedTuple):
    """How a team's chips compare with those of the others in its group."""

    chips: int
    below: int
    level: int

    @property
    def halves(self) -> int:
        """N match points for the best of N teams, down to 1."""
        return 2 * (1 + self.below) + self.level


class TeamTally:
    """Follows a Tally, and scores each of its deals once. `known` are running scores that still hold."""

    def __init__(self, tally: Tally, scoring: Scoring, known: Sequence[dict[str, TeamScore]] = ()) -> None:
        self.tally = tally
        self.scoring = scoring
        self.groups = {row.team: row.group for row in tally.rows}
        # By deal, from 0, and without adjustments.
        self.running = list(known) or [dict.fromkeys(self.groups, TeamScore())]
        for deal in range(len(self.running), len(tally.deals) + 1):
            self.running.append(self._after(deal))

    def _after(self, deal: int) -> dict[str, TeamScore]:
        counts = self.scoring is Scoring.MATCH_POINTS
        return {
            team: self.running[-1][team] + TeamScore(placing.halves if counts else 0, placing.chips)
            for team, placing in self.deal_placings(deal).items()
        }

    def deal_placings(self, deal: int) -> dict[str, Placing]:
        results = self.tally.deals[deal - 1].results
        return self._placings(self._by_team(zip(self.tally.rows, results, strict=True)))

    def seat_placings(self, through: int) -> dict[int, dict[str, Placing]]:
        """By seat, where the scoring is by seat points and a deal has been played."""
        if self.scoring is not Scoring.SEAT_POINTS or not through:
            return {}
        rows, points = self.tally.rows, self.tally.points_through(through)
        return {
            seat: self._placings(self._by_team((rows[i], points[i] + rows[i].adjustment) for i in group))
            for seat, group in sorted(self.tally.seat_groups.items())
        }

    def _by_team(self, amounts: Iterable[tuple[Row, int | None]]) -> Counter[str]:
        sums: Counter[str] = Counter()
        for row, amount in amounts:
            sums[row.team] += amount or 0
        return sums

    def _placings(self, chips: Mapping[str, int]) -> dict[str, Placing]:
        ordered = {
            group: sorted(chips[team] for team, own in self.groups.items() if own == group)
            for group in set(self.groups.values())
        }
        placings = {}
        for team, group in self.groups.items():
            below = bisect_left(ordered[group], chips[team])
            placings[team] = Placing(
                chips[team], below, bisect_right(ordered[group], chips[team]) - below - 1
            )
        return placings

    def from_play(self, through: int) -> dict[str, TeamScore]:
        """Without the chips of adjustments. Seat points go by the totals then, so they can also fall."""
        seats = self.seat_placings(through).values()
        return {
            team: score + TeamScore(sum(placings[team].halves for placings in seats), 0)
            for team, score in self.running[through].items()
        }

    def scores(self, through: int) -> dict[str, TeamScore]:
        adjustments = self._by_team((row, row.adjustment) for row in self.tally.rows)
        played = self.from_play(through)
        return {team: score + TeamScore(0, adjustments[team]) for team, score in played.items()}

    def standings(
        self, through: int, before: Mapping[str, TeamScore] | None = None, withdrawn: Collection[str] = ()
    ) -> list[TeamStanding]:
        """`before` are the scores of the stage's earlier sessions. Match points decide, then chips.

        Teams that have `withdrawn` come last, as their empty seats still earn match points (T2).
        """
        table = [
            TeamStanding(team, self.groups[team], score + (before or {}).get(team, TeamScore()))
            for team, score in self.scores(through).items()
        ]
        ranks = {}
        for group in set(self.groups.values()):
            teams = [line for line in table if line.group == group]
            shared = shared_ranks(
                [(line.team not in withdrawn, line.score.halves, line.score.chips) for line in teams]
            )
            ranks.update({line.team: rank for line, rank in zip(teams, shared, strict=True)})
        return [replace(line, rank=ranks[line.team], withdrawn=line.team in withdrawn) for line in table]


def player_margins(tally: Tally, through: int) -> list[Fraction]:
    """Each row's margin, taken deal by deal so that a reserve is measured on the deals played."""
    margins = [Fraction(0)] * len(tally.rows)
    for group in tally.seat_groups.values():
        adjusted = mean([tally.rows[index].adjustment for index in group])
        for index in group:
            margins[index] = tally.rows[index].adjustment - adjusted
        for deal in tally.deals[:through]:
            results = {index: result for index in group if (result := deal.results[index]) is not None}
            seat_mean = mean(list(results.values()))
            for index, result in results.items():
                margins[index] += result - seat_mean
    return margins
