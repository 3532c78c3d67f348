"""The rules' values to and from messages whose fields have the same names.

Reading raises SettingsError, whose `setting` is the path of the field at fault, such as "play.stack".
"""

from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message

from evenhand_proto.transport import enum_word
from evenhand_rules.settings import SettingsError

Settings = TypeVar("Settings")
MessageT = TypeVar("MessageT", bound=Message)


def to_wire(message_type: type[MessageT], value: object) -> MessageT:
    """Fills each of the message's fields from the attribute of that name."""
    return message_type(**_fields(message_type.DESCRIPTOR, value))


def field_to_wire(message_type: type[Message], name: str, value: object) -> dict[str, Any]:
    """One field of a message, as an argument for its constructor."""
    return {name: _value(message_type.DESCRIPTOR.fields_by_name[name], value)}


def _fields(descriptor: Any, value: object) -> dict[str, Any]:
    return {field.name: _value(field, getattr(value, field.name)) for field in descriptor.fields}


def _value(field: Any, value: Any) -> Any:
    if value is None or not (field.message_type or field.enum_type):
        return value
    return [_single(field, item) for item in value] if field.is_repeated else _single(field, value)


def _single(field: Any, value: object) -> Any:
    if field.message_type:
        return _fields(field.message_type, value)
    return _enum_numbers(field.enum_type)[value]


def read_message(kind: type[Settings], message: Message) -> Settings:
    values = {}
    for name, hint in _hints(kind).items():  # type: ignore[arg-type]
        try:
            values[name] = _read_field(hint, message, name)
        except SettingsError as error:
            raise SettingsError(f"{name}.{error.setting}".rstrip("."), error.problem) from None
    return kind(**values)


def _read_field(hint: Any, message: Message, name: str) -> object:
    field: Any = message.DESCRIPTOR.fields_by_name[name]
    value = getattr(message, name)
    if get_origin(hint) is tuple:
        return tuple(_read_value(get_args(hint)[0], item, field) for item in value)
    if get_origin(hint) is UnionType:
        (present,) = set(get_args(hint)) - {NoneType}
        return _read_value(present, value, field) if message.HasField(name) else None
    if field.message_type and not message.HasField(name):
        raise SettingsError("", "is missing")
    return _read_value(hint, value, field)


def _read_value(kind: Any, value: Any, field: FieldDescriptor) -> object:
    if field.enum_type:
        try:
            return kind(enum_words(field.enum_type)[value])
        except (KeyError, ValueError):
            raise SettingsError("", f"must be one of {', '.join(kind)}") from None
    return read_message(kind, value) if field.message_type else value


@cache
def enum_words(enum: Any) -> dict[int, str]:
    return {value.number: enum_word(enum.name, value.name) for value in enum.values}


@cache
def _enum_numbers(enum: Any) -> dict[object, int]:
    return {word: number for number, word in enum_words(enum).items()}


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
