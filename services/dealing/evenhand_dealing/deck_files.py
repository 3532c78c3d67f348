"""Deck orders for a duplicating machine. docs/card-room.md fixes both formats."""

import csv
import io
import json
from collections.abc import Sequence

from evenhand_dealing.keeper import StackedDeck
from evenhand_rules.deals.seals import set_letter


def decks_csv(session: int, decks: Sequence[StackedDeck]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["session", "set", "deal", "button", "position", "card", "place", "seat"])
    for deck in decks:
        for position, stacked in enumerate(deck.order, 1):
            # A spreadsheet would read the separator's dashes as a formula.
            card = "" if stacked.place == "separator" else stacked.card
            head = [session, set_letter(deck.deal_set), deck.deal, deck.button]
            writer.writerow([*head, position, card, stacked.place, stacked.seat])
    return text.getvalue().encode()


def decks_json(event_name: str, session: int, decks: Sequence[StackedDeck]) -> bytes:
    listed = [
        {
            "deal": deck.deal,
            "set": set_letter(deck.deal_set),
            "button": deck.button,
            "cards": [stacked.card for stacked in deck.order],
        }
        for deck in decks
    ]
    whole = {"format": "evenhand-decks-1", "event": event_name, "session": session, "seats": decks[0].seats}
    return json.dumps({**whole, "decks": listed}, ensure_ascii=False).encode()
