"""What may be added to a lobby's journal. Each gives the records to add, none on a repeat, or refuses."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from evenhand_playing.games.decisions import not_yours
from evenhand_playing.games.ids import new_game_id
from evenhand_playing.lobby.rooms import OPEN, Room, no_such_room
from evenhand_playing.lobby.state import PRACTICE, SAME_OPPONENTS, LobbyState, Waiting, people_of
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.game_views_pb2 import GamePlayer, Pairing
from evenhand_proto.v1.playing_records_pb2 import LobbyRecord
from evenhand_rules.online.pairing import Waiter, pair, table_size
from evenhand_runtime.checks import checked_reason, require_within
from evenhand_runtime.errors import Conflict, Forbidden

MOST_GAMES = 250_000
# Asking for a game and thinking better of it is a record too.
MOST_RECORDS, MOST_ASKS_A_DAY = 2_000_000, 300
MOST_PRACTICE_A_DAY, MOST_OPEN_REPORTS = 30, 10
# A whole field may ask at once. Moves get a turn between one batch and the next.
TABLES_AT_ONCE = 25


def own_record(now_ms: int, **kind: object) -> LobbyRecord:
    return LobbyRecord(stamp=Stamp(at_ms=now_ms), **kind)  # type: ignore[arg-type]


def _require_free(state: LobbyState, player_id: str, room: Room) -> None:
    if not room.online:
        raise no_such_room()
    if player_id in state.barred:
        raise Forbidden("barred", "The director has barred you from the online games.")
    if game_id := state.game_of.get(player_id):
        raise Conflict("in_a_game", "You are in a game. Finish that first.", game_id=game_id)
    require_within(len(state.games) + 1, MOST_GAMES, "online games in one meet")
    require_within(state.version + 1, MOST_RECORDS, "records in one meet's lobby")


def ask(state: LobbyState, player: GamePlayer, room: Room, now_ms: int) -> list[LobbyRecord]:
    _require_free(state, player.player_id, room)
    if (status := room.status(now_ms)) != OPEN:
        raise Conflict("room_closed", "This room is not open now. You can practise.", status=status)
    if (waiting := state.waiting.get(player.player_id)) and waiting.room == room.given.room:
        return []
    if (rest_ms := state.rests_until_ms(player.player_id) - now_ms) > 0:
        minutes = math.ceil(rest_ms / 60_000)
        message = f"You have left too many games unplayed today. You can play again in {minutes} min."
        raise Conflict("left_too_many", message, minutes=minutes)
    require_within(
        state.asks_today(player.player_id, now_ms) + 1, MOST_ASKS_A_DAY, "requests for a game a day"
    )
    return [own_record(now_ms, game_asked_for=LobbyRecord.Asked(player=player, room=room.given.room))]


def practise(
    state: LobbyState, player: GamePlayer, room: Room, now_ms: int, dice: Random
) -> list[LobbyRecord]:
    playing = state.in_play.get(state.game_of.get(player.player_id, ""))
    if playing and (playing.room, playing.unscored) == (room.given.room, PRACTICE):
        return []
    _require_free(state, player.player_id, room)
    played = state.played_on(room.windows.date_of(now_ms), PRACTICE, frozenset({player.player_id}))
    require_within(played + 1, MOST_PRACTICE_A_DAY, "practice games a day")
    # Practice must not use up the games that count.
    require_within(state.practice_games + 1, MOST_GAMES // 2, "practice games in one meet")
    assert room.online
    size = min(table_size(room.given.room, room.online), 3)
    house = [GamePlayer(name=f"House {number}", house=True) for number in range(1, size)]
    return [_paired(room, dice.sample([player, *house], size), PRACTICE, now_ms)]


def stop_waiting(state: LobbyState, player_ids: Iterable[str], now_ms: int) -> list[LobbyRecord]:
    return [own_record(now_ms, waiting_ended=one) for one in player_ids if one in state.waiting]


def pair_up(
    state: LobbyState, rooms: Mapping[str, Room], is_here: Callable[[str], bool], now_ms: int, dice: Random
) -> list[LobbyRecord]:
    """One append both ends their waiting and gives them the game, so nobody is paired twice."""
    records = []
    for name, room in rooms.items():
        waiting = [one for key, one in state.waiting.items() if one.room == name and is_here(key)]
        if len(waiting) > 1 and room.status(now_ms) == OPEN:
            records += _pair_room(state, room, waiting, now_ms, dice)
    return records


def _pair_room(
    state: LobbyState, room: Room, waiting: Sequence[Waiting], now_ms: int, dice: Random
) -> list[LobbyRecord]:
    name, settings, date = room.given.room, room.online, room.windows.date_of(now_ms)
    assert settings
    size = table_size(name, settings)
    longest = sorted(waiting, key=lambda one: one.since_ms)[: TABLES_AT_ONCE * size]
    ids = [one.player.player_id for one in longest]
    waiters = [Waiter(key, state.waiting[key].since_ms, state.last_opponents.get(key, ())) for key in ids]

    def counts(player_ids: frozenset[str]) -> bool:
        return state.played_on(date, name, player_ids) < settings.games_a_day

    return [
        _paired(
            room,
            [state.waiting[player_id].player for player_id in table],
            "" if counts(frozenset(table)) else SAME_OPPONENTS,
            now_ms,
        )
        for table in pair(name, settings, waiters, counts, now_ms, dice)
    ]


def _paired(room: Room, players: Sequence[GamePlayer], unscored: str, now_ms: int) -> LobbyRecord:
    pairing = Pairing(
        game_id=new_game_id(now_ms),
        room=room.given.room,
        players=players,
        paired_at_ms=now_ms,
        unscored=unscored,
        settings=room.given.settings.online,
    )
    return own_record(
        now_ms, game_paired=LobbyRecord.Paired(pairing=pairing, date=room.windows.date_of(now_ms))
    )


def end(state: LobbyState, endings: Iterable[LobbyRecord.Ended], now_ms: int) -> list[LobbyRecord]:
    def is_news(ended: LobbyRecord.Ended) -> bool:
        if ended.game_id in state.in_play:
            return True
        return (
            ended.game_id in state.games
            and ended.outcome.rulings > state.summary(ended.game_id).outcome.rulings
        )

    records = [own_record(now_ms, game_ended=ended) for ended in endings if is_news(ended)]
    for ended in (record.game_ended for record in records):
        # A ruling on a damaged game cannot tell when that ended, which decides whether it counts.
        if not ended.moves and ended.game_id not in state.in_play:
            first = state.summary(ended.game_id)
            ended.outcome.ended_at_ms, ended.moves = first.outcome.ended_at_ms, first.moves
    return records


def report(state: LobbyState, player_id: str, game_id: str, text: str, now_ms: int) -> list[LobbyRecord]:
    pairing, text = state.summary(game_id).pairing, checked_reason(text, required=True, field="text")
    if player_id not in people_of(pairing):
        raise not_yours()
    if pairing.unscored == PRACTICE:
        raise Conflict("practice_game", "A practice game cannot be reported.")
    made = [one.made.game_reported for one in state.reports if not one.closed]
    reported = LobbyRecord.Reported(game_id=game_id, player_id=player_id, text=text)
    if reported in made:
        return []
    own = sum(one.player_id == player_id for one in made)
    require_within(own + 1, MOST_OPEN_REPORTS, "open reports from one player")
    return [own_record(now_ms, game_reported=reported)]
