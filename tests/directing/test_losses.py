"""A change that cancels a draw or spoils decks says so first, and the card room hears of it."""

import pytest

from evenhand_proto.v1.card_room_pb2 import CUSTODY_STEP_PREPARED, CUSTODY_STEP_SEALED
from evenhand_proto.v1.common_pb2 import Consent
from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_rules.competition import draw_players, plan_sessions
from evenhand_rules.settings import EventKind, EventSettings, LadderSettings
from tests.directing.cups import Cup, own_account, players, refused, teams

LATE = {"entry": Entry(name="Late"), "request_id": "late"}


async def stacked_cup(owner):
    """Two tables of seven, with the first session's trays sealed."""
    cup = await Cup.create(owner, players(14))
    account_id = (await own_account(owner)).account_id
    await cup("GrantRole", account_id=account_id, role="card_room", hold_both=True, reason="One laptop")
    await cup("GetDecks", session=1)
    await seal(cup, "first")
    return cup


async def seal(cup, entry_id):
    tray_ids = [tray.tray_id for tray in (await cup("ListTrays", session=1)).trays]
    for step in (CUSTODY_STEP_PREPARED, CUSTODY_STEP_SEALED):
        await cup("LogCustody", session=1, entry_id=f"{entry_id} {step}", step=step, tray_ids=tray_ids)


async def warning(cup, name, **fields):
    """The losses and any offer, having checked that nothing has changed."""
    before = await cup.event()
    with refused("would_void") as caught:
        await cup(name, consent=Consent(), **fields)
    assert await cup.event() == before
    return caught.value.details["losses"].split(), caught.value.details.get("keep_seats")


async def size(cup):
    first = (await cup.event()).sessions[0]
    return first.tables, first.rules.seats


async def trays(cup):
    return [(tray.step, tray.outdated) for tray in (await cup("ListTrays", session=1)).trays]


async def test_custody_stops_saying_sealed_for_decks_of_another_size(owner):
    cup = await stacked_cup(owner)
    late = (await cup("AddEntry", **LATE)).entry
    assert await size(cup) == (3, 6)
    assert {step for step, _ in await trays(cup)} == {0}
    (told, untouched) = (await cup("GetCommitments")).preparations
    assert (told.outdated_seats, told.outdated_trays, untouched.outdated_seats) == (7, 3, 0)
    # A slip that is put right costs nothing.
    await cup("WithdrawEntry", player_id=late.player_id, no_show=True, consent=Consent())
    assert await trays(cup) == [(CUSTODY_STEP_SEALED, False)] * 3
    await cup("ReinstateEntry", player_id=late.player_id, reason="Came after all")
    await cup("GetDecks", session=1)
    await seal(cup, "again")
    assert await trays(cup) == [(CUSTODY_STEP_SEALED, False)] * 4
    told = (await cup("GetCommitments")).preparations[0]
    assert (told.outdated_seats, told.outdated_trays) == (0, 0)


async def test_a_tray_that_lacks_added_deals_is_outdated(owner):
    cup = await stacked_cup(owner)
    settings = (await cup.event()).settings
    settings.ladder.deals = 14
    await cup("UpdateEvent", settings=settings)
    assert await trays(cup) == [(0, True), (0, False)] * 3


async def test_a_late_entry_is_shown_first_and_the_table_size_can_be_kept(owner):
    cup = await stacked_cup(owner)
    await cup("DrawSeats", session=1)
    (draw, decks), keep = await warning(cup, "AddEntry", **LATE)
    assert (draw[:7], decks, keep) == ("draw:1:", "decks:1:7:6", "7")
    settings = (await cup.event()).settings
    settings.ladder.kept_seats = 7
    await cup("UpdateEvent", settings=settings, consent=Consent())
    await cup("AddEntry", consent=Consent(losses=[draw]), **LATE)
    assert await size(cup) == (3, 7)
    sealed = (CUSTODY_STEP_SEALED, False)
    assert await trays(cup) == [sealed, sealed, (0, False), sealed]
    assert (await cup.open(1)).players == 15


async def test_every_other_way_to_spoil_decks_is_shown_first(owner):
    cup = await stacked_cup(owner)
    assert await warning(cup, "SetEntries", entries=players(16)) == (["decks:1:7:8"], "7")
    # At two tables of seven, one of thirteen would have no rival.
    assert await warning(cup, "WithdrawEntry", player_id="p1", no_show=True) == (["decks:1:7:5"], None)
    settings = (await cup.event()).settings
    settings.ladder.seats = 5
    assert await warning(cup, "UpdateEvent", settings=settings) == (["decks:1:7:5"], None)
    seed = (await cup("DrawSeats", session=1, consent=Consent())).seating.seed
    await cup("WithdrawEntry", player_id="p1", no_show=True, consent=Consent())
    again = {"session": 1, "replaces_seed": seed, "reason": "A no-show"}
    assert await warning(cup, "DrawSeats", **again) == (["decks:1:7:5"], None)
    await cup("DrawSeats", consent=Consent(losses=["decks:1:7:5"]), **again)
    assert await size(cup) == (3, 5)


async def test_consent_to_cancel_a_draw_is_for_that_draw_alone(owner):
    cup = await Cup.create(owner, players(14))
    seed = (await cup("DrawSeats", session=1)).seating.seed
    settings = (await cup.event()).settings
    settings.ladder.seats = 5
    losses, _ = await warning(cup, "UpdateEvent", settings=settings)
    await cup("DrawSeats", session=1, replaces_seed=seed, reason="Again")
    with refused("would_void") as caught:
        await cup("UpdateEvent", settings=settings, consent=Consent(losses=losses))
    await cup("UpdateEvent", settings=settings, consent=Consent(losses=[caught.value.details["losses"]]))
    assert await size(cup) == (3, 5)


async def test_a_teams_last_withdrawal_shows_that_it_cancels_the_draw(owner):
    cup = await Cup.create(owner, teams(3, 2), "team_cup", lambda s: setattr(s.teams, "team_size", 2))
    await cup("DrawSeats", session=1)
    await cup("WithdrawEntry", player_id="p1", no_show=True, consent=Consent())
    (loss,), _ = await warning(cup, "WithdrawEntry", player_id="p2", no_show=True)
    assert loss.startswith("draw:1:")


@pytest.mark.parametrize("kept", range(2, 10))
def test_a_kept_size_leaves_nobody_without_a_rival_or_an_opponent(kept):
    settings = EventSettings(kind=EventKind.CLUB, ladder=LadderSettings(kept_seats=kept))
    for count in range(6, 40):
        session = plan_sessions(settings, count)[0]
        assert session.rules.seats == kept or count < 2 * kept or kept == 2
        places = draw_players(session, [f"p{number}" for number in range(count)], "seed")
        for values in ([place.table for place in places], [place.seat for place in places]):
            assert min(map(values.count, values)) >= 2


async def test_a_new_entry_list_says_that_it_ends_the_players_links(owner):
    cup = await Cup.create(owner, players(6))
    await cup("SetEntries", entries=players(7), consent=Consent())
    await cup("MakePlayerLinks")
    await cup("AddEntry", consent=Consent(), **LATE)
    assert await warning(cup, "SetEntries", entries=players(9)) == (["links:7"], None)
