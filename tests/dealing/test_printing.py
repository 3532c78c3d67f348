import re
from string import Formatter

import pytest

from evenhand_dealing.printing import fonts
from evenhand_dealing.printing.lettering import printable
from evenhand_dealing.printing.words import WORDS
from tests.dealing.pdfs import page_texts, picture, scanned_codes
from tests.dealing.samples import Samples

DOCUMENTS = ["stacking_sheet", "seal_labels", "tray_lists", "hand_record", "scorecards"]


def ranks(cards):
    return [card[0].replace("T", "10") for card in cards]


@pytest.mark.parametrize("document", DOCUMENTS)
@pytest.mark.parametrize(("language", "rehearsal"), [("en", "Rehearsal"), ("zh", "演练")])
def test_a_document_names_its_event_as_text_in_fonts_that_it_carries(document, language, rehearsal):
    name = "<b>{0}) Tj \\ 春季杯"
    content = getattr(Samples(language, name, deals=2), document)()
    assert f"{rehearsal} · {name}" in page_texts(content)[0]
    assert content.count(b"/BaseFont") == content.count(b"/FontFile2") > 0


def test_p4_the_hand_record_has_ten_deals_a_page_with_blinds_and_proof():
    samples = Samples()
    pages = page_texts(samples.hand_record())
    numbers = [[int(deal) for deal in re.findall(r"Deal (\d+)", page)] for page in pages]
    assert numbers == [list(range(1, 11)), list(range(11, 21)), list(range(21, 28))]
    assert re.findall(r"Blinds (\S+)", pages[0]) == ["100/200"] * 9 + ["200/400"]
    proof = samples.session.commitments().sets[0]
    assert all(proof.secret in page and proof.commitment in page for page in pages)


def test_the_hand_record_puts_the_cards_and_the_button_at_their_seats():
    samples = Samples(seats=3, deals=2)
    cards = samples.deals[2]
    expected = ranks(cards.board)
    for hole, mark in zip(cards.hole_cards, ["BB", "D", "SB"], strict=True):
        expected += [str(hole.seat), mark, *ranks(hole.cards)]
    assert "".join(expected) in "".join(page_texts(samples.hand_record())[0].split("Deal 2")[1].split())


def test_the_stacking_sheet_shows_the_deck_in_order():
    samples = Samples(seats=2, deals=1)
    order = samples.keeper.deck(samples.session, 1, 1).order
    captions = ["Blank", *["Seat2", "Seat1"] * 2, "Blank", *["Flop"] * 3, "Blank", "Turn", "Blank", "River"]
    cells = zip(range(1, 14), ranks(order), captions, strict=True)
    expected = "".join(f"{position}{rank.strip('-')}{caption}" for position, rank, caption in cells)
    assert expected in "".join(page_texts(samples.stacking_sheet())[0].split())


def test_every_label_scans_as_its_seal():
    samples = Samples(deals=12, tables=1)
    assert scanned_codes(samples.seal_labels()) == {str(seal) for seal in samples.seals}


def test_a_scorecard_explains_its_total_and_runs_on_to_a_second_page():
    first, second = page_texts(Samples(deals=48).scorecards(["李娜"]))
    assert "李娜" in first and "李娜" in second
    assert "1,000 × (4 below + 0.5 × 1 level)" in second
    assert "Adjustment of −500: Late 迟到" in second


def test_a_finalists_scorecard_says_why_its_total_is_not_its_points():
    samples = Samples(deals=2)
    seated, finalist = (page_texts(samples.scorecards(seat=seat))[0] for seat in (2, 0))
    assert "among the players in seat 2" in seated and "In the final" not in seated
    assert "In the final, the total is the sum of the differences" in finalist


def test_rare_characters_in_names_are_drawn_and_others_are_boxed():
    assert printable("刘䶮 𤫉 김민준 Dvor\u030ca\u0301k\u202e\x00\n م") == "刘䶮 𤫉 김민준 Dvořák □"
    assert "□" not in printable("Țiriac Ioniță Łukasz Nguyễn Şahin Їжак Σοφία さくら")
    samples = Samples(deals=1)
    pictures = {picture(samples.scorecards([name])).tobytes() for name in ("刘", "刘䶮", "刘𤫉", "刘□")}
    assert len(pictures) == 4


def test_names_are_text_in_noto_fonts_whose_licences_lie_beside_them():
    name = "刘䶮 Țiriac Nguyễn Σοφία 김민준"
    content = Samples(deals=1).scorecards([name])
    assert name in page_texts(content)[0]
    embedded = set(re.findall(rb"/BaseFont /\w+\+(\w+)", content))
    assert embedded == {b"NotoSans", b"NotoSansSC", b"NotoSansKR"}
    for family in embedded:
        assert "SIL Open Font License" in (fonts.FOLDER / f"{family.decode()}-LICENSE.txt").read_text("utf-8")


def test_a_long_name_is_cut_short_inside_the_margin():
    content = Samples(deals=1).scorecards(["W" * 200])
    assert "W…" in page_texts(content)[0]
    page = picture(content)
    assert page.crop((page.width * 200 // 210, 0, page.width, page.height)).getextrema()[0] == 255


def test_both_languages_have_the_same_blanks_and_can_be_printed():
    in_chinese = {"ordinal": "place", "month_name": "month"}
    for key, wordings in WORDS.items():
        english, chinese = (
            {field for _, field, _, _ in Formatter().parse(text) if field} for text in wordings
        )
        assert {in_chinese.get(field, field) for field in english} == chinese, key
        assert "□" not in printable("".join(wordings)), key
