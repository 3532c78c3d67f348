"""Python names that a release had, and that a move or a new field could take from a program."""

import dataclasses
from pkgutil import resolve_name

import pytest

from evenhand_display.description.openapi import openapi
from evenhand_display.routes import DOWNLOADS, VIEWS


@pytest.mark.parametrize(
    "name",
    [
        *(f"evenhand_dealing.printing.worker:{name}" for name in ("Draw", "Outcome", "LOW_PRIORITY", "main")),
        "evenhand_directing.players.door_handlers:SHORTEST_REQUEST_ID",
        "evenhand_display.owners:Owners.scorecard_file",
        "evenhand_display.owners:REMEMBERED_SCORECARD_FILES",
        "evenhand_scoring.own_score_handlers:GATHER_SECONDS",
    ],
)
def test_a_name_is_where_it_was(name):
    assert resolve_name(name)


@pytest.mark.parametrize(
    ("name", "last_field", "position"),
    [
        ("evenhand.verification.report:Report", "events", 8),
        ("evenhand_directing.running.session:Session", "when_closed", 21),
    ],
)
def test_new_fields_come_after_the_released_ones(name, last_field, position):
    assert dataclasses.fields(resolve_name(name))[position].name == last_field


def test_no_two_public_schemas_share_a_name():
    """Each would be named after its module, and so would the classes of a generated client."""
    names = openapi(VIEWS, DOWNLOADS)["components"]["schemas"]
    assert [name for name in names if "__" in name] == []
    assert "is_average" in names["SeatResult"]["properties"]
