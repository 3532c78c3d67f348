"""A session's results in their event: with the carry-over and team scores that earlier sessions give."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from evenhand_proto.v1.results_pb2 import EXIT_REASON_THREE_STACKS, TotalAdjustment
from evenhand_proto.v1.scoring_views_pb2 import CarryOverSource
from evenhand_rules.competition import next_teams
from evenhand_rules.competition.placings import Line
from evenhand_rules.scoring import FinalStanding, Row, Sheet, Standing, Tally, TeamStanding
from evenhand_rules.scoring.club import Night, night_after
from evenhand_rules.scoring.final import final_standings
from evenhand_rules.scoring.recorded import recorded_final, recorded_sheet
from evenhand_rules.scoring.standings import best_of, carry_overs, ranks_through, standings, totals_through
from evenhand_rules.scoring.teams import TeamScore, TeamTally
from evenhand_rules.settings import Scoring
from evenhand_scoring.once import Once
from evenhand_scoring.results import Results


class ScoredSession:
    """Stands for one version of this session and of each before it. `through` is a released deal, or 0."""

    def __init__(
        self, results: Results, previous: "ScoredSession | None", following: Results | None = None
    ) -> None:
        self.results = results
        self.previous = previous
        # The next session, once this one has closed: its places settle who advanced (C11).
        self.following = following
        self.rules = results.rules
        self.released = results.released
        self.is_final = self.rules.scoring is Scoring.ROUND_ROBIN
        self.is_night = self.rules.scoring is Scoring.SEAT_MEANS
        self.revision: int = results.version + (previous.revision if previous else 0)
        self._carry_overs: dict[str, int] | None = None
        self._team_totals: dict[str, TeamScore] | None = None
        self.once = Once()
        # Apart, so that the standings neither wait for these nor make way for them.
        self.statistics = Once()
        # By the number of adjustments that they count.
        self._rows: dict[int, list[Row]] = {}
        # By deal.
        self._ranks: dict[int, list[int]] = {}
        self._nights: dict[int, Night] = {}

    def updated(self, results: Results, previous: "ScoredSession | None") -> "ScoredSession":
        """A later version, which keeps whatever has been worked out and still holds."""
        if results is self.results and previous is self.previous:
            return self
        later = ScoredSession(results, previous, self.following)
        if previous is self.previous and results.seated is self.results.seated:
            later._carry_overs = self._carry_overs
            if results.only_adds_to(self.results):
                later._rows = self._rows
                if self.released in self._ranks:
                    later._ranks[self.released] = self._ranks[self.released]
                if later.released == self.released:  # Such as a verdict that put nobody out.
                    later.once, later.statistics = self.once, self.statistics
        return later

    @property
    def is_prepared(self) -> bool:
        return self.released in self._ranks

    def prepare(self) -> None:
        """Works out all of the next deal's standings that does not depend on that deal."""
        if self.previous and self.rules.scoring.by_teams:
            self.previous._totals_by_team()
        self.ranks(self.released)

    def ranks(self, through: int) -> list[int]:
        """Within the seat groups, for each row."""
        if through not in self._ranks:
            self._ranks[through] = ranks_through(self.tally(through), through)
        return self._ranks[through]

    def chain(self) -> list["ScoredSession"]:
        return [*(self.previous.chain() if self.previous else ()), self]

    def went_on(self, through: int) -> dict[str, int] | None:
        """Who has a place in the next session, with their carry-over. None while the totals still decide."""
        if self.following is None or through < self.released:
            return None
        carried = ScoredSession(self.following, self).carry_overs()
        return {row.player_id: carried.get(row.player_id, 0) for row in self.following.seated}

    def teams_going_on(self, through: int) -> set[str]:
        if self.following is None or through < self.released:
            return {line.team for line in self.advancing_teams(self.teams(through))}
        return {row.team for row in self.following.seated}

    def adjustments(self, through: int) -> list[TotalAdjustment]:
        return [made for made in self.results.adjustments if made.after_deal <= through]

    def tally(self, through: int) -> Tally:
        """Every released deal, with carry-over, and with the adjustments made up to `through`."""
        adjustments = self.adjustments(through)
        if len(adjustments) not in self._rows:
            self._rows[len(adjustments)] = self._rows_with(adjustments)
        return self.results.tally.rewound(self._rows[len(adjustments)], self.released)

    def _rows_with(self, adjustments: Sequence[TotalAdjustment]) -> list[Row]:
        carried, adjusted = self.carry_overs(), Counter[str]()
        for made in adjustments:
            adjusted[made.player_id] += made.amount
        rows = []
        for row in self.results.tally.rows:
            # Popped, so that a player with several rows is adjusted once.
            carry_over, adjustment = carried.get(row.player_id, 0), adjusted.pop(row.player_id, 0)
            rows.append(
                replace(row, carry_over=carry_over, adjustment=adjustment)
                if carry_over or adjustment
                else row
            )
        return rows

    def carry_overs(self) -> dict[str, int]:
        """C5. Whoever is seated here advanced, whatever a later correction says (C11)."""
        if self._carry_overs is None:
            step = self.rules.carry_over_step
            groups = self._counted_totals() if step else []
            self._carry_overs = {
                key: amount for totals in groups for key, amount in carry_overs(totals, step).items()
            }
        return self._carry_overs

    def _counted_totals(self) -> list[dict[str, int]]:
        """For each seat group of the session before, the totals that count towards carry-over."""
        if self.previous is None:
            return []
        through = self.previous.released
        before = self.previous.tally(through)
        totals = totals_through(before, through)
        seated = {
            row.player_id
            for row in (before.rows if self.rules.carry_over_counts_all else self.results.seated)
        }
        rules, groups = self.previous.rules, []
        for group in before.seat_groups.values():
            counted = {index for index in group if before.rows[index].player_id in seated}
            if rules.advance is not None and not self.rules.carry_over_counts_all:
                # One who fills another group's place (C12) must not raise the carry-overs of their own.
                counted, _ = best_of(before, counted, totals, rules.advance, through, rules.tie_breaks)
            groups.append({before.rows[index].player_id: totals[index] for index in counted})
        return groups

    def carry_over_sources(self) -> dict[str, CarryOverSource]:
        if self.previous is None or not self.rules.carry_over_step:
            return {}
        before = self.previous.tally(self.previous.released)
        ranks = self.previous.ranks(self.previous.released)
        finishes = {row.player_id: (row.seat, rank) for row, rank in zip(before.rows, ranks, strict=True)}
        sources = {}
        for totals in self._counted_totals():
            ordered, equal = sorted(totals.values()), Counter(totals.values())
            for player_id, total in totals.items():
                seat, rank = finishes[player_id]
                sources[player_id] = CarryOverSource(
                    session=self.previous.results.session,
                    seat=seat,
                    total=total,
                    rank=rank,
                    below=bisect_left(ordered, total),
                    level=equal[total] - 1,
                    step=self.rules.carry_over_step,
                )
        return sources

    def players(self, through: int) -> list[Standing]:
        rules = replace(self.rules, advance=None) if self.rules.scoring.by_teams else self.rules
        return standings(self.tally(through), rules, through)

    def finalists(self, through: int) -> list[FinalStanding]:
        return final_standings(recorded_final(self.tally(through), through), through)

    def night(self, through: int) -> Night:
        """Over this round and those before it."""
        if through not in self._nights:
            before = self.previous.night(self.previous.released) if self.previous else None
            self._nights[through] = night_after(self.tally(through), through, before)
        return self._nights[through]

    def team_tally(self, through: int) -> TeamTally:
        return TeamTally(self.tally(through), self.rules.scoring, self.results.team_scores)

    def teams(self, through: int) -> list[TeamStanding]:
        """Over the stage's sessions so far."""
        same_stage = self.previous is not None and self.previous.rules.stage is self.rules.stage
        before = self.previous._totals_by_team() if self.previous and same_stage else None
        return self.team_tally(through).standings(through, before, self.results.withdrawn_teams)

    def _totals_by_team(self) -> dict[str, TeamScore]:
        if self._team_totals is None:
            self._team_totals = {line.team: line.score for line in self.teams(self.released)}
        return self._team_totals

    def advancing_teams(
        self, table: Sequence[TeamStanding], unavailable: Sequence[str] = ()
    ) -> list[TeamStanding]:
        by_seat = sorted(self.results.seated, key=lambda row: -row.seat)
        first_tables = {row.team: row.table for row in by_seat}
        gone = self.results.withdrawn_teams.union(unavailable)
        return [] if self.rules.last else next_teams(table, self.rules, first_tables, gone)

    def lines(self) -> Sequence[Line]:
        """The standings of whoever competes: teams, finalists or players."""
        if self.rules.scoring.by_teams:
            return self.teams(self.released)
        return self.finalists(self.released) if self.is_final else self.players(self.released)

    def sheet(self) -> Sheet:
        tally = self.tally(self.released)
        if self.is_final:
            return recorded_final(tally, self.released)
        exits = self.results.exits.values()
        return recorded_sheet(
            tally, {left.player_id for left in exits if left.reason == EXIT_REASON_THREE_STACKS}
        )
