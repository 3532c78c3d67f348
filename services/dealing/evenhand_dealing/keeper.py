"""The one place where secrets are made and used."""

import secrets
from dataclasses import dataclass
from functools import lru_cache

from evenhand_dealing.state import EventDeals, SessionDeals
from evenhand_dealing.vault import Vault
from evenhand_proto.v1.card_room_pb2 import PreparedDeck
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_proto.v1.reveals_pb2 import DealCards, HoleCards
from evenhand_rules.deals.commitment import SECRET_BYTES, commitment_of, keyed_hash, rehearsal_secret
from evenhand_rules.deals.deck_order import StackedCard, stack_deck
from evenhand_rules.deals.seals import Copy, Seal, make_seal
from evenhand_rules.deals.shuffle import Deal, make_deal
from evenhand_rules.duplicate import positions_of_deal

# Every table asks for the same few deals: this holds those in play at a thousand events.
DEALS_CACHED = 4_096


@dataclass(frozen=True, slots=True)
class StackedDeck:
    deal: int
    deal_set: int
    seats: int
    button: int
    order: list[StackedCard]


class Keeper:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._make_deal = lru_cache(DEALS_CACHED)(make_deal)

    def new_set(self, session: int, deal_set: int, supplied: str = "") -> DealingRecord.Committed:
        secret = (
            rehearsal_secret(supplied, session, deal_set) if supplied else secrets.token_hex(SECRET_BYTES)
        )
        commitment = commitment_of(secret)
        sealed = self._vault.seal(secret, commitment)
        return DealingRecord.Committed(deal_set=deal_set, commitment=commitment, sealed_secret=sealed)

    def check_key(self, event: EventDeals) -> None:
        """Secrets added under a second key would leave the event with no key that opens all of it."""
        for session in event.ever_planned.values():
            if session.sets[-1].sealed_secret:
                self.secret(session, len(session.sets))

    def secret(self, session: SessionDeals, deal_set: int) -> str:
        stored = session.sets[deal_set - 1]
        return stored.published_secret or self._vault.unseal(stored.sealed_secret, stored.commitment)

    def deal(self, session: SessionDeals, deal: int, deal_set: int = 0) -> Deal:
        session.check_has_cards()
        secret = self.secret(session, deal_set or session.set_of(deal))
        value = session.public_value.value if session.public_value else ""
        return self._make_deal(secret, value, deal, session.plan.seats)

    def house_seed(self, session: SessionDeals, deal: int) -> bytes:
        return keyed_hash(self.secret(session, session.set_of(deal)), f"evenhand-house-1:{deal}")

    def cards(self, session: SessionDeals, deal: int, deal_set: int = 0) -> DealCards:
        cards = self.deal(session, deal, deal_set)
        holes = [HoleCards(seat=seat, cards=pair) for seat, pair in enumerate(cards.hole_cards, 1)]
        button = positions_of_deal(deal, session.plan.seats).button
        return DealCards(deal=deal, button=button, board=cards.board, hole_cards=holes)

    def stacked(self, session: SessionDeals, deal: int, deal_set: int) -> StackedDeck:
        seats = session.plan.seats
        button = positions_of_deal(deal, seats).button
        return StackedDeck(
            deal, deal_set, seats, button, stack_deck(self.deal(session, deal, deal_set), button)
        )

    def deck(self, session: SessionDeals, deal: int, deal_set: int) -> PreparedDeck:
        order = [stacked.card for stacked in self.stacked(session, deal, deal_set).order]
        return PreparedDeck(cards=self.cards(session, deal, deal_set), deal_set=deal_set, order=order)

    def seal(self, session: SessionDeals, copy: Copy, deal: int) -> Seal:
        return make_seal(self.secret(session, copy.deal_set), copy, deal, session.plan.seats)
