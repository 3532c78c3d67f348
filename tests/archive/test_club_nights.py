"""A club night on phones, with all that can happen in one, is exported, verified, moved and forged."""

import json
import tomllib

import pytest

from evenhand.simulation.night import admit, night_settings, start_round
from evenhand.simulation.rehearsal import Rehearsal
from evenhand.verification import showdowns
from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.results_pb2 import ReleasedHand
from evenhand_proto.v1.reveals_pb2 import DealCards
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_PAUSED
from evenhand_rules.hand import Action, Kind, showdown
from evenhand_runtime.errors import Refusal
from evenhand_wire.settings import event_settings_to_wire
from tests.archive.events import (
    as_admin,
    checked,
    cup_of,
    differences,
    exported,
    forged,
    import_into,
    results_of,
)
from tests.archive.test_kits import join_card_room, kit_of, restore
from tests.dealing.pdfs import page_texts
from tests.directing.cups import Cup, call, players, refused
from tests.support.command import evenhand
from tests.support.seats import phone_night


@pytest.fixture(scope="module")
async def night(home):
    """Five people and a house player; then a sixth person, and an adjustment."""
    night = await phone_night(home.owner, players=5)
    cup = cup_of(night)
    await start_round(night, 1)
    await night.play_session(1)
    await night.close_session(1)
    await admit(night, ["=Late 李"])
    await start_round(night, 2)
    await cup.rule(2, "ADJUST_TOTAL", player_id=next(iter(night.phones)), amount=-500)
    await night.play_session(2)
    await cup("EndNight")
    await night.close_session(2)
    return night


@pytest.fixture(scope="module")
async def files(night):
    return await exported(cup_of(night))


def test_it_verifies_and_its_files_score_and_replay_as_they_say(files, tmp_path):
    report = checked(files)
    assert report.differences == []
    assert report.checked["draws"] >= 2
    assert report.checked["showdowns"]
    assert json.loads(files["manifest.json"])["version"] == 3
    for name in ("club", "session-2"):
        (sheet := tmp_path / "sheet.csv").write_bytes(files[f"{name}.csv"])
        done = evenhand("score", sheet, "--club", "--json")
        assert (json.loads(done.stdout), done.stderr) == (json.loads(files[f"{name}.json"]), "")
    night = {line["player"]: line for line in json.loads(files["club.json"])}
    assert (night["House 1"]["rank"], night["=Late 李"]["deals"]) == (None, 6)
    places = json.loads(files["places.json"])
    assert places["complete"]
    assert {place["name"] for place in places["places"]} == night.keys() - {"House 1"}
    (hands := tmp_path / "hands.phhs").write_bytes(files["session-1.phhs"])
    assert b"??" not in files["session-1.phhs"]
    replayed = [
        json.loads(line)["finishing_stacks"]
        for line in evenhand("replay", hands, "--json").stdout.splitlines()
    ]
    assert replayed == [hand["finishing_stacks"] for hand in tomllib.loads(hands.read_text("utf-8")).values()]
    assert len(replayed) == 12


async def test_a_phone_is_told_what_the_export_says_unless_the_scoreboard_is_hidden(night, files):
    cup, phone = cup_of(night), list(night.phones.values())[1]
    this = {"event_id": night.event_id, "session": 2}
    standing = (await call(phone.client, "GetOwnScore", **this)).standing
    assert {
        "player": standing.name,
        "deals": 12,
        "total": standing.total,
        "rank": standing.rank,
    } in json.loads(files["club.json"])
    for hidden in (True, False):
        await cup("UpdateEvent", publication={"hide_scoreboard": hidden})
        assert (await call(phone.client, "GetOwnScore", **this)).hidden == hidden
        assert bool((await call(phone.client, "GetOwnDeal", deal=1, **this)).others) != hidden


def text_of_pdf(content):
    return "".join(page_texts(content))


