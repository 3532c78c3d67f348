"""The documents of a qualifier's online games."""

from pydantic import Field

from evenhand_display.description.event import EventDocument
from evenhand_display.description.messages import AsJson, Model
from evenhand_proto.v1.game_views_pb2 import GameReplay, GameSummary


class GameList(Model):
    games: list[AsJson[GameSummary]] = Field(
        description="Newest first, without `ladder` or the players' ids."
    )
    total: int = Field(description="On all pages.")


class DelayedDocument(EventDocument):
    delay_minutes: int = Field(description="The longer of the qualifier's delay and its meet's.")


class GamesDocument(DelayedDocument):
    """One page each of a qualifier's games in play and of its finished ones."""

    room: str = Field(description="The discipline.")
    hidden: bool = Field(
        description="The qualifier's or the meet's scoreboard is hidden, and so are the games."
    )
    page_rows: int
    in_play: GameList = Field(description="A card game is listed only once it has ended.")
    finished: GameList


class GameDocument(DelayedDocument):
    """A board game in play, or any finished game."""

    replay: AsJson[GameReplay] = Field(
        description="Without chat or the players' ids. It has `positions` and `moves` once the game is over. "
        "Until then its clocks' times are moved on by the delay."
    )
