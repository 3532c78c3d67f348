"""verify names the place of every change, and minds nothing that is only another way of saving."""

import codecs
import csv
import io
import json
import re
import zipfile
from random import Random

import pytest

from evenhand.export import unpack
from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_sheets import read_grids
from tests.archive.events import checked, differences, forged, records_of, zipped
from tests.support.command import evenhand

SESSION = "recording/session-2"


def replaced(files, name, old, new):
    assert old.encode() in files[name]
    return files | {name: files[name].replace(old.encode(), new.encode(), 1)}


def other_card(card):
    return card[0] + ("s" if card[1] != "s" else "h")


def first(records, wanted):
    return next(record for record in records if wanted(record))


def test_an_untouched_export_passes_and_says_what_it_is(files):
    report = checked(files)
    assert report.differences == []
    assert report.rehearsal
    assert [(bare.session, bare.deal, bare.table) for bare in report.bare_results] == [(1, 1, 2)]
    assert report.notes == [
        "Session 1 has set B from deal 4: A tray fell open",
        "Session 1 had a correction or a change of name after it closed.",
    ]


def test_a_card_or_an_action_in_a_hand_history(files):
    card = re.search(r"d dh p2 (..)", files["session-2.phhs"].decode())[1]
    found = differences(replaced(files, "session-2.phhs", f"d dh p2 {card}", f"d dh p2 {other_card(card)}"))
    assert re.match(r"session-2.phhs, \[1\] \(deal 1, table \d\), actions, item 2: it has \"d dh p2 ", found)
    found = differences(replaced(files, "session-2.phhs", ' f"', ' cc"'))
    assert re.fullmatch(
        r'session-2.phhs, \[\d+\] \(deal \d, table \d\), actions, item \d+: .* cc", but .* f".', found
    )


def test_a_card_in_the_deals(files):
    deals = json.loads(files["deals-1.json"])
    deals[4]["board"][3] = other_card(deals[4]["board"][3])
    found = differences(files | {"deals-1.json": json.dumps(deals).encode()})
    assert found.startswith("deals-1.json, item 5 (deal 5), board, item 4: it has")


def test_a_cell_of_a_score_sheet(files):
    rows = list(csv.reader(io.StringIO(files["session-1.csv"].decode())))
    for column, place in ((rows[0].index("3"), "deal 3"), (rows[0].index("adjustment"), "column adjustment")):
        changed, text = [list(row) for row in rows], io.StringIO()
        changed[2][column] = "12300"
        csv.writer(text).writerows(changed)
        found = differences(files | {"session-1.csv": text.getvalue().encode()})
        assert found.startswith(
            f"session-1.csv, row 3 ({rows[2][0]}), {place}: it has 12300, but the journals"
        )


@pytest.mark.parametrize("name", ["session-2.json", "places.json"])
def test_a_total(files, name):
    document = json.loads(files[name])
    line = (document if isinstance(document, list) else document["places"])[1]
    line["total"] += 100
    found = differences(files | {name: json.dumps(document).encode()})
    assert (line.get("player") or line["name"]) in found
    assert found.endswith(f"total: it has {line['total']}, but the journals give {line['total'] - 100}.")


def test_a_cell_of_the_workbook(files):
    with zipfile.ZipFile(io.BytesIO(files["results.xlsx"])) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    page = "xl/worksheets/sheet1.xml"
    parts[page] = re.sub(rb'(<c r="F2"><v>)[^<]*', rb"\g<1>123456", parts[page])
    winner = read_grids(files["results.xlsx"])[0].rows[1].cells[1]
    found = differences(files | {"results.xlsx": zipped(parts)})
    assert found.startswith(
        f"results.xlsx, worksheet 'Final places', row 2 ({winner}), column Total: it has 123456"
    )


def test_a_secret(files):
    secret = json.loads(files["commitments.json"])["sessions"][1]["sets"][0]["secret"]
    found = differences(replaced(files, "commitments.json", secret, secret[::-1]))
    assert found.startswith("commitments.json, sessions, item 2, sets, item 1 (number 1), secret: it has")

    def change(records):
        first(records, lambda record: secret in record.closed.secrets).closed.secrets[0] = secret[::-1]

    found = differences(forged(files, "dealing/deals", change))
    assert re.fullmatch(
        r"journals/dealing/deals.jsonl, line \d+ \(session 2\): the secret of set A does not .*", found
    )


def test_a_change_that_bears_on_no_result_is_named_by_its_checksum(files):
    path = f"journals/{SESSION}.jsonl"
    lines = files[path].splitlines(keepends=True)
    record = json.loads(lines[20])
    record["stamp"]["actor_name"] = "Someone else"
    found = differences(
        files | {path: b"".join([*lines[:20], json.dumps(record).encode() + b"\n", *lines[21:]])}
    )
    assert found.startswith(f"{path}, line 21 (")
    assert differences(files | {path: b"".join(lines[:20] + lines[21:])}).startswith(f"{path}, line 21 (")


def wrong_board(records):
    board = first(records, lambda record: record.revealed.board).revealed.board
    board[0], board[1] = board[1], board[0]


def short_raise(records):
    first(records, lambda record: record.command.kind == commands.COMMAND_KIND_RAISE).command.amount = 100


def someone_out(records):
    [record for record in records if record.HasField("decided")][-1].decided.out_player_ids.append("p1")


def early_release(records):
    records.insert(3, records.pop(records.index(first(records, lambda record: record.released))))


def larger_adjustment(records):
    first(records, lambda record: record.ruling.amount).ruling.amount = -400


