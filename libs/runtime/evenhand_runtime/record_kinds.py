"""Finds, in a record, a kind of thing that only a later release knows.

Protobuf parses such a record without complaint, and a fold would fail on it or, worse, pass it over.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from google.protobuf.message import Message
from google.protobuf.unknown_fields import UnknownFieldSet

from evenhand_runtime.errors import LaterRelease

# Enums that say what a record does. Others may be settings, which a release has stored without looking at.
KIND_FIELDS = ("kind", "step", "phase")

Check = Callable[[Any], None]


def require_known(record: Message, *, every_enum: bool = False) -> None:
    """A new field beside those that this release knows is no new kind, and passes."""
    for check in _checks(record.DESCRIPTOR, every_enum):
        check(record)


@cache
def _checks(descriptor: Any, every_enum: bool) -> tuple[Check, ...]:
    """Worked out once for each type, so that a command pays only for the fields that can hold a kind."""
    by_field = {field: check for field in descriptor.fields if (check := _field_check(field, every_enum))}
    checks = []
    for oneof in descriptor.oneofs:
        if not oneof.name.startswith("_"):  # Those stand for optional fields.
            members = {field.name: by_field.pop(field, None) for field in oneof.fields}
            checks.append(_oneof_check(oneof.name, members))
    return (*checks, *by_field.values())


def _oneof_check(name: str, members: dict[str, Check | None]) -> Check:
    def check(message: Any) -> None:
        if chosen := message.WhichOneof(name):
            if inner := members[chosen]:
                inner(message)
        elif unknown := UnknownFieldSet(message):
            raise LaterRelease(f"{message.DESCRIPTOR.name}.{name} {unknown[0].field_number}")

    return check


def _field_check(field: Any, every_enum: bool) -> Check | None:
    name, is_repeated = field.name, field.is_repeated
    if field.enum_type and (every_enum or name in KIND_FIELDS or field.containing_oneof):
        checks: tuple[Check, ...] = (_enum_check(field.enum_type),)
    elif field.message_type and not field.message_type.GetOptions().map_entry:
        checks = _checks(field.message_type, every_enum)
    else:
        return None

    def check(message: Any) -> None:
        value = getattr(message, name)
        for one in value if is_repeated else (value,):
            for inner in checks:
                inner(one)

    return check if checks else None


def _enum_check(enum: Any) -> Check:
    known = frozenset(enum.values_by_number)

    def check(number: int) -> None:
        if number not in known:
            raise LaterRelease(f"{enum.name} {number}")

    return check
