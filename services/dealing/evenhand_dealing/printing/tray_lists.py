"""Every tray of a session, with room to initial each step of its custody on paper (P3)."""

from collections.abc import Sequence

from evenhand_dealing.printing.paper import LEFT, RIGHT, SHADE, TOP, Paper
from evenhand_dealing.printing.press import Heading
from evenhand_dealing.printing.seal_labels import holder_name
from evenhand_rules.deals.trays import Tray, deal_ranges

ROWS_A_PAGE, ROW_HEIGHT = 36, 7
STEPS = ("prepared", "sealed", "delivered", "opened", "returned")
COLUMN_WIDTHS = (32, 26, 23, *[21] * len(STEPS))


def tray_lists(heading: Heading, sessions: Sequence[Sequence[Tray]]) -> bytes:
    paper = Paper(heading, heading.say("tray_list"))
    for trays in sessions:
        _draw_session(paper, trays)
    return paper.finish()


def _draw_session(paper: Paper, trays: Sequence[Tray]) -> None:
    title = f"{paper.say('tray_list')} · {paper.say('session', session=trays[0].copy.session)}"
    decks = sum(len(tray.deals) for tray in trays)
    spares = sum(len(tray.deals) for tray in trays if tray.copy.spare)
    for index, tray in enumerate(trays):
        row = index % ROWS_A_PAGE
        if row == 0:
            paper.page(title, paper.say("tray_count", trays=len(trays), decks=decks, spares=spares))
            paper.box(LEFT, TOP, RIGHT - LEFT, ROW_HEIGHT, fill=SHADE)
            _draw_row(paper, TOP, [paper.say(key) for key in ("tray", "for", "deals", *STEPS)])
        cells = [str(tray), holder_name(paper, tray.copy), deal_ranges(tray.deals), *[""] * len(STEPS)]
        _draw_row(paper, TOP + (row + 1) * ROW_HEIGHT, cells)


def _draw_row(paper: Paper, top: float, cells: Sequence[str]) -> None:
    x = LEFT
    for cell, width in zip(cells, COLUMN_WIDTHS, strict=True):
        paper.box(x, top, width, ROW_HEIGHT)
        if cell:
            paper.text(x + 2, top + 4.8, cell, 9.5, width=width - 3)
        x += width