async def test_a_rounds_documents_are_printed(night):
    cup = cup_of(night)
    assert "Hand record · Round 1" in text_of_pdf((await cup("PrintHandRecord", session=1)).file.content)
    cards = text_of_pdf((await cup("PrintScorecards", session=2)).file.content)
    assert cards.count("Night's total") == 6
    assert "Round 2: adjusted by −500." in cards
    assert "House 1" not in cards


async def test_no_code_is_exported_and_none_opens_the_imported_copy(night, away):
    cup = cup_of(night)
    codes = [link.code for link in (await cup("MakePlayerLinks")).links]
    codes.append((await cup("GetDoor")).door.code)
    files = await exported(cup)
    assert len(codes) == 7
    assert not [name for name in files for code in codes if code.encode() in files[name]]
    copy = Cup(away.owner, (await import_into(away.owner, files)).event_id)
    assert (await import_into(away.owner, files)).already_here
    for code in (codes[0], ""):
        with pytest.raises(Refusal):
            await call(away.owner.holding(""), "OpenPlayerLink", event_id=copy.event_id, code=code)
    again = await exported(copy)
    assert (differences(again), results_of(again)) == ("", results_of(files))
    await as_admin(away.owner, "DeleteEvent", event=copy.event_id, reason="Done")
    with refused("event_not_found"):
        await copy("GetEvent")


def test_a_changed_night_is_named(files):
    lines = json.loads(files["club.json"])
    lines[0]["deals"] = 11
    found = differences(files | {"club.json": json.dumps(lines).encode()})
    assert found.startswith("club.json, item 1 (player ")
    assert found.endswith("deals: it has 11, but the journals give 12.")
    found = differences(files | {"club.csv": files["club.csv"].replace(b",yes,", b",,")})
    assert "(House 1), column house_player: it has nothing" in found

    def label_a_person(records):
        person = next(one.player for one in records[0].opened.seatings if not one.player.house)
        person.house = True

    assert "is a house player." in differences(forged(files, "recording/session-1", label_a_person))

    def swap_two_seats(records):
        one, other = [record for record in records if record.seats_drawn.places][-1].seats_drawn.places[:2]
        one.player_id, other.player_id = other.player_id, one.player_id

    assert "but its seed puts" in differences(forged(files, "directing/event", swap_two_seats))


async def test_a_server_that_mucks_a_winning_hand_is_found_out(home, monkeypatch):
    """Its journal is sound in itself, as the mucked cards are not there."""
    honest = showdown.next_to_show

    def muck_all_but_the_first(hand, *cards):
        action = honest(hand, *cards)
        return (
            Action(Kind.MUCK, action.seat) if action and hand.shown and all(hand.stacks.values()) else action
        )

    monkeypatch.setattr(showdown, "next_to_show", muck_all_but_the_first)
    night = await phone_night(
        home.owner, players=4, change=lambda s: setattr(s.club_night, "round_deals", 20)
    )
    await start_round(night, 1)
    await night.play_session(1)
    await night.close_session(1)
    found = checked(await exported(cup_of(night))).differences
    assert found
    assert all(line.endswith("is mucked, but no hand shown beats it.") for line in found)


# Seat 1 has the best hand, and seats 2 and 3 tie.
DEAL = DealCards(
    button=1,
    board=["2c", "7d", "9h", "Js", "3c"],
    hole_cards=[{"cards": pair} for pair in (["As", "Ad"], ["Ks", "Kd"], ["Kh", "Kc"])],
)


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ("show 2, show 3, show 1", ""),
        ("bet 1, show 1, muck 2, muck 3", ""),
        ("bet 1, raise 3, fold 2, show 3, show 1", ""),
        ("show 2, muck 3, show 1", "seat 3's Kh Kc is mucked, but no hand shown beats it"),
        ("bet 1, show 1, show 2, muck 3", "seat 2's Ks Kd is shown, but it was beaten"),
        ("show 1, muck 2, muck 3", "the hands are not turned up in the order of seats 2, 3, 1"),
        ("bet 1 all-in, show 1, show 2, muck 3", "seat 3 is mucked, but all-in hands are turned up"),
    ],
)
def test_e4_who_shows_and_who_mucks(steps, fault):
    hand = ReleasedHand(dealt_seats=[1, 2, 3])
    for kind, seat, *all_in in map(str.split, steps.split(",")):
        kind = commands.CommandKind.Value(f"COMMAND_KIND_{kind.upper()}")
        hand.steps.add(kind=kind, seat=int(seat), street=3, all_in=bool(all_in))
    assert "".join(showdowns.wrong_showdown(hand, DEAL)) == fault


