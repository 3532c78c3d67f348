"""Decisions on a session's life: planned, opened, played, closed. Each returns the records to append."""

from collections.abc import Sequence

from evenhand_dealing.inputs import within
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.state import EventDeals, SessionDeals
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_proto.v1.deals_pb2 import DealsPlan, PlanDealsRequest
from evenhand_rules.settings import MAX_DEALS, MAX_PLAYERS, MAX_SEATS
from evenhand_runtime.errors import Conflict, Forbidden, Invalid

RESERVE_SETS = 2
MAX_SESSIONS = 100
MAX_SPARES = 100


def plan(event: EventDeals, request: PlanDealsRequest, keeper: Keeper) -> list[DealingRecord]:
    check_shape(request.sessions)
    if request.rehearsal_secret and not request.rehearsal:
        raise Forbidden("not_a_rehearsal", "Only a rehearsal can be given its secret.")
    if event.ever_planned and request.rehearsal != event.rehearsal:
        raise Conflict("rehearsal_fixed", "Whether an event is a rehearsal is fixed when it is created.")
    if list(request.sessions) == [session.plan for session in event.planned]:
        return []
    for session in event.planned:
        _check_still_fits(session, request.sessions)
    new = [plan.session for plan in request.sessions if plan.session not in event.ever_planned]
    if new:
        keeper.check_key(event)
    commitments = [
        DealingRecord(session=number, committed=keeper.new_set(number, deal_set, request.rehearsal_secret))
        for number in new
        for deal_set in range(1, RESERVE_SETS + 2)
    ]
    planned = DealingRecord.Planned(sessions=request.sessions, rehearsal=request.rehearsal)
    return [DealingRecord(planned=planned), *commitments]


def check_shape(plans: Sequence[DealsPlan]) -> None:
    within(len(plans), "number of sessions", 1, MAX_SESSIONS)
    for number, plan in enumerate(plans, 1):
        if plan.session != number:
            raise Invalid("sessions_out_of_order", "Sessions must be numbered from 1, in order.")
        within(plan.deals, "number of deals", 1, MAX_DEALS)
        within(plan.seats, "number of seats", 2, MAX_SEATS)
        within(plan.tables, "number of tables", 1, MAX_PLAYERS)


def _check_still_fits(session: SessionDeals, plans: Sequence[DealsPlan]) -> None:
    shapes = {plan.session: (plan.seats, plan.deals) for plan in plans}
    if session.opened and shapes.get(session.number) != (session.plan.seats, session.plan.deals):
        message = f"Session {session.number} has opened, so its seats and deals cannot change."
        raise Conflict("deals_in_play", message, session=session.number)


def set_spares(session: SessionDeals, spares: int) -> list[DealingRecord]:
    within(spares, "number of spares", 0, MAX_SPARES)
    check_not_closed(session)
    session.check_has_decks()
    return (
        [] if spares == session.chosen_spares else [DealingRecord(session=session.number, spares_set=spares)]
    )


def open_session(session: SessionDeals, keeper: Keeper) -> list[DealingRecord]:
    if session.opened and not session.lacks_secrets:
        return []
    # A missing value or a wrong key is better found now than at the first flop.
    keeper.deal(session, 1)
    return [DealingRecord(session=session.number, opened=DealingRecord.Opened())]


def reach_deal(session: SessionDeals, deal: int) -> list[DealingRecord]:
    check_opened(session)
    session.check_deal(deal)
    return [DealingRecord(session=session.number, deal_reached=deal)] if deal > session.deal_reached else []


def close_session(session: SessionDeals, keeper: Keeper) -> list[DealingRecord]:
    check_opened(session)
    if session.closed:
        return []
    secrets = [
        "" if session.has_given_up(deal_set) else keeper.secret(session, deal_set)
        for deal_set in range(1, len(session.sets) + 1)
    ]
    return [DealingRecord(session=session.number, closed=DealingRecord.Closed(secrets=secrets))]


def check_opened(session: SessionDeals) -> None:
    if not session.opened:
        raise Conflict("deals_not_open", f"Session {session.number} has not opened.", session=session.number)


def check_not_closed(session: SessionDeals) -> None:
    if session.closed:
        raise Conflict("deals_closed", f"Session {session.number} has closed.", session=session.number)
