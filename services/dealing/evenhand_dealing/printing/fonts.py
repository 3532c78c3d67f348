"""The fonts that the PDFs embed. `scripts/fonts.py` fetches them when Evenhand is built."""

import io
import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont as OutlineFont
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from evenhand_runtime.errors import Unavailable

FOLDER = Path(__file__).parent / "typefaces"
# A character is set in the first that has it: Latin, Greek and Cyrillic; Chinese and Japanese; Korean.
LATIN, CHINESE, KOREAN = FAMILIES = ("NotoSans", "NotoSansSC", "NotoSansKR")
# Documents are made side by side, and a font reads its file from one position.
_READING = threading.Lock()


class _SharedFont(TTFont):  # type: ignore[misc]
    def addObjects(self, doc: Any) -> None:
        with _READING:
            super().addObjects(doc)


def _file(family: str) -> Path:
    if not (path := FOLDER / f"{family}.ttf").exists():
        raise Unavailable("fonts_not_built", "The fonts for PDFs are missing. Run `make fonts`.")
    return path


@cache
def _registered(family: str) -> Any:
    font = _SharedFont(family, str(_file(family)))
    pdfmetrics.registerFont(font)
    return font


def font_named(family: str) -> Any:
    with _READING:
        return _registered(family)


@lru_cache(8_192)
def font_for(character: str) -> Any:
    """None if no font has it. A font is read only once a character needs it."""
    fonts = map(font_named, FAMILIES)
    return next((font for font in fonts if ord(character) in font.face.charToGlyph), None)


@cache
def outline_of(symbol: str) -> tuple[Any, int]:
    """The pen strokes of a suit's symbol, and how many of their units make an em."""
    face = font_named(CHINESE).face
    # fontTools would spend 30 MiB on the whole font's tables, so it gets a font of this one glyph.
    with _READING:
        font = OutlineFont(io.BytesIO(face.makeSubset([ord(symbol)])))
    glyphs = font.getGlyphSet()
    strokes = DecomposingRecordingPen(glyphs)
    glyphs[font.getGlyphName(1)].draw(strokes)
    return strokes, face.unitsPerEm
