"""Decisions on what is handed out, and how much of it at once."""

from collections.abc import Iterable

from evenhand_dealing.inputs import within
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.state import SEAL_LABELS, SessionDeals
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_proto.v1.deals_pb2 import DealsPlan
from evenhand_proto.v1.scoring_views_pb2 import Scorecard
from evenhand_rules.deals.trays import tray_number
from evenhand_runtime.errors import NotFound, TooLarge

MAX_LABELS = 3_000
MAX_SCORECARD_LINES = 10_000
MAX_TRAYS_PRINTED = 20_000


def sets_asked(session: SessionDeals, deal_set: int, deal: int) -> dict[int, int]:
    sets = session.sets_by_deal(deal_set)
    if not deal:
        return sets
    session.check_deal(deal)
    return {deal: sets[deal]}


def issue(session: SessionDeals, sets: dict[int, int], form: str, deal: int, keeper: Keeper) -> DealingRecord:
    """Refuses whatever could not be answered, so that the trail shows only what was handed out."""
    session.check_has_decks()
    if form != SEAL_LABELS:
        session.check_has_cards()
    # Once some deals have been replaced, the decks for those must be had, whatever else is on the sheet.
    session.check_is_secret(*max(sets.items(), key=lambda item: item[1]))
    deal_sets = sorted(set(sets.values()))
    for deal_set in deal_sets:
        keeper.secret(session, deal_set)
    return DealingRecord(
        session=session.number, issued=DealingRecord.Issued(form=form, deal_sets=deal_sets, deal=deal)
    )


def table_range(session: SessionDeals, first_table: int, last_table: int) -> range:
    first, last = first_table or 1, last_table or session.plan.tables
    within(first, "first table", 1, session.plan.tables)
    within(last, "last table", first, session.plan.tables)
    return range(first, last + 1)


def label_holders(session: SessionDeals, tables: range, deal: int = 0) -> list[tuple[int, int]]:
    """The table and spare number of each copy. The spares go with the last table."""
    _check_size(len(tables), MAX_LABELS // (1 if deal else session.plan.deals))
    end = None if tables[-1] == session.plan.tables else tables[-1]
    return session.holders()[tables[0] - 1 : end]


def choose_scorecards(scorecards: Iterable[Scorecard], tables: range, plan: DealsPlan) -> list[Scorecard]:
    """In seating order, for handing out."""

    def first_place(card: Scorecard) -> tuple[int, int]:
        seated = card.lines[0] if card.lines else card.standing
        return seated.table or 1, seated.seat

    chosen = sorted((card for card in scorecards if first_place(card)[0] in tables), key=first_place)
    if not chosen:
        raise NotFound("no_scorecards", "Nobody who was asked for began the session at those tables.")
    check_scorecard_tables(len({first_place(card)[0] for card in chosen}), plan)
    return chosen


def check_scorecard_tables(tables: int, plan: DealsPlan) -> None:
    _check_size(tables, MAX_SCORECARD_LINES // (plan.deals * plan.seats))


def _check_size(tables: int, most: int) -> None:
    if tables > most:
        message = f"One file holds {most} tables at most. Choose a range of tables."
        raise TooLarge("too_many_tables", message, tables=most)


def check_tray_count(sessions: Iterable[SessionDeals]) -> None:
    count = sum(
        (session.plan.tables + session.spares) * tray_number(session.plan.deals) for session in sessions
    )
    if count > MAX_TRAYS_PRINTED:
        message = f"One file lists {MAX_TRAYS_PRINTED:,} trays at most. Print one session at a time."
        raise TooLarge("too_many_trays", message, limit=MAX_TRAYS_PRINTED)
