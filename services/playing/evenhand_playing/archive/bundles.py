"""Finished games, some hundreds to a journal, and the files of their records. `verify` expects the same."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from evenhand_playing.games.records import played_game
from evenhand_playing.games.state import GameState, fold
from evenhand_playing.lobby.state import PRACTICE, LobbyState
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.games_archive_pb2 import GameBundle
from evenhand_proto.v1.games_pb2 import GAME_ACTION_KIND_SAY
from evenhand_proto.v1.playing_records_pb2 import GameRecord, LobbyRecord
from evenhand_rules.online.disciplines import DISCIPLINES
from evenhand_runtime.archive.journals import MISFITS

GAMES_A_BUNDLE = 500
# Chat is for the two players and the director, and an export is made to be published.
WITHHELD = "(withheld)"


class BundledLobby(LobbyState):
    """With what a lobby in play need not remember."""

    def __init__(self) -> None:
        super().__init__()
        self._dates: dict[str, str] = {}

    def apply(self, record: LobbyRecord) -> None:
        super().apply(record)
        if record.HasField("game_paired"):
            self._dates[record.game_paired.pairing.game_id] = record.game_paired.date

    def bundles(self) -> list[GameBundle]:
        by_room = defaultdict[str, list[GameBundle.Game]](list)
        for game_id, date in self._dates.items():
            if game_id not in self.in_play:
                game = self.summary(game_id)
                listed = GameBundle.Game(id=game_id, rulings=game.outcome.rulings, date=date)
                by_room[game.pairing.room].append(listed)
        return [
            GameBundle(room=room, number=number, games=games[start : start + GAMES_A_BUNDLE])
            for room, games in sorted(by_room.items())
            for number, start in enumerate(range(0, len(games), GAMES_A_BUNDLE), 1)
        ]


def fold_lobby(records: Iterable[LobbyRecord]) -> BundledLobby:
    lobby = BundledLobby()
    for record in records:
        lobby.apply(record)
    return lobby


def name_of(bundle: GameBundle) -> str:
    return f"games-{bundle.room.replace('_', '-')}-{bundle.number}"


def games_in(records: Iterable[GameRecord]) -> Iterator[list[GameRecord]]:
    game: list[GameRecord] = []
    for record in records:
        if game and record.HasField("game_started"):
            yield game
            game = []
        game.append(record)
    if game:
        yield game


def as_listed(records: Iterable[GameRecord], listed: GameBundle.Game) -> tuple[list[GameRecord], GameState]:
    """No records for a game that is not over, whatever its lobby says: they hold its secret.

    Nor for one that the rules cannot follow.
    """
    kept = list(takewhile(lambda record: record.game_ruled.number <= listed.rulings, records))
    try:
        state = fold(kept)
    except MISFITS:
        return [], GameState()
    return ([], GameState()) if state.is_in_play else (kept, state)


def withhold_chat(records: Iterable[GameRecord]) -> None:
    for record in records:
        if record.action_taken.kind == GAME_ACTION_KIND_SAY:
            record.action_taken.text = WITHHELD


def record_file(bundle: GameBundle, states: Sequence[GameState], event_name: str) -> File | None:
    """Of the games between people in which a move was made."""
    dates, discipline = {game.id: game.date for game in bundle.games}, DISCIPLINES[bundle.room]
    played = [
        played_game(state, event_name, dates[state.pairing.game_id])
        for state in states
        if state.version and state.match.game.moves and state.pairing.unscored != PRACTICE
    ]
    if not played:
        return None
    content = discipline.write_records(played).encode()
    return File(name=f"games/{bundle.number}.{discipline.extension}", content=content)
