"""Wherever a meet's games are while a backup is taken, it restores to one whose ladder agrees with them."""

import pytest

from evenhand.backup import copying
from evenhand.backup.stores import stores_to_read
from evenhand.client import connect
from evenhand.terminal import BadInput
from tests.archive.events import checked, exported
from tests.backup.copies import backup_of, in_folder, parts_in, restore_into
from tests.directing.cups import Cup
from tests.support.online import FIVE_FOR_BLACK, online_meet, paired, play
from tests.support.platforms import start_embedded
from tests.support.waiting import eventually


async def test_what_happens_after_the_cut_is_left_out_or_caught_up_with(
    platform, owner, tmp_path, monkeypatch
):
    meet = await online_meet(owner, ["gomoku"], players=4)
    players = await meet.players(owner.holding(""))
    ending, ruled = await paired(players[:2], "gomoku"), await paired(players[2:], "gomoku")
    ids, take_cut = [ending[0].game_id, ruled[0].game_id], copying.take_cut

    async def cut_and_play_on(stores):
        cut = await take_cut(stores)
        await play(ending, FIVE_FOR_BLACK)
        await meet.director("RuleOnGame", game=ids[1], points=[0, 2], reason="Left")
        for seats in (ending, ruled):
            await seats[0].counted()
        await paired(ending, "gomoku")
        return cut

    monkeypatch.setattr(copying, "take_cut", cut_and_play_on)
    async with stores_to_read(in_folder(platform.folder.path)) as stores:
        backup = await backup_of(stores)
    held = {part.records.journal for part in parts_in(backup) if part.shard == meet.event_id}
    assert {name for name in held if name.startswith("game-")} == {f"game-{game_id}" for game_id in ids}

    await restore_into(in_folder(tmp_path), backup)
    async with (
        start_embedded(tmp_path, vault_key="any") as there,
        connect(there.addresses.staff_url) as visitor,
    ):
        director = Cup(visitor.holding(owner.credential), meet.event_id)

        async def have_caught_up():
            games = (await director("ListOnlineGames")).games
            return {one.pairing.game_id: one.HasField("ladder") for one in games} == {
                ids[0]: True,
                ids[1]: False,
            }

        await eventually(have_caught_up)
        assert not (await director("GetGame", game_id=ids[1])).view.HasField("outcome")
        report = checked(await exported(director))
    assert report.all_differences() == [] and sum(one.checked["online results"] for one in report.events) == 1


async def test_a_lobby_and_its_ladder_are_cut_at_one_instant(platform, owner):
    meet = await online_meet(owner, ["gomoku"])
    seats = await paired(await meet.players(owner.holding("")), "gomoku")
    ids = {"playing": meet.event_id, "recording": meet.rehearsal.qualifiers["gomoku"].event_id}
    later = max(ids, key=ids.get)

    async def lengths():
        return [await platform.hosts[service].store.main_journals(ids[service]) for service in ids]

    async with stores_to_read(in_folder(platform.folder.path)) as stores:
        read, moves = stores[later].main_journals, [FIVE_FOR_BLACK]

        async def read_after_a_game(shard):
            if shard == ids[later] and moves:
                await play(seats, moves.pop())
                await seats[0].counted()
            return await read(shard)

        stores[later].main_journals = read_after_a_game
        cut = (await copying.take_cut(stores)).events
    for service, journals in zip(ids, await lengths(), strict=True):
        assert {name: cut[ids[service]].heads[service, name] for name in journals} == journals


async def test_a_meet_that_is_deleted_under_a_backup_fails_it_instead_of_leaving_half(
    platform, owner, monkeypatch
):
    meet = await online_meet(owner, ["gomoku"])
    await paired(await meet.players(owner.holding("")), "gomoku")
    games_in = copying.games_in

    async def after_a_deletion(store, meet_id, length):
        if meet_id == meet.event_id:
            await platform.hosts["playing"].store.delete_shard(meet_id)
        async for game in games_in(store, meet_id, length):
            yield game

    monkeypatch.setattr(copying, "games_in", after_a_deletion)
    async with stores_to_read(in_folder(platform.folder.path)) as stores:
        with pytest.raises(BadInput, match="was deleted while it was being copied"):
            await backup_of(stores)


async def test_a_card_game_does_not_go_on_from_a_backup_as_its_cards_may_have_been_shown(
    platform, owner, tmp_path
):
    meet = await online_meet(owner, ["dou_dizhu"], players=3, turn_seconds=600)
    (first, *_) = await paired(await meet.players(owner.holding("")), "dou_dizhu")
    async with stores_to_read(in_folder(platform.folder.path)) as stores:
        await restore_into(in_folder(tmp_path), await backup_of(stores))
    async with (
        start_embedded(tmp_path, vault_key="any") as there,
        connect(there.addresses.staff_url) as visitor,
    ):
        director = Cup(visitor.holding(owner.credential), meet.event_id)
        assert (await director("GetGame", game_id=first.game_id)).view.outcome.reason == "server_down"
