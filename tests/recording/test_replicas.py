"""Two replicas of recording on one real Redis, racing each other."""

import asyncio
import uuid

import pytest

from evenhand_proto.v1 import commands_pb2 as pb
from evenhand_proto.v1.common_pb2 import Notice, Stamp
from evenhand_proto.v1.reveals_pb2 import HoleCards, RevealCardsResponse
from evenhand_recording.decisions.releases import Decision
from evenhand_recording.journals import Journals, journal_name
from evenhand_recording.recheck import recheck
from evenhand_recording.submitting import Submitter
from evenhand_recording.views.feed import results_feed
from evenhand_runtime import subjects
from evenhand_runtime.errors import Conflict
from evenhand_runtime.store.redis import RedisStore
from evenhand_runtime.store.redis_connection import RedisConnection
from tests.recording.hall import BOARD, HOLES, Hall

RECORDER = Stamp(at_ms=1, actor_id="laptop", role="recorder")


class Dealing:
    """Checks, each time it is asked, that the store already shows the reveal."""

    def __init__(self, store):
        self._journals = Journals(store)

    async def reveal_cards(self, request):
        play = await self._journals.load(request.event_id, request.session)
        hands = [table.hands[request.deal] for table in play.tables.values() if request.deal in table.hands]
        assert any(
            hand.board_wanted >= request.board_cards and set(hand.seats_wanted) >= set(request.seats)
            for hand in hands
        )
        holes = [HoleCards(seat=seat, cards=HOLES[seat]) for seat in request.seats]
        return RevealCardsResponse(board=BOARD[: request.board_cards], hole_cards=holes)


@pytest.fixture
async def stores(redis_url):
    stores = [RedisStore(RedisConnection(redis_url), "recording") for _ in range(2)]
    for store in stores:
        await store.open()
    yield stores
    for store in stores:
        await store.mark_sent(await store.unsent())
        await store.close()


async def opened(stores, hall):
    event_id = uuid.uuid4().hex
    await Journals(stores[0]).commit(event_id, 1, lambda _: Decision(hall.journal[:1]))
    return event_id, [Submitter(Journals(store), Dealing(store)) for store in stores]


async def test_every_command_sent_to_both_at_once_counts_once_and_each_deal_is_released_once(stores):
    calm = Hall(tables=4, deals=3)
    for _ in range(3):
        for table in calm.at.values():
            table.lose_stack(2 + table.table % 2)
    event_id, replicas = await opened(stores, calm)

    async def play(table):
        for command in table.sent:
            sends = (replica.submit(event_id, table.table, command, RECORDER) for replica in replicas)
            first, second = await asyncio.gather(*sends)
            assert first == second

    await asyncio.gather(*map(play, calm.at.values()))
    records = await Journals(stores[0]).plays.records(event_id, journal_name(1))
    assert len(records) == len(calm.journal)
    chips = [[deal.chips for deal in results_feed(play).deals] for play in (recheck(records), calm.play)]
    assert chips[0] == chips[1]
    messages = [message for message in await stores[0].unsent() if message.shard == event_id]
    releases = [
        Notice.FromString(sent.payload).deal for sent in messages if sent.subject == subjects.DEAL_RELEASED
    ]
    assert (sorted(releases), len(messages)) == ([1, 2, 3], 3 + 4 * 3)


async def test_of_two_different_commands_after_the_same_one_exactly_one_is_taken(stores):
    hall = Hall()
    table = hall.at[1]
    table.open()
    event_id, replicas = await opened(stores, hall)
    await replicas[0].submit(event_id, 1, table.sent[0], RECORDER)
    rivals = zip(replicas, (table.command("fold", 1), table.command("call", 1)), strict=True)
    sends = (replica.submit(event_id, 1, command, RECORDER) for replica, command in rivals)
    answers = await asyncio.gather(*sends, return_exceptions=True)
    assert {type(answer) for answer in answers} == {pb.CommandReceipt, Conflict}
    assert (await Journals(stores[1]).load(event_id, 1)).tables[1].hands[1].entry_count == 2
