"""A released deal for one player: their own hand, and those of the others who held the same cards."""

from evenhand_proto.v1.own_results_pb2 import GetOwnDealResponse
from evenhand_recording.state.roster import Stay
from evenhand_recording.state.session import Session
from evenhand_recording.views.released_hands import deal_setup, released_hand
from evenhand_runtime.errors import Conflict
from evenhand_wire.own_results import others_shown


def stay_in(session: Session, player_id: str, deal: int) -> Stay:
    for stay in session.roster.stays_of(player_id):
        if session.roster.is_in(stay, deal):
            return stay
    raise Conflict("not_seated", "You had no seat for that deal.")


def own_deal(session: Session, stay: Stay, deal: int, is_hidden: bool) -> GetOwnDealResponse:
    """With `is_hidden`, the others' hands are left out."""
    rules, cards = session.rules, session.cards.get(deal)
    answer = GetOwnDealResponse(
        setup=deal_setup(session, deal),
        seat=stay.seat,
        hole_cards=cards.hole_cards[stay.seat] if cards else (),
        hand=released_hand(session, session.tables[stay.table], deal, True),
        seats=rules.seats,
        stack=rules.stack,
    )
    if not is_hidden:
        with_cards = session.is_closed or rules.phones is not None
        tables = _other_tables(session, stay, deal)
        answer.others.extend(released_hand(session, session.tables[one], deal, with_cards) for one in tables)
    return answer


def _other_tables(session: Session, stay: Stay, deal: int) -> list[int]:
    results = ((number, session.result(number, deal)) for number in session.tables if number != stay.table)
    chips = {number: one.chips[stay.seat - 1] for number, one in results if one and stay.seat in one.played}
    ranked = sorted(chips, key=lambda number: -chips[number])
    return [ranked[position] for position in others_shown(len(ranked))]
