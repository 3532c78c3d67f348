"""The option of a draw that keeps clubmates apart."""

from evenhand_proto.v1.entries_pb2 import Entry
from evenhand_runtime.archive.files import zip_files
from tests.archive.events import differences, forged
from tests.directing.cups import Cup, players, teams

IN_CLUBS = [Entry(name=f"Player {number}", team=f"Club {number % 9}") for number in range(27)]


def is_apart(seating):
    return len({(one.team, one.table) for one in seating.players}) == len(seating.players)


async def test_the_choice_is_on_record_holds_for_later_draws_and_verifies(owner):
    cup = await Cup.create(owner, IN_CLUBS, rehearsal=True, rehearsal_secret="s")
    offer = await cup("GetNextStep")
    assert offer.HasField("clubs_apart") and not offer.clubs_apart
    plain = (await cup("DrawSeats", session=1)).seating
    again = await cup("DrawSeats", session=1, replaces_seed=plain.seed, reason="Clubs", clubs_apart=True)
    assert is_apart(again.seating) and not is_apart(plain)
    assert [one.details.get("clubs_apart") for one in await cup.audit("seats_drawn")] == ["true", None]
    await cup.play(1)
    assert (await cup("GetNextStep")).clubs_apart
    await cup.play(2)
    second = await cup("GetSeating", session=2)
    assert second.clubs_apart and is_apart(second.seating)
    await cup("CorrectEntry", player_id="p1", name="Player 0", team="Club 1", reason="Moved since")

    export = zip_files((await cup("ExportEvent")).file.content)
    files = {path: export.read(path) for path in export.names}
    assert differences(files) == ""

    def deny(records):
        for record in records:
            if record.HasField("seats_drawn"):
                record.seats_drawn.clubs_apart = False

    assert "but its seed puts" in differences(forged(files, "directing/event", deny))


async def test_it_is_not_offered_without_clubmates_or_in_a_team_cup(owner):
    for cup in (await Cup.create(owner, players(18)), await Cup.create(owner, teams(6, 6), "team_cup")):
        assert not (await cup("GetNextStep")).HasField("clubs_apart")
        await cup("DrawSeats", session=1, clubs_apart=True)
        assert not (await cup("GetSeating", session=1)).HasField("clubs_apart")
