"""Text in any script that a name is likely to use, with no font needed on this machine or the reader's."""

import unicodedata
from itertools import groupby
from typing import Any

from fontTools.pens.basePen import BasePen

from evenhand_dealing.printing.fonts import LATIN, font_for, font_named, outline_of

MISSING = "□"


def main_font() -> Any:
    return font_named(LATIN)


def printable(text: str) -> str:
    """One line, with a box for each character that no font has."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    shown = (character for character in line if unicodedata.category(character) not in ("Cc", "Cf"))
    return "".join(each if font_for(each) else MISSING for each in shown)


def width_of(text: str, size: float) -> float:
    return sum((font.stringWidth(run, size) for font, run in _runs(text)), 0.0)


def draw_text(canvas: Any, x: float, y: float, text: str, size: float, *, bold: bool) -> None:
    """`text` must be printable. Bold is an outline round the one weight that there is."""
    canvas.setLineWidth(size / 28)
    line = canvas.beginText(x, y)
    line.setTextRenderMode(2 if bold else 0)
    for font, run in _runs(text):
        line.setFont(font.fontName, size)
        line.textOut(run)
    canvas.drawText(line)


def draw_outline(canvas: Any, x: float, y: float, character: str, size: float, *, bold: bool = False) -> None:
    """As a shape, which is no part of the page's text."""
    strokes, units = outline_of(character)
    pen = _PathPen(canvas.beginPath(), x, y, size / units)
    strokes.replay(pen)
    canvas.drawPath(pen.path, stroke=bold, fill=1, fillMode=1)


def _runs(text: str) -> list[tuple[Any, str]]:
    return [(font, "".join(run)) for font, run in groupby(text, font_for)]


class _PathPen(BasePen):  # type: ignore[misc]
    def __init__(self, path: Any, x: float, y: float, scale: float) -> None:
        super().__init__()
        self.path = path
        self._x, self._y, self._scale = x, y, scale

    def _place(self, point: tuple[float, float]) -> tuple[float, float]:
        return self._x + point[0] * self._scale, self._y + point[1] * self._scale

    def _moveTo(self, point: Any) -> None:
        self.path.moveTo(*self._place(point))

    def _lineTo(self, point: Any) -> None:
        self.path.lineTo(*self._place(point))

    def _curveToOne(self, first: Any, second: Any, end: Any) -> None:
        self.path.curveTo(*self._place(first), *self._place(second), *self._place(end))

    def _closePath(self) -> None:
        self.path.close()
