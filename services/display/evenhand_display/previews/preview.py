"""What a preview says, and its tags for a page's head."""

import hashlib
import unicodedata
from dataclasses import dataclass, replace
from html import escape

from evenhand_wire.member_numbers import HIDDEN_NAME, HIDDEN_NAMES

WIDTH, HEIGHT = 1200, 630
LOCALES = {"en": "en_GB", "zh": "zh_CN"}


@dataclass(frozen=True)
class Row:
    # 0 in a list that is no ranking.
    place: int
    name: str
    figure: str = ""


@dataclass(frozen=True)
class Preview:
    title: str
    # Whose it is: an event's federation, or a player's event.
    context: str
    state: str
    rows: tuple[Row, ...] = ()
    # Of one player, in place of rows: each a label and a figure.
    figures: tuple[tuple[str, str], ...] = ()
    footnote: str = ""
    # Never cut short, such as that it is a rehearsal.
    warning: str = ""

    @property
    def description(self) -> str:
        rows = (f"{f'{row.place}. ' if row.place else ''}{row.name} {row.figure}" for row in self.rows)
        figures = (f"{label} {figure}" for label, figure in self.figures)
        parts = (self.warning, self.state, *rows, *figures, self.footnote)
        return " · ".join(filter(None, map(one_line, parts)))

    @property
    def version(self) -> str:
        return hashlib.blake2b(repr(self).encode(), digest_size=9).hexdigest()


def one_line(text: str) -> str:
    """Without the characters that could turn the rest of a line round."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    return "".join(each for each in line if unicodedata.category(each) not in ("Cc", "Cf"))


def with_hidden_names(preview: Preview, language: str) -> Preview:
    def said(name: str) -> str:
        return HIDDEN_NAMES[language] if name == HIDDEN_NAME else name

    rows = tuple(replace(row, name=said(row.name)) for row in preview.rows)
    return replace(preview, title=said(preview.title), rows=rows)


def head_of(preview: Preview, language: str, picture_url: str) -> str:
    title = " · ".join(filter(None, map(one_line, (preview.title, preview.context))))
    open_graph = {
        "type": "website",
        "site_name": "Evenhand",
        "locale": LOCALES[language],
        "title": title,
        "description": preview.description,
        "image": picture_url,
        "image:type": "image/png",
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
        "image:alt": preview.description,
    }
    # Twitter takes the rest from Open Graph.
    named = {"description": preview.description, "twitter:card": "summary_large_image"}
    return "\n    ".join(
        [
            f"<title>{escape(title)}</title>",
            *(f'<meta property="og:{key}" content="{escape(text)}" />' for key, text in open_graph.items()),
            *(f'<meta name="{key}" content="{escape(text)}" />' for key, text in named.items()),
        ]
    )
