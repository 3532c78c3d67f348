"""Dealing with the other five services, through the API, as staff and tables use it."""

import csv
import io
import json
from contextlib import suppress

import pytest

from evenhand.simulation.rehearsal import play_tables
from evenhand_proto.v1.events_pb2 import (
    CreateEventRequest,
    GetAuditTrailRequest,
    Publication,
    UpdateEventRequest,
)
from evenhand_proto.v1.floor_pb2 import GetFloorRequest
from evenhand_proto.v1.scoring_client import ScoringClient
from evenhand_proto.v1.scoring_pb2 import GetStandingsRequest
from evenhand_runtime.errors import Conflict, Refusal, Unavailable
from tests.dealing.dealer import deal_out
from tests.dealing.pdfs import page_texts, scanned_codes
from tests.dealing.room import RPCS, Room, ask, refused
from tests.dealing.staff import invite
from tests.support.events import club_event

CARD_ROUTES = {"get_decks": {}, "download_decks": {"format": "csv"}, "print_seal_labels": {}}


@pytest.fixture
async def cup(owner):
    return await club_event(owner, name="春季杯")


def first_session(cup):
    return {"event_id": cup.event_id, "session": 1}


def test_the_contracts_give_unplayed_cards_to_the_card_room_and_recording_alone():
    def holds_cards(message):
        return any(
            field.name in ("board", "cards", "order")
            or (field.message_type and holds_cards(field.message_type))
            for field in message.fields
        )

    with_cards = {
        name: set(rpc.allow)
        for name, rpc in RPCS.items()
        if rpc.is_download or holds_cards(rpc.response_type.DESCRIPTOR)
    }
    assert with_cards == {
        "GetDecks": {"card_room"},
        "DownloadDecks": {"card_room"},
        "PrintSealLabels": {"card_room"},
        "RevealCards": {"recording"},
        "GetReleasedCards": {"display", "scoring"},
        "PrintTrayLists": {"card_room", "director"},
        "PrintHandRecord": {"card_room", "director", "display", "dealing"},
        "PrintScorecards": {"director", "display", "dealing"},
        "DrawHandRecord": {"directing"},
        "DrawScorecards": {"directing"},
        "DrawCertificates": {"directing"},
    }


async def test_no_other_role_or_service_gets_unplayed_cards(platform, owner, visitor, cup):
    await cup.open_session(1)
    director = await invite(owner, cup.event_id, "director")
    devices = [await cup.device(1, role) for role in ("recorder", "dealer")]
    services = [
        platform.hosts[name].peers for name in ("directing", "recording", "scoring", "display", "gateway")
    ]
    elsewhere = await club_event(owner)
    stranger = await invite(owner, elsewhere.event_id, "card_room")
    for method, fields in CARD_ROUTES.items():
        for caller in (director, *devices, *services):
            with refused("wrong_role"):
                await ask(caller, method, **first_session(cup), **fields)
        for caller in (visitor, stranger):
            with pytest.raises(Refusal) as caught:
                await ask(caller, method, **first_session(cup), **fields)
            assert caught.value.http_status in (401, 403, 404)
    for method in ("print_hand_record", "print_scorecards"):
        with refused("deals_not_closed"):
            await ask(director, method, **first_session(cup))
    for method in ("draw_hand_record", "draw_scorecards"):
        with refused("deals_not_closed"):
            await ask(services[0], method, event_id=cup.event_id, asked=first_session(cup))


async def test_each_access_is_in_the_directors_audit_trail(owner, cup):
    clerk = await invite(owner, cup.event_id, "card_room")
    for method, fields in CARD_ROUTES.items():
        await ask(clerk, method, **first_session(cup), **fields)
    await ask(clerk, "get_decks", **first_session(cup), deal=3, deal_set=2)
    trail = (await owner.events.get_audit_trail(GetAuditTrailRequest(event_id=cup.event_id))).entries
    taken = [entry for entry in trail if entry.kind in ("cards_issued", "seal_labels_issued")]
    assert {(entry.stamp.actor_name, entry.stamp.role) for entry in taken} == {
        ("Test card_room", "card_room")
    }
    assert sorted((entry.details["form"], entry.details["set"], entry.deal) for entry in taken) == [
        ("csv", "A", 0),
        ("decks", "A", 0),
        ("decks", "B", 3),
        ("seal_labels", "A", 0),
    ]


async def test_an_access_that_cannot_be_journalled_is_not_answered(platform, owner, cup, monkeypatch):
    async def fail(*_):
        raise Unavailable("store_down", "The store is down.")

    monkeypatch.setattr(platform.hosts["dealing"].store, "append", fail)
    for method, fields in CARD_ROUTES.items():
        with refused("store_down"):
            await ask(owner, method, **first_session(cup), **fields)


