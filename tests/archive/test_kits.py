"""A server dies for good, and the event finishes on another from a kit and what the devices resend."""

import json
from random import Random

import pytest

from evenhand.client import connect
from evenhand.simulation.rehearsal import Rehearsal, play_tables
from evenhand.simulation.table import SessionInPlay, SimulatedTable
from evenhand_dealing.keeper import Keeper
from evenhand_dealing.state import EventDeals
from evenhand_dealing.vault import Vault
from evenhand_proto.v1.commands_pb2 import COMMAND_OUTCOME_ACCEPTED
from evenhand_proto.v1.dealing_records_pb2 import DealingRecord
from evenhand_rules.deals.seals import Copy
from evenhand_runtime.errors import Forbidden
from evenhand_runtime.ledger import Ledger
from tests.archive.events import MISHAPS, PASSPHRASE, as_admin, checked, cup_of, exported, site
from tests.directing.cups import Cup, accept, call, other_federation, own_account, players, refused
from tests.support.events import club_event
from tests.support.platforms import start_distributed, start_embedded

pytestmark = pytest.mark.slow

COMPARED = [f"session-{session}.{kind}" for session in (1, 2) for kind in ("csv", "json", "phhs")]


async def kit_of(cup):
    await cup("SetKitPassphrase", passphrase=PASSPHRASE)
    return (await cup("MakeKit")).file.content


async def restore(admin, kit, passphrase=PASSPHRASE):
    return (await as_admin(admin, "RestoreKit", content=kit, passphrase=passphrase)).event


async def join_card_room(cup):
    account_id = (await own_account(cup.director)).account_id
    await cup("GrantRole", account_id=account_id, role="card_room", hold_both=True, reason="Alone")


async def kept_by(table):
    """What a recorder's device holds of its session, marked for sending again."""
    request = {"event_id": table.play.event_id, "table": table.number, "session": table.play.session}
    hands = (await call(table.recorder, "ListTableHands", **request)).hands
    commands = [entry.command for hand in hands for entry in hand.entries]
    for command in commands:
        command.resent = True
    return commands


@pytest.fixture(scope="module")
async def calm(home):
    rehearsal = await club_event(home.owner, seed="kit", mishaps=MISHAPS)
    await rehearsal.play_event()
    return await exported(cup_of(rehearsal))


async def play_until_it_dies(owner, kit_made):
    """Session 2 stops with table 1 in mid-hand, ahead of table 2. Gives the kit, and what each device has."""
    rehearsal = await club_event(owner, seed="kit", mishaps=MISHAPS)
    await play_tables(await rehearsal.open_session(1))
    await rehearsal.close_session(1)
    kit = await kit_of(cup_of(rehearsal)) if kit_made == "before_the_draw" else b""
    tables = await rehearsal.open_session(2)
    await play_tables(tables, last_deal=1)
    kit = kit or await kit_of(cup_of(rehearsal))
    await play_tables(tables, last_deal=3)
    hand = tables[0].commands_of(await tables[0].look())
    for command in hand[:2]:
        await tables[0].submit(command)
    return rehearsal, kit, [(table, await kept_by(table)) for table in tables], hand[2:]


@pytest.mark.parametrize(
    ("kit_made", "start"),
    [
        ("in_play", start_embedded),
        ("before_the_draw", start_embedded),
        ("in_play", start_distributed),
    ],
)
async def test_the_event_finishes_on_a_spare_with_the_same_standings(away, calm, tmp_path, kit_made, start):
    async with site(start(tmp_path)) as doomed:
        old, kit, devices, rest_of_hand = await play_until_it_dies(doomed.owner, kit_made)
    event_id = (await restore(away.owner, kit)).event_id
    spare = Rehearsal(away.owner, event_id, old.seed, MISHAPS)
    cup = cup_of(spare)
    await join_card_room(cup)
    await cup.open(2)
    cards = {deck.cards.deal: deck.cards for deck in (await cup("GetDecks", session=2)).decks}
    play, tables = SessionInPlay(event_id, 2, old.seed, cards, away.owner, MISHAPS), []
    async with connect(away.platform.addresses.staff_url) as network:
        for was, kept in devices:
            recorder, dealer = (
                network.holding(was.recorder.credential),
                network.holding(was.dealer.credential),
            )
            answer = await call(
                recorder, "SubmitCommands", event_id=event_id, table=was.number, commands=kept
            )
            assert {receipt.outcome for receipt in answer.receipts} == {COMMAND_OUTCOME_ACCEPTED}
            tables.append(SimulatedTable(play, was.number, recorder, dealer))
        for command in rest_of_hand:
            await tables[0].submit(command)
        await play_tables(tables)
    await spare.close_session(2)

    files = await exported(cup)
    assert [files[name] for name in COMPARED] == [calm[name] for name in COMPARED]
    report = checked(files)
    assert (report.differences, report.notes[0]) == (
        [],
        "The event was restored from a recovery kit by owner.",
    )


