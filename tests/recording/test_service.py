"""Recording on the running platform, through the HTTP API."""

import asyncio
from random import Random

import pytest
from prometheus_client import REGISTRY

from evenhand.simulation.entrants import individuals
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand_proto.v1 import commands_pb2 as commands
from evenhand_proto.v1 import floor_pb2 as floor
from evenhand_proto.v1 import rulings_pb2 as rulings
from evenhand_proto.v1 import table_pb2 as pb
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.deals_client import DealsClient
from evenhand_proto.v1.deals_pb2 import GetCommitmentsRequest
from evenhand_proto.v1.passes_pb2 import CancelPassRequest, ListPassesRequest
from evenhand_proto.v1.play_control_client import PlayControlClient
from evenhand_proto.v1.play_control_pb2 import ListPlayAuditRequest
from evenhand_proto.v1.results_client import ResultsClient
from evenhand_proto.v1.results_pb2 import GetResultsRequest, ListOpenSessionsRequest
from evenhand_recording.journals import Journals
from evenhand_rules.deals.seals import Copy, make_seal
from evenhand_runtime.errors import Refusal, Unavailable
from evenhand_runtime.store import INDEX_SHARD
from tests.recording.refusing import refused
from tests.support.events import club_event, preset
from tests.support.waiting import eventually


@pytest.fixture
async def event(owner):
    return await club_event(owner, players=6, seats=3, deals=3)


@pytest.fixture
async def tables(event):
    return await event.open_session(1)


def this(event, session=1):
    return {"event_id": event.event_id, "session": session}


def chained(view, *steps, **fields):
    """Each step is a kind, or a dict of a command's fields."""
    chain = []
    for index, step in enumerate(steps):
        given = fields | (step if isinstance(step, dict) else {"kind": step})
        given["kind"] = f"COMMAND_KIND_{given['kind'].upper()}"
        usual = {"id": f"c{index}", "session": view.session, "deal": view.deal, "epoch": 1}
        chain.append(commands.Command(**usual | given, after=chain[-1].id if chain else ""))
    return chain


def all_in(view, **fields):
    """Deal 1 at three seats, up to the showdown of seats 1 and 2."""
    betting = [{"kind": "all_in", "seat": 1}, {"kind": "call", "seat": 2}, {"kind": "fold", "seat": 3}]
    ending = [{"kind": "propose", "seats": [1]}, "confirm"]
    return chained(view, "open", *betting, *["street_dealt"] * 3, *ending, **fields)


async def send_batch(table, batch):
    request = pb.SubmitCommandsRequest(event_id=table.play.event_id, table=table.number, commands=batch)
    return (await table.recorder.tables.submit_commands(request)).receipts


async def test_a_device_follows_the_event_from_before_its_first_session_into_the_next(event):
    display = await event.device(1, "table_display")
    seen = []

    async def follow():
        view = pb.TableView()
        while view.session < 2:
            request = pb.GetTableViewRequest(event_id=event.event_id, table=1, wait_seconds=25)
            request.session, request.revision = view.session, view.revision
            view = (await display.tables.get_table_view(request)).view
            seen.append(view)

    following = asyncio.create_task(follow())
    await play_tables(await event.open_session(1))
    await event.close_session(1)
    await eventually(lambda: seen[-1].phase == pb.PLAY_PHASE_CLOSED)
    await event.open_session(2)
    await asyncio.wait_for(following, 15)
    assert (seen[-1].deal, len(seen[-1].setup.seatings)) == (1, 3)
    devices = (await event.director.floor.get_floor(floor.GetFloorRequest(**this(event)))).tables[0].devices
    assert {device.role for device in devices if not device.offline} == {"recorder", "table_display"}


async def test_another_tables_play_does_not_end_a_long_poll_but_a_release_does(tables):
    await tables[0].play_through(1)
    waiting = asyncio.create_task(tables[0].look(wait_seconds=25))
    *playing, confirmation = tables[1].commands_of(await tables[1].look())
    for command in playing:
        await tables[1].submit(command)
    assert not waiting.done()
    await tables[1].submit(confirmation)
    assert (await waiting).released_through == 1


