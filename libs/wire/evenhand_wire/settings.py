"""Settings to and from protobuf. The dataclasses and the messages have the same fields, by name.

Reading raises SettingsError, whose `setting` is the path of the field at fault, such as "play.stack".
"""

from dataclasses import fields, is_dataclass
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message

from evenhand_proto.transport import enum_word
from evenhand_proto.v1 import settings_pb2
from evenhand_rules.settings import EventSettings, SessionRules, SettingsError, Stage, TieBreak

Settings = TypeVar("Settings")


def event_settings_to_wire(settings: EventSettings) -> settings_pb2.EventSettings:
    return settings_pb2.EventSettings(**_arguments(settings, settings_pb2.EventSettings.DESCRIPTOR))


def event_settings_from_wire(message: settings_pb2.EventSettings) -> EventSettings:
    return read_message(EventSettings, message)


def session_rules_to_wire(rules: SessionRules) -> settings_pb2.SessionRules:
    return settings_pb2.SessionRules(**_arguments(rules, settings_pb2.SessionRules.DESCRIPTOR))


def session_rules_from_wire(message: settings_pb2.SessionRules) -> SessionRules:
    return read_message(SessionRules, message)


def stage_to_wire(stage: Stage) -> str:
    return f"STAGE_{stage.name}"


def tie_break_to_wire(tie_break: TieBreak) -> str:
    return f"TIE_BREAK_{tie_break.name}"


def _arguments(settings: Any, descriptor: Any) -> dict[str, Any]:
    return {
        field.name: _write_value(getattr(settings, field.name), descriptor.fields_by_name[field.name])
        for field in fields(settings)
    }


def _write_value(value: object, field: FieldDescriptor) -> object:
    if isinstance(value, tuple):
        return [_write_value(item, field) for item in value]
    if isinstance(value, StrEnum):
        return next(number for number, word in enum_words(field.enum_type).items() if word == value)
    return _arguments(value, field.message_type) if is_dataclass(value) else value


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
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
