import asyncio
import hashlib

import pytest

from evenhand_dealing.keeper import Keeper
from evenhand_dealing.state import EventDeals
from evenhand_dealing.vault import Vault, public_part, resealed
from evenhand_proto.v1.deals_pb2 import DEALS_STAGE_AWAITING_VALUE
from evenhand_rules.deals.shuffle import make_deal
from tests.dealing.room import Room, refused


def folded(records):
    event = EventDeals()
    for record in records:
        event.apply(record)
    return event


async def test_the_secret_is_published_at_the_close_and_gives_the_cards_that_were_played(room):
    promised, boards = await room.commitments(), await room.boards()
    await room.open_deals(session=1)
    assert [each.secret for each in (await room.commitments()).sets] == ["", "", ""]
    for _ in range(2):
        await room.close_deals(session=1)
    secrets = [each.secret for each in (await room.commitments()).sets]
    assert [hashlib.sha256(secret.encode()).hexdigest() for secret in secrets] == [
        each.commitment for each in promised.sets
    ]
    assert [list(make_deal(secrets[0], "", deal, 3).board) for deal in range(1, 13)] == boards
    assert not any(each.secret for each in (await room.commitments(2)).sets)


async def test_a_session_that_never_opened_cannot_be_published_or_dealt(room):
    with refused("deals_not_open"):
        await room.close_deals(session=1)
    with refused("deals_not_open"):
        await room.reveal_cards(session=1, deal=1, board_cards=3)
    assert not (await room.get_released_cards(session=1)).deals


async def test_planning_again_draws_no_new_cards(room):
    boards = await room.boards(session=2)
    await room.plan(sessions=1)
    with refused("no_such_session"):
        await room.boards(session=2)
    await room.plan(sessions=3, seats=6, deals=14, tables=9)
    assert (await room.boards(session=2))[:12] == boards != await room.boards(session=1)


async def test_replicas_that_race_to_plan_make_one_secret_a_set(platform):
    first = Room(platform)
    await asyncio.gather(first.plan(), *(Room(platform, first.event_id).plan() for _ in range(3)))
    records, _ = await first.journals.records(first.event_id)
    assert len(records) == 1 + 2 * 3
    assert len({record.committed.commitment for record in records[1:]}) == 6


@pytest.mark.parametrize("change", [{"seats": 4}, {"deals": 13}, {"sessions": 1}])
async def test_an_open_session_keeps_its_shape(room, change):
    await room.open_deals(session=2)
    await room.plan(tables=3)
    with refused("deals_in_play"):
        await room.plan(**change)


async def test_only_a_rehearsal_takes_a_supplied_secret(platform, room):
    with refused("not_a_rehearsal"):
        await Room(platform).plan(rehearsal_secret="7")
    with refused("rehearsal_fixed"):
        await room.plan(rehearsal=True, rehearsal_secret="7")
    rehearsals = [Room(platform) for _ in range(3)]
    for rehearsal, secret in zip(rehearsals, "778", strict=True):
        await rehearsal.plan(rehearsal=True, rehearsal_secret=secret)
    first, same, other = [await rehearsal.boards() for rehearsal in rehearsals]
    assert first == same != other
    assert (await rehearsals[0].get_commitments()).rehearsal


async def test_a_table_is_told_only_what_it_asks_for(room):
    cards = (await room.get_decks(session=1, deal=4)).decks[0].cards
    await room.open_deals(session=1)
    told = await room.reveal_cards(session=1, deal=4, board_cards=3, seats=[3])
    assert (list(told.board), list(told.hole_cards)) == (cards.board[:3], [cards.hole_cards[2]])
    for code, asked in [
        ("no_such_deal", {"deal": 13}),
        ("out_of_range", {"seats": [0]}),
        ("bad_board_size", {"board_cards": -1}),
    ]:
        with refused(code):
            await room.reveal_cards(**{"session": 1, "deal": 4} | asked)


