"""What the generated clients call, and how the contracts' names are spelled elsewhere."""

import re
from typing import Protocol, TypeVar

from google.protobuf.message import Message

ResponseT = TypeVar("ResponseT", bound=Message)


class Transport(Protocol):
    async def call(self, method: str, request: Message, response_type: type[ResponseT]) -> ResponseT:
        """Calls `method`, a gRPC path such as /evenhand.v1.TableService/GetTable."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def enum_word(enum_name: str, value_name: str) -> str:
    """An enum value as JSON spells it: ACTION_KIND_ALL_IN of ActionKind is "all_in"."""
    return value_name.lower().removeprefix(f"{snake_case(enum_name)}_")
