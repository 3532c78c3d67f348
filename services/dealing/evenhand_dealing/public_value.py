"""Decisions on the public value, which keeps even the host from choosing the deals."""

import unicodedata
from collections.abc import Sequence

from evenhand_dealing.inputs import one_line
from evenhand_dealing.state import EventDeals, SessionDeals
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_runtime.errors import Conflict


def name(event: EventDeals, description: str, numbers: Sequence[int]) -> list[DealingRecord]:
    description = one_line(description, "description")
    sessions = _chosen(event, numbers) or [
        session for session in event.planned if _can_take_value(session) or _named(session) == description
    ]
    if not sessions:
        raise Conflict(
            "no_session_for_value", "Every session has a public value, or its cards have been issued."
        )
    unnamed = [session for session in sessions if _named(session) != description]
    for session in unnamed:
        if session.public_value is not None:
            message = f"Session {session.number} has its public value named, and that cannot be changed."
            raise Conflict("public_value_named", message, session=session.number)
        if not _can_take_value(session):
            message = (
                f"Session {session.number}'s cards have been issued, and a public value would change them."
            )
            raise Conflict("cards_issued", message, session=session.number)
    return [DealingRecord(session=session.number, value_named=description) for session in unnamed]


def enter(event: EventDeals, typed: str, numbers: Sequence[int]) -> list[DealingRecord]:
    # Full-width digits become plain ones, so that a stranger can type the value that they see published.
    value = one_line(unicodedata.normalize("NFKC", typed), "value")
    sessions = (
        _chosen(event, numbers)
        or [session for session in event.planned if session.awaits_value]
        or [
            session
            for session in event.planned
            if session.public_value and session.public_value.value == value
        ]
    )
    if not sessions:
        raise Conflict(
            "no_value_awaited", "No session awaits a public value. One that is entered cannot be changed."
        )
    for session in sessions:
        if session.public_value is None:
            message = f"No public value was named for session {session.number}."
            raise Conflict("public_value_not_named", message, session=session.number)
        if session.public_value.value not in ("", value):
            message = f"Session {session.number}'s public value has been entered, and cannot be changed."
            raise Conflict("public_value_entered", message, session=session.number)
    if len({_named(session) for session in sessions}) > 1:
        raise Conflict(
            "public_values_differ", "These sessions await different values. Say which this one is for."
        )
    return [DealingRecord(session=each.number, value_entered=value) for each in sessions if each.awaits_value]


def _chosen(event: EventDeals, numbers: Sequence[int]) -> list[SessionDeals]:
    return [event.session(number) for number in sorted(set(numbers))]


def _named(session: SessionDeals) -> str | None:
    return session.public_value.description if session.public_value else None


def _can_take_value(session: SessionDeals) -> bool:
    return session.public_value is None and not session.cards_issued and not session.opened
