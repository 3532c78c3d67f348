"""Pydantic models of the contracts' messages, as `json_codec.to_json` writes them."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Annotated, Any, Literal, TypeVar

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema, create_model

from evenhand_proto.comments import comments
from evenhand_proto.json_codec import INTEGER_RANGES, enum_numbers, is_map, map_value

T = TypeVar("T")
ModelT = TypeVar("ModelT", bound="Model")

SCALARS = {FieldDescriptor.TYPE_BOOL: bool, FieldDescriptor.TYPE_STRING: str, FieldDescriptor.TYPE_BYTES: str}


def _open_to_additions(schema: dict[str, Any]) -> None:
    """The tests refuse a member that is not described, but later releases may add some."""
    del schema["additionalProperties"]
    for member in schema["properties"].values():
        member.pop("title", None)


class Model(BaseModel):
    # Built when first used, as a replica may never be asked for its description.
    model_config = ConfigDict(
        strict=True, extra="forbid", defer_build=True, json_schema_extra=_open_to_additions
    )


def optional(description: str | None = None) -> Any:
    """A member that may be absent. It is never null."""
    return Field(default_factory=lambda: None, description=description)


class Membership(Model):
    """What the site adds wherever it names a player."""

    member_number: str = optional("Of a member of the federation who is not hidden.")
    member_id: str = optional("Likewise. The career is at /federations/{federation_id}/members/{member_id}.")
    hidden: bool = optional('A hidden member, called "Hidden player", with no club, tag or number.')


# Where a model has a message's name, both would get long ones, and generated clients would lose the model's.
RENAMED = {"SeatResult": "OtherSeatResult"}
# `AsJson[SeatedPlayer]` is that whole message.
AsJson = Annotated[T, GetPydanticSchema(lambda message, handler: handler.generate_schema(_model_of(message)))]


@cache
def _model_of(message: type[Message]) -> type[Model]:
    descriptor: Any = message.DESCRIPTOR
    name = descriptor.full_name.removeprefix("evenhand.v1.").replace(".", "")
    name = RENAMED.get(name, name)
    members = _with_membership({field.name: _member(field) for field in descriptor.fields})
    return create_model(name, __base__=Model, __doc__=comments().get(descriptor.full_name), **members)


def with_fields(
    message: type[Message],
    only: Collection[str] = (),
    but: Collection[str] = (),
    withheld: Collection[str] = (),
) -> Callable[[type[ModelT]], type[ModelT]]:
    """Gives a model those of a message's fields that it does not declare. The `withheld` may be absent."""

    def extend(model: type[ModelT]) -> type[ModelT]:
        fields = message.DESCRIPTOR.fields_by_name
        members = {
            name: _member(fields[name], name in withheld)
            for name in only or fields
            if name not in but and name not in model.model_fields
        }
        return create_model(
            model.__name__, __base__=model, __doc__=model.__doc__, **_with_membership(members)
        )

    return extend


def _with_membership(members: dict[str, Any]) -> dict[str, Any]:
    if not {"player_id", "name"} <= members.keys():
        return members
    return {name: (one.annotation, one) for name, one in Membership.model_fields.items()} | members


def _member(field: Any, is_withheld: bool = False) -> Any:
    kind = _value(map_value(field) if is_map(field) else field)
    if field.is_repeated:
        kind = dict[str, kind] if is_map(field) else list[kind]  # type: ignore[valid-type]
    comment = comments().get(field.full_name)
    return kind, optional(comment) if field.has_presence or is_withheld else Field(description=comment)


def _value(field: Any) -> Any:
    if field.message_type:
        return AsJson[GetMessageClass(field.message_type)]  # type: ignore[misc]
    if field.enum_type:
        return Literal[tuple(enum_numbers(field.enum_type))]
    return int if field.cpp_type in INTEGER_RANGES else SCALARS.get(field.type, float)
