"""A qualifier's results, as a game client exports them: a row for each player of each game."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from evenhand_rules.meet.qualifier import MOST_PLAYERS_A_GAME, QualifierGame, Score
from evenhand_sheets import spellings
from evenhand_sheets.chosen_columns import ChosenColumns
from evenhand_sheets.dates import DateReader
from evenhand_sheets.entries import read_id
from evenhand_sheets.errors import Remark
from evenhand_sheets.files import read_grids
from evenhand_sheets.grid import Row
from evenhand_sheets.headers import Vocabulary
from evenhand_sheets.numbers import NumberReader
from evenhand_sheets.table import Table, find_table

VOCABULARY = Vocabulary(
    {
        "game": [
            "game id|game no|game number|match id|对局编号|对局id|牌局编号|局号",
            "game|match|对局|牌局",
        ],
        "started": ["started|started at|start|start time|began|开始时间|开始"],
        "ended": ["ended|ended at|end|end time|finished|finished at|结束时间|结束", "time|date|时间|日期"],
        "id": (*spellings.ID, "user id|account|用户id|账号"),
        "name": (*spellings.NAME, "nickname|昵称"),
        "team": spellings.TEAM,
        "points": ["points|积分|得分", "score|分数"],
    },
    required=[["game", "ended", "points", "id"], ["game", "ended", "points", "name"]],
)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class GamesFile:
    # By the game's id, in the file's order.
    games: dict[str, QualifierGame]
    warnings: tuple[Remark, ...]


def read_games(
    data: bytes | str,
    time_zone: str,
    file_name: str = "",
    worksheet: str = "",
    chosen: ChosenColumns | None = None,
) -> GamesFile:
    """A time that names no offset is in `time_zone`. Raises `SheetError`."""
    table = find_table(read_grids(data, file_name), VOCABULARY, worksheet, chosen)
    reader = _RowReader(table, ZoneInfo(time_zone))
    games: dict[str, QualifierGame] = {}
    for row in table.records(lambda row: bool(table.cell(row, "game") and table.cell(row, "ended"))):
        game_id, game = reader.read(row)
        games[game_id] = _joined(table, row, games[game_id], game) if game_id in games else game
    if not games:
        raise table.error("no_games", "the file has no games", None)
    if len(games) > 1 and not reader.saw_time_of_day:
        raise table.error("no_times", "the games have dates but no times; write 2026-08-20 17:30", None)
    return GamesFile(games, tuple(table.warnings))


class _RowReader:
    def __init__(self, table: Table, zone: ZoneInfo) -> None:
        self._table = table
        self._zone = zone
        self._dates = DateReader(table, ["started", "ended"])
        self._numbers = NumberReader(table, ["points"])
        # Without a column of ids, a player is known by name.
        self._player = "id" if "id" in table.columns else "name"
        self.saw_time_of_day = False

    def read(self, row: Row) -> tuple[str, QualifierGame]:
        table = self._table
        for meaning in ("game", "ended", self._player, "points"):
            if not table.cell(row, meaning):
                raise table.error(
                    "missing_cell", "the cell for {missing} is empty", row, meaning, missing=meaning
                )
        points = self._numbers.whole(row, "points")
        score = Score(
            read_id(table, row, self._player), points, table.text(row, "name"), table.text(row, "team")
        )
        started_at_ms = self._moment_ms(row, "started") if table.cell(row, "started") else 0
        return read_id(table, row, "game"), QualifierGame(
            self._moment_ms(row, "ended"), (score,), started_at_ms
        )

    def _moment_ms(self, row: Row, meaning: str) -> int:
        moment = self._dates.moment(row, meaning)
        self.saw_time_of_day |= moment.time() != time()
        return (moment.replace(tzinfo=moment.tzinfo or self._zone) - _EPOCH) // timedelta(milliseconds=1)


def _joined(table: Table, row: Row, game: QualifierGame, more: QualifierGame) -> QualifierGame:
    (score,) = more.scores
    if (game.started_at_ms, game.ended_at_ms) != (more.started_at_ms, more.ended_at_ms):
        raise table.error("game_times_differ", 'an earlier row gives game "{value}" other times', row, "game")
    if score in game.scores:
        return game
    if any(other.player_id == score.player_id for other in game.scores):
        cause = 'an earlier row gives this player another result in game "{value}"'
        raise table.error("player_twice_in_game", cause, row, "game")
    if len(game.scores) == MOST_PLAYERS_A_GAME:
        cause = 'game "{value}" has more than {most} players'
        raise table.error("bad_game_players", cause, row, "game", most=MOST_PLAYERS_A_GAME)
    return replace(game, scores=(*game.scores, score))
