"""Each player's own record of a closed session: their cards and result on every deal, and their total."""

from collections.abc import Iterator, Mapping, Sequence

from evenhand_dealing.printing.paper import GREY, LEFT, RIGHT, SHADE, TOP, Paper
from evenhand_dealing.printing.press import Heading
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_proto.v1.scoring_views_pb2 import PlayerStanding, Scorecard, ScorecardLine

ROW_HEIGHT, NOTE_HEIGHT, CARD_WIDTH, BOTTOM = 7.4, 4.5, 4.6, 286
# Where each column of figures ends, and each column of cards begins.
FIGURES = {
    "deal_column": 22,
    "table_column": 35,
    "seat_column": 47,
    "result": 120,
    "seat_mean": 146,
    "difference": 171,
    "points": 196,
}
HOLE_CARDS_X, BOARD_X = 54, 70


def scorecards(
    heading: Heading,
    session: int,
    cards: Sequence[Scorecard],
    deals: Mapping[int, DealCards],
    is_night: bool = False,
) -> bytes:
    title = heading.say("round" if is_night else "session", session=session)
    paper = Paper(heading, f"{heading.say('scorecards')} · {title}")
    for card in cards:
        _draw_scorecard(paper, title, card, deals, is_night)
    return paper.finish()


def _draw_scorecard(
    paper: Paper, title: str, card: Scorecard, deals: Mapping[int, DealCards], is_night: bool
) -> None:
    standing = card.standing
    facts = [paper.say("scorecard"), title, standing.team]

    def new_page() -> float:
        paper.page(standing.name, " · ".join(filter(None, facts)))
        _draw_totals(paper, _night_totals(standing) if is_night else _totals(standing))
        _draw_headers(paper, TOP + 19, is_night)
        return TOP + 19 + ROW_HEIGHT

    top = new_page()
    for line in card.lines:
        top = new_page() if top + ROW_HEIGHT > BOTTOM else top
        _draw_line(paper, top, line, deals[line.deal])
        top += ROW_HEIGHT
    for note in _notes(paper, card, is_night):
        top = (new_page() if top + NOTE_HEIGHT > BOTTOM else top) + NOTE_HEIGHT
        paper.text(LEFT, top, note, 8.5, width=RIGHT - LEFT)


def _totals(standing: PlayerStanding) -> dict[str, str]:
    return {
        "points": _signed(standing.points),
        "carry_over": _signed(standing.carry_over),
        "adjustments": _signed(standing.adjustment),
        "total": _signed(standing.total),
        "margin": _signed(standing.margin),
        "rank": str(standing.rank),
    }


def _night_totals(standing: PlayerStanding) -> dict[str, str]:
    return {
        "points": _signed(standing.points),
        "round_score": _signed(standing.margin),
        "adjustments": _signed(standing.adjustment),
        "night_deals": str(standing.deals_played),
        "night_total": _signed(standing.total),
        "rank": str(standing.rank or "–"),
    }


def _draw_totals(paper: Paper, figures: Mapping[str, str]) -> None:
    width = (RIGHT - LEFT) / len(figures)
    for index, (key, figure) in enumerate(figures.items()):
        left, is_main = LEFT + index * width, key in ("total", "night_total", "rank")
        paper.box(left, TOP, width, 15, fill=SHADE if is_main else "")
        paper.text(left + width / 2, TOP + 4.8, paper.say(key), 8, align="centre", colour=GREY)
        paper.text(left + width / 2, TOP + 11.8, figure, 14, align="centre", bold=is_main, width=width - 2)


def _draw_headers(paper: Paper, top: float, is_night: bool) -> None:
    paper.box(LEFT, top, RIGHT - LEFT, ROW_HEIGHT, fill=SHADE, edge="")
    for key, right in FIGURES.items():
        header = paper.say("others_mean" if is_night and key == "seat_mean" else key)
        paper.text(right, top + 4.8, header, 8.5, align="right")
    paper.text(HOLE_CARDS_X, top + 4.8, paper.say("hole_cards"), 8.5)
    paper.text(BOARD_X, top + 4.8, paper.say("board"), 8.5)


def _draw_line(paper: Paper, top: float, line: ScorecardLine, cards: DealCards) -> None:
    result = "* " * line.is_average + "† " * (line.unplayed or line.unmatched) + _signed(line.result)
    means = (_signed(line.seat_mean), _signed(line.margin), _signed(line.points))
    cells = (str(line.deal), str(line.table), str(line.seat), result, *means)
    for cell, right in zip(cells, FIGURES.values(), strict=True):
        paper.text(right, top + 4.9, cell, 9.5, align="right", width=23)
    for left, shown in ((HOLE_CARDS_X, cards.hole_cards[line.seat - 1].cards), (BOARD_X, cards.board)):
        for place, card in enumerate(shown):
            paper.card(left + place * (CARD_WIDTH + 0.4), top + 0.5, CARD_WIDTH, card)
    paper.box(LEFT, top + ROW_HEIGHT - 0.1, RIGHT - LEFT, 0.2, fill=SHADE, edge="")


def _notes(paper: Paper, card: Scorecard, is_night: bool) -> list[str]:
    seat = card.standing.seat  # A finalist has none of their own.
    if is_night:
        notes = list(_night_notes(paper, card))
    else:
        notes = [paper.say("seat_group_note", seat=seat) if seat else paper.say("final_note")]
    if any(line.is_average for line in card.lines):
        notes.append(paper.say("average_note"))
    if any(line.unplayed for line in card.lines):
        notes.append(paper.say("unplayed_note"))
    if card.standing.out_after:
        notes.append(paper.say("out_note", deal=card.standing.out_after))
    if card.HasField("carry_over_source"):
        source = card.carry_over_source
        notes.append(
            paper.say(
                "carry_over_note",
                session=source.session,
                step=source.step,
                below=source.below,
                level=source.level,
            )
        )
    return notes + [
        paper.say("adjustment_note", amount=_signed(made.amount), reason=made.reason)
        for made in card.adjustments
    ]


def _night_notes(paper: Paper, card: Scorecard) -> Iterator[str]:
    yield paper.say("night_note")
    for one in card.rounds:
        if one.deals:
            yield paper.say("round_note", session=one.session, score=_signed(one.score), deals=one.deals)
        if one.adjustment:
            yield paper.say("round_adjustment_note", session=one.session, amount=_signed(one.adjustment))
    if not card.standing.rank:
        yield paper.say("house_note" if card.standing.house else "too_few_note")
    if any(line.unmatched for line in card.lines):
        yield paper.say("unmatched_note")


def _signed(figure: float) -> str:
    """To the nearest point, halves away from zero, as the rules round."""
    whole = int(abs(figure) + 0.5)
    return f"{'−' if figure < 0 else '+'}{whole:,}" if whole else "0"
