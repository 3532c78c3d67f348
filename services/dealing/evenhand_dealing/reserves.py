"""The decision to replace a leaked set."""

from evenhand_dealing.inputs import one_line, within
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.planning import check_not_closed
from evenhand_dealing.state import SessionDeals
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_proto.v1.deals_pb2 import ReplaceDealsRequest
from evenhand_rules.deals.seals import MAX_SETS
from evenhand_runtime.errors import Conflict


def replace(
    session: SessionDeals, request: ReplaceDealsRequest, furthest_opened: int, keeper: Keeper
) -> list[DealingRecord]:
    """Reserves are taken in order, so that nobody gets to pick among them."""
    reason = one_line(request.reason, "reason")
    within(request.leaked_set, "leaked set", 1, session.current_set)
    if request.leaked_set < session.current_set:
        _check_is_repeat(session, request, reason)
        return []
    check_not_closed(session)
    if session.current_set == MAX_SETS:
        raise Conflict("no_reserve_left", f"A session can have {MAX_SETS} sets at most.", limit=MAX_SETS)
    from_deal = _first_replaced(session, request.from_deal, max(furthest_opened, session.deal_reached))
    # With the wrong vault key this refuses, before the new reserve is sealed under it.
    keeper.secret(session, session.current_set)
    swap = DealingRecord.Replaced(deal_set=session.current_set + 1, from_deal=from_deal, reason=reason)
    records = [DealingRecord(session=session.number, replaced=swap)]
    if len(session.sets) < MAX_SETS:
        reserve = keeper.new_set(session.number, len(session.sets) + 1)
        records.append(DealingRecord(session=session.number, committed=reserve))
    return records


def _check_is_repeat(session: SessionDeals, request: ReplaceDealsRequest, reason: str) -> None:
    done = session.replacements[request.leaked_set - 1]
    if done.reason != reason or request.from_deal not in (0, done.from_deal):
        message = f"That set has been replaced already, from deal {done.from_deal}."
        raise Conflict("set_replaced", message, deal=done.from_deal)


def _first_replaced(session: SessionDeals, asked: int, reached: int) -> int:
    """All tables must play the same cards (D1), so a deal that any of them has opened stays as it is."""
    if reached >= session.plan.deals:
        message = "A table has opened the last deal, so none can be replaced. Foul the deals that leaked."
        raise Conflict("no_deal_to_replace", message)
    from_deal = asked or reached + 1
    session.check_deal(from_deal)
    if from_deal <= reached:
        message = (
            f"A table has opened deal {reached}, so the reserve must start at deal {reached + 1} or later."
        )
        raise Conflict("deal_opened", message, deal=reached, earliest=reached + 1)
    return from_deal
