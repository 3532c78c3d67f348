"""Each player's own record of a closed session: their cards and result on every deal, and their total."""

from collections.abc import Iterator, Mapping, Sequence

from evenhand_dealing.printing.paper import GREY, LEFT, RIGHT, SHADE, TOP, Paper
from evenhand_dealing.printing.press import Heading
from evenhand_dealing.printing.skill_and_luck import skill_and_luck
from evenhand_dealing.printing.words import signed
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_proto.v1.scoring_views_pb2 import PlayerStanding, Scorecard, ScorecardLine
from evenhand_proto.v1.statistics_pb2 import PlayerStatistics

ROW_HEIGHT, NOTE_HEIGHT, CARD_WIDTH, BOTTOM = 7.4, 4.5, 4.6, 286
# Rows are squeezed as far as this, if that keeps a scorecard to one page.
LEAST_ROW_HEIGHT, LUCK_GAP = 5.8, 2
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
    statistics: Sequence[PlayerStatistics] = (),
) -> bytes:
    title = heading.say("round" if is_night else "session", session=session)
    paper = Paper(heading, f"{heading.say('scorecards')} · {title}")
    rated = {each.player_id: each for each in statistics}
    for card in cards:
        luck = skill_and_luck(paper.say, rated.get(card.standing.player_id, PlayerStatistics()), is_night)
        _draw_scorecard(paper, title, card, deals, is_night, list(luck))
    return paper.finish()


def _draw_scorecard(
    paper: Paper,
    title: str,
    card: Scorecard,
    deals: Mapping[int, DealCards],
    is_night: bool,
    luck: Sequence[str],
) -> None:
    standing = card.standing
    number = standing.member_number and paper.say("member_number", number=standing.member_number)
    facts = [paper.say("scorecard"), title, number, standing.team]

    def new_page() -> float:
        paper.page(standing.name, " · ".join(filter(None, facts)))
        _draw_totals(paper, _night_totals(standing) if is_night else _totals(standing))
        _draw_headers(paper, TOP + 19, is_night)
        return TOP + 19 + ROW_HEIGHT

    top, notes = new_page(), _notes(paper, card, is_night)
    luck_height = len(luck) * NOTE_HEIGHT + LUCK_GAP * bool(luck)
    height = _row_height(BOTTOM - top - len(notes) * NOTE_HEIGHT - luck_height, len(card.lines))
    for line in card.lines:
        top = new_page() if top + height > BOTTOM else top
        _draw_line(paper, top, height, line, deals[line.deal])
        top += height
    for note in notes:
        top = (new_page() if top + NOTE_HEIGHT > BOTTOM else top) + NOTE_HEIGHT
        paper.text(LEFT, top, note, 8.5, width=RIGHT - LEFT)
    if luck:
        top = (new_page() if top + luck_height > BOTTOM else top) + LUCK_GAP
    for row, text in enumerate(luck, 1):
        paper.text(LEFT, top + row * NOTE_HEIGHT, text, 8.5, bold=row == 1, width=RIGHT - LEFT)


def _row_height(room: float, rows: int) -> float:
    squeezed = (room - 0.1) / max(rows, 1)
    return squeezed if LEAST_ROW_HEIGHT <= squeezed < ROW_HEIGHT else ROW_HEIGHT


def _totals(standing: PlayerStanding) -> dict[str, str]:
    return {
        "points": signed(standing.points),
        "carry_over": signed(standing.carry_over),
        "adjustments": signed(standing.adjustment),
        "total": signed(standing.total),
        "margin": signed(standing.margin),
        "rank": str(standing.rank),
    }


def _night_totals(standing: PlayerStanding) -> dict[str, str]:
    return {
        "points": signed(standing.points),
        "round_score": signed(standing.margin),
        "adjustments": signed(standing.adjustment),
        "night_deals": str(standing.deals_played),
        "night_total": signed(standing.total),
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


def _draw_line(paper: Paper, top: float, height: float, line: ScorecardLine, cards: DealCards) -> None:
    result = "* " * line.is_average + "† " * (line.unplayed or line.unmatched) + signed(line.result)
    means = (signed(line.seat_mean), signed(line.margin), signed(line.points))
    cells = (str(line.deal), str(line.table), str(line.seat), result, *means)
    for cell, right in zip(cells, FIGURES.values(), strict=True):
        paper.text(right, top + height / 2 + 1.2, cell, 9.5, align="right", width=23)
    for left, shown in ((HOLE_CARDS_X, cards.hole_cards[line.seat - 1].cards), (BOARD_X, cards.board)):
        for place, card in enumerate(shown):
            paper.card(left + place * (CARD_WIDTH + 0.4), top + 0.5, CARD_WIDTH * height / ROW_HEIGHT, card)
    paper.box(LEFT, top + height - 0.1, RIGHT - LEFT, 0.2, fill=SHADE, edge="")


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
        paper.say("adjustment_note", amount=signed(made.amount), reason=made.reason).rstrip(":： ")
        for made in card.adjustments
    ]


def _night_notes(paper: Paper, card: Scorecard) -> Iterator[str]:
    yield paper.say("night_note")
    for one in card.rounds:
        if one.deals:
            yield paper.say("round_note", session=one.session, score=signed(one.score), deals=one.deals)
        if one.adjustment:
            yield paper.say("round_adjustment_note", session=one.session, amount=signed(one.adjustment))
    if not card.standing.rank:
        yield paper.say("house_note" if card.standing.house else "too_few_note")
    if any(line.unmatched for line in card.lines):
        yield paper.say("unmatched_note")
