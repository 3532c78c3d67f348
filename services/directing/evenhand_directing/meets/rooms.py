"""RoomSourceService."""

from evenhand_directing.events.roster import PLAYING
from evenhand_directing.journals import Journals
from evenhand_directing.meets import overview
from evenhand_directing.players.link_lists import shared_groups
from evenhand_proto.v1 import playing_peers_pb2 as pb
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_proto.v1.game_views_pb2 import GamePlayer
from evenhand_rules.meet.entrants import ladder_id
from evenhand_runtime.caller import Caller


class RoomSourceHandlers:
    def __init__(self, journals: Journals) -> None:
        self._journals = journals

    async def list_room_settings(
        self, request: pb.ListRoomSettingsRequest, caller: Caller
    ) -> pb.ListRoomSettingsResponse:
        meet = await self._journals.event(request.event_id)
        listed = pb.ListRoomSettingsResponse(event_name=meet.details.name)
        if not meet.is_meet:
            return listed
        for event_id, state, contest in await overview.qualifiers_of(self._journals, request.event_id, meet):
            listed.rooms.add(
                room=contest.settings.discipline,
                qualifier_id=event_id,
                settings=contest.settings.qualifier,
                time_zone=state.details.time_zone,
                phase=contest.phase,
                hides_ranks=state.publication.hide_scoreboard,
            )
        return listed

    async def list_entrants(self, request: pb.ListEntrantsRequest, caller: Caller) -> pb.ListEntrantsResponse:
        meet = await self._journals.event(request.event_id)
        entries = meet.roster.entries if meet.is_meet else {}
        if request.player_ids:
            asked = (entries[key] for key in request.player_ids if key in entries)
            return pb.ListEntrantsResponse(entrants=map(_entrant, asked))
        links = (await self._journals.passes(request.event_id)).links.of_player
        groups = shared_groups({key: link.device_hashes for key, link in links.items() if key in entries})
        return pb.ListEntrantsResponse(
            entrants=(_entrant(entry, groups.get(key, 0)) for key, entry in entries.items())
        )


def _entrant(entry: Entry, device_group: int = 0) -> pb.Entrant:
    player = GamePlayer(
        player_id=entry.player_id, name=entry.name, team=entry.team, ladder_id=ladder_id(entry.player_id)
    )
    return pb.Entrant(player=player, may_play=entry.status == PLAYING, device_group=device_group)
