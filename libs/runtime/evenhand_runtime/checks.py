"""Checks on a request's fields that several services make."""

from typing import Protocol

from evenhand_runtime.errors import Conflict, Invalid, Refusal

ID_LETTERS = 100
REASON_LETTERS = 500
PAGE, LONGEST_PAGE = 100, 1_000


class BrokenRule(Protocol):
    code: str
    message: str
    details: dict[str, int | str]


def refusal_for(error: BrokenRule, is_well_formed: bool) -> Refusal:
    kind = Conflict if is_well_formed else Invalid
    return kind(error.code, f"{error.message[:1].upper()}{error.message[1:]}.", **error.details)


def require_id(value: str, field: str) -> None:
    if not (0 < len(value) <= ID_LETTERS and value.isprintable()):
        message = f"{field} must be one line of 1 to {ID_LETTERS} characters."
        raise Invalid("bad_id", message, field=field, most=ID_LETTERS)


def require_within(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise Conflict(
            "limit_reached", f"The limit of {limit:,} {what} has been reached.", limit=limit, what=what
        )


def checked_reason(reason: str, required: bool, field: str = "reason") -> str:
    reason = " ".join(reason.split())
    if required and not reason:
        raise Invalid("field_missing", f"{field} is missing.", field=field)
    if len(reason) > REASON_LETTERS:
        message = f"{field} is longer than {REASON_LETTERS} characters."
        raise Invalid("field_too_long", message, field=field, most=REASON_LETTERS)
    return reason


def page_of(offset: int, limit: int) -> slice:
    if offset < 0 or not 0 <= limit <= LONGEST_PAGE:
        raise Invalid("bad_page", f"offset cannot be negative, and limit is at most {LONGEST_PAGE:,}.")
    return slice(offset, offset + (limit or PAGE))