def swapped_seats(records):
    one, other, *_ = first(records, lambda record: record.HasField("seats_drawn")).seats_drawn.places
    one.player_id, other.player_id = other.player_id, one.player_id


def dropped_from_cut(records):
    first(records, lambda record: record.HasField("cut_recorded")).cut_recorded.player_ids.pop()


def deeper_stacks(records):
    first(records, lambda record: record.HasField("session_opening")).session_opening.rules.stack += 100


def hidden_rehearsal(records):
    first(records, lambda record: record.HasField("event_created")).event_created.rehearsal = False


def late_public_value(records):
    opened = first(records, lambda record: record.HasField("opened"))
    records.insert(records.index(opened) + 1, type(opened)(session=1, value_named="Tomorrow's lottery"))


@pytest.mark.parametrize(
    ("journal", "change", "wanted"),
    [
        (SESSION, wrong_board, r"session-2.jsonl, line \d+ \(table \d, deal \d\): the board is"),
        (SESSION, short_raise, r"session-2.jsonl, line \d+ \(session 2, table \d, deal \d\): .*smallest"),
        (SESSION, someone_out, r"\(deal 6\): .* goes out, but the three-stack rule does not say so"),
        (SESSION, early_release, r"session-2.jsonl, line 4: The deal is released"),
        ("recording/session-1", larger_adjustment, r"session-1.json, item \d \(player .*, total: it has"),
        (
            "directing/event",
            swapped_seats,
            r"event.jsonl, line \d+ \(session 1\): it puts .* but its seed puts",
        ),
        ("directing/event", dropped_from_cut, r"\(session 1\): .* does not advance, but should"),
        ("directing/event", deeper_stacks, r"the session's rule `stack` is not as in the event's settings"),
        ("directing/event", hidden_rehearsal, r"deals.jsonl, line 1: it disagrees .* a rehearsal"),
        ("dealing/deals", late_public_value, r"\(session 1\): a public value is named after"),
    ],
)
def test_a_forgery_with_fitting_checksums(files, journal, change, wanted):
    assert re.search(wanted, differences(forged(files, journal, change)))


def test_every_file_is_missed_and_a_stray_one_is_noticed(files):
    for name in files:
        assert (
            differences({other: files[other] for other in files if other != name})
            == f"{name}: it is missing."
        )
    assert differences(files | {"session-3.csv": b""}) == "session-3.csv: it is not part of this export."
    assert not differences(files | {"photo.jpg": b""})


def indented(name, content):
    if name.endswith(".jsonl"):
        documents = records_of({name: content}, name.removeprefix("journals/").removesuffix(".jsonl"))
        return "\n".join(json.dumps(document, indent=4, sort_keys=True) for document in documents).encode()
    return (
        json.dumps(json.loads(content), indent=7, sort_keys=True).encode()
        if name.endswith(".json")
        else content
    )


@pytest.mark.parametrize(
    "save",
    [
        lambda _, content: content.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n") + b"\r\n",
        lambda _, content: codecs.BOM_UTF8 + content.replace(b"\r\n", b"\n").rstrip(),
        lambda _, content: content.decode().encode("utf-16"),
        indented,
    ],
    ids=["crlf", "mark", "utf-16", "indented"],
)
def test_saving_the_files_again_changes_nothing(files, save):
    saved = {
        name: content if name.endswith(".xlsx") else save(name, content) for name, content in files.items()
    }
    assert not differences(saved)
    assert checked(saved).fingerprint == checked(files).fingerprint


def test_damage_is_a_difference_in_that_file(files):
    rng = Random(1)
    journals = {name for name in files if name.startswith("journals/")}
    damages = [
        lambda _: b"",
        lambda content: content[: len(content) // 2],
        lambda _: rng.randbytes(300),
        lambda _: b"[" * 100_000,
        lambda _: b"null",
    ]
    for damage in damages:
        for names in ({"manifest.json"}, journals, files.keys() - journals - {"manifest.json"}):
            found = checked(files | {name: damage(files[name]) for name in sorted(names)}).differences
            assert {re.split("[,:]", difference)[0] for difference in found} >= names


def test_no_value_of_a_record_makes_it_fail(files):
    rng = Random(2)

    def scramble(records):
        message = rng.choice(records)
        while (picked := rng.choice(message.ListFields()))[0].message_type:
            inner = rng.choice(list(picked[1])) if picked[0].is_repeated else picked[1]
            if not hasattr(inner, "ListFields") or not inner.ListFields():
                break
            message = inner
        field, value = picked
        if type(value) is int and not field.enum_type:
            setattr(message, field.name, rng.choice([-1, 7, 2**31 - 1]))
        else:
            message.ClearField(field.name)

    journals = ["directing/event", "dealing/deals", "directing/passes", SESSION]
    found = [differences(forged(files, journals[turn % 4], scramble)) for turn in range(40)]
    assert sum(map(bool, found)) > 20


def test_the_command_exits_0_1_or_2(files, tmp_path):
    folder = tmp_path / "cup"
    unpack(folder, zipped(files))
    printed = evenhand("verify", folder).stdout
    assert "This is a rehearsal" in printed
    assert re.search(r"Bare results.*\n.*\n +1 +1 +2 +set by a ruling", printed)
    (folder / "places.json").unlink()
    assert "places.json: it is missing." in evenhand("verify", folder, status=1).stdout
    assert f"Did you mean {folder}?" in evenhand("verify", tmp_path, status=2).stderr
    (folder / "manifest.json").write_bytes(files["manifest.json"].replace(b'"version": 4', b'"version": 6'))
    assert "upgrade Evenhand" in evenhand("verify", folder, status=2).stderr