async def test_the_cards_given_are_the_prepared_ones_and_a_batch_can_be_repeated(tables):
    batch = all_in(await tables[0].look(), offline=True)
    receipts = await send_batch(tables[0], batch)
    assert await send_batch(tables[0], batch) == receipts
    dealt, hand = tables[0].play.cards[1], (await tables[0].look()).hand
    assert [receipt.cards for receipt in receipts[4:7]] == [dealt.board[:size] for size in (3, 4, 5)]
    assert list(hand.shown) == list(dealt.hole_cards[:2])
    assert (hand.status, len(hand.entries)) == (commands.HAND_STATUS_CONFIRMED, len(batch))


async def test_play_goes_on_without_dealing_and_the_cards_follow_by_themselves(platform, tables, monkeypatch):
    peers = platform.hosts["recording"].peers

    async def unreachable(*_):
        raise Unavailable("unreachable", "Dealing is down.")

    with monkeypatch.context() as patch:
        patch.setattr(peers, "call", unreachable)
        receipts = await send_batch(tables[0], all_in(await tables[0].look(), offline=True))
        assert {receipt.outcome for receipt in receipts} == {commands.COMMAND_OUTCOME_ACCEPTED}
        assert not (await tables[0].look()).hand.board
    assert (await tables[0].look(wait_seconds=25)).hand.board == tables[0].play.cards[1].board


async def test_a_wrong_seal_stops_the_deal_and_calls_the_director(event, tables):
    view = await tables[0].look()
    with refused("wait_seal"):
        await tables[0].submit(*chained(view, "open", text="ZZZZZZ"))
    view = await tables[0].look()
    assert (view.wait, view.director_called) == (pb.WAIT_REASON_SEAL, True)
    (flag,) = (await event.director.floor.get_floor(floor.GetFloorRequest(**this(event)))).flags
    await event.director.floor.resolve_flag(floor.ResolveFlagRequest(table=1, flag=flag.flag, **this(event)))
    await tables[0].play_through(1)


async def test_the_right_seal_opens_the_deal_and_a_wrong_one_offline_is_only_reported(owner, event, tables):
    # Rehearsals of one seed share their secrets, and the first one's is published when it closes.
    await play_tables(tables)
    await event.close_session(1)
    published = await DealsClient(owner).get_commitments(GetCommitmentsRequest(event_id=event.event_id))
    code = str(make_seal(published.sessions[0].sets[0].secret, Copy(1, 1, table=1), 1, 3))
    event = await club_event(owner, players=6, seats=3, deals=3)
    for table in await event.open_session(1):
        await table.submit(*chained(await table.look(), "open", text=code, offline=table.number == 2))
    flags = (await owner.floor.get_floor(floor.GetFloorRequest(**this(event)))).flags
    assert [(flag.table, flag.text) for flag in flags] == [(2, "wrong_table")]


async def test_a_replaced_device_is_told_and_the_director_reads_its_queue_on_the_record(
    platform, event, tables
):
    view = await tables[0].look()
    opening, fold = chained(view, "open", {"kind": "fold", "seat": 1})
    await tables[0].submit(opening)
    spare = await event.director.join(event.join_codes[1, "recorder"], "Spare")
    (claim,) = chained(view, "claim", id="claim", epoch=2)
    await spare.tables.submit_command(
        pb.SubmitCommandRequest(event_id=event.event_id, table=1, command=claim)
    )
    assert not (await tables[0].look()).holds_table
    (receipt,) = await send_batch(tables[0], [fold])
    assert (receipt.outcome, receipt.problem.code) == (commands.COMMAND_OUTCOME_SET_ASIDE, "device_replaced")
    request = floor.InspectTableRequest(table=1, reason="The old laptop's queue", **this(event))
    assert (await event.director.floor.inspect_table(request)).set_aside[0].command == fold
    control = PlayControlClient(platform.hosts["directing"].peers)
    audit = (await control.list_play_audit(ListPlayAuditRequest(event_id=event.event_id))).entries
    assert [entry.kind for entry in audit] == ["table_taken_over", "commands_set_aside", "table_inspected"]


