from evenhand_rules.competition import final_places, next_field, prize_shares
from evenhand_rules.scoring import Sheet, Tally
from evenhand_rules.settings import SessionRules, Stage
from tests.scoring.examples import OUT, scored, seat_group

FIELD = [
    *seat_group(1, a=[900, 0], b=[300, 0], c=[0, 0]),
    *seat_group(2, d=[5_000, 0], e=[4_000, 0], f=[0, 0]),
    *seat_group(3, g=[100, 0], h=[9_000, OUT], i=[0, OUT]),
]


def going_on(unavailable="", advance=1, places=3):
    """Replacements are in capitals."""
    rules = SessionRules(advance=advance, next_places=places)
    field = next_field(Tally.of_sheet(Sheet(tuple(FIELD))), rules, set(unavailable))
    return "".join(
        q.standing.row.player.upper() if q.is_replacement else q.standing.row.player for q in field
    )


def test_c3_qualifiers_are_listed_by_rank_then_margin():
    assert going_on() == "dag"


def test_c12_a_free_place_goes_to_the_next_of_that_seat_group():
    assert going_on("a") == "dBg"
    assert going_on("ab") == "dgC"


def test_c12_else_to_the_best_margin_elsewhere():
    assert going_on("g") == "daE"
    assert going_on(advance=2, places=6) == "daebgC"


def test_c12_nobody_is_brought_back_who_is_out_and_without_a_cut_nobody_is_replaced():
    assert going_on("abcde") == "gF"
    assert going_on("a", advance=None, places=0) == "debgcf"


def test_c10_places_go_by_last_session_then_rank_then_margin():
    first = list(scored(FIELD).values())
    second = list(scored(seat_group(1, c=[100], f=[0])).values())
    places = final_places([(Stage.QUALIFYING, first), (Stage.SEMI_FINAL, second)])
    assert sorted(places, key=places.get) == list("cfhdaebgi")
    assert sorted(places.values()) == list(range(1, 10))


def test_c2_a_club_event_is_placed_by_margin_alone():
    places = final_places([(Stage.CLUB, list(scored(FIELD[:6]).values()))])
    assert sorted(places, key=places.get) == list("deabcf")


def test_c10_players_level_on_everything_share_a_place_and_its_prizes():
    level = scored(seat_group(1, a=[500], b=[0]) + seat_group(2, c=[700], d=[200]))
    places = final_places([(Stage.QUALIFYING, list(level.values()))])
    assert places == {"a": 1, "c": 1, "b": 3, "d": 3}
    assert prize_shares(places, [1_000, 501, 200]) == {"a": 750, "c": 750, "b": 100, "d": 100}
