"""What is written names format 2, and format 1 is held to what it had and no more."""

import json
from pathlib import Path

from evenhand.verification import duplicate
from evenhand_directing.archive import kit_files
from evenhand_directing.events import audit
from evenhand_proto.v1.archive_files_pb2 import KitContents
from evenhand_runtime.archive import sealing
from evenhand_runtime.archive.files import zip_files
from tests.archive.events import PASSPHRASE, differences
from tests.directing.cups import refused

RELEASED = zip_files((Path(__file__).parents[1] / "released/0.1.0/club.zip").read_bytes())
FORMAT_1 = {name: RELEASED.read(name) for name in RELEASED.names}


def test_a_field_that_a_view_gains_is_not_asked_of_format_1(files, monkeypatch):
    assert json.loads(files["manifest.json"])["version"] == 4
    to_json = duplicate.to_json
    monkeypatch.setattr(duplicate, "to_json", lambda view: to_json(view) | {"gained": 7})
    assert differences(FORMAT_1) == ""
    assert "places.json, gained: it has nothing, but the journals give 7." in differences(files)


def test_an_audit_entry_may_gain_details_but_keeps_those_that_it_had(monkeypatch):
    people = audit._people
    monkeypatch.setattr(audit, "_people", lambda *given: people(*given) | {"gained": "yes"})
    assert differences(FORMAT_1) == ""
    changed = FORMAT_1["audit.json"].replace(b'"set": "B"', b'"set": "C"', 1)
    assert 'details, set: it has "C", but' in differences(FORMAT_1 | {"audit.json": changed})


def test_a_field_that_format_1_had_cannot_be_left_out():
    document = json.loads(FORMAT_1["places.json"])
    for place in document["places"]:
        del place["place"]
    found = differences(FORMAT_1 | {"places.json": json.dumps(document).encode()})
    assert "place: it has nothing, but the journals give 1." in found


def test_a_kit_names_format_2_and_a_later_one_is_refused():
    kit = kit_files.write_kit(sealing.new_lock(PASSPHRASE), KitContents(event_id="e1"), b"")
    assert kit.startswith(b"evenhand-kit 2\n")
    with refused("kit_too_new"):
        kit_files.open_kit(kit.replace(b"2", b"6", 1), PASSPHRASE)


def test_format_2_says_nothing_of_phones(files):
    assert not [name for name, content in files.items() if b"phones" in content]
