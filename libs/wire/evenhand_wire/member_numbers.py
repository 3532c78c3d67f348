"""Puts member numbers beside the players that a message names."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import Any, TypeVar

from google.protobuf.message import Message

from evenhand_proto.json_codec import is_map

MessageT = TypeVar("MessageT", bound=Message)
# By player id, for those who have one.
Numbers = Mapping[str, str]
NO_NUMBERS: Numbers = MappingProxyType({})
# What the public has in place of a hidden member's name. Documents have the English, which pages translate.
HIDDEN_NAMES = {"en": "Hidden player", "zh": "匿名选手"}
HIDDEN_NAME = HIDDEN_NAMES["en"]


def add_member_numbers(message: MessageT, numbers: Numbers) -> MessageT:
    """In place, in every part that has both a `player_id` and a `member_number`."""
    if numbers:
        _add(message, numbers)
    return message


def _add(message: Any, numbers: Numbers) -> None:
    if _names_a_player(message.DESCRIPTOR) and (number := numbers.get(message.player_id)):
        message.member_number = number
    for field in _fields_with_players(message.DESCRIPTOR):
        if field.is_repeated:
            for item in getattr(message, field.name):
                _add(item, numbers)
        elif message.HasField(field.name):
            _add(getattr(message, field.name), numbers)


@cache
def _names_a_player(descriptor: Any) -> bool:
    return all(name in descriptor.fields_by_name for name in ("player_id", "member_number"))


@cache
def _fields_with_players(descriptor: Any) -> tuple[Any, ...]:
    return tuple(
        field
        for field in descriptor.fields
        if field.message_type
        and not is_map(field)
        and (_names_a_player(field.message_type) or _fields_with_players(field.message_type))
    )
