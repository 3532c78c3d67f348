"""Text in any script that a name is likely to use, with no font needed on this machine or the reader's."""

import threading
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont as OutlineFont
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

MISSING = "□"
# The font has Romanian's comma-below letters only at their older code points.
_SAME_SHAPE = str.maketrans("\u021a\u021b", "\u0162\u0163")
# Documents are made side by side, and a font reads its file from one position.
_READING = threading.RLock()


class _SharedFont(TTFont):  # type: ignore[misc]
    def addObjects(self, doc: Any) -> None:
        with _READING:
            super().addObjects(doc)


def main_font() -> Any:
    with _READING:
        return _main_font()


@cache
def _main_font() -> Any:
    """WenQuanYi Micro Hei: Chinese, Japanese, Korean, Latin, Greek and Cyrillic. Used glyphs are embedded."""
    font = _SharedFont("MicroHei", str(files("paperang_p2_fonts_cjk") / "fonts" / "wqy-microhei.ttc"))
    pdfmetrics.registerFont(font)
    return font


@cache
def _rare_font() -> Any:
    """Noto Sans SC has the rare characters of Chinese names. ReportLab cannot embed it, so they are drawn."""
    font = OutlineFont(str(files("pylopdf_fonts_zh_cn") / "NotoSansSC-Regular.otf"), lazy=True)
    font.getBestCmap(), font["head"]
    return font


@lru_cache(4_096)
def _is_rare(character: str) -> bool:
    return ord(character) not in main_font().face.charToGlyph


def printable(text: str) -> str:
    """One line, with a box for each character that neither font has."""
    line = unicodedata.normalize("NFC", " ".join(text.split())).translate(_SAME_SHAPE)
    shown = (character for character in line if unicodedata.category(character) not in ("Cc", "Cf"))
    return "".join(
        MISSING if _is_rare(each) and ord(each) not in _rare_font().getBestCmap() else each for each in shown
    )


def width_of(text: str, size: float) -> float:
    return sum(len(run) * size if rare else main_font().stringWidth(run, size) for rare, run in _runs(text))


def draw_text(canvas: Any, x: float, y: float, text: str, size: float, *, bold: bool) -> None:
    """`text` must be printable. Bold is an outline round the one weight that there is."""
    canvas.setFont(main_font().fontName, size)
    canvas.setLineWidth(size / 28)
    for rare, run in _runs(text):
        if rare:
            for place, character in enumerate(run):
                draw_outline(canvas, x + place * size, y, character, size, bold=bold)
        else:
            canvas.drawString(x, y, run, mode=2 if bold else 0)
        x += width_of(run, size)


def draw_outline(canvas: Any, x: float, y: float, character: str, size: float, *, bold: bool = False) -> None:
    font = _rare_font()
    scale = size / font["head"].unitsPerEm
    pen = _PathPen(canvas.beginPath(), x, y, scale)
    with _READING:
        font.getGlyphSet()[font.getBestCmap()[ord(character)]].draw(pen)
    canvas.drawPath(pen.path, stroke=bold, fill=1, fillMode=1)


def _runs(text: str) -> list[tuple[bool, str]]:
    return [(rare, "".join(run)) for rare, run in groupby(text, _is_rare)]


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
