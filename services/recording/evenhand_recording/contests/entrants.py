"""A qualifier's copy of its meet's entry list. Its journal holds only what changes."""

from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.contest_records_pb2 import ContestRecord, EntrantChanges, LadderEntrant
from evenhand_proto.v1.contest_views_pb2 import CONTEST_PHASE_FINISHED
from evenhand_proto.v1.contests_pb2 import ChangeEntrantsRequest
from evenhand_recording.contests.games import qualifier_of
from evenhand_recording.contests.state import ContestState
from evenhand_wire.contests import entrant_from_wire


def change_entrants(state: ContestState, request: ChangeEntrantsRequest, stamp: Stamp) -> list[ContestRecord]:
    qualifier_of(state)
    is_next = request.HasField("changes") and request.since_version == state.meet_version
    if not is_next or state.setup.phase == CONTEST_PHASE_FINISHED:
        return []
    held, given = state.entrants.listed, request.changes.entrants
    changed = [
        one for one in given if held.get(one.ladder_id) != (entrant_from_wire(one) if one.name else None)
    ]
    if request.is_whole_list:
        gone = held.keys() - {one.ladder_id for one in given}
        changed += (LadderEntrant(ladder_id=key) for key in sorted(gone))
    changes = EntrantChanges(entrants=changed, meet_version=request.changes.meet_version)
    return [ContestRecord(stamp=stamp, entrants_changed=changes)]