async def seal_code(site, event_id):
    deals = await Ledger(site.store("dealing"), DealingRecord, EventDeals).load(event_id, "deals")
    keeper = Keeper(Vault(site.platform.hosts["dealing"].settings.vault_key))
    return keeper.seal(deals.session(2), Copy(2, 1, 1, 0), 1)


async def test_a_real_event_keeps_its_deals_seals_codes_and_future_draws(home, away):
    cup = await Cup.create(home.owner, players(24))
    await join_card_room(cup)
    codes = (await cup("MakeJoinCodes")).codes
    lost = await call(home.owner, "JoinTable", code=codes[0].code)
    await cup("CancelPass", pass_id=lost.pass_id, keep_code=True)
    kit = await kit_of(cup)
    await cup("DrawSeats", session=1)

    copy = Cup(
        away.owner, (await restore(away.owner, kit, f" {PASSPHRASE.replace('plum', 'ｐｌｕｍ')} ")).event_id
    )
    assert (await call(away.owner, "JoinTable", code=codes[3].code)).table == 2
    with refused("pass_revoked"):
        await away.owner.holding(lost.credential).token(cup.event_id)
    with refused("no_kit_passphrase"):
        await copy("MakeKit")
    await copy("DrawSeats", session=1)
    assert await copy.seats(1) == await cup.seats(1)
    await join_card_room(copy)
    assert (await copy("GetDecks", session=2)).decks == (await cup("GetDecks", session=2)).decks
    assert await seal_code(away, cup.event_id) == await seal_code(home, cup.event_id)
    assert (await restore(away.owner, kit)).already_here
    with refused("event_exists"):
        await restore(away.owner, (await cup("MakeKit")).file.content)
    with refused("event_id_unavailable"):
        await restore(await other_federation(away.owner), kit)
    assert "draw_secret" not in json.dumps({name: str(file) for name, file in (await exported(copy)).items()})


async def test_it_takes_the_card_room_and_a_director_and_is_on_the_record(home):
    cup = await Cup.create(home.owner, players(6))
    preparer, account = await accept(
        home.owner, (await cup("InviteStaff", name="Cy", role="card_room")).invitation
    )
    with pytest.raises(Forbidden):
        await cup("SetKitPassphrase", passphrase=PASSPHRASE)
    with refused("no_kit_passphrase"):
        await cup("MakeKit")
    for weak in ("short one", "a" * 30):
        with refused("weak_passphrase"):
            await cup.run_by(preparer)("SetKitPassphrase", passphrase=weak)
    await cup.run_by(preparer)("SetKitPassphrase", passphrase=PASSPHRASE)
    with pytest.raises(Forbidden):
        await cup.run_by(preparer)("MakeKit")
    kit = (await cup("MakeKit")).file.content
    assert cup.event_id.encode() not in kit
    assert [entry.stamp.actor_name for entry in await cup.audit("kit_passphrase_set")] == ["Cy"]
    assert [entry.stamp.actor_name for entry in await cup.audit("kit_made")] == ["owner"]
    await cup("RemoveRole", account_id=account.account_id, role="card_room")
    with refused("no_kit_passphrase"):
        await cup("MakeKit")


async def test_a_wrong_passphrase_or_a_damaged_kit_loads_nothing(home, away):
    kit, admin = await kit_of(cup_of(await club_event(home.owner))), await other_federation(away.owner)
    with refused("wrong_passphrase"):
        await restore(admin, kit, PASSPHRASE + "s")
    with refused("not_a_kit"):
        await restore(admin, Random(1).randbytes(200))
    flipped = [kit[:at] + bytes([kit[at] ^ 1]) + kit[at + 1 :] for at in (200, len(kit) - 200)]
    for damaged in (kit[:20], kit[:-1], *flipped):
        with refused("damaged_kit"):
            await restore(admin, damaged)
    assert not (await as_admin(admin, "ListEvents")).events
