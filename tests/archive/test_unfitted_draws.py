"""Exports that 0.1.0 wrote after a leaver: one has a seat group of one, and one a team cup's spare table."""

from pathlib import Path

import pytest

from evenhand_runtime.archive.files import zip_files
from tests.archive.events import differences, forged


@pytest.mark.parametrize("name", ["lone-seat.zip", "team-left.zip"])
def test_they_verify_by_the_rule_that_they_were_drawn_under_and_by_no_other(name):
    export = zip_files((Path(__file__).with_name("unfitted_draws") / name).read_bytes())
    files = {path: export.read(path) for path in export.names}
    assert differences(files) == ""

    def claim_fitted(records):
        for record in records:
            if record.HasField("seats_drawn"):
                record.seats_drawn.fits_field = True

    assert "but its seed puts" in differences(forged(files, "directing/event", claim_fitted))
