"""The course of the final: heats, a play-off for third, the medal round, and its own play-off."""

from dataclasses import dataclass, replace

from evenhand_rules.competition.lots import Lots
from evenhand_rules.meet.contest import (
    DIRECTOR,
    FIRST_WITHOUT_MEDAL,
    Contest,
    Departure,
    Field,
    Occasion,
    Place,
    require_players,
)
from evenhand_rules.meet.dou_dizhu import rounds
from evenhand_rules.meet.dou_dizhu.rounds import SEATS, DouDizhuGame, DouDizhuSettings, Round
from evenhand_rules.meet.dou_dizhu.standings import Standing, standings, tied_across
from evenhand_rules.refusals import Illegal


@dataclass(frozen=True, slots=True)
class DouDizhuDraw:
    round: int
    player_ids: tuple[str, ...] = ()
    seed: str = ""


@dataclass(frozen=True, slots=True)
class DouDizhuView:
    rounds: list[Round]
    standings: list[Standing]
    medal_standings: list[Standing]
    draw_due: int


Report = DouDizhuGame | DouDizhuDraw | Departure


class DouDizhu(Contest[DouDizhuSettings]):
    reports = (DouDizhuGame, DouDizhuDraw)

    def __init__(self, settings: DouDizhuSettings, field: Field) -> None:
        super().__init__(settings, field)
        self._first_round = [
            Round(1, rounds.HEAT, settings.heat_games, rounds.seat_by_number(field.player_ids))
        ]
        self._medal_round: list[Round] = []
        self._departed: set[str] = set()
        # Leaving during the medal round does not change who reached it.
        self._departed_from_medals: set[str] = set()
        # Who has played no game in the first round, and who none at all (M6).
        self._unplayed_heats = set(field.player_ids if field.has_m6 else ())
        self._unplayed = set(self._unplayed_heats)

    @classmethod
    def tables(cls, settings: DouDizhuSettings, players: int) -> int:
        require_players(players, SEATS, 27)
        if players % SEATS:
            message = f"tables of three cannot seat {players} players"
            raise Illegal("field_does_not_fit", message, problem=message)
        return players // SEATS

    @classmethod
    def round_minutes(cls, settings: DouDizhuSettings) -> list[int]:
        games = [*[settings.heat_games] * settings.heats, settings.medal_games]
        return [count * settings.game_minutes for count in games]

    @property
    def _stage(self) -> list[Round]:
        return self._medal_round or self._first_round

    @property
    def _draw_due(self) -> int:
        latest = self._stage[-1]
        return latest.round + 1 if latest.is_over and not self._medal_round else 0

    @property
    def _heats_are_drawn(self) -> bool:
        return len(self._first_round) >= self.settings.heats

    def check(self, report: Report, occasion: Occasion) -> Report:
        if isinstance(report, Departure):
            still_in = set() if self.is_decided else set(self._stage[0].player_ids)
            return self.check_departure(report, still_in - self._departed - self._departed_from_medals)
        if isinstance(report, DouDizhuDraw):
            return self._check_draw(report, occasion.seed)
        if report.round != (latest := self._stage[-1]).round:
            raise Illegal("wrong_round", f"the latest round is round {latest.round}", round=latest.round)
        return latest.check(report)

    def _check_draw(self, draw: DouDizhuDraw, seed: str) -> DouDizhuDraw:
        if not self._draw_due or draw.round != self._draw_due:
            raise Illegal("no_draw_due", f"round {draw.round} is not waiting for a draw", round=draw.round)
        players = [row.player_id for row in self._standings()][: SEATS if self._heats_are_drawn else None]
        if not draw.player_ids:
            return replace(
                draw, player_ids=tuple(Lots(seed, draw.round).order("numbers", players)), seed=seed
            )
        if sorted(draw.player_ids) != sorted(players):
            raise Illegal(
                "other_players", f"the draw must name each of the round's {len(players)} players once"
            )
        is_by_lot = list(draw.player_ids) == Lots(draw.seed, draw.round).order("numbers", players)
        return draw if is_by_lot else replace(draw, seed="")

    def apply(self, report: Report, occasion: Occasion) -> None:
        if isinstance(report, Departure):
            (self._departed_from_medals if self._medal_round else self._departed).add(report.player_id)
            if report.player_id in self._stage[-1].tied_ids and not self._stage[-1].is_over:
                self._stage.pop()
        elif isinstance(report, DouDizhuGame):
            self._stage[-1].apply(report, self.settings)
            self._note_players(report)
        else:
            drawn = Round(report.round, rounds.HEAT, self.settings.heat_games, [], seed=report.seed)
            drawn.tables = rounds.seat_by_number(report.player_ids)
            if self._heats_are_drawn:
                self._medal_round.append(replace(drawn, stage=rounds.MEDALS, games=self.settings.medal_games))
            else:
                self._first_round.append(drawn)
        if self._stage[-1].is_over and self._heats_are_drawn:
            self._call_play_off()

    def _note_players(self, game: DouDizhuGame) -> None:
        """A stand-in's games are not the departed player's."""
        if game.outcome != rounds.UNPLAYED:
            self._unplayed -= set(game.player_ids) - self._departed - self._departed_from_medals
        if not self._medal_round:
            self._unplayed_heats &= self._unplayed

    def _call_play_off(self) -> None:
        """One game. Those placed just below the tied players make up the tables, or else those just above."""
        rows = self._medal_standings() or self._standings()
        tied = tied_across(rows, (1, 2) if self._medal_round else (SEATS,))
        if not tied:
            return
        numbers = next(drawn for drawn in reversed(self._stage) if not drawn.tied_ids).player_ids
        rank = next(row.rank for row in rows if row.player_id in tied)
        nearest = sorted(rows, key=lambda row: (row.departed, row.rank < rank, abs(row.rank - rank)))
        tables = -(-len(tied) // SEATS)
        players = [*tied, *(row.player_id for row in nearest if row.player_id not in tied)][: tables * SEATS]
        seated = rounds.seat(sorted(players[table::tables], key=numbers.index) for table in range(tables))
        stage = rounds.MEDAL_PLAY_OFF if self._medal_round else rounds.PLAY_OFF
        self._stage.append(Round(self._stage[-1].round + 1, stage, 1, seated, tuple(tied)))

    def _standings(self) -> list[Standing]:
        return standings(self.field.player_ids, self._first_round, self._departed, {}, self._unplayed_heats)

    def _medal_standings(self) -> list[Standing]:
        if not self._medal_round:
            return []
        carried = {row.player_id: row.points for row in self._standings() if self.settings.points_carry_on}
        departed = self._departed | self._departed_from_medals
        return standings(
            self._medal_round[0].player_ids, self._medal_round, departed, carried, self._unplayed
        )

    def table_of(self, report: Report) -> int:
        if isinstance(report, DouDizhuGame) and report.outcome != rounds.UNPLAYED:
            return report.table
        return DIRECTOR

    def places(self) -> list[Place]:
        if not self._medal_round:
            return []
        medallists = self._medal_standings() if self._medal_round[-1].is_over else []
        return [
            *(Place(row.player_id, self._medal_place(row)) for row in medallists),
            *(Place(row.player_id, max(row.rank, FIRST_WITHOUT_MEDAL)) for row in self._standings()[SEATS:]),
        ]

    def _medal_place(self, row: Standing) -> int:
        """Where all three have left, the gold is nobody's."""
        if row.idle:
            return FIRST_WITHOUT_MEDAL
        return max(row.rank, 2) if row.departed and self.field.has_m6 else row.rank

    def view(self) -> DouDizhuView:
        played = [*self._first_round, *self._medal_round]
        return DouDizhuView(played, self._standings(), self._medal_standings(), self._draw_due)
