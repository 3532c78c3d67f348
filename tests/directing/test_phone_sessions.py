"""A session on phones is run by the same steps, and has nothing to do with the card room (E1, E2)."""

import pytest

from evenhand_proto.v1.card_room_pb2 import CUSTODY_STEP_PREPARED
from evenhand_proto.v1.common_pb2 import Consent
from evenhand_proto.v1.deals_pb2 import DEALS_STAGE_CLOSED
from evenhand_rules.settings import CLUB_NIGHT
from evenhand_wire.settings import event_settings_to_wire
from tests.directing.cups import Cup, own_account, players, refused, teams
from tests.directing.nights import Night
from tests.directing.test_losses import stacked_cup, trays, warning

PHONES = event_settings_to_wire(CLUB_NIGHT).phones


def on_phones(settings):
    settings.phones.CopyFrom(PHONES)
    settings.deck_sessions.append(2)


async def keep_card_room(cup):
    account_id = (await own_account(cup.director)).account_id
    await cup("GrantRole", account_id=account_id, role="card_room", hold_both=True, reason="One laptop")


@pytest.mark.parametrize(("kind", "entries"), [("championship", players(40)), ("team_cup", teams(3, 3))])
async def test_only_deck_sessions_have_decks_and_all_are_committed_and_revealed(owner, kind, entries):
    cup = await Cup.create(owner, entries, kind, on_phones)
    await keep_card_room(cup)
    for name, fields in {
        "GetDecks": {},
        "DownloadDecks": {"format": "csv"},
        "PrintSealLabels": {},
        "PrintTrayLists": {},
        "SetSpares": {"spares": 1},
        "LogCustody": {"entry_id": "one", "step": CUSTODY_STEP_PREPARED},
    }.items():
        with refused("dealt_on_phones"):
            await cup(name, session=1, **fields)
    assert not await trays(cup)
    assert (await cup("GetDecks", session=2)).decks
    before = await cup("GetCommitments")
    assert [one.session for one in before.preparations] == [2]

    await cup.play(1)
    after = (await cup("GetCommitments")).sessions[0]
    assert (after.stage, after.sets[0].commitment) == (
        DEALS_STAGE_CLOSED,
        before.sessions[0].sets[0].commitment,
    )
    assert after.sets[0].secret and not before.sessions[0].sets[0].secret
    assert not (await cup.open(2)).rules.HasField("phones")


async def test_a_change_to_phones_warns_of_stacked_decks_and_can_be_taken_back(owner):
    cup = await stacked_cup(owner)
    await cup("DrawSeats", session=1)
    seats, stacked = await cup.seats(1), await trays(cup)
    with_decks, settings = (await cup.event()).settings, (await cup.event()).settings
    on_phones(settings)
    assert await warning(cup, "UpdateEvent", settings=settings) == (["decks:1:7:0"], None)
    await cup("UpdateEvent", settings=settings, consent=Consent(losses=["decks:1:7:0"]))
    assert not await trays(cup)
    await cup("UpdateEvent", settings=with_decks, based_on=await cup.event(), consent=Consent())
    assert (await cup.seats(1), await trays(cup)) == (seats, stacked)


async def test_a_session_that_has_opened_stays_on_phones_and_remote(owner):
    def remote(settings):
        on_phones(settings)
        settings.phones.remote = True

    cup = await Cup.create(owner, players(6), change=remote)
    await cup.open(1)
    await keep_card_room(cup)
    settings = (await cup.event()).settings
    settings.ClearField("phones")
    await cup("UpdateEvent", settings=settings)
    rules = (await cup.event()).sessions[0].rules
    assert rules.phones.remote and rules.HasField("lead_limit") and rules.lead_limit == 0
    with refused("dealt_on_phones"):
        await cup("GetDecks", session=1)


async def test_drawing_a_round_again_for_another_size_warns_of_its_decks(owner):
    night = await Night.of(owner, 6, decks=True)
    await keep_card_room(night)
    await night.play(1)
    seed = (await night("DrawSeats", session=2)).seating.seed
    await night("GetDecks", session=2)
    for name in ("Seventh", "Eighth"):
        await night.add(name)
    again = {"session": 2, "replaces_seed": seed, "reason": "Two have come"}
    assert await warning(night, "DrawSeats", **again) == (["decks:2:3:4"], None)
