"""The decision to replace deals: the rest of a leaked set, one exposed deal, or all that an import lacks."""

from evenhand_dealing.inputs import one_line, within
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.planning import RESERVE_SETS, check_not_closed
from evenhand_dealing.state import SessionDeals, replacement_of
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_proto.v1.deals_pb2 import ReplaceDealsRequest
from evenhand_rules.deals.seals import MAX_SETS, set_letter
from evenhand_runtime.errors import Conflict


def replace(
    session: SessionDeals, request: ReplaceDealsRequest, furthest_opened: int, keeper: Keeper
) -> list[DealingRecord]:
    """Reserves are taken in order, so that nobody gets to pick among them. Known ones are passed over."""
    reason = one_line(request.reason, "reason")
    one_deal = request.one_deal and not request.afresh
    if one_deal:
        session.check_deal(request.from_deal)
    in_use = session.set_of(request.from_deal) if one_deal else session.current_set
    within(request.leaked_set, "leaked set", 1, in_use)
    if request.leaked_set < in_use:
        (_check_repeats_deal if one_deal else _check_repeats_set)(session, request, reason)
        return []
    check_not_closed(session)
    reached = max(furthest_opened, session.deal_reached)
    swap = DealingRecord.Replaced(
        deal_set=len(session.sets) + 1 if request.afresh else session.set_to_follow(in_use),
        reason=reason,
        one_deal=one_deal,
        afresh=request.afresh,
    )
    if one_deal and request.from_deal <= reached:
        message = f"A table has opened deal {request.from_deal}, so it stays. If it was exposed, foul it."
        raise Conflict("deal_in_play", message, deal=request.from_deal)
    swap.from_deal = _first_replaced(session, 1 if request.afresh else request.from_deal, reached)
    if not request.afresh:
        # With the wrong vault key this refuses, before the new reserve is sealed under it.
        keeper.secret(session, in_use)
    elif not session.lacks_secrets:
        message = f"Session {session.number} has its deals on this server, and needs no new ones."
        raise Conflict("deals_not_missing", message, session=session.number)
    replaced, new_sets = (
        DealingRecord(session=session.number, replaced=swap),
        _new_sets(session, swap, keeper),
    )
    # Where every reserve is public, the set that comes in must first be committed to.
    return [*new_sets, replaced] if session.public_sets and not swap.afresh else [replaced, *new_sets]


def _new_sets(session: SessionDeals, swap: DealingRecord.Replaced, keeper: Keeper) -> list[DealingRecord]:
    """As many as keep the reserves ahead of every set in use."""
    highest = session.highest_set_after(replacement_of(swap))
    if highest > MAX_SETS:
        raise Conflict("no_reserve_left", f"A session can have {MAX_SETS} sets at most.", limit=MAX_SETS)
    return [
        DealingRecord(session=session.number, committed=keeper.new_set(session.number, deal_set))
        for deal_set in range(len(session.sets) + 1, min(highest + RESERVE_SETS, MAX_SETS) + 1)
    ]


def _check_repeats_set(session: SessionDeals, request: ReplaceDealsRequest, reason: str) -> None:
    done = next(one for one in session.replacements if not one.one_deal and one.deal_set > request.leaked_set)
    if done.reason != reason or request.from_deal not in (0, done.from_deal):
        message = f"That set has been replaced already, from deal {done.from_deal}."
        raise Conflict("set_replaced", message, deal=done.from_deal)


def _check_repeats_deal(session: SessionDeals, request: ReplaceDealsRequest, reason: str) -> None:
    deal = request.from_deal
    swaps = (one for one in session.replacements if one.one_deal and one.from_deal == deal)
    if next((one.reason for one in swaps if one.deal_set > request.leaked_set), None) != reason:
        letter = set_letter(session.set_of(deal))
        message = f"Deal {deal} has been replaced already, and comes from set {letter}."
        raise Conflict("deal_replaced", message, deal=deal, set=letter)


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
