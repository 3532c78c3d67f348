"""When each of a meet's entries last changed, so that its qualifiers are sent only what is new."""

from collections.abc import Iterable
from itertools import takewhile

from evenhand_proto.v1.directing_records_pb2 import EventRecord


class EntryVersions:
    def __init__(self) -> None:
        self.latest = 0
        # Oldest first, with those that have left the list.
        self._of_player: dict[str, int] = {}

    def apply(self, record: EventRecord, version: int) -> None:
        for player_id in self._changed_by(record):
            self._of_player.pop(player_id, None)
            self._of_player[player_id] = self.latest = version

    def changed_since(self, version: int) -> list[str]:
        return list(takewhile(lambda key: self._of_player[key] > version, reversed(self._of_player)))

    def _changed_by(self, record: EventRecord) -> Iterable[str]:
        match record.WhichOneof("kind"):
            case "entries_set":
                return [*self._of_player, *(one.player_id for one in record.entries_set.entries)]
            case "entry_added":
                return [record.entry_added.entry.player_id]
            case "entry_corrected" | "entry_withdrawn" as kind:
                return [getattr(record, kind).player_id]
            case "entry_reinstated":
                return [record.entry_reinstated]
            case "entry_substituted":
                return [record.entry_substituted.player_id, record.entry_substituted.incoming_id]
            case "members_linked":
                return [one.player_id for one in record.members_linked.members]
        return []
