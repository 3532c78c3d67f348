"""The lobby as players, the director and the public see it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from evenhand_playing.lobby.rooms import Rooms
from evenhand_playing.lobby.state import PRACTICE, LobbyState, Report
from evenhand_proto.v1 import lobby_pb2 as pb
from evenhand_proto.v1.game_views_pb2 import GameSummary
from evenhand_rules.online.disciplines import DISCIPLINES
from evenhand_runtime.checks import page_of
from evenhand_runtime.errors import Invalid

MOST_REPORTS_SHOWN = 500
STATUSES = ("in_play", "over")


def room_views(state: LobbyState, rooms: Rooms, now_ms: int) -> list[pb.Room]:
    waiting = Counter(one.room for one in state.waiting.values())
    games = Counter(one.room for one in state.in_play.values() if one.unscored != PRACTICE)
    views = []
    for name, room in rooms.by_name.items():
        if room.online:
            view = pb.Room(room=name, qualifier_id=room.given.qualifier_id, status=room.status(now_ms))
            view.waiting, view.games = waiting[name], games[name]
            view.settings.CopyFrom(room.given.settings.online)
            if view.status != "ended":
                view.opens_at_ms, view.closes_at_ms = room.windows.around(now_ms) or (0, 0)
            views.append(view)
    return views


def own_summary(state: LobbyState, rooms: Rooms, game_id: str) -> GameSummary:
    summary = state.summary(game_id)
    room = rooms.by_name.get(summary.pairing.room)
    if summary.HasField("ladder") and (not room or room.given.hides_ranks):
        summary.ladder.ClearField("ranks")
    return summary


def own_lobby(state: LobbyState, rooms: Rooms, player_id: str) -> pb.OwnLobby:
    own = pb.OwnLobby(game_id=state.game_of.get(player_id, ""), barred=player_id in state.barred)
    if waiting := state.waiting.get(player_id):
        own.waiting_in, own.waiting_since_ms = waiting.room, waiting.since_ms
    if last := state.last_of.get(player_id):
        own.last.CopyFrom(own_summary(state, rooms, last))
    return own


def games_of(state: LobbyState, player_id: str, room: str) -> list[GameSummary]:
    """Newest first."""
    games = map(state.summary, reversed(state.games_of.get(player_id, ())))
    return [game for game in games if room in ("", game.pairing.room)]


def report_views(state: LobbyState) -> list[pb.GameReport]:
    numbered = sorted(enumerate(state.reports, 1), key=lambda one: (bool(one[1].closed), -one[0]))
    return [_report_view(state, number, report) for number, report in numbered[:MOST_REPORTS_SHOWN]]


def _report_view(state: LobbyState, number: int, report: Report) -> pb.GameReport:
    made = report.made.game_reported
    game = state.summary(made.game_id)
    return pb.GameReport(
        number=number,
        game=game,
        by=next(player for player in game.pairing.players if player.player_id == made.player_id),
        text=made.text,
        at_ms=report.made.stamp.at_ms,
        closed=report.closed.stamp if report.closed else None,
        answer=report.closed.reason if report.closed else "",
    )


def list_games(
    state: LobbyState, request: pb.ListOnlineGamesRequest, is_public: bool, now_ms: int
) -> pb.ListOnlineGamesResponse:
    """Those in play come first. A page costs the same however many games there have been."""
    page = page_of(request.offset, request.limit)
    if request.status not in ("", *STATUSES):
        message, choices = f"status must be one of {', '.join(STATUSES)}.", ", ".join(STATUSES)
        raise Invalid("field_unknown_choice", message, field="status", choices=choices)
    ended: Sequence[str] = (state.scored if is_public else state.ended).get(request.room, ())
    in_play = [game_id for game_id, one in state.in_play.items() if request.room in ("", one.room)]
    if request.player_id:
        own = set(state.games_of.get(request.player_id, ()))
        own.intersection_update(state.games_of.get(request.opponent_id or request.player_id, ()))
        ended, in_play = [one for one in ended if one in own], [one for one in in_play if one in own]
    over, until_ms = len(ended), now_ms - max(request.delay_minutes, 0) * 60_000
    if until_ms < now_ms:
        over = bisect_right(ended, until_ms, key=lambda one: state.summary(one).outcome.ended_at_ms)
    playing = (
        [] if request.status == "over" else _in_play(state, [*ended[over:], *in_play], is_public, until_ms)
    )
    total = len(playing) + (0 if request.status == "in_play" else over)
    places = range(total)[page]
    games = [
        playing[at] if at < len(playing) else state.summary(ended[over + len(playing) - at - 1])
        for at in places
    ]
    return pb.ListOnlineGamesResponse(games=games, total=total)


def _in_play(state: LobbyState, game_ids: list[str], is_public: bool, until_ms: int) -> list[GameSummary]:
    pairings = (state.summary(game_id).pairing for game_id in reversed(game_ids))
    return [
        GameSummary(pairing=pairing)
        for pairing in pairings
        if pairing.unscored != PRACTICE
        and pairing.paired_at_ms <= until_ms
        and not (is_public and DISCIPLINES[pairing.room].has_secrets)
    ]
