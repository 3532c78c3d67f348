"""What people write during a session can tell of its deals, so an export made before the close omits it."""

from collections.abc import Sequence

from google.protobuf.message import Message

from evenhand_proto.v1.archive_files_pb2 import PackedJournal
from evenhand_runtime.archive.journals import Shelf

# A text field of any record is a remark if it has one of these names.
REMARK_FIELDS = frozenset({"reason", "note", "text", "decision"})
# Not empty, as a record that needs a reason must still pass its checks.
WITHHELD = "(withheld until the session has closed)"


def without_remarks(shelf: Shelf, journals: Sequence[PackedJournal], since_ms: int) -> list[PackedJournal]:
    """With 0 for `since_ms`, nothing is withheld."""
    if not since_ms:
        return list(journals)
    return [
        shelf.pack(journal.name, (_withhold(record, since_ms) for record in shelf.records(journal)))
        for journal in journals
    ]


def _withhold(message: Message, since_ms: int) -> Message:
    stamp = getattr(message, "stamp", None)
    if stamp is not None and 0 < stamp.at_ms < since_ms:
        return message
    for field, value in message.ListFields():
        if isinstance(value, str) and field.name in REMARK_FIELDS:
            setattr(message, field.name, WITHHELD)
        elif field.message_type and not field.message_type.GetOptions().map_entry:
            for part in [value] if isinstance(value, Message) else value:
                _withhold(part, since_ms)
    return message
