"""Each deck's cards in order, for stacking or checking by hand (P2)."""

from collections.abc import Sequence

from evenhand_dealing.keeper import StackedDeck
from evenhand_dealing.printing.paper import GREY, LEFT, RIGHT, SHADE, TOP, Paper
from evenhand_dealing.printing.press import Heading
from evenhand_rules.deals.deck_order import StackedCard
from evenhand_rules.deals.seals import set_letter
from evenhand_rules.deals.trays import slot_number, tray_number

CARDS_A_ROW = 15
CARD_PITCH, CARD_WIDTH, ROW_HEIGHT, HEAD_HEIGHT = 12.2, 9.5, 21.5, 8.5
PAGE_ROOM = 260


def stacking_sheet(heading: Heading, session: int, decks: Sequence[StackedDeck]) -> bytes:
    title = f"{heading.say('stacking_sheet')} · {heading.say('session', session=session)}"
    paper = Paper(heading, title)
    height = HEAD_HEIGHT + ROW_HEIGHT * -(-len(decks[0].order) // CARDS_A_ROW)
    for index, deck in enumerate(decks):
        place = index % int(PAGE_ROOM // height)
        if place == 0:
            paper.page(title, paper.say("stacking_note"))
        _draw_deck(paper, TOP + place * height, height - 1.5, deck)
    return paper.finish()


def _draw_deck(paper: Paper, top: float, height: float, deck: StackedDeck) -> None:
    paper.box(LEFT, top, RIGHT - LEFT, height, corner=1.5)
    paper.text(LEFT + 3, top + 5.5, paper.say("deal", deal=deck.deal), 13, bold=True)
    facts = [
        paper.say("set", letter=set_letter(deck.deal_set)),
        paper.say("button", seat=deck.button),
        paper.say("tray_slot", tray=tray_number(deck.deal), slot=slot_number(deck.deal)),
    ]
    paper.text(RIGHT - 3, top + 5, " · ".join(facts), 9, align="right")
    for index, stacked in enumerate(deck.order):
        row, column = divmod(index, CARDS_A_ROW)
        _draw_card(paper, LEFT + 3 + column * CARD_PITCH, top + 10 + row * ROW_HEIGHT, index + 1, stacked)


def _draw_card(paper: Paper, x: float, y: float, position: int, stacked: StackedCard) -> None:
    middle = x + CARD_WIDTH / 2
    paper.text(middle, y - 0.8, str(position), 7, align="centre", bold=True)
    if stacked.place == "separator":
        paper.box(x, y, CARD_WIDTH, CARD_WIDTH * 1.4, fill=SHADE, edge=GREY, corner=1.1)
    else:
        paper.card(x, y, CARD_WIDTH, stacked.card)
    caption = paper.say("seat", seat=stacked.seat) if stacked.seat else paper.say(stacked.place)
    paper.text(middle, y + 16, caption, 6.5, align="centre", colour=GREY)
