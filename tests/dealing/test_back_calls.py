"""Printing needs nothing from the services that call dealing."""

import grpc
import pytest

from evenhand.simulation.rehearsal import play_tables
from evenhand_dealing.journals import NAME_VIEW
from evenhand_dealing.printing.press import Press
from evenhand_proto.v1.archive_client import ArchiveClient
from evenhand_proto.v1.archive_pb2 import DeleteEventRequest
from evenhand_proto.v1.events_pb2 import EventDetails, UpdateEventRequest
from evenhand_runtime.errors import Forbidden, Unavailable
from evenhand_runtime.fair_threads import by_federation
from tests.archive.events import as_admin
from tests.dealing.pdfs import page_texts
from tests.dealing.room import ask, request_for
from tests.support.calls import ROOT
from tests.support.events import club_event

CARD_ROOM = {"download_decks": {"format": "pdf"}, "print_seal_labels": {}, "print_tray_lists": {}}
CLOSED = {"print_hand_record": {}, "print_scorecards": {}}


@pytest.fixture(scope="module")
async def closed(owner):
    cup = await club_event(owner, name="春季杯")
    await play_tables(await cup.open_session(1))
    await cup.close_session(1)
    return {"event_id": cup.event_id, "session": 1}


@pytest.fixture
def asked_by_dealing(platform, monkeypatch):
    """The names of the RPCs, but for those that every service makes."""
    peers, names = platform.hosts["dealing"].peers, []
    call = peers.call

    def noting(method, *arguments):
        if (name := method.rpartition("/")[2]) not in ("ConfirmToken", "ReportIncidents"):
            names.append(name)
        return call(method, *arguments)

    monkeypatch.setattr(peers, "call", noting)
    return names


async def first_page(caller, method, **fields):
    return page_texts((await ask(caller, method, **fields)).file.content)[0]


async def test_no_document_makes_dealing_ask_another_service(owner, closed, asked_by_dealing):
    for method, fields in (CARD_ROOM | CLOSED).items():
        assert "春季杯" in await first_page(owner, method, **closed, **fields)
    assert asked_by_dealing == []


async def test_scorecards_can_be_asked_for_again_while_scoring_is_an_earlier_release(
    platform, owner, closed, monkeypatch
):
    peers = platform.hosts["directing"].peers
    call = peers.call

    def as_released(method, *arguments):
        if method.endswith("/GetScorecards"):
            raise Forbidden("wrong_role", "Directing may not ask.")
        return call(method, *arguments)

    monkeypatch.setattr(peers, "call", as_released)
    with pytest.raises(Unavailable):
        await ask(owner, "print_scorecards", **closed)


async def test_the_card_rooms_documents_follow_a_change_of_name(owner):
    cup = await club_event(owner, name="First")
    for name in ("Second", "First"):
        await owner.events.update_event(
            UpdateEventRequest(event_id=cup.event_id, details=EventDetails(name=name))
        )
        assert name in await first_page(owner, "print_tray_lists", event_id=cup.event_id)


async def test_an_event_that_an_earlier_release_planned_has_its_name(platform, owner, asked_by_dealing):
    cup = await club_event(owner, name="Old")
    await platform.hosts["dealing"].store.delete_view(cup.event_id, NAME_VIEW)
    assert "Old" in await first_page(owner, "print_tray_lists", event_id=cup.event_id)
    assert asked_by_dealing == ["GetEvent"]


async def test_a_deleted_event_leaves_no_name(platform, owner, federation_id):
    cup, store = await club_event(owner, name="Gone"), platform.hosts["dealing"].store
    assert await store.get_view(cup.event_id, NAME_VIEW)
    await ArchiveClient(owner).delete_event(
        DeleteEventRequest(
            federation_id=federation_id, event=cup.event_id, reason="Test", without_export=True
        )
    )
    assert not await store.get_view(cup.event_id, NAME_VIEW)


@pytest.mark.parametrize("method", CLOSED)
async def test_a_moved_rpc_is_still_answered_at_dealings_own_port(platform, owner, closed, method):
    rpc, request = request_for(method, **closed)
    token = await owner.token(closed["event_id"])
    async with grpc.aio.insecure_channel(f"127.0.0.1:{platform.hosts['dealing'].grpc.port}") as channel:
        answer = await channel.unary_unary(rpc.path)(
            request.SerializeToString(), metadata=[("authorization", f"Bearer {token}")]
        )
    assert page_texts(rpc.response_type.FromString(answer).file.content)[0] == await first_page(
        platform.hosts["dealing"].peers, method, **closed
    )


@pytest.mark.parametrize("method", CLOSED)
async def test_staff_print_in_their_federations_turn_and_spectators_in_their_events(
    platform, owner, federation_id, closed, monkeypatch, method
):
    pdf, turns = Press.pdf, []

    def noting(*arguments):
        turns.append(by_federation())
        return pdf(*arguments)

    monkeypatch.setattr(Press, "pdf", noting)
    for caller in (owner, platform.hosts["display"].peers):
        await ask(caller, method, **closed)
    assert turns == [federation_id, closed["event_id"]]


async def test_an_imported_event_brings_its_name(owner, asked_by_dealing):
    export = ROOT / "tests" / "released" / "0.1.0" / "club.zip"
    event = (await as_admin(owner, "ImportEvent", content=export.read_bytes())).event
    assert event.name in await first_page(owner, "print_tray_lists", event_id=event.event_id)
    assert asked_by_dealing == []