async def test_a_revoked_pass_is_refused_at_once_although_its_token_is_good(event, tables):
    view = await tables[0].look()
    passes = (await event.director.passes.list_passes(ListPassesRequest(event_id=event.event_id))).passes
    held = next(found for found in passes if (found.table, found.role) == (1, "recorder"))
    waiting = asyncio.create_task(tables[0].look(wait_seconds=25))
    cancel = CancelPassRequest(event_id=event.event_id, pass_id=held.pass_id, reason="Stolen")
    await event.director.passes.cancel_pass(cancel)
    for call in (waiting, tables[0].submit(*chained(view, "open"))):
        with pytest.raises(Refusal) as caught:
            await asyncio.wait_for(call, 15)
        assert caught.value.http_status == 401


async def test_a_ruling_and_a_paper_sheet_show_their_effect_first(event, tables):
    director, first = event.director, await tables[0].look()
    rows = [f"{stay.player.name},{stay.player.seat},0" for stay in first.setup.seatings]
    sheet = File(name="table.csv", content="\n".join(["player,seat,1", *rows]).encode("utf-16"))
    for table in (1, 2):
        asked = {"sheet": sheet, "only_table": table} | this(event)
        preview = await director.rulings.preview_paper(rulings.PreviewPaperRequest(**asked))
        assert (preview.effect.touches_unreleased, len(preview.summary.warnings)) == (True, 3 * (table - 1))
        await director.rulings.import_paper(
            rulings.ImportPaperRequest(id=f"p{table}", reason="Paper", **asked)
        )
    ruling = rulings.Ruling(kind=rulings.RULING_KIND_CORRECT_HAND, table=1, deal=1, chips=[0, -100, 100])
    asked = rulings.PreviewRulingRequest(ruling=ruling, **this(event))
    changes = (await director.rulings.preview_ruling(asked)).effect.changes
    assert sorted((change.seat, change.total_after, change.rank_after) for change in changes) == [
        (2, -100, 2),
        # Still first, but alone, and so with more carry-over.
        (2, 0, 1),
        (3, 0, 2),
        (3, 100, 1),
    ]
    feed = (await ResultsClient(director).get_results(GetResultsRequest(**this(event)))).feed
    assert feed.deals[0].chips == [0] * 6


async def test_c6_scorings_verdict_ends_the_wait_and_empties_the_seat(owner):
    settings = await preset(owner, "club")
    settings.ladder.seats, settings.ladder.deals, settings.three_stack_from_session = 3, 3, 1
    settings.three_stack.loss = settings.three_stack.gap = 20_000
    entries = individuals(6, Random(1))
    event = await Rehearsal.create(owner, entries, settings=settings)
    first, second = await event.open_session(1)
    for table, chips in ((first, [20_000, -20_000, 0]), (second, [0, 0, 0])):
        await send_batch(
            table,
            chained(
                await table.look(), "open", {"kind": "bare_result", "chips": chips}, "confirm", offline=True
            ),
        )
        if table is first:
            assert (await first.look()).wait == pb.WAIT_REASON_THREE_STACKS
    while (view := await first.look(wait_seconds=25)).wait:
        pass
    assert view.seats == [1, 3]


async def test_an_imported_session_is_found_again_without_its_index(platform, event, tables):
    store, results = platform.hosts["recording"].store, ResultsClient(platform.hosts["scoring"].peers)

    async def is_listed():
        listed = (await results.list_open_sessions(ListOpenSessionsRequest())).sessions
        return event.event_id in {found.event_id for found in listed}

    await store.delete_shard(INDEX_SHARD)
    assert not await is_listed()
    await Journals(store).rebuild_index()
    assert await is_listed()


async def test_bad_commands_are_refused_counted_and_leave_no_trace(tables):
    def refusals():
        return REGISTRY.get_sample_value("evenhand_commands_total", {"outcome": "refused"})

    view, before = await tables[0].look(), refusals()
    faults = {
        "bad_id": {"id": "has space"},
        "bad_epoch": {"epoch": 0},
        "bad_seat": {"seats": [1, 1]},
        "no_such_deal": {"deal": -1},
        "no_such_session": {"session": 9},
        "text_too_long": {"text": "长" * 501},
    }
    for code, fields in faults.items():
        with refused(code):
            await tables[0].submit(*chained(view, "open", **fields))
    with refused("batch_too_large"):
        await send_batch(tables[0], chained(view, *["open"] * 201))
    assert ((await tables[0].look()).revision, refusals()) == (view.revision, before + len(faults))
