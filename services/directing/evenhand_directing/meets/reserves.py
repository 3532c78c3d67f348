"""Keeps a final's reserves in step with its qualifier's ladder, which a correction can change."""

from evenhand_directing import duties
from evenhand_directing.duties import Duties
from evenhand_directing.events.listing import listings_of_meet
from evenhand_directing.events.state import EventState
from evenhand_directing.journals import Journals
from evenhand_directing.meets.finalists import RESERVES, as_entries, relist_reserves
from evenhand_directing.peers import Peers
from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.contests_pb2 import GetLadderRequest
from evenhand_proto.v1.entries_pb2 import Entry


async def in_line(
    journals: Journals, peers: Peers, meet_id: str, qualifier_id: str, places: int
) -> list[Entry]:
    """The top of the ladder, for so many places and their reserves."""
    request = GetLadderRequest(event_id=qualifier_id, limit=places + RESERVES)
    return as_entries((await peers.qualifiers.get_ladder(request)).rows, await journals.event(meet_id))


async def follow_ladder(
    journals: Journals, owed: Duties, peers: Peers, state: EventState, stamp: Stamp
) -> None:
    """`state` is of the qualifier or the final. Any other event is left alone."""
    if not (state.contest and state.meet_id):
        return
    pair = {
        one.summary.format == "qualifier": one.summary.event_id
        for one in await listings_of_meet(journals.store, state.federation_id, state.meet_id)
        if one.summary.discipline == state.contest.settings.discipline
    }
    if len(pair) < 2:
        return
    qualifier_id, final_id = pair[True], pair[False]
    final = await journals.event(final_id)
    if not final.contest or final.contest.finalists is None or final.contest.started_at_ms:
        return
    ladder = await in_line(journals, peers, state.meet_id, qualifier_id, len(final.contest.finalists.places))
    if relist_reserves(final, ladder):
        async with owed.owed(final_id, duties.INDEX, duties.CONTEST):
            await journals.change_event(final_id, stamp, lambda state: relist_reserves(state, ladder))
