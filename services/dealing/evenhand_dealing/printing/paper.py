"""A4 pages, measured in millimetres from the top left corner. Type sizes are in points."""

import io
import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import Literal

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from evenhand_dealing.printing.lettering import draw_outline, draw_text, main_font, printable, width_of
from evenhand_dealing.printing.press import Heading

PAGE_WIDTH, PAGE_HEIGHT = 210, 297
LEFT, RIGHT, TOP = 12, 198, 29
INK, GREY, RULE, SHADE, RED, WHITE = "#111111", "#555555", "#999999", "#e8e8e8", "#c1121f", "#ffffff"
GOLD = "#96701c"
SUITS = {"s": ("♠", INK), "h": ("♥", RED), "d": ("♦", RED), "c": ("♣", INK)}
SMALLEST_TYPE = 0.7
# Cards are drawn once at this size and scaled.
CARD_WIDTH, CARD_HEIGHT = 10, 14


class Paper:
    def __init__(self, heading: Heading, title: str) -> None:
        self.heading = heading
        self.say = heading.say
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, A4, initialFontName=main_font().fontName, lang=heading.language)
        self._canvas.setTitle(f"{heading.event_name} – {title}")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("Evenhand")
        self._pages = 0

    def blank_page(self) -> None:
        if self._pages:
            self._canvas.showPage()
        self._pages += 1

    def page(self, title: str, note: str = "") -> None:
        self.blank_page()
        self.text(LEFT, 13, self.event_line(), 10, colour=GREY, width=160)
        self.text(RIGHT, 13, self.say("page", page=self._pages), 8, align="right", colour=GREY)
        self.text(LEFT, 20.5, title, 15, bold=True, width=RIGHT - LEFT)
        self.text(LEFT, 25.5, note, 8, colour=GREY, width=RIGHT - LEFT)

    def event_line(self) -> str:
        return (f"{self.say('rehearsal')} · " if self.heading.rehearsal else "") + self.heading.event_name

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        *,
        align: Literal["left", "centre", "right"] = "left",
        bold: bool = False,
        colour: str = INK,
        width: float = PAGE_WIDTH,
    ) -> None:
        """Text that is wider than `width` is set smaller, and in the end cut short."""
        line, size = _fitted(printable(text), size, width * mm)
        shift = width_of(line, size) * {"left": 0, "centre": 0.5, "right": 1}[align]
        self._canvas.saveState()
        self._colour(colour, colour)
        draw_text(self._canvas, x * mm - shift, _up(baseline), line, size, bold=bold)
        self._canvas.restoreState()

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        fill: str = "",
        edge: str = RULE,
        corner: float = 0,
    ) -> None:
        self._colour(fill or WHITE, edge or WHITE)
        self._canvas.setLineWidth(0.4)
        place = (x * mm, _up(y + height), width * mm, height * mm)
        if corner:
            self._canvas.roundRect(*place, corner * mm, stroke=bool(edge), fill=bool(fill))
        else:
            self._canvas.rect(*place, stroke=bool(edge), fill=bool(fill))

    def card(self, x: float, y: float, width: float, card: str) -> None:
        """A card's face, 1.4 times as high as it is wide."""
        canvas = self._canvas
        if not canvas.hasForm(card):
            self._define_card(card)
        canvas.saveState()
        canvas.translate(x * mm, _up(y))
        canvas.scale(width / CARD_WIDTH, width / CARD_WIDTH)
        canvas.translate(0, -_up(0))
        canvas.doForm(card)
        canvas.restoreState()

    def _define_card(self, card: str) -> None:
        symbol, colour = SUITS[card[1]]
        self._canvas.beginForm(card, -mm, _up(CARD_HEIGHT + 1), (CARD_WIDTH + 1) * mm, _up(-1))
        self.box(0, 0, CARD_WIDTH, CARD_HEIGHT, fill=WHITE, edge=GREY, corner=1.2)
        self.text(CARD_WIDTH / 2, 6, card[0].replace("T", "10"), 18, align="centre", bold=True, colour=colour)
        self._colour(colour, colour)
        draw_outline(self._canvas, 1.6 * mm, _up(12.8), symbol, 6.8 * mm)
        self._canvas.endForm()

    def modules(self, x: float, y: float, side: float, rows: Sequence[Sequence[int]]) -> None:
        """A QR code's dark modules, as one path so that no seams show between them."""
        runs = []
        for down, row in enumerate(rows):
            for run in re.finditer(b"\x01+", bytes(row)):
                runs.append(f"{run.start()} {down} {len(run[0])} 1 re")
        scale = side * mm / len(rows)
        self._canvas.addLiteral(
            f"q 0 g {scale:.4f} 0 0 {-scale:.4f} {x * mm:.2f} {_up(y):.2f} cm {' '.join(runs)} f Q"
        )

    def _colour(self, fill: str, stroke: str) -> None:
        self._canvas.setFillColor(_COLOURS[fill])
        self._canvas.setStrokeColor(_COLOURS[stroke])

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()


_COLOURS = {name: HexColor(name) for name in (INK, GREY, RULE, SHADE, RED, WHITE, GOLD)}


def _up(y: float) -> float:
    return float((PAGE_HEIGHT - y) * mm)


def _fitted(text: str, size: float, width: float) -> tuple[str, float]:
    full = width_of(text, size)
    if full <= width:
        return text, size
    if width / full >= SMALLEST_TYPE:
        return text, size * width / full
    size *= SMALLEST_TYPE
    kept = bisect_right(range(1, len(text)), width, key=lambda end: width_of(text[:end] + "…", size))
    return text[:kept] + "…", size
