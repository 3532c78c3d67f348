"""Decisions on what the card room is given."""

from collections.abc import Iterable

from evenhand_dealing.inputs import within
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.state import SEAL_LABELS, SessionDeals
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_rules.deals.trays import tray_number
from evenhand_runtime.errors import TooLarge

MAX_LABELS = 3_000
MAX_TRAYS_PRINTED = 20_000


def sets_asked(session: SessionDeals, deal_set: int, deal: int) -> dict[int, int]:
    sets = session.sets_by_deal(deal_set)
    if not deal:
        return sets
    session.check_deal(deal)
    return {deal: sets[deal]}


def issue(session: SessionDeals, sets: dict[int, int], form: str, deal: int, keeper: Keeper) -> DealingRecord:
    """Refuses whatever could not be answered, so that the trail shows only what was handed out."""
    if form != SEAL_LABELS:
        session.check_has_cards()
    deal_sets = sorted(set(sets.values()))
    for deal_set in deal_sets:
        keeper.secret(session, deal_set)
    return DealingRecord(
        session=session.number, issued=DealingRecord.Issued(form=form, deal_sets=deal_sets, deal=deal)
    )


def label_holders(session: SessionDeals, first_table: int, last_table: int) -> list[tuple[int, int]]:
    """The table and spare number of each copy in the range."""
    tables = session.plan.tables
    first, last = first_table or 1, last_table or tables
    within(first, "first table", 1, tables)
    within(last, "last table", first, tables)
    holders = session.holders()[first - 1 : None if last == tables else last]
    most = MAX_LABELS // session.plan.deals
    if last - first >= most:
        message = f"One file holds the labels of {most} tables at most. Choose a range of tables."
        raise TooLarge("too_many_labels", message, tables=most)
    return holders


def check_tray_count(sessions: Iterable[SessionDeals]) -> None:
    count = sum(
        (session.plan.tables + session.spares) * tray_number(session.plan.deals) for session in sessions
    )
    if count > MAX_TRAYS_PRINTED:
        message = f"One file lists {MAX_TRAYS_PRINTED:,} trays at most. Print one session at a time."
        raise TooLarge("too_many_trays", message, limit=MAX_TRAYS_PRINTED)
