"""The JSON patch (RFC 6902) between two messages, without writing either of them out."""

from functools import cache
from typing import Any

from google.protobuf.message import Message

from evenhand_proto.json_codec import is_map, to_json, writing_plan

Operation = dict[str, Any]


def json_patch(old: Message, new: Message) -> list[Operation]:
    """What turns `to_json(old)` into `to_json(new)`."""
    operations: list[Operation] = []
    _compare(old, new, "", operations)
    return operations


@cache
def _plan(descriptor: Any) -> dict[Any, tuple[str, Any, Any]]:
    """For each field: its name, its writer, and what compares two of its values piece by piece."""
    writers = writing_plan(descriptor)[1]

    def comparer(field: Any) -> Any:
        if not field.message_type or is_map(field):
            return None
        return _compare_lists if field.is_repeated else _compare

    return {field: (name, write, comparer(field)) for field, (name, write) in writers.items()}


def _compare(old: Message, new: Message, path: str, operations: list[Operation]) -> None:
    plan, before = _plan(new.DESCRIPTOR), dict(old.ListFields())
    for field, value in new.ListFields():
        was = before.pop(field, None)
        name, write, compare = plan[field]
        if compare and was is not None:
            if compare is _compare_lists or was != value:
                compare(was, value, f"{path}/{name}", operations)
        elif was is None or was != value:
            operations.append(
                {"op": "add", "path": f"{path}/{name}", "value": write(value) if write else value}
            )
    for field in before:
        if field.has_presence:
            operations.append({"op": "remove", "path": f"{path}/{field.name}"})
        else:
            default = writing_plan(new.DESCRIPTOR)[0][field.name]
            operations.append({"op": "add", "path": f"{path}/{field.name}", "value": default})


def _compare_lists(old: Any, new: Any, path: str, operations: list[Operation]) -> None:
    for index, (was, item) in enumerate(zip(old, new, strict=False)):
        if was != item:
            _compare(was, item, f"{path}/{index}", operations)
    for item in new[len(old) :]:
        operations.append({"op": "add", "path": f"{path}/-", "value": to_json(item)})
    for index in reversed(range(len(new), len(old))):
        operations.append({"op": "remove", "path": f"{path}/{index}"})
