"""Which table a player's phone shows."""

from evenhand_recording.state.roster import Stay
from evenhand_recording.state.session import Session


def place_of(session: Session, player_id: str) -> Stay | None:
    """None for one who has no seat, or whose seat somebody else now plays."""
    stays = sorted(session.roster.stays_of(player_id), key=lambda stay: stay.first_deal)
    for position, stay in enumerate(stays[:-1], 1):
        if not _has_moved_on(session, stay, stays[position:]):
            return stay
    return (
        stays[-1]
        if stays and not _has_opened_from(session, stays[-1].table, stays[-1].last_deal + 1)
        else None
    )


def _has_moved_on(session: Session, stay: Stay, later: list[Stay]) -> bool:
    """On phones the last result stays in view until a deal opens. With decks, the player has to walk."""
    if _has_opened_from(session, stay.table, stay.last_deal + 1):
        return True
    if session.rules.phones and session.next_deal(session.tables[stay.table]) <= session.rules.deals:
        return any(_has_opened_from(session, one.table, one.first_deal) for one in later)
    return session.released >= stay.last_deal


def _has_opened_from(session: Session, table: int, deal: int) -> bool:
    hands = session.tables[table].hands
    return any(hands[later].is_opened for later in range(deal, session.rules.deals + 1) if later in hands)
