"""Checks that several decisions share."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from evenhand_recording.state.session import Session
from evenhand_recording.state.table import Table
from evenhand_rules.hand import Hand
from evenhand_rules.refusals import Illegal, RuleError
from evenhand_runtime.errors import Conflict, Invalid, NotFound

MAX_TEXT = 500
ID = re.compile(r"[A-Za-z0-9_.:-]{1,64}")


def require_id(value: str) -> None:
    if not ID.fullmatch(value):
        raise Invalid("bad_id", "An id is 1 to 64 letters, digits, '-', '_', '.' or ':'.")


def require_short(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise Invalid("text_too_long", f"A text can have at most {MAX_TEXT} characters.", limit=MAX_TEXT)


def require_reason(reason: str) -> None:
    require_short(reason)
    if not reason.strip():
        raise Invalid("reason_missing", "Give a reason, for the audit trail.")


def require_opened(session: Session) -> None:
    if not session.number:
        raise NotFound("no_such_session", "That session has not opened.")


def require_table(session: Session, number: int) -> Table:
    require_opened(session)
    if number not in session.tables:
        raise NotFound("no_such_table", f"Session {session.number} has no table {number}.", table=number)
    return session.tables[number]


def require_deal(session: Session, deal: int) -> None:
    deals = session.rules.deals
    if not 1 <= deal <= deals:
        raise Invalid(
            "no_such_deal", f"This session's deals are 1 to {deals}, not {deal}.", deal=deal, deals=deals
        )


def require_released(session: Session, deal: int) -> None:
    require_opened(session)
    require_deal(session, deal)
    if deal > session.released:
        raise Conflict("not_released", f"Not every table has finished deal {deal}.", deal=deal)


def require_seats(session: Session, seats: Sequence[int]) -> None:
    count = session.rules.seats
    if len(set(seats)) < len(seats) or not all(1 <= seat <= count for seat in seats):
        raise Invalid("bad_seat", f"Seats are 1 to {count}, each named once.", seats=count)


def require_chips(
    session: Session, deal: int, chips: Sequence[int], seats: Sequence[int], averaged: Sequence[int]
) -> None:
    """A result must be one that the deal could have had, with `seats` dealt in."""
    rules = session.rules
    if len(chips) != rules.seats:
        raise Invalid("bad_chips", f"Give the chips of all {rules.seats} seats, 0 for an empty one.")
    if len(seats) < 2 and set(seats) - set(averaged):
        raise Conflict("too_few_players", "A player alone at a table gets the average.")
    for seat, amount in enumerate(chips, 1):
        if amount and (seat not in seats or seat in averaged):
            raise Conflict("seat_has_no_result", f"Seat {seat} is empty or gets the average.", seat=seat)
        if amount % rules.smallest_chip or not -rules.stack <= amount <= rules.stack * rules.seats:
            message = (
                f"Seat {seat} cannot have {amount:,}: results are multiples of {rules.smallest_chip:,}, "
                f"and the stack is {rules.stack:,}."
            )
            raise Conflict("impossible_chips", message, seat=seat, chips=amount)
    # What an averaged seat won or lost is not given, so then the sum is unknown.
    if len(seats) > 1 and not averaged:
        house = Hand(session.setup(deal, seats)).house_money
        if sum(chips) != house:
            message = f"The chips add up to {sum(chips):,}, and should add up to {house:,}."
            raise Conflict("chips_do_not_add_up", message, sum=sum(chips), expected=house)


@contextmanager
def by_the_rules() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        kind = Conflict if isinstance(error, Illegal) else Invalid
        raise kind(error.code, error.message, **error.details) from None
