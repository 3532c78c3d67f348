"""FloorService: the director's view of play."""

from functools import partial

from evenhand_proto.v1 import floor_pb2 as pb
from evenhand_recording.decisions import control, playing_director
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.journals import Journals
from evenhand_recording.live_floor import LiveFloors
from evenhand_recording.phones.player_presence import PlayerPresence
from evenhand_recording.presence import Presence
from evenhand_recording.state import Play
from evenhand_recording.views.floor import Onlooker, floor
from evenhand_recording.views.table import hand_views, table_setup
from evenhand_runtime.caller import Caller
from evenhand_runtime.clock import now_ms
from evenhand_runtime.live import Follower


class FloorHandlers:
    def __init__(self, journals: Journals, presence: Presence, players: PlayerPresence | None = None) -> None:
        self._players = players or PlayerPresence()
        self._journals = journals
        self._presence = presence
        self.live = LiveFloors(journals, presence)

    def _onlooker(self, event_id: str, caller: Caller) -> Onlooker:
        return Onlooker(partial(self._players.is_connected, event_id), bool(caller.player_id))

    async def get_floor(self, request: pb.GetFloorRequest, caller: Caller) -> pb.GetFloorResponse:
        seen = await self._presence.of_session(request.event_id, request.session)
        play = await self._journals.load(request.event_id, request.session)
        return floor(
            play, seen, now_ms(), request.with_resolved_flags, self._onlooker(request.event_id, caller)
        )

    async def follow_floor(self, request: pb.GetFloorRequest, caller: Caller, follower: Follower) -> None:
        await self.live.follow(
            follower,
            request.event_id,
            request.session,
            request.with_resolved_flags,
            self._onlooker(request.event_id, caller),
        )

    async def inspect_table(self, request: pb.InspectTableRequest, caller: Caller) -> pb.InspectTableResponse:
        table, deal, stamp = request.table, request.deal, caller.stamp()

        def look(play: Play) -> Decision:
            if caller.player_id:
                playing_director.check_inspection(play, deal)
            return control.log_inspection(play, table, deal, request.reason, stamp)

        play = await self._journals.commit(request.event_id, request.session, look)
        set_aside = play.tables[table].set_aside.values()
        return pb.InspectTableResponse(
            setup=table_setup(play, table),
            hands=hand_views(play, table, deal, every_card=True),
            set_aside=[kept for kept in set_aside if deal in (0, kept.command.deal)],
        )

    async def resolve_flag(self, request: pb.ResolveFlagRequest, caller: Caller) -> pb.ResolveFlagResponse:
        stamp = caller.stamp()
        await self._journals.commit(
            request.event_id,
            request.session,
            lambda play: control.resolve_flag(play, request.table, request.flag, request.reason, stamp),
        )
        return pb.ResolveFlagResponse()
