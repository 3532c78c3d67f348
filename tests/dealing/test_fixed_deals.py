"""A deal that a table has had is told from memory, and nothing else is."""

import pytest

from evenhand_dealing import reveals_handlers
from evenhand_proto.v1.reveals_pb2 import SEAL_VERDICT_RIGHT, SEAL_VERDICT_WRONG_SET
from tests.dealing.room import Room, refused


@pytest.fixture
async def other(platform, room, monkeypatch):
    """A second replica, which has told deal 1 and would remember it for ever."""
    monkeypatch.setattr(reveals_handlers, "RECENT_SECONDS", 10**6)
    await room.open_deals(session=1)
    other = Room(platform, room.event_id)
    await other.reveal_cards(session=1, deal=1)
    return other


async def test_a_deal_in_play_costs_no_trip_to_the_store(platform, room, other, monkeypatch):
    board, seal = (await room.boards())[0], await room.seal(1)
    for trip in ("read", "append"):
        monkeypatch.setattr(platform.hosts["dealing"].store, trip, None)
    assert (await other.reveal_cards(session=1, deal=1, board_cards=5)).board == board
    for code in (str(seal), seal.check):
        assert (await other.check_seal(session=1, deal=1, table=1, code=code)).verdict == SEAL_VERDICT_RIGHT


@pytest.mark.parametrize("first_asked", ["seal", "cards"])
async def test_a_deal_that_another_replica_has_just_replaced_is_never_told_from_memory(
    room, other, first_asked
):
    old_seal = str(await room.seal(2))
    await room.replace_deals(session=1, leaked_set=1, reason="Seen")
    if first_asked == "seal":
        answer = await other.check_seal(session=1, deal=2, table=1, code=old_seal)
        assert answer.verdict == SEAL_VERDICT_WRONG_SET
    told = await other.reveal_cards(session=1, deal=2, board_cards=5)
    assert told.board == (await room.boards(deal_set=2))[1]


async def test_a_spare_that_another_replica_has_just_added_is_known(room, other):
    await room.set_spares(session=1, spares=5)
    code = (await room.seal(1, table=0, spare=5)).check
    assert (await other.check_seal(session=1, deal=1, table=1, code=code)).verdict == SEAL_VERDICT_RIGHT


async def test_a_deleted_events_deals_are_soon_forgotten(platform, room, other, monkeypatch):
    await platform.hosts["dealing"].store.delete_shard(room.event_id)
    monkeypatch.setattr(reveals_handlers, "RECENT_SECONDS", 1e-6)
    with refused("no_such_session"):
        await other.reveal_cards(session=1, deal=1)
