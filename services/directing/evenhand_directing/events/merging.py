"""Merges what one director saves from a form with what others have saved since it was opened."""

from typing import Any, TypeVar

from google.protobuf.message import Message

from evenhand_runtime.errors import Conflict

Part = TypeVar("Part", bound=Message)

# Lists whose items stand alone. Any other list, such as the blind levels, is one value.
DAY_LISTS = ("holidays", "make_up_days")
# A change to the first of a pair alters what the second means, so two people cannot each change one.
DEPENDENT = {"time_zone": {"timetable"}, "kind": {"play", "ladder", "teams", "carry_over"}}


def changed_meanwhile(path: str) -> Conflict:
    message = f"Someone else has changed {path} since this form was opened. Nothing was saved."
    return Conflict("changed_meanwhile", message, field=path)


def merged(basis: Part, mine: Part, stored: Part, path: str) -> Part:
    """`stored`, with whatever `mine` changes from `basis`."""
    names = [field.name for field in stored.DESCRIPTOR.fields]
    was, wanted, now = ({name: _value(part, name) for name in names} for part in (basis, mine, stored))
    # Leaving aside what both have changed alike.
    by_me, by_others = (
        {n for n in names if was[n] != one[n] and wanted[n] != now[n]} for one in (wanted, now)
    )
    for name, dependents in DEPENDENT.items():
        if (name in by_me and by_others & dependents) or (name in by_others and by_me & dependents):
            raise changed_meanwhile(path)
    return type(stored)(**{n: merged_value(was[n], wanted[n], now[n], f"{path}.{n}") for n in names})


def merged_value(was: Any, wanted: Any, now: Any, path: str) -> Any:
    if wanted == was:
        return now
    if now in (was, wanted):
        return wanted
    if all(isinstance(value, Message) for value in (was, wanted, now)):
        return merged(was, wanted, now, path)
    if path.endswith(DAY_LISTS):
        return sorted({*wanted, *now} - (set(was) - (set(wanted) & set(now))))
    if path.endswith("timetable"):
        return _merged_timetable(was, wanted, now, path)
    raise changed_meanwhile(path)


def require_unchanged(basis: Message, given: Message, stored: Message, names: tuple[str, ...]) -> None:
    """For a request that gives only the fields that it changes."""
    for name in names:
        if given.HasField(name):
            merged_value(getattr(basis, name), getattr(given, name), getattr(stored, name), name)


def _merged_timetable(was: list[Any], wanted: list[Any], now: list[Any], path: str) -> list[Any]:
    """Session by session, and other items by their titles."""

    def of(items: list[Any], key: tuple[int, str]) -> list[Any]:
        return [item for item in items if (item.session, item.title) == key]

    result = []
    for key in dict.fromkeys((item.session, item.title) for item in (*now, *wanted)):
        old, mine, theirs = of(was, key), of(wanted, key), of(now, key)
        if mine != old and theirs not in (old, mine):
            raise changed_meanwhile(path)
        result += theirs if mine == old else mine
    return result


def _value(message: Message, name: str) -> Any:
    field: Any = message.DESCRIPTOR.fields_by_name[name]
    if field.has_presence:
        return getattr(message, name) if message.HasField(name) else None
    return list(getattr(message, name)) if field.is_repeated else getattr(message, name)
