"""Draws a preview as a PNG. A chat shows it at a quarter of its size, so it has few words, and large."""

import io
from functools import cache, lru_cache
from importlib import resources
from itertools import groupby

from PIL import Image, ImageDraw, ImageFont

from evenhand_display.previews.preview import HEIGHT, WIDTH, Preview, Row, one_line
from evenhand_runtime.errors import Unavailable

# The PDFs' fonts, of which a wheel has one copy. A character is set in the first that has it.
FONTS = resources.files("evenhand_dealing") / "printing" / "typefaces"
FAMILIES = ("NotoSans", "NotoSansSC", "NotoSansKR")
NO_CHARACTER, MISSING = "\U0010ffff", "□"

DARK, FELT, WHITE, PALE, GOLD = "#0d2b23", "#12614a", "#ffffff", "#bfe0d3", "#ffcf4d"
MEDALS = {1: GOLD, 2: "#d9dee0", 3: "#e0a673"}
LEFT, RIGHT, BODY_TOP, ROW_HEIGHT, GAP = 60, WIDTH - 60, 222, 108, 24


def picture_of(preview: Preview) -> bytes:
    """Fonts are shared, so call it from one thread at a time."""
    image = Image.new("RGB", (WIDTH, HEIGHT), DARK)
    canvas = ImageDraw.Draw(image)
    if preview.rows or preview.figures:
        _write(canvas, preview.title, LEFT, 112, 72, WHITE, bold=True, smallest=48)
        _write(canvas, preview.state, LEFT, 184, 44, GOLD, smallest=36)
    else:
        _write(canvas, preview.title, LEFT, 280, 96, WHITE, bold=True, smallest=48)
        _write(canvas, preview.state, LEFT, 380, 56, GOLD, smallest=36)
    for index, row in enumerate(preview.rows):
        _draw_row(canvas, BODY_TOP + index * ROW_HEIGHT, row)
    _draw_figures(canvas, preview.figures)
    right = RIGHT - _write(canvas, "Evenhand", RIGHT, 596, 36, WHITE, bold=True, align=1) - GAP
    left = (
        LEFT + _write(canvas, preview.warning, LEFT, 596, 36, GOLD, bold=True) + GAP * bool(preview.warning)
    )
    _write(canvas, preview.footnote or preview.context, left, 596, 36, PALE, room=right - left)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _draw_row(canvas: ImageDraw.ImageDraw, top: int, row: Row) -> None:
    canvas.rounded_rectangle((LEFT, top, RIGHT, top + ROW_HEIGHT - 12), 16, FELT)
    left, baseline = LEFT + GAP, top + 69
    if row.place:
        canvas.rounded_rectangle((LEFT, top, LEFT + 96, top + ROW_HEIGHT - 12), 16, MEDALS[row.place])
        _write(canvas, str(row.place), LEFT + 48, baseline, 60, DARK, bold=True, align=0.5)
        left += 96
    taken = _write(canvas, row.figure, RIGHT - GAP, baseline, 56, GOLD, bold=True, align=1)
    _write(canvas, row.name, left, baseline, 60, WHITE, room=RIGHT - 2 * GAP - taken - left, smallest=44)


def _draw_figures(canvas: ImageDraw.ImageDraw, figures: tuple[tuple[str, str], ...]) -> None:
    for index, (label, figure) in enumerate(figures):
        width = (RIGHT - LEFT + GAP) / len(figures) - GAP
        left = LEFT + index * (width + GAP)
        canvas.rounded_rectangle((left, BODY_TOP, left + width, BODY_TOP + 3 * ROW_HEIGHT - 12), 16, FELT)
        middle, room = left + width / 2, width - GAP
        _write(canvas, label, middle, BODY_TOP + 100, 44, PALE, align=0.5, room=room, smallest=32)
        _write(
            canvas, figure, middle, BODY_TOP + 220, 88, WHITE, bold=True, align=0.5, room=room, smallest=40
        )


def _write(
    canvas: ImageDraw.ImageDraw,
    text: str,
    x: float,
    baseline: float,
    size: int,
    colour: str,
    *,
    bold: bool = False,
    align: float = 0,
    room: float = RIGHT - LEFT,
    smallest: int = 0,
) -> float:
    """Shrinks the text to fit, then cuts it short. `align` is the part left of `x`. Gives its width."""
    line = "".join(each if _family_for(each) else MISSING for each in one_line(text))
    while smallest and size > smallest and _width(line, size) > room:
        size -= 4
    while (width := _width(line, size)) > room:
        line = line[: min(len(line) - 2, int(len(line) * room / width))].rstrip() + "…"
    x -= width * align
    for font, run in _runs(line, size):
        # Bold is an outline round the one weight that there is.
        canvas.text((x, baseline), run, colour, font, anchor="ls", stroke_width=size / 64 if bold else 0)
        x += font.getlength(run)
    return width


def _width(line: str, size: int) -> float:
    return sum((font.getlength(run) for font, run in _runs(line, size)), 0.0)


def _runs(line: str, size: int) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    return [(_font(family, size), "".join(run)) for family, run in groupby(line, _family_for)]


@lru_cache(8_192)
def _family_for(character: str) -> str:
    """Empty if no font has it. One that lacks it draws its box; its own tables would take much memory."""
    return next((each for each in FAMILIES if _shape(each, character) != _shape(each, NO_CHARACTER)), "")


def _shape(family: str, character: str) -> bytes:
    return bytes(_font(family, 32).getmask(character))


@cache
def _font(family: str, size: int) -> ImageFont.FreeTypeFont:
    if not (file := FONTS / f"{family}.ttf").is_file():
        raise Unavailable("fonts_not_built", "The fonts for pictures are missing. Run `make fonts`.")
    return ImageFont.truetype(str(file), size, layout_engine=ImageFont.Layout.BASIC)
