"""What an export holds, what it must not, and what it does to a folder."""

import io
import json
import re
from random import Random

import pytest
from pokerkit import HandHistory

from evenhand.export import unpack
from evenhand.simulation.entrants import individuals, team_members
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand.simulation.script import Mishaps
from evenhand_dealing.archive import SHELF
from evenhand_dealing.vault import Vault
from evenhand_proto.json_codec import to_json
from evenhand_rules.phh import read_histories, replay
from tests.archive import events
from tests.archive.events import checked, cup_of, differences, exported, forged, records_of, zipped
from tests.hand.test_pokerkit import step_through
from tests.support.events import club_event, preset

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason", "ignore:The field")


def assert_pokerkit_agrees(content):
    """Gives the number of hands that plain PHH can express."""
    plain = 0
    for ours, theirs in zip(
        read_histories(content.decode()), HandHistory.load_all(io.BytesIO(content)), strict=True
    ):
        stacks = ours.fields["finishing_stacks"]
        assert list(replay(ours).finishing_stacks) == stacks
        if not any(name.startswith(("_house", "_ruling")) for name in ours.fields):
            found = step_through(theirs)
            assert sum(found) == sum(stacks)
            assert all(abs(a - b) < ours.fields["_smallest_chip"] for a, b in zip(found, stacks, strict=True))
            plain += 1
    return plain


async def test_it_holds_what_the_services_publish(club, files):
    for session in (1, 2):
        assert (
            files[f"session-{session}.csv"]
            == (await club("DownloadScoreSheet", session=session)).file.content
        )
        assert (
            files[f"session-{session}.json"]
            == (await club("DownloadStandings", session=session)).file.content
        )
    places = [place["name"] for place in json.loads(files["places.json"])["places"]]
    assert places == [place.name for place in (await club("GetPlaces")).places]
    kinds = {entry["kind"] for entry in json.loads(files["audit.json"])["entries"]}
    assert kinds >= {"seats_drawn", "device_joined", "adjust_total", "deals_replaced", "cards_issued"}


async def test_pokerkit_reads_the_hands_to_the_same_stacks(files):
    assert sum(assert_pokerkit_agrees(files[f"session-{session}.phhs"]) for session in (1, 2)) > 15
    assert b"????" not in files["session-1.phhs"]


async def test_an_export_is_on_the_record(club):
    fingerprint = checked(await exported(club)).fingerprint
    assert fingerprint in [entry.details["fingerprint"] for entry in await club.audit("event_exported")]


async def test_nothing_secret_or_unreleased_is_in_it(home):
    rehearsal = await club_event(home.owner, seed="the supplied secret")
    cup = cup_of(rehearsal)
    await cup("SetKitPassphrase", passphrase=events.PASSPHRASE)
    fast, slow = await rehearsal.open_session(1)
    await play_tables([fast, slow], last_deal=2)
    before = await exported(cup)
    await fast.play_through(4)
    await cup.rule(1, "CORRECT_HAND", table=1, deal=3, chips=[7700, -7700, 0])
    after = await exported(cup)

    changed = {name for name in after if after[name] != before.get(name)} - {"results.xlsx"}
    assert changed == {"manifest.json", "audit.json", "journals/directing/copies.jsonl"}
    assert json.loads(after["audit.json"])["entries"][:-1] == json.loads(before["audit.json"])["entries"]
    text = b"\n".join(content for name, content in after.items() if name != "results.xlsx").decode()
    assert not re.search(r'"[2-9TJQKA][cdhs]"|sealed_secret|credential_hash|public_key|_secret"', text)
    vault = Vault(home.platform.hosts["dealing"].settings.vault_key)
    stored = SHELF.records((await SHELF.copy_out(home.store("dealing"), cup.event_id))[0])
    sets = [record.committed for record in stored if record.HasField("committed")]
    secrets = [vault.unseal(one.sealed_secret, one.commitment) for one in sets]
    codes = [code.replace("-", "") for code in rehearsal.join_codes.values()]
    assert len(secrets) == len(codes) == 6
    assert not [secret for secret in (*secrets, *codes, "the supplied secret") if secret in text]
    report = checked(after)
    assert not report.differences
    assert (
        "Session 1 was in play. Its scores follow from the results of its 2 released deals" in report.notes[0]
    )