async def test_decks_stacked_from_either_file_deal_the_cards_that_the_tables_are_told(platform, owner, cup):
    await cup.open_session(1)
    files = [
        (await ask(owner, "download_decks", **first_session(cup), format=kind)).file
        for kind in ("csv", "json")
    ]
    assert [file.name for file in files] == ["session-1-decks.csv", "session-1-decks.json"]
    rows, listed = list(csv.DictReader(io.StringIO(files[0].content.decode()))), json.loads(files[1].content)
    assert (listed["event"], listed["seats"], len(listed["decks"])) == ("春季杯", 3, 6)
    for deck in listed["decks"]:
        assert [row["card"] or "--" for row in rows if row["deal"] == str(deck["deal"])] == deck["cards"]
        asked = {"deal": deck["deal"], "board_cards": 5, "seats": [1, 2, 3]}
        told = await ask(platform.hosts["recording"].peers, "reveal_cards", **first_session(cup), **asked)
        assert deal_out(deck["cards"], 3, deck["button"]) == (
            told.board,
            [hole.cards for hole in told.hole_cards],
        )


async def test_printed_labels_are_the_seals_that_dealing_knows(owner, cup):
    async def places(**tables):
        labels = await ask(owner, "print_seal_labels", **first_session(cup), **tables)
        found = [
            await ask(owner, "find_seal", event_id=cup.event_id, code=code)
            for code in scanned_codes(labels.file.content)
        ]
        return {(each.tray.tray_id, each.deal) for each in found}

    assert await places(last_table=1) == {("1A-1-T1", deal) for deal in range(1, 7)}
    assert {tray for tray, _ in await places(first_table=2)} == {"1A-2-T1", "1A-S1-T1"}


async def test_the_public_gets_released_boards_and_hole_cards_only_by_choice_or_at_the_close(
    platform, owner, cup
):
    async def public():
        deals = (await ask(platform.hosts["display"].peers, "get_released_cards", **first_session(cup))).deals
        return [(cards.deal, len(cards.board), len(cards.hole_cards)) for cards in deals]

    async def broadcast(chosen):
        publication = Publication(broadcast_hole_cards=chosen)
        await owner.events.update_event(UpdateEventRequest(event_id=cup.event_id, publication=publication))

    fast, slow = await cup.open_session(1)
    await fast.play_through(2)
    assert await public() == []
    await slow.play_through(1)
    assert await public() == [(1, 5, 0)]
    await broadcast(True)
    assert await public() == [(1, 5, 3)]
    await broadcast(False)
    await play_tables([fast, slow])
    assert await public() == [(deal, 5, 0) for deal in range(1, 7)]
    await cup.close_session(1)
    assert await public() == [(deal, 5, 3) for deal in range(1, 7)]


async def test_a_reserve_starts_after_a_deal_that_is_opened_but_has_shown_no_card(owner, cup):
    table, _ = await cup.open_session(1)
    await table.submit(next(iter(table.commands_of(await table.look()))))
    replaced = await ask(
        owner, "replace_deals", **first_session(cup), leaked_set=1, reason="A tray was found open"
    )
    assert replaced.session.replacements[0].from_deal == 2


async def test_a_closed_session_has_its_hand_record_and_scorecards(platform, owner, cup):
    await play_tables(await cup.open_session(1))
    await cup.close_session(1)
    secret = (await ask(owner, "get_commitments", event_id=cup.event_id)).sessions[0].sets[0].secret
    record = await ask(
        platform.hosts["display"].peers, "print_hand_record", **first_session(cup), language="zh"
    )
    (page,) = page_texts(record.file.content)
    assert "春季杯" in page and "第 6 副" in page and secret in page
    request = GetStandingsRequest(**first_session(cup))
    standings = (await ScoringClient(owner).get_standings(request)).standings.players
    seated = sorted(standings, key=lambda player: (player.table, player.seat))
    pages = page_texts((await ask(owner, "print_scorecards", **first_session(cup))).file.content)
    for player, page in zip(seated, pages, strict=True):
        assert player.name in page and f"{abs(player.total):,}" in page
    for choice, count in [({"player_id": seated[4].player_id}, 1), ({"first_table": 2}, 3)]:
        pages = page_texts(
            (await ask(owner, "print_scorecards", **first_session(cup), **choice)).file.content
        )
        assert len(pages) == count and seated[4].name in "".join(pages)


async def test_too_many_labels_are_refused_before_any_is_issued(owner, federation_id):
    request = CreateEventRequest(federation_id=federation_id, request_id="large", expected_entries=5_000)
    request.details.name = "Large"
    event_id = (await owner.events.create_event(request)).event.event_id
    clerk = await invite(owner, event_id, "card_room")
    with refused("too_many_tables"):
        await ask(clerk, "print_seal_labels", event_id=event_id, session=1)
    trail = await ask(clerk, "list_dealing_audit", event_id=event_id)
    assert {entry.kind for entry in trail.entries} == {"deals_planned", "deals_committed"}


async def test_p3_a_table_opens_its_own_seal_and_is_stopped_by_another(platform, owner, cup):
    room = Room(platform, cup.event_id, platform.hosts["dealing"].settings.vault_key)
    for table in await cup.open_session(1):
        opening = table.commands_of(await table.look())[0]
        opening.text = str(await room.seal(1, table=1))
        with suppress(Conflict):
            await table.submit(opening)
    floor = await owner.floor.get_floor(GetFloorRequest(**first_session(cup)))
    assert [flag.table for flag in floor.flags] == [2]
