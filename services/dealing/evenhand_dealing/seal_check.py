"""Which deck a seal's code belongs to (P3)."""

from itertools import chain

from evenhand_dealing.keeper import Keeper
from evenhand_dealing.state import EventDeals
from evenhand_proto.v1.reveals_pb2 import CheckSealRequest, SealVerdict
from evenhand_rules.deals.seals import Copy, Seal, is_typed_for, read_seal


def genuine_seal(event: EventDeals, code: str, keeper: Keeper) -> Seal | None:
    """The seal, if the event's present plan would print this whole code."""
    seal = read_seal(code)
    if seal is None or not 1 <= seal.copy.session <= len(event.planned):
        return None
    session = event.session(seal.copy.session)
    if seal.copy.deal_set > len(session.sets) or not 1 <= seal.deal <= session.plan.deals:
        return None
    if session.has_given_up(seal.copy.deal_set):  # It cannot be checked, and is right for no table.
        return seal
    return seal if keeper.seal(session, seal.copy, seal.deal) == seal else None


def judge(event: EventDeals, request: CheckSealRequest, keeper: Keeper) -> SealVerdict:
    session = event.session(request.session)
    deal_set = session.set_of(request.deal)
    spares = (Copy(session.number, deal_set, spare=spare) for spare in range(1, session.spares + 1))
    copies = chain([Copy(session.number, deal_set, table=request.table)], spares)
    # A slip is forgiven and not pointed out: "nearly right, try again" would let a guesser close in.
    if any(is_typed_for(keeper.seal(session, copy, request.deal), request.code) for copy in copies):
        return SealVerdict.SEAL_VERDICT_RIGHT
    seal = genuine_seal(event, request.code, keeper)
    if seal is None:
        return SealVerdict.SEAL_VERDICT_UNKNOWN
    if seal.copy.session != session.number:
        return SealVerdict.SEAL_VERDICT_WRONG_SESSION
    if seal.deal != request.deal:
        return SealVerdict.SEAL_VERDICT_WRONG_DEAL
    if seal.copy.deal_set != deal_set:
        return SealVerdict.SEAL_VERDICT_WRONG_SET
    if seal.copy.table not in (0, request.table):
        return SealVerdict.SEAL_VERDICT_WRONG_TABLE
    return SealVerdict.SEAL_VERDICT_RIGHT
