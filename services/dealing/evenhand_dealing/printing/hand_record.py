"""A closed session's deals, ten to a page (P4), with what is needed to verify them."""

from collections.abc import Sequence

from evenhand_dealing.printing.paper import GREY, LEFT, RIGHT, TOP, Paper
from evenhand_dealing.printing.press import Heading
from evenhand_proto.v1.deals_pb2 import SessionCommitments
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_rules.deals.seals import set_letter
from evenhand_rules.deals.trays import deal_ranges
from evenhand_rules.duplicate import positions_of_deal
from evenhand_rules.settings import SessionRules, Stage
from evenhand_wire.exports import deals_of

DEALS_A_PAGE = 10
BOX_WIDTH, BOX_HEIGHT, GAP = 92, 47, 2
CARD_WIDTH = 7.2
FOOT = 277


def hand_record(
    heading: Heading, session: SessionCommitments, rules: SessionRules, deals: Sequence[DealCards]
) -> bytes:
    kind = "round" if rules.stage is Stage.CLUB_ROUND else "session"
    title = f"{heading.say('hand_record')} · {heading.say(kind, session=session.plan.session)}"
    paper = Paper(heading, title)
    for start in range(0, len(deals), DEALS_A_PAGE):
        on_page = deals[start : start + DEALS_A_PAGE]
        paper.page(title, paper.say("marks"))
        for index, cards in enumerate(on_page):
            row, column = divmod(index, 2)
            _draw_deal(paper, LEFT + column * (BOX_WIDTH + GAP), TOP + row * (BOX_HEIGHT + GAP), cards, rules)
        _draw_proof(paper, session, on_page[0].deal, on_page[-1].deal)
    return paper.finish()


def _draw_deal(paper: Paper, x: float, y: float, cards: DealCards, rules: SessionRules) -> None:
    blinds = rules.blinds(cards.deal)
    paper.box(x, y, BOX_WIDTH, BOX_HEIGHT, corner=1.5)
    paper.text(x + 3, y + 6.5, paper.say("deal", deal=cards.deal), 13, bold=True)
    paper.text(x + 3, y + 11.5, paper.say("blinds", small=blinds.small, big=blinds.big), 8.5, width=40)
    for index, card in enumerate(cards.board):
        # A gap sets the turn and the river apart from the flop.
        paper.card(x + 47.4 + index * (CARD_WIDTH + 0.5) + max(0, index - 2) * 1.8, y + 2.5, CARD_WIDTH, card)
    marks = _marks(paper, cards.deal, len(cards.hole_cards))
    per_row = max(2, -(-len(cards.hole_cards) // 2))
    for index, hole in enumerate(cards.hole_cards):
        row, column = divmod(index, per_row)
        left, top = x + 3 + column * (BOX_WIDTH - 3) / per_row, y + 18.8 + row * 15.5
        paper.text(left, top - 1, str(hole.seat), 8.5, bold=True)
        paper.text(left + 14.7, top - 1, " ".join(marks.get(hole.seat, ())), 7.5, align="right", width=11)
        for place, card in enumerate(hole.cards):
            paper.card(left + place * (CARD_WIDTH + 0.4), top, CARD_WIDTH, card)


def _marks(paper: Paper, deal: int, seats: int) -> dict[int, list[str]]:
    positions = positions_of_deal(deal, seats)
    marks: dict[int, list[str]] = {positions.button: [paper.say("button_mark")]}
    marks.setdefault(positions.small_blind_seat, []).append(paper.say("small_blind_mark"))
    marks.setdefault(positions.big_blind_seat, []).append(paper.say("big_blind_mark"))
    return marks


def _draw_proof(paper: Paper, session: SessionCommitments, first_deal: int, last_deal: int) -> None:
    lines = [
        paper.say(
            "set_proof",
            deals=deal_ranges(deals_of(used)),
            letter=set_letter(used.number),
            commitment=used.commitment,
            secret=used.secret,
        )
        for used in session.sets
        if any(first_deal <= deal <= last_deal for deal in deals_of(used))
    ]
    if session.public_value.value:
        lines.append(paper.say("public_value", value=session.public_value.value))
    spacing = min(3, 14 / len(lines))
    for index, line in enumerate(lines):
        paper.text(LEFT, FOOT + index * spacing, line, min(6, spacing * 2.6), colour=GREY, width=RIGHT - LEFT)
