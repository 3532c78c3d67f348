"""What makes an export or a kit one of format 4, which earlier releases refuse instead of misreading it."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from evenhand_proto.json_codec import is_map
from evenhand_proto.v1.archive_files_pb2 import PackedJournal
from evenhand_runtime.archive.documents import record_class
from evenhand_runtime.archive.journals import payloads_of

VERSION = 4
# The fields and kinds of record that came after format 3 are numbered from here.
FIRST_NEW_FIELD = 100


def has_new_records(journals: Iterable[PackedJournal]) -> bool:
    return any(
        has_new_fields(map(record_class(journal.record_type).FromString, payloads_of(journal)))
        for journal in journals
    )


def has_new_fields(messages: Iterable[Any]) -> bool:
    for message in messages:
        for field, value in message.ListFields():
            if field.number >= FIRST_NEW_FIELD:
                return True
            if _can_hold_new_fields(field) and has_new_fields(value if field.is_repeated else [value]):
                return True
    return False


@cache
def _can_hold_new_fields(field: Any) -> bool:
    inner = field.message_type.fields if field.message_type and not is_map(field) else ()
    return any(one.number >= FIRST_NEW_FIELD or _can_hold_new_fields(one) for one in inner)
