"""How the card room's work stands against a plan that can change under it."""

from evenhand_dealing.custody import Custody
from evenhand_dealing.state import SessionDeals
from evenhand_proto.v1.deals_pb2 import Preparation
from evenhand_rules.deals.trays import read_tray


def preparation(session: SessionDeals, custody: Custody) -> Preparation:
    seats = session.plan.seats
    logged = {tray_id for entry in custody.logs.get(session.number, ()) for tray_id in entry.tray_ids}
    outdated = {tray_id for tray_id in logged if custody.is_outdated(tray_id, session)}
    return Preparation(
        session=session.number,
        seats=seats,
        begun=seats in session.issued_sizes or logged != outdated,
        outdated_seats=next((size for size in session.latest_issues.values() if size != seats), 0),
        outdated_trays=sum(_is_needed(tray_id, session) for tray_id in outdated),
    )


def _is_needed(tray_id: str, session: SessionDeals) -> bool:
    parts = read_tray(tray_id)
    return parts is not None and session.holds(*parts)
