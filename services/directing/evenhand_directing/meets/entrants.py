"""Keeps each qualifier's ladder in step with its meet's entry list."""

from evenhand_directing.events.roster import PLAYING
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.peers import Peers
from evenhand_proto.v1.contest_records_pb2 import EntrantChanges, LadderEntrant
from evenhand_proto.v1.contests_pb2 import ChangeEntrantsRequest
from evenhand_rules.meet.entrants import ladder_id


async def send_entrants(
    journals: Journals, peers: Peers, meet_id: str, qualifier_id: str, even_if_none: bool = False
) -> None:
    """`even_if_none` is for a ladder that is held to the list. The last release cannot read the record, and
    so does not count the strangers."""
    if not (even_if_none or (await journals.event(meet_id)).entry_versions.latest):
        return
    request = ChangeEntrantsRequest(event_id=qualifier_id)
    while not (held := await peers.qualifiers.change_entrants(request)).has_finished:
        meet, since = await journals.event(meet_id), held.meet_version
        if 0 < since <= meet.version and meet.entry_versions.latest <= since:
            return
        # Recording is ahead only if the meet has been restored from an older copy.
        is_whole = not 0 < since <= meet.version
        keys = list(meet.roster.entries) if is_whole else meet.entry_versions.changed_since(since)
        changes = EntrantChanges(entrants=(_entrant(meet, key) for key in keys), meet_version=meet.version)
        request = ChangeEntrantsRequest(
            event_id=qualifier_id, changes=changes, since_version=since, is_whole_list=is_whole
        )


def _entrant(meet: EventState, player_id: str) -> LadderEntrant:
    if not (entry := meet.roster.entries.get(player_id)):
        return LadderEntrant(ladder_id=ladder_id(player_id))
    return LadderEntrant(
        ladder_id=ladder_id(player_id),
        name=entry.name,
        team=entry.team,
        id=entry.id,
        member_number=meet.members[player_id].number if player_id in meet.members else "",
        may_play=entry.status == PLAYING,
        disowned=player_id in meet.roster.disowned,
    )
