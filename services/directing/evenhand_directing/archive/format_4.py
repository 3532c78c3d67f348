"""What makes an export or a kit one of format 4, which earlier releases refuse instead of misreading it."""

from collections.abc import Callable, Iterable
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
    return has_fields(messages, _is_new)


def _is_new(field: Any) -> bool:
    return bool(field.number >= FIRST_NEW_FIELD)


def has_fields(messages: Iterable[Any], is_wanted: Callable[[Any], bool]) -> bool:
    for message in messages:
        for field, value in message.ListFields():
            if is_wanted(field):
                return True
            if _leads_to(field, is_wanted) and has_fields(value if field.is_repeated else [value], is_wanted):
                return True
    return False


@cache
def _leads_to(field: Any, is_wanted: Callable[[Any], bool]) -> bool:
    return bool(field.message_type) and not is_map(field) and can_hold(field.message_type, is_wanted)


def can_hold(descriptor: Any, is_wanted: Callable[[Any], bool]) -> bool:
    return any(is_wanted(field) or _leads_to(field, is_wanted) for field in descriptor.fields)
