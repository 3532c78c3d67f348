"""GameService."""

import asyncio
from functools import partial
from itertools import takewhile

from evenhand_playing import metrics
from evenhand_playing.games import decisions, views
from evenhand_playing.games.allowance import ReplayAllowance
from evenhand_playing.games.ids import journal_of, no_such_game
from evenhand_playing.games.lane import LanePorts
from evenhand_playing.games.lanes import Lanes
from evenhand_playing.games.state import GameState, fold
from evenhand_playing.lobby.state import PRACTICE
from evenhand_proto.v1 import games_pb2 as pb
from evenhand_proto.v1.playing_records_pb2 import GameRecord
from evenhand_rules.settings.checks import MAX_SEATS
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.live import Follower, LedgerAnswers, Part
from evenhand_runtime.revoked_passes import RevokedPasses


def _answer(state: GameState, seat: int) -> pb.GetGameResponse:
    return pb.GetGameResponse(view=views.changing_view(state, seat))


def _seat(state: GameState, caller: Caller) -> int:
    """A director who plays has a player's pass for that, and as director sees no cards."""
    if "player" not in caller.roles:
        return 0
    if not (seat := state.seat_of(caller.player_id)):
        raise decisions.not_yours()
    return seat


class GameHandlers:
    def __init__(self, ports: LanePorts, lanes: Lanes, revoked: RevokedPasses) -> None:
        self._games, self._attendance = ports.games, ports.attendance
        self._lanes, self._revoked = lanes, revoked
        self._allowance = ReplayAllowance()
        self._live = [
            LedgerAnswers(ports.games, partial(_answer, seat=seat), lambda state: state.version)
            for seat in range(MAX_SEATS + 1)
        ]

    async def close(self) -> None:
        for live in self._live:
            await live.close()

    async def get_game(self, request: pb.GetGameRequest, caller: Caller) -> pb.GetGameResponse:
        state = await self._lanes.load(request.event_id, request.game_id)
        if seat := _seat(state, caller):
            self._attendance.note_call(request.event_id)
        return pb.GetGameResponse(view=views.game_view(state, seat), seat=seat, now_ms=now_ms())

    async def follow_game(self, request: pb.GetGameRequest, caller: Caller, follower: Follower) -> None:
        state = await self._lanes.load(request.event_id, request.game_id)
        if seat := _seat(state, caller):
            self._attendance.note_follower(request.event_id, caller.player_id, follower)
            self._revoked.guard(follower, caller)
        own = Part(pb.GetGameResponse(view=views.fixed_view(state), seat=seat))
        live = self._live[views.viewer_of(state, seat)]
        await live.follow(follower, request.event_id, journal_of(request.game_id), own)

    async def act_in_game(self, request: pb.ActInGameRequest, caller: Caller) -> pb.ActInGameResponse:
        now, event_id, game_id = now_ms(), request.event_id, request.game_id
        decisions.check_form(request)
        lane, decided = self._lanes.lane(event_id, game_id), list[GameRecord]()
        if game_id not in lane:
            await self._lanes.load(event_id, game_id)
        self._attendance.note_call(event_id)

        def decide(state: GameState) -> list[GameRecord]:
            decided[:] = decisions.act(state, caller.player_id, request, now)
            return decided

        state = await lane.commit(game_id, decide)
        while decided and not decided[0].action_taken.id:
            state = await lane.commit(game_id, decide)
        metrics.ACTIONS.inc(len(decided))
        key = (state.seat_of(caller.player_id), decisions.short_id(request))
        return pb.ActInGameResponse(step=state.answers.get(key, state.match.step))

    async def get_game_replay(
        self, request: pb.GetGameReplayRequest, caller: Caller
    ) -> pb.GetGameReplayResponse:
        state = await self._lanes.load(request.event_id, request.game_id)
        _seat(state, caller)
        if state.is_in_play:
            raise views.game_in_play()
        self._allowance.spend(caller, state.version)
        records = await self._games.records(request.event_id, journal_of(request.game_id))
        return pb.GetGameReplayResponse(replay=await asyncio.to_thread(lambda: views.replay(fold(records))))

    async def get_public_game(
        self, request: pb.GetPublicGameRequest, caller: Caller
    ) -> pb.GetPublicGameResponse:
        event_id, name, delay_ms = (
            request.event_id,
            journal_of(request.game_id),
            request.delay_minutes * 60_000,
        )
        state = await self._games.load(event_id, name)
        if not state.version or state.pairing.unscored == PRACTICE:
            raise no_such_game()
        until_ms = now_ms() - delay_ms
        if not delay_ms or state.last_at_ms <= until_ms:
            if request.edition == (edition := f"{state.version}/{delay_ms}"):
                return pb.GetPublicGameResponse(edition=edition)
            if state.is_in_play:
                return pb.GetPublicGameResponse(edition=edition, replay=views.public_game(state, delay_ms))
        stored = await self._games.records(event_id, name)
        records = list(takewhile(lambda record: not delay_ms or record.at_ms <= until_ms, stored))
        if request.edition == (edition := f"{len(records)}/{delay_ms}"):
            return pb.GetPublicGameResponse(edition=edition)
        shown = await asyncio.to_thread(lambda: views.public_game(fold(records), delay_ms))
        return pb.GetPublicGameResponse(edition=edition, replay=shown)
