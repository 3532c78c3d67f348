"""Cheap copies of state, and one copy of what many hands have in common."""

import copy
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeVar

Value = TypeVar("Value")


def twin(original: Value) -> Value:
    """A copy of a dataclass with its own lists, sets and dicts. What they hold is shared."""
    made: Any = copy.copy(original)
    for name in made.__dataclass_fields__:
        if isinstance(value := getattr(made, name), dict | list | set):
            setattr(made, name, value.copy())
    return made  # type: ignore[no-any-return]


@lru_cache(maxsize=20_000)
def _first_of(value: tuple[Any, ...]) -> tuple[Any, ...]:
    return value


def shared(items: Iterable[Value]) -> tuple[Value, ...]:
    """A deal's tables have the same cards, and mostly the same seats."""
    return _first_of(tuple(items))
