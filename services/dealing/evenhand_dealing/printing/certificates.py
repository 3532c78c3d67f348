"""One page for each player of a finished event."""

from collections.abc import Sequence
from datetime import date

import segno
from reportlab.lib.units import mm

from evenhand_dealing.printing.lettering import printable, width_of
from evenhand_dealing.printing.paper import (
    GOLD,
    GREY,
    INK,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    RED,
    RULE,
    SMALLEST_TYPE,
    WHITE,
    Paper,
)
from evenhand_dealing.printing.press import Heading
from evenhand_proto.v1.printing_pb2 import Certificate, DrawCertificatesRequest

MIDDLE, TEXT_WIDTH = PAGE_WIDTH / 2, 160
NAME_SIZE, AWARDS_AT_FULL_SIZE = 32, 4


def certificates(heading: Heading, request: DrawCertificatesRequest) -> bytes:
    paper = Paper(heading, heading.say("certificate"))
    code = segno.make_qr(request.public_url, error="m").matrix if request.public_url else ()
    for certificate in request.certificates:
        paper.blank_page()
        _draw_frame(paper, request, code)
        _draw_result(paper, request, certificate)
    return paper.finish()


def ordinal(place: int) -> str:
    return f"{place:,}{'th' if place // 10 % 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def _line(paper: Paper, y: float, text: str, size: float, *, bold: bool = False, colour: str = INK) -> None:
    paper.text(MIDDLE, y, text, size, align="centre", bold=bold, colour=colour, width=TEXT_WIDTH)


def _draw_frame(paper: Paper, request: DrawCertificatesRequest, code: Sequence[Sequence[int]]) -> None:
    paper.box(11, 11, PAGE_WIDTH - 22, PAGE_HEIGHT - 22, fill=GOLD, edge="")
    paper.box(12.2, 12.2, PAGE_WIDTH - 24.4, PAGE_HEIGHT - 24.4, fill=WHITE, edge="")
    paper.box(14.5, 14.5, PAGE_WIDTH - 29, PAGE_HEIGHT - 29, edge=GOLD)
    _line(paper, 40, request.federation_name, 16, colour=GREY)
    _line(paper, 64, paper.say("certificate"), 42, bold=True)
    for index, suit in enumerate("shdc"):
        paper.card(MIDDLE - 25 + 13 * index, 74, 11, f"A{suit}")
    if request.rehearsal:
        _line(paper, 27, paper.say("rehearsal"), 16, bold=True, colour=RED)
    day = date.fromisoformat(request.date)
    when = paper.say("date", day=day.day, month=day.month, month_name=f"{day:%B}", year=day.year)
    _line(paper, 189, request.event_name, 22, bold=True)
    _line(paper, 198, " · ".join(filter(None, (request.venue, when))), 13, colour=GREY)
    signature_x = 115 if code else MIDDLE - 32.5
    paper.box(signature_x, 260, 65, 0.1, edge=RULE)
    paper.text(signature_x + 32.5, 266, paper.say("director"), 10, align="centre", colour=GREY)
    if code:
        paper.modules(42, 238, 22, code)
        paper.text(53, 266, paper.say("see_results"), 10, align="centre", colour=GREY)


def _name_lines(name: str) -> list[str]:
    """A long name takes two lines, so that it is not cut short."""
    if width_of(printable(name), NAME_SIZE * SMALLEST_TYPE) <= TEXT_WIDTH * mm:
        return [name]
    spaces = [at for at, letter in enumerate(name) if letter == " "] or [len(name) // 2]
    middle = min(spaces, key=lambda at: abs(at - len(name) / 2))
    return [name[:middle], name[middle:]]


def _draw_result(paper: Paper, request: DrawCertificatesRequest, certificate: Certificate) -> None:
    def say(key: str, place: int, **values: object) -> str:
        return paper.say(key, place=place, ordinal=ordinal(place), **values)

    number = certificate.member_number and paper.say("member_no", number=certificate.member_number)
    lines = _name_lines(certificate.name)
    for index, line in enumerate(reversed(lines)):
        _line(paper, 120 - 11 * index, line, NAME_SIZE if len(lines) == 1 else 24, bold=True)
    _line(paper, 130, " · ".join(filter(None, (certificate.team, number))), 13, colour=GREY)
    if certificate.place:
        place = say("shared_place" if certificate.shared else "sole_place", certificate.place)
        _line(paper, 158, place, 34, bold=True, colour=GOLD)
        _line(
            paper, 168, paper.say("of_teams" if request.of_teams else "of_players", field=request.field), 14
        )
    else:
        _line(paper, 163, paper.say("took_part"), 22, colour=GOLD)
    # A player may have ten categories, and all must fit above the signature.
    scale = min(1, AWARDS_AT_FULL_SIZE / (len(certificate.awards) or 1))
    for index, award in enumerate(certificate.awards):
        key = "category_award" if award.category else "individual_award"
        text = say(key, award.place, category=award.category)
        _line(paper, 211 + 7 * scale * index, text, 14 * scale, bold=True, colour=GOLD)
