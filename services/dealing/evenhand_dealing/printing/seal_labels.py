"""One label for each deck's seal (P3), on the common A4 sheet of 21 labels, 63.5 × 38.1 mm."""

from collections.abc import Sequence

import segno

from evenhand_dealing.printing.paper import GREY, Paper
from evenhand_dealing.printing.press import Heading
from evenhand_rules.deals.seals import Copy, Seal, set_letter
from evenhand_rules.deals.trays import slot_number, tray_number

COLUMNS, ROWS = 3, 7
FIRST_X, FIRST_Y, PITCH_X, PITCH_Y = 7.25, 15.15, 66.0, 38.1


def seal_labels(heading: Heading, seals: Sequence[Seal]) -> bytes:
    paper = Paper(heading, heading.say("seal_labels"))
    for index, seal in enumerate(seals):
        row, column = divmod(index % (COLUMNS * ROWS), COLUMNS)
        if (row, column) == (0, 0):
            paper.blank_page()
        _draw_label(paper, FIRST_X + column * PITCH_X + 3.5, FIRST_Y + row * PITCH_Y, seal)
    return paper.finish()


def holder_name(paper: Paper, copy: Copy) -> str:
    return paper.say("spare", spare=copy.spare) if copy.spare else paper.say("table", table=copy.table)


def _draw_label(paper: Paper, x: float, y: float, seal: Seal) -> None:
    copy = seal.copy
    session = (
        f"{paper.say('session', session=copy.session)} · {paper.say('set', letter=set_letter(copy.deal_set))}"
    )
    slot = paper.say("tray_slot", tray=tray_number(seal.deal), slot=slot_number(seal.deal))
    paper.text(x, y + 5.5, paper.event_line(), 7.5, width=57)
    paper.text(x, y + 10.3, session, 8.5, width=34)
    paper.text(x, y + 18, paper.say("deal", deal=seal.deal), 20, bold=True, width=34)
    paper.text(x, y + 24, holder_name(paper, copy), 13, bold=True, width=34)
    paper.text(x, y + 28, slot, 7.5, colour=GREY, width=34)
    paper.text(x, y + 34.3, str(seal), 12, bold=True, width=57)
    # Trying all eight masks would take most of the file's time.
    paper.modules(x + 37.5, y + 9, 18.5, segno.make_qr(str(seal), error="m", mask=2).matrix)
