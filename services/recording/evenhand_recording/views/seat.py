"""What one player alone is told (E2)."""

from typing import NamedTuple

from evenhand_proto.v1.seats_pb2 import OwnSeat
from evenhand_recording.state import clocks
from evenhand_recording.state.hand import TableHand
from evenhand_recording.state.roster import Stay
from evenhand_recording.state.session import Session
from evenhand_recording.views.table import shown_hand


class Own(NamedTuple):
    """As OwnSeat, but cheap to build and compare for every phone at every action."""

    player_id: str
    table: int = 0
    seat: int = 0
    hole_cards: tuple[str, ...] = ()
    bank_ms: int = 0
    absent: bool = False
    out: bool = False
    director_called: bool = False

    def to_wire(self) -> OwnSeat:
        return OwnSeat(**self._asdict())


def _hand_dealt_to(session: Session, stay: Stay | None) -> TableHand | None:
    if not (stay and session.rules.phones):
        return None
    hand = shown_hand(session, session.tables[stay.table])
    return hand if hand and stay.covers(hand.deal) and stay.seat in hand.dealt_in else None


def deal_lacking_cards(session: Session, stay: Stay | None) -> int:
    """The deal whose cards the player should see, if this replica has yet to fetch them; else 0."""
    hand = _hand_dealt_to(session, stay)
    return hand.deal if hand and hand.deal not in session.cards else 0


def own_seat(session: Session, player_id: str, stay: Stay | None) -> Own:
    if stay is None:
        return Own(player_id)
    hand = _hand_dealt_to(session, stay)
    cards = session.cards.get(hand.deal) if hand else None
    return Own(
        player_id,
        stay.table,
        stay.seat,
        hole_cards=cards.hole_cards[stay.seat] if cards else (),
        bank_ms=clocks.bank_ms(session, player_id) if session.rules.phones else 0,
        absent=player_id in session.absent,
        out=player_id in session.roster.exits,
        director_called=session.tables[stay.table].is_calling(stay.seat),
    )
