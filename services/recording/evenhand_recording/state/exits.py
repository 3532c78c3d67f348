"""Players leaving (C6, C7, C10). Hands they were dealt stand, however late the table hears."""

from collections.abc import Iterable

from evenhand_proto.v1.results_pb2 import EXIT_REASON_UNSPECIFIED, ExitReason
from evenhand_recording.state.roster import Exit
from evenhand_recording.state.session import Session
from evenhand_recording.state.table import Table


def last_deal_dealt(session: Session, player_id: str, reason: ExitReason = EXIT_REASON_UNSPECIFIED) -> int:
    last = 0
    for stay in session.roster.stays_of(player_id):
        for deal, hand in session.tables[stay.table].hands.items():
            dealt = hand.dealt_in + (hand.ruled.result.played if hand.ruled else ())
            if (
                stay.covers(deal)
                and stay.seat in dealt
                and session.roster.hand_stands(stay.table, deal, reason)
            ):
                last = max(last, deal)
    return last


def put_out(session: Session, player_id: str, reason: ExitReason, deal: int) -> None:
    """If `deal` is released, the caller has advanced the feed."""
    out_after = max(deal, last_deal_dealt(session, player_id, reason))
    published = min(out_after, session.released)
    session.roster.exits[player_id] = Exit(reason, deal, out_after, published)
    session.feed.mark_rewritten(range(out_after + 1, session.released + 1))
    _tell_tables(session, player_id)


def reinstate(session: Session, player_id: str) -> None:
    gone = session.roster.exits.pop(player_id)
    session.feed.mark_rewritten(range(gone.published_out_after + 1, session.released + 1))
    _tell_tables(session, player_id)


def _tell_tables(session: Session, player_id: str) -> None:
    for stay in session.roster.stays_of(player_id):
        table = session.tables[stay.table]
        table.changes += 1
        table.setup_changes += 1
        table.points = None


def let_hands_stand(session: Session, table: Table, deal: int, seats: Iterable[int]) -> None:
    """The table dealt these seats in, perhaps not knowing that one of their players was out."""
    exits = session.roster.exits
    for seat in seats if exits else ():
        stay = session.roster.owner(table.number, seat, deal)
        if not (stay and (gone := exits.get(stay.player_id))):
            continue
        if gone.out_after < deal and session.roster.hand_stands(table.number, deal, gone.reason):
            exits[stay.player_id] = gone._replace(out_after=deal)
            table.setup_changes += 1
            table.points = None


def publish_exits(session: Session) -> None:
    """After a release: those who played it are now known to have stayed that long."""
    deal = session.released
    for player_id, gone in session.roster.exits.items():
        if gone.published_out_after < deal <= gone.out_after:
            session.roster.exits[player_id] = gone._replace(published_out_after=deal)
            if gone.published_out_after < deal - 1:
                session.feed.mark_rewritten(range(gone.published_out_after + 1, deal))
