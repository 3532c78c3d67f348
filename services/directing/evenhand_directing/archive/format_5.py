"""What makes an export or a kit one of format 5: online games, and their settings and entrants."""

from collections.abc import Iterable
from typing import Any

from evenhand_directing.archive.format_4 import can_hold, has_fields
from evenhand_proto.v1.archive_files_pb2 import PackedJournal
from evenhand_runtime.archive.documents import record_class
from evenhand_runtime.archive.journals import payloads_of

VERSION = 5
ONLINE = "evenhand.v1.QualifierSettings.online"
NEW_FIELDS = frozenset(
    {
        ONLINE,
        "evenhand.v1.QualifierSettings.entered_only",
        "evenhand.v1.ContestRecord.entrants_changed",
        "evenhand.v1.Entry.ladder_id",
        "evenhand.v1.EventRecord.Withdrawal.disowned",
        "evenhand.v1.LobbyRecord.stamp",
    }
)


def _is_new(field: Any) -> bool:
    return field.full_name in NEW_FIELDS


def _is_online(field: Any) -> bool:
    return bool(field.full_name == ONLINE)


def has_new_records(journals: Iterable[PackedJournal]) -> bool:
    return any(
        has_new_fields(map(record_type.FromString, payloads_of(journal)))
        for journal in journals
        if can_hold((record_type := record_class(journal.record_type)).DESCRIPTOR, _is_new)
    )


def has_new_fields(messages: Iterable[Any]) -> bool:
    return has_fields(messages, _is_new)


def names_a_room(messages: Iterable[Any]) -> bool:
    return has_fields(messages, _is_online)