async def test_replicas_agree_on_the_house_players_seed_which_no_other_deal_or_event_shares(platform, room):
    elsewhere = Room(platform)
    await elsewhere.plan()
    for each in (room, elsewhere):
        await each.open_deals(session=1)
    asked = [(room, 1), (Room(platform, room.event_id), 1), (room, 2), (elsewhere, 1)]
    first, again, *others = [(await each.reveal_cards(session=1, deal=n)).house_seed for each, n in asked]
    assert first == again and first not in others


async def test_there_are_no_cards_until_the_public_value_is_entered(room):
    for _ in range(2):
        await room.name_public_value(description="Friday's index close, two decimals")
    assert (await room.commitments(2)).stage == DEALS_STAGE_AWAITING_VALUE
    for attempt in (room.get_decks, room.open_deals):
        with refused("public_value_awaited"):
            await attempt(session=1)
    for typed in (" ３４５６.７８ ", "3456.78"):
        await room.enter_public_value(value=typed)
    boards = await room.boards()
    await room.open_deals(session=1)
    await room.close_deals(session=1)
    secret = (await room.commitments()).sets[0].secret
    assert (
        boards[0] == list(make_deal(secret, "3456.78", 1, 3).board) != list(make_deal(secret, "", 1, 3).board)
    )


async def test_a_public_value_is_named_first_and_never_changed(room):
    with refused("public_value_not_named"):
        await room.enter_public_value(value="1", sessions=[1])
    await room.name_public_value(description="Monday's draw", sessions=[1])
    with refused("public_value_named"):
        await room.name_public_value(description="Tuesday's draw", sessions=[1])
    await room.name_public_value(description="Tuesday's draw")
    with refused("public_values_differ"):
        await room.enter_public_value(value="1")
    for code, value in [("text_missing", " "), ("text_invisible", "1\u200b"), ("text_too_long", "1" * 301)]:
        with refused(code):
            await room.enter_public_value(value=value, sessions=[1])
    await room.enter_public_value(value="1", sessions=[1])
    with refused("public_value_entered"):
        await room.enter_public_value(value="2", sessions=[1])


async def test_a_public_value_cannot_change_cards_that_were_issued(room):
    await room.get_decks(session=1, deal=1)
    with refused("cards_issued"):
        await room.name_public_value(description="A draw", sessions=[1, 2])
    named = await room.name_public_value(description="A draw")
    assert [session.HasField("public_value") for session in named.sessions] == [False, True]


async def test_the_store_holds_no_unpublished_secret(platform, room):
    event = await room.journals.event(room.event_id)
    secrets = [room.keeper.secret(session, deal_set) for session in event.planned for deal_set in (1, 2, 3)]
    database = platform.folder.database
    stored = b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))
    assert (await room.commitments()).sets[0].commitment.encode() in stored
    assert not [secret for secret in secrets if secret.encode() in stored or bytes.fromhex(secret) in stored]
    assert platform.hosts["dealing"].settings.vault_key.encode() not in stored


async def test_the_wrong_key_is_named_and_changes_nothing(platform, room):
    stranger, before = (
        Room(platform, room.event_id, key="another key"),
        await room.journals.records(room.event_id),
    )
    for attempt in (
        stranger.boards(),
        stranger.open_deals(session=1),
        stranger.plan(sessions=3),
        stranger.replace_deals(session=1, leaked_set=1, reason="Seen"),
    ):
        with refused("wrong_vault_key"):
            await attempt
    assert await room.journals.records(room.event_id) == before


async def test_records_move_to_another_key_and_export_without_secrets(room):
    boards = [(await room.boards(session))[0] for session in (1, 2)]
    await room.open_deals(session=1)
    await room.close_deals(session=1)
    records, _ = await room.journals.records(room.event_id)
    spare = Vault("the spare laptop's key")
    moved = folded(resealed(record, Vault("the first key"), spare) for record in records)
    assert list(Keeper(spare).deal(moved.session(2), 1).board) == boards[1]
    exported = folded(map(public_part, records))
    assert list(Keeper(spare).deal(exported.session(1), 1).board) == boards[0]
    with refused("secret_missing"):
        room.keeper.deal(exported.session(2), 1)
    assert not any(room.event_id.encode() in record.SerializeToString() for record in records)
