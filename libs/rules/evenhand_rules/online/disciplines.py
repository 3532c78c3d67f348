"""Each discipline's game, the kind of match that it is played in, and its records."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from evenhand_rules.games import dou_dizhu, go, gomoku, holdem, xiangqi
from evenhand_rules.games.game import PlayedGame
from evenhand_rules.online.board_match import BoardMatch, XiangqiMatch
from evenhand_rules.online.card_match import CardMatch
from evenhand_rules.online.go_match import GoMatch
from evenhand_rules.online.match import AnyMatch, Setup
from evenhand_rules.online.settings import OnlineSettings


@dataclass(frozen=True, slots=True)
class Discipline:
    rules: ModuleType
    match: Callable[[Setup[Any]], AnyMatch]
    extension: str

    @property
    def has_secrets(self) -> bool:
        return self.match is CardMatch

    def begin(
        self,
        settings: OnlineSettings,
        players: int,
        secret: str,
        at_ms: int,
        house_seats: frozenset[int] = frozenset(),
    ) -> AnyMatch:
        rules = self.rules
        return self.match(
            Setup(settings, players, secret, at_ms, rules.new_game, rules.house_move, house_seats)
        )

    def write_records(self, games: Sequence[PlayedGame]) -> str:
        text: str = self.rules.write_records(games)
        return text


DISCIPLINES = {
    "holdem": Discipline(holdem, CardMatch, "phhs"),
    "dou_dizhu": Discipline(dou_dizhu, CardMatch, "ddz"),
    "go": Discipline(go, GoMatch, "sgf"),
    "xiangqi": Discipline(xiangqi, XiangqiMatch, "pgn"),
    "gomoku": Discipline(gomoku, BoardMatch, "sgf"),
}
