"""GameReviewService."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence

from evenhand_playing.lobby.audit import audit_trail
from evenhand_playing.lobby.lobby import LobbyPorts
from evenhand_playing.lobby.state import JOURNAL
from evenhand_proto.v1 import game_review_pb2 as pb
from evenhand_proto.v1.game_views_pb2 import GamePlayer, GameSummary
from evenhand_proto.v1.playing_peers_pb2 import Entrant, ListEntrantsRequest, ListRoomSettingsRequest
from evenhand_rules.online.settings import STANDARD
from evenhand_rules.online.suspicions import ScoredGame, suspicious_pairs
from evenhand_runtime.caller import Caller

MOST_PAIRS_SHOWN = 500
HOLDEM = "holdem"


class ReviewHandlers:
    def __init__(self, ports: LobbyPorts) -> None:
        self._lobbies, self._directing = ports.lobbies, ports.directing

    async def list_suspicious_pairs(
        self, request: pb.ListSuspiciousPairsRequest, caller: Caller
    ) -> pb.ListSuspiciousPairsResponse:
        event_id = request.event_id
        rooms = (await self._directing.list_room_settings(ListRoomSettingsRequest(event_id=event_id))).rooms
        stacks = {room.room: room.settings.online.stack for room in rooms}
        entrants = (await self._directing.list_entrants(ListEntrantsRequest(event_id=event_id))).entrants
        # A copy, so that pairing goes on meanwhile.
        summaries = list((await self._lobbies.load(event_id, JOURNAL)).games.values())
        stack = stacks.get(HOLDEM) or STANDARD[HOLDEM].stack
        return await asyncio.to_thread(review, summaries, entrants, stack)

    async def list_referee_audit(
        self, request: pb.ListRefereeAuditRequest, caller: Caller
    ) -> pb.ListRefereeAuditResponse:
        state = await self._lobbies.load(request.event_id, JOURNAL)
        return await asyncio.to_thread(lambda: pb.ListRefereeAuditResponse(entries=audit_trail(state)))


def review(
    summaries: Iterable[bytes], entrants: Sequence[Entrant], stack: int
) -> pb.ListSuspiciousPairsResponse:
    answer, players = pb.ListSuspiciousPairsResponse(), dict[str, GamePlayer]()

    def scored_games() -> Iterator[ScoredGame]:
        for game in map(GameSummary.FromString, summaries):
            pairing, outcome = game.pairing, game.outcome
            if outcome.points and not pairing.unscored:
                answer.games += 1
                seats = {player.player_id: player for player in pairing.players}
                players.update(seats)
                chips = stack if pairing.room == HOLDEM else 0
                yield ScoredGame(pairing.room, list(seats), outcome.points, outcome.reason, game.moves, chips)

    found = suspicious_pairs(scored_games(), {one.player.player_id: one.device_group for one in entrants})
    answer.total = len(found)
    for one in found[:MOST_PAIRS_SHOWN]:
        answer.pairs.add(
            room=one.room,
            players=[players[player_id] for player_id in one.player_ids],
            games=one.games,
            wins=one.wins,
            expected_games=one.expected_games,
            meets_often=one.meets_often,
            given_away=one.given_away,
            shares_device=one.shares_device,
        )
    return answer
