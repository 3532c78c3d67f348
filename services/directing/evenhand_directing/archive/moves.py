"""The events that have arrived in this deployment or left it. It is what makes both safe to repeat."""

from dataclasses import dataclass

from evenhand_proto.v1.archive_pb2 import Deletion
from evenhand_proto.v1.archive_records_pb2 import MoveRecord
from evenhand_runtime.errors import Conflict

SHARD, JOURNAL = "_moves", "moves"
# Longer than the deadline of a call that loads an event.
LOADING_MS = 11 * 60_000


@dataclass
class Move:
    # An id stays its federation's for ever, as tokens that name it may outlive its event.
    federation_id: str
    # The digest of the copy that was loaded last, or is being loaded.
    copy: str = ""
    loading_until_ms: int = 0
    # Another copy was being loaded before, and may have left journals behind.
    has_leftovers: bool = False
    # Playing may have a part of it.
    has_games: bool = False
    # While it is under way.
    deletion: Deletion | None = None


class Moves:
    def __init__(self) -> None:
        self.by_event: dict[str, Move] = {}
        self.deletions: dict[str, list[Deletion]] = {}

    def apply(self, record: MoveRecord) -> None:
        move = self.by_event.setdefault(record.event_id, Move(record.federation_id))
        move.has_games |= record.has_games
        match record.WhichOneof("kind"):
            case "arriving":
                move.has_leftovers |= move.copy not in ("", record.arriving)
                move.copy, move.loading_until_ms = record.arriving, record.stamp.at_ms + LOADING_MS
            case "cleared":
                move.has_leftovers = False
            case "abandoned":
                move.loading_until_ms = 0
            case "deleting":
                move.deletion = record.deleting
                self.deletions.setdefault(record.federation_id, []).append(move.deletion)
            case "deleted":
                if move.deletion:
                    move.deletion.finished = True
                self.by_event[record.event_id] = Move(move.federation_id)

    def owner(self, event_id: str) -> str:
        return self.by_event[event_id].federation_id if event_id in self.by_event else ""

    def is_deleting(self, event_id: str) -> bool:
        return event_id in self.by_event and self.by_event[event_id].deletion is not None


def id_unavailable() -> Conflict:
    return Conflict("event_id_unavailable", "This federation cannot take that event on this server.")


def check_arrival(moves: Moves, record: MoveRecord) -> None:
    move = moves.by_event.get(record.event_id)
    if move is None:
        return
    if move.federation_id != record.federation_id:
        raise id_unavailable()
    if move.deletion:
        raise Conflict("event_being_deleted", "The event is still being deleted. Try again in a moment.")
    if move.copy != record.arriving and (left_ms := move.loading_until_ms - record.stamp.at_ms) > 0:
        minutes = left_ms // 60_000 + 1
        message = (
            f"Another copy of this event is being loaded. Load that one again, or wait {minutes} minutes."
        )
        raise Conflict("other_copy_loading", message, minutes=minutes)
