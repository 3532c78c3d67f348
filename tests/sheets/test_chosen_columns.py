import pytest

from evenhand_sheets import ChosenColumns, SheetError, read_entries, read_partial_sheet
from evenhand_sheets.games import read_games
from evenhand_sheets.sampling import read_sample
from tests.support.workbooks import xlsx

DANISH = "Forårscup\n\nNr;Navn;Team\n7;Freja Holm;Nord\n8;Ib Lund;Syd"


def test_the_sample_shows_the_top_of_the_file_and_what_is_understood_already():
    sample = read_sample(DANISH, "entries")
    assert [row.number for row in sample.rows] == [1, 3, 4, 5]
    assert sample.guess == ChosenColumns(3, {"C": "team"})
    sample = read_sample(xlsx([["Notes"]], List=[["Navn", "Hold"], ["Ib", "Syd"]]), "entries")
    assert (sample.worksheet, len(sample.worksheets)) == ("List", 2)


def test_a_row_of_results_is_never_guessed_to_be_the_header():
    results = "Ib,1,1,-100\nBo,1,3,100\n"
    assert read_sample(f"Navn,Bord,Plads,1\n{results}", "scores").guess == ChosenColumns(1, {"D": "1"})
    assert read_sample(results, "scores").guess == ChosenColumns(0, {})


def test_an_entry_list_is_read_as_chosen_with_or_without_a_header():
    found = read_entries(DANISH, chosen=ChosenColumns(3, {"A": "id", "B": "name"}))
    assert [(one.name, one.team, one.id) for one in found.entries] == [
        ("Freja Holm", None, "7"),
        ("Ib Lund", None, "8"),
    ]
    found = read_entries(
        "Holm,Freja\nLund,Ib", chosen=ChosenColumns(0, {"A": "last_name", "B": "first_name"})
    )
    assert [one.name for one in found.entries] == ["Freja Holm", "Ib Lund"]


def test_games_and_score_sheets_are_read_as_chosen():
    chosen = ChosenColumns(1, {"A": "game", "B": "ended", "C": "name", "D": "points"})
    games = read_games("Parti,Slut,Navn,Sejr\ng1,2026-08-20 17:30,Ib,2", "UTC", chosen=chosen).games
    assert [(one.name, one.points) for one in games["g1"].scores] == [("Ib", 2)]
    chosen = ChosenColumns(1, {"A": "player", "B": "table", "C": "seat", "D": "2"})
    (row,) = read_partial_sheet("Navn,Bord,Plads,Spil to\nIb,3,4,-200", chosen=chosen).sheet.rows
    assert (row.player, row.table, row.seat, row.cell(1), row.cell(2)) == ("Ib", 3, 4, None, -200)


@pytest.mark.parametrize(
    ("header_row", "meanings", "code"),
    [
        (3, {"C": "team"}, "column_not_chosen"),
        (3, {"A": "name", "B": "name"}, "chosen_twice"),
        (3, {"D": "name"}, "unknown_column"),
        (3, {"B": "name", "C": "seat"}, "unknown_meaning"),
        (2, {"B": "name"}, "empty_header_row"),
        (5, {"B": "name"}, "no_players"),
    ],
)
def test_a_choice_that_cannot_be_followed_is_named(header_row, meanings, code):
    with pytest.raises(SheetError) as refused:
        read_entries(DANISH, chosen=ChosenColumns(header_row, meanings))
    assert refused.value.code == code
