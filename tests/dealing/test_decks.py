"""P1 to P3, as pure rules."""

from collections import Counter
from math import sqrt

import pytest

from evenhand_rules.cards import DECK
from evenhand_rules.deals import shuffle
from evenhand_rules.deals.commitment import rehearsal_secret
from evenhand_rules.deals.deck_order import stack_deck
from evenhand_rules.deals.seals import Copy, make_seal, read_seal
from evenhand_rules.deals.shuffle import draw_below, make_deal, shuffled_deck
from evenhand_rules.deals.trays import pack_trays, read_tray
from tests.dealing.dealer import deal_out

SECRET = rehearsal_secret("tests", 1, 1)


@pytest.mark.parametrize("seats", range(2, 11))
def test_p2_a_dealer_gives_each_seat_its_cards_from_every_button(seats):
    for button in range(1, seats + 1):
        deal = make_deal(SECRET, "", button, seats)
        deck = [stacked.card for stacked in stack_deck(deal, button)]
        assert deal_out(deck, seats, button) == (list(deal.board), [list(pair) for pair in deal.hole_cards])


@pytest.mark.parametrize(("seats", "cards"), [(9, 27), (6, 21), (2, 13)])
def test_p2_deck_sizes(seats, cards):
    assert len(stack_deck(make_deal(SECRET, "", 1, seats), 1)) == cards


def test_a_shuffle_holds_every_card_once():
    assert sorted(shuffled_deck(SECRET, "", 1)) == sorted(DECK)


def test_a_seats_cards_do_not_depend_on_the_table_size():
    six, nine = (make_deal(SECRET, "", 5, seats) for seats in (6, 9))
    assert (six.board, six.hole_cards) == (nine.board, nine.hole_cards[:6])


def test_every_draw_is_exactly_even_over_the_256_bytes():
    for bound in range(1, 53):
        stream = iter(range(256))
        counts = Counter(draw_below(bound, stream) for _ in range(256 // bound * bound))
        assert counts == dict.fromkeys(range(bound), 256 // bound)
        assert draw_below(bound, iter([*stream, 0])) == 0


def deviations_from_even(shuffles=10_400):
    """Chi-square of 52 cards by 52 positions, in standard deviations from what chance gives."""
    counts = Counter(cell for deal in range(shuffles) for cell in enumerate(shuffled_deck(SECRET, "", deal)))
    expected, freedom = shuffles / 52, 51 * 51
    cells = (counts[position, card] for position in range(52) for card in DECK)
    # Each shuffle is a permutation, which makes the plain statistic 52/51 of a chi-square.
    chi_square = sum((count - expected) ** 2 / expected for count in cells) * 51 / 52
    return (chi_square - freedom) / sqrt(2 * freedom)


def test_p1_every_card_is_as_likely_in_every_position():
    assert abs(deviations_from_even()) < 3.3


def test_the_chi_square_notices_a_shuffle_that_skips_no_bytes(monkeypatch):
    monkeypatch.setattr(shuffle, "draw_below", lambda bound, stream: next(stream) % bound)
    assert deviations_from_even() > 3.3


def test_p3_ten_decks_go_in_a_tray_and_a_reserve_keeps_the_slots():
    trays = pack_trays(Copy(2, 2, table=14), range(8, 28))
    assert [(str(tray), tray.deals[0], tray.deals[-1]) for tray in trays] == [
        ("2B-14-T1", 8, 10),
        ("2B-14-T2", 11, 20),
        ("2B-14-T3", 21, 27),
    ]
    assert read_tray("2B-14-T3") == (Copy(2, 2, table=14), 3)


def test_seals_that_are_already_printed_keep_their_codes():
    assert str(make_seal("0" * 64, Copy(2, 1, table=14), 7, 9)) == "2A-14-7-879YG4"


@pytest.mark.parametrize("typed", ["2A-S1-7-K30F1X", " 2a s1 7 k3oflx\n", "２Ａ－Ｓ１－７－Ｋ３０ＦＩＸ"])
def test_a_seal_is_read_however_it_is_typed(typed):
    assert str(read_seal(typed)) == "2A-S1-7-K30F1X"


@pytest.mark.parametrize(
    "typed", ["", "K30F1X", "0A-1-7-K30F1X", "2A-0-7-K30F1X", "2A-1-7-K30F1", "9" * 5_000]
)
def test_other_text_is_no_seal(typed):
    assert read_seal(typed) is None
