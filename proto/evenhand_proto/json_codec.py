"""Messages as the API's JSON.

Protobuf's own JSON spells 64-bit integers as text and enums in capitals, takes 1.5e3 or "7" for a number of
chips, and is several times slower. Here each field's converter is chosen once, from the descriptor.
"""

import base64
import math
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from google.protobuf.descriptor import FieldDescriptor as Field
from google.protobuf.message import Message

from evenhand_proto.transport import enum_word

MessageT = TypeVar("MessageT", bound=Message)
Convert = Callable[[Any], Any]

# JavaScript is exact up to here.
SAFE_INTEGER = 2**53 - 1
INTEGER_RANGES = {
    Field.CPPTYPE_INT32: (-(2**31), 2**31 - 1),
    Field.CPPTYPE_UINT32: (0, 2**32 - 1),
    Field.CPPTYPE_INT64: (-SAFE_INTEGER, SAFE_INTEGER),
    Field.CPPTYPE_UINT64: (0, SAFE_INTEGER),
}
MAX_DEPTH = 32


class JsonMismatch(ValueError):
    """JSON that does not fit its message. `path` names the place, as in `players[3].name`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.path = ""

    def __str__(self) -> str:
        return f"{self.path.lstrip('.') or 'The request'} {self.reason}."


def is_map(field: Any) -> bool:
    return bool(field.message_type and field.message_type.GetOptions().map_entry)


def map_value(field: Any) -> Any:
    return field.message_type.fields_by_name["value"]


@cache
def enum_numbers(enum: Any) -> dict[str, int]:
    return {enum_word(enum.name, value.name): value.number for value in enum.values}


def to_json(message: Message, keep_items: bool = False) -> dict[str, Any]:
    """With `keep_items`, the items of its own lists stay messages, for an encoder to convert in turn."""
    defaults, writers = writing_plan(message.DESCRIPTOR, keep_items)
    document = defaults.copy()
    for field, value in message.ListFields():
        name, write = writers[field]
        document[name] = write(value) if write else value
    return document


def sparse_json(message: Message) -> dict[str, Any]:
    """Without the fields that are 0 or empty, so that a field added later changes nothing."""
    document: dict[str, Any] = {}
    writers = writing_plan(message.DESCRIPTOR)[1]
    for field, value in message.ListFields():
        name, write = writers[field]
        if field.message_type and not is_map(field):
            document[name] = [*map(sparse_json, value)] if field.is_repeated else sparse_json(value)
        else:
            document[name] = write(value) if write else value
    return document


def _value_writer(field: Any) -> Convert | None:
    if field.message_type:
        return to_json
    if field.enum_type:
        words = {number: word for word, number in enum_numbers(field.enum_type).items()}
        return lambda number: words.get(number, words[0])
    return (lambda raw: base64.b64encode(raw).decode()) if field.type == Field.TYPE_BYTES else None


def _field_writer(field: Any, keep_items: bool) -> Convert | None:
    if is_map(field):
        entry = _value_writer(map_value(field)) or (lambda value: value)
        return lambda entries: {str(key): entry(entries[key]) for key in sorted(entries)}
    write = _value_writer(field)
    if field.is_repeated:
        if not write or (keep_items and field.message_type):
            return list
        return lambda values: [write(value) for value in values]
    return write


@cache
def writing_plan(
    descriptor: Any, keep_items: bool = False
) -> tuple[dict[str, Any], dict[Any, tuple[str, Convert | None]]]:
    writers = {field: (field.name, _field_writer(field, keep_items)) for field in descriptor.fields}
    defaults = {
        name: write(field.default_value) if write else field.default_value
        for field, (name, write) in writers.items()
        if not field.has_presence
    }
    return defaults, writers


def from_json(document: object, message_type: type[MessageT], ignore_unknown: bool = False) -> MessageT:
    """Clients ignore unknown fields, which a later server may send; a server refuses them as mistakes."""
    return message_type(**_Reader(ignore_unknown).fields(document, message_type.DESCRIPTOR, 0))


class _Reader:
    def __init__(self, ignore_unknown: bool) -> None:
        self._ignore_unknown = ignore_unknown

    def fields(self, document: object, descriptor: Any, depth: int) -> dict[str, Any]:
        if not isinstance(document, dict):
            raise JsonMismatch("must be an object")
        if depth > MAX_DEPTH:
            raise JsonMismatch("is nested too deeply")
        known, choices = _reading_plan(descriptor)
        values = {}
        for name, value in document.items():
            if name not in known:
                if self._ignore_unknown:
                    continue
                raise JsonMismatch(f"has no field {name[:40]!r}; its fields are {', '.join(known) or 'none'}")
            if value is not None:
                values[name] = _within(f".{name}", known[name], self, value, depth)
        for choice in choices:
            if len(given := choice & values.keys()) > 1:
                raise JsonMismatch(f"may have only one of {', '.join(sorted(given))}")
        return values

    def enum(self, word: object, numbers: dict[str, int]) -> int:
        if isinstance(word, str) and (word in numbers or self._ignore_unknown):
            return numbers.get(word, 0)
        raise JsonMismatch(f"must be one of {', '.join(word for word in numbers if numbers[word])}")


Read = Callable[[_Reader, Any, int], Any]


def _within(place: str, read: Read, reader: _Reader, value: object, depth: int) -> Any:
    try:
        return read(reader, value, depth)
    except JsonMismatch as mismatch:
        mismatch.path = place + mismatch.path
        raise


def _checked(value: Any, fits: bool, expected: str) -> Any:
    if not fits:
        raise JsonMismatch(f"must be {expected}")
    return value


def _bytes(value: Any) -> bytes:
    try:
        return base64.b64decode(value, validate=True)
    except (TypeError, ValueError):
        raise JsonMismatch("must be base64 text") from None


def _value_reader(field: Any) -> Read:
    if field.message_type:
        return lambda reader, value, depth: reader.fields(value, field.message_type, depth + 1)
    if field.enum_type:
        numbers = enum_numbers(field.enum_type)
        return lambda reader, value, _: reader.enum(value, numbers)
    if field.cpp_type in INTEGER_RANGES:
        low, high = INTEGER_RANGES[field.cpp_type]
        whole = f"a whole number from {low:,} to {high:,}"
        return lambda _, value, __: _checked(value, type(value) is int and low <= value <= high, whole)
    if field.type == Field.TYPE_BYTES:
        return lambda _, value, __: _bytes(value)
    if field.type == Field.TYPE_STRING:
        return lambda _, value, __: _checked(value, type(value) is str, "text")
    if field.type == Field.TYPE_BOOL:
        return lambda _, value, __: _checked(value, type(value) is bool, "true or false")
    return lambda _, value, __: _checked(
        value, type(value) in (int, float) and math.isfinite(value), "a number"
    )


def from_text(field: Any, text: str) -> object:
    """A scalar from a path, a query or a map's key, as JSON would hold it; text that fits no better stays."""
    if field.cpp_type in INTEGER_RANGES and text.isascii() and text.removeprefix("-").isdigit():
        return int(text[:20])
    if field.type == Field.TYPE_BOOL:
        return {"true": True, "false": False}.get(text, text)
    return text


def _field_reader(field: Any) -> Read:
    if is_map(field):
        key_field = field.message_type.fields_by_name["key"]
        read_key, read_entry = _value_reader(key_field), _value_reader(map_value(field))
        return lambda reader, entries, depth: {
            _within(" has a key that", read_key, reader, from_text(key_field, key), depth): _within(
                f"[{key[:40]!r}]", read_entry, reader, value, depth
            )
            for key, value in _checked(entries, isinstance(entries, dict), "an object").items()
        }
    read = _value_reader(field)
    if not field.is_repeated:
        return read
    return lambda reader, values, depth: [
        _within(f"[{index}]", read, reader, value, depth)
        for index, value in enumerate(_checked(values, isinstance(values, list), "a list"))
    ]


@cache
def _reading_plan(descriptor: Any) -> tuple[dict[str, Read], list[set[str]]]:
    choices = [{field.name for field in oneof.fields} for oneof in descriptor.oneofs if len(oneof.fields) > 1]
    return {field.name: _field_reader(field) for field in descriptor.fields}, choices