async def test_an_event_verifies_before_any_play(home):
    cup = cup_of(await club_event(home.owner))
    assert not differences(await exported(cup))
    await cup("DrawSeats", session=1)
    assert not differences(await exported(cup))


async def test_a_team_cup_verifies(home):
    settings = await preset(home.owner, "team_cup")
    settings.teams.deals, settings.teams.sessions = 3, 2
    rehearsal = await Rehearsal.create(home.owner, team_members(3, 6, Random(1)), settings=settings)
    await rehearsal.play_event()
    files = await exported(cup_of(rehearsal))
    assert not differences(files)
    assert assert_pokerkit_agrees(files["session-2.phhs"]) == 9
    decks = (await cup_of(rehearsal)("GetDecks", session=2)).decks
    assert json.loads(files["deals-2.json"]) == [to_json(deck.cards) for deck in decks]
    table = json.loads(files["session-2.json"])
    table[0]["match_points"] += 0.5
    found = differences(files | {"session-2.json": json.dumps(table).encode()})
    assert found.startswith(f"session-2.json, item 1 (team {table[0]['team']}), match_points: it has")


@pytest.mark.slow
async def test_a_championship_verifies_from_its_first_draw_to_its_final(home):
    settings, mishaps = await events.short_ladder(home.owner), Mishaps(wild_players=0.05)
    rehearsal = await Rehearsal.create(
        home.owner, individuals(53, Random(1)), settings=settings, mishaps=mishaps
    )
    cup = cup_of(rehearsal)
    for session in (1, 2):
        await play_tables(await rehearsal.open_session(session))
        await rehearsal.close_session(session)
    through = next(one for one in (await cup("GetStandings", session=2)).standings.players if one.advances)
    assert (await cup("WithdrawEntry", player_id=through.player_id, reason="Ill")).replacement.player_id
    await rehearsal.play_event()
    files = await exported(cup)
    report = checked(files)
    assert (report.differences, report.checked["sessions"], report.checked["cuts"]) == ([], 5, 6)
    assert sum(assert_pokerkit_agrees(files[f"session-{session}.phhs"]) for session in range(1, 6)) > 100
    assert b"_house" in files["session-1.phhs"]
    assert any(
        one.get("decided", {}).get("out_player_ids") for one in records_of(files, "recording/session-2")
    )

    def advance_another(records):
        cut = [record.cut_recorded for record in records if record.HasField("cut_recorded")][-2]
        semi_finalists = [record.seats_drawn for record in records if record.HasField("seats_drawn")][
            -2
        ].places
        cut.player_ids[-1] = next(
            one.player_id for one in semi_finalists if one.player_id not in cut.player_ids
        )

    assert "advances, which the hands do not give" in differences(
        forged(files, "directing/event", advance_another)
    )


async def test_exporting_again_leaves_no_stale_file_and_deletes_nothing_else(home, files, tmp_path):
    mine = {"notes.txt", "session-9.csv", "journals/recording/mine.txt"}
    unpack(tmp_path, zipped(files))
    for name in mine:
        (tmp_path / name).write_text("mine")
    smaller = await exported(cup_of(await club_event(home.owner)))
    unpack(tmp_path, zipped(smaller))
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert left == mine | smaller.keys()


def test_a_manifest_in_the_folder_cannot_have_other_files_deleted(files, tmp_path):
    folder, precious = tmp_path / "cup", tmp_path / "precious.txt"
    unpack(folder, zipped(files))
    precious.write_text("mine")
    (folder / "manifest.json").write_bytes(files["manifest.json"].replace(b"places.json", b"../precious.txt"))
    unpack(folder, zipped(files))
    assert precious.exists()
