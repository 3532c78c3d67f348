import copy
from typing import Any, TypeVar

Value = TypeVar("Value")


def twin(original: Value) -> Value:
    """A copy of a dataclass with its own lists, sets and dicts. What they hold is shared."""
    made: Any = copy.copy(original)
    for name in made.__dataclass_fields__:
        if isinstance(value := getattr(made, name), dict | list | set):
            setattr(made, name, value.copy())
    return made  # type: ignore[no-any-return]
