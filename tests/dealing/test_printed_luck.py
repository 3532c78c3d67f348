"""Skill and luck on the printed scorecard."""

import pytest

from evenhand_dealing.printing.words import signed
from evenhand_proto.v1.statistics_pb2 import PlayerStatistics
from tests.dealing.pdfs import page_texts
from tests.dealing.samples import Samples

SHOVED = {"known": True, "entered": True, "raised": True, "all_in": True, "showdown": True}
COUNTS = {"hands": 29, "entered": 20, "raised": 5, "showdowns": 3}
RATED = PlayerStatistics(
    luck={"chips": -3210.5, "all_ins": 2},
    margin={"deals": 27, "margin": -4300, "low": -9000, "high": -400, "sureness": "SURENESS_CLEAR"},
    counts={"hands": 27, "entered": 9, "raised": 3, "showdowns": 0},
    others_counts=COUNTS,
    key_deals=[
        {"deal": 7, "result": -20_000, "margin": -18_500.4, "play": SHOVED, "others_counts": COUNTS},
        {
            "deal": 9,
            "result": 300,
            "margin": 900,
            "play": {"known": True, "entered": True},
            "others_count": 1,
            "others": [{"result": {"name": "Rival", "chips": -600}, "play": {"known": True, "folded_on": 0}}],
        },
        {"deal": 2, "result": 500, "margin": 400, "seat_mean": 100},
    ],
)


def test_it_says_luck_margin_style_and_key_deals_in_words():
    (page,) = page_texts(Samples(deals=27).scorecards(statistics=[RATED]))
    for sentence in (
        "Margin from play −4,300: likely weaker.",
        "between −9,000 and −400.",
        "All-in luck −3,211:",
        "Entered the pot 33% (others 69%), raised before the flop 11% (others 17%), went to showdown 0%",
        "Deal 7 cost 18,500: raised, all-in, showdown, −20,000. Of the 29 others, 20 entered, 5 raised",
        "Deal 9 made 900: called, the rest folded, +300.",
        "The other in that seat: folded before the flop, −600.",
        "Deal 2 made 400: +500. The seat's mean was +100.",
    ):
        assert sentence in page
    assert "Rival" not in page


@pytest.mark.parametrize(("deals", "pages"), [(1, 1), (30, 1), (36, 2), (48, 2)])
def test_a_usual_session_still_takes_one_page_and_the_lines_stay_together(deals, pages):
    texts = page_texts(Samples(deals=deals, language="zh").scorecards(statistics=[RATED]))
    assert len(texts) == pages
    assert all(part in texts[-1] for part in ("技术与运气", signed(RATED.luck.chips), "第 2 副领先 400"))