@pytest.mark.slow
async def test_a_kit_carries_a_round_in_play_and_the_players_links(home, away):
    night = await phone_night(home.owner, players=4)
    cup = cup_of(night)
    await start_round(night, 1)
    await night.play_session(1, last_deal=2)
    assert differences(await exported(cup)) == ""
    codes = [link.code for link in (await cup("MakePlayerLinks")).links]
    await join_card_room(cup)
    kit = await kit_of(cup)
    assert kit.startswith(b"evenhand-kit 3\n")
    spare = Rehearsal(away.owner, (await restore(away.owner, kit)).event_id, night.seed)
    for code in codes:
        await spare.open_link(code)
    assert (await next(iter(spare.phones.values())).look()).view.phase == PLAY_PHASE_PAUSED
    await cup_of(spare)("ResumePlay", session=1)
    for one in (night, spare):
        await one.play_session(1)
        await cup_of(one)("EndNight")
        await one.close_session(1)
    here, there = await exported(cup), await exported(cup_of(spare))
    assert (differences(there), there["club.csv"]) == ("", here["club.csv"])


async def test_a_round_with_decks_goes_to_paper_and_a_leaver_comes_back(home):
    settings = event_settings_to_wire(night_settings(on_phones=False))
    night = await Rehearsal.create(home.owner, players(6), settings=settings)
    cup = cup_of(night)
    await start_round(night, 1)
    await night.play_session(1, last_deal=1)
    leaver = (await cup("GetStandings", session=1)).standings.players[0]
    await cup("WithdrawEntry", player_id=leaver.player_id, reason="Gone out")
    await night.play_session(1, last_deal=5)
    await cup("ReinstateEntry", player_id=leaver.player_id, reason="Back")
    seated, chips = (await cup("GetStandings", session=1)).standings.players, {1: 300, 2: -100, 3: -200}
    paper = ["player,table,seat,6", *(f"{p.name},{p.table},{p.seat},{chips[p.seat]}" for p in seated)]
    sheet = File(name="paper.csv", content="\n".join(paper).encode())
    await cup("ImportPaper", session=1, sheet=sheet, id="paper", reason="The laptops died")
    await cup("EndNight")
    await night.close_session(1)
    files = await exported(cup)
    assert differences(files) == ""
    night = {line["player"]: (line["deals"], bool(line["rank"])) for line in json.loads(files["club.json"])}
    assert (night.pop(leaver.name), set(night.values())) == ((2, False), {(6, True)})


async def test_a_round_on_phones_can_be_finished_on_paper(home):
    night = await phone_night(home.owner, players=4)
    cup = cup_of(night)
    await start_round(night, 1)
    await night.play_session(1, last_deal=4)
    seated = (await cup("GetStandings", session=1)).standings.players
    won = {(1, 1): 700, (1, 2): -700, (2, 1): -100, (2, 2): 100}
    rows = (f"{p.name},{p.table},{p.seat},avg,{won[p.table, p.seat]}" for p in seated)
    sheet = File(name="paper.csv", content="\n".join(["player,table,seat,5,6", *rows]).encode())
    await cup("ImportPaper", session=1, sheet=sheet, id="paper", reason="The Wi-Fi died")
    await night.close_session(1)
    after = {p.name: p.total for p in (await cup("GetStandings", session=1)).standings.players}
    assert [after[p.name] - p.total for p in seated] == [
        800 if won[p.table, p.seat] > 0 else -800 for p in seated
    ]
    assert differences(await exported(cup)) == ""
