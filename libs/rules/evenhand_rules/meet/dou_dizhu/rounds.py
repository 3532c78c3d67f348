"""A round's tables, and how a game is scored. Bombs change nothing, so they are not reported."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from evenhand_rules.meet.contest import require_choice, require_same_players
from evenhand_rules.refusals import Illegal, Malformed
from evenhand_rules.settings.checks import each_within

SEATS = 3
HEAT, PLAY_OFF, MEDALS, MEDAL_PLAY_OFF = "heat", "play_off", "medals", "medal_play_off"
NO_BID, UNPLAYED = "no_bid", "unplayed"
LANDLORD_SIGNS = {"landlord_won": 1, "farmers_won": -1, NO_BID: 0, UNPLAYED: 0}


@dataclass(frozen=True, slots=True)
class DouDizhuSettings:
    heats: int = 2
    heat_games: int = 6
    medal_games: int = 6
    redeals: int = 2
    stake: int = 1
    first_bid_rotates: bool = False
    points_carry_on: bool = False
    game_minutes: int = 5

    def __post_init__(self) -> None:
        each_within(self, heats=(1, 10), heat_games=(1, 50), medal_games=(1, 50), redeals=(0, 10))
        each_within(self, stake=(1, 1000), game_minutes=(1, 60))


@dataclass(frozen=True, slots=True)
class DouDizhuGame:
    round: int
    table: int
    game: int
    outcome: str
    landlord_id: str = ""
    player_ids: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Result:
    game: int
    outcome: str
    landlord_id: str
    redeals: int
    points: tuple[int, ...]


@dataclass(slots=True)
class Table:
    table: int
    # By drawn number, which is the order of bidding.
    player_ids: tuple[str, ...]
    first_bidder_id: str
    results: list[Result] = field(default_factory=list)
    # 0 once the table has finished.
    game: int = 1
    redeals: int = 0


@dataclass(slots=True)
class Round:
    round: int
    stage: str
    games: int
    tables: list[Table]
    tied_ids: tuple[str, ...] = ()
    seed: str = ""

    @property
    def is_over(self) -> bool:
        return not any(table.game for table in self.tables)

    @property
    def player_ids(self) -> list[str]:
        return [player_id for table in self.tables for player_id in table.player_ids]

    def check(self, report: DouDizhuGame) -> DouDizhuGame:
        require_choice(report.outcome, "outcome", LANDLORD_SIGNS)
        if not 1 <= report.table <= len(self.tables):
            raise Illegal("no_such_table", f"this round has no table {report.table}", table=report.table)
        table = self.tables[report.table - 1]
        require_same_players(report.player_ids, table.player_ids)
        if not table.game:
            raise Illegal("table_finished", f"table {table.table} has finished this round", table=table.table)
        if report.game != table.game:
            raise Illegal("wrong_game", f"the game to report is game {table.game}", game=table.game)
        if not LANDLORD_SIGNS[report.outcome]:
            if report.landlord_id:
                raise Malformed("landlord_without_game", "a game that nobody played has no landlord")
        elif report.landlord_id not in table.player_ids:
            raise Illegal(
                "landlord_not_at_table", f"the landlord is not at table {table.table}", table=table.table
            )
        return replace(report, player_ids=table.player_ids)

    def apply(self, report: DouDizhuGame, settings: DouDizhuSettings) -> None:
        table = self.tables[report.table - 1]
        if report.outcome == NO_BID and table.redeals < settings.redeals:
            table.redeals += 1
            return
        stake = LANDLORD_SIGNS[report.outcome] * settings.stake
        points = tuple(2 * stake if each == report.landlord_id else -stake for each in table.player_ids)
        table.results.append(Result(table.game, report.outcome, report.landlord_id, table.redeals, points))
        table.game, table.redeals = (table.game + 1) % (self.games + 1), 0
        if settings.first_bid_rotates:
            table.first_bidder_id = table.player_ids[len(table.results) % SEATS]


def seat(groups: Iterable[Sequence[str]]) -> list[Table]:
    return [Table(number, tuple(group), group[0]) for number, group in enumerate(groups, 1)]


def seat_by_number(player_ids: Sequence[str]) -> list[Table]:
    """Numbers 1-2-3 at table 1, 4-5-6 at table 2, and so on."""
    return seat(player_ids[start : start + SEATS] for start in range(0, len(player_ids), SEATS))
