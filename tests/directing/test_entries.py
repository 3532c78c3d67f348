from evenhand_proto.v1 import entries_pb2 as pb
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.events_pb2 import SESSION_PHASE_PLANNED
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from tests.directing.cups import Cup, players, refused, teams

RESERVE = pb.Entry(name="Reserve", status=pb.ENTRY_STATUS_RESERVE)


async def statuses(cup):
    return {entry.player_id: entry.status for entry in (await cup("ListEntries")).entries}


async def test_a_file_is_previewed_and_then_entered_the_same(owner):
    cup = await Cup.create(owner)
    rows = ["编号;姓名", *(f"00{number};李娜" for number in range(1, 7))]
    file = File(name="名单.csv", content="\r\n".join(rows).encode("gb18030"))
    preview = await cup("PreviewEntries", file=file)
    assert [column.meaning for column in preview.layout.columns] == ["id", "name"]
    assert not preview.HasField("problem") and not await statuses(cup)
    entered, again = [(await cup("SetEntries", file=file)).entries for _ in range(2)]
    assert entered == again
    assert [(one.name, one.id) for one in entered] == [(one.name, one.id) for one in preview.entries]
    assert (entered[0].name, entered[0].id) == ("李娜", "001")


async def test_a_bad_list_names_its_cause_and_keeps_the_old_one(owner):
    cup = await Cup.create(owner, players(6))
    assert (await cup("PreviewEntries", text="name\nAnn\nBo")).problem.code == "field_does_not_fit"
    with refused("repeated_id") as fault:
        await cup("SetEntries", entries=[pb.Entry(name="Ann", id="7"), pb.Entry(name="Bo", id="7")])
    assert fault.value.details["entry"] == "2"
    with refused("too_many_entries"):
        await cup("SetEntries", entries=players(6001))
    with refused("repeated_id"):
        await cup("SetEntries", text="name,id\nAnn,7\nBo,7")
    assert len(await statuses(cup)) == 6


async def test_a_latecomer_takes_a_no_shows_seat_or_else_cancels_the_draw(owner):
    cup = await Cup.create(owner, players(18))
    await cup("DrawSeats", session=1)
    seats = await cup.seats(1)
    await cup("WithdrawEntry", player_id="p3", no_show=True)
    assert "p3" not in await cup.seats(1)
    for _ in range(2):
        await cup("AddEntry", request_id="late", entry=pb.Entry(name="Late"))
    seats["p19"] = seats.pop("p3")
    assert await cup.seats(1) == seats
    await cup("AddEntry", entry=pb.Entry(name="Later"))
    assert await cup.phase(1) == SESSION_PHASE_PLANNED


async def test_a_substitute_takes_the_seat_until_play_starts(owner):
    cup = await Cup.create(owner, [*players(6), RESERVE, RESERVE])
    await cup("DrawSeats", session=1)
    seats = await cup.seats(1)
    await cup("WithdrawEntry", player_id="p1", reason="Ill")
    await cup("WithdrawEntry", player_id="p2", no_show=True)
    for _ in range(2):
        await cup("SubstituteEntry", player_id="p1", reserve_id="p7")
    await cup.open(1)
    seats["p7"] = seats.pop("p1")
    del seats["p2"]
    assert await cup.seats_in_play(1) == seats == await cup.seats(1)
    for rpc, fields in (
        ("SubstituteEntry", {"player_id": "p3", "reserve_id": "p8"}),
        ("AddEntry", {"entry": pb.Entry(name="Late")}),
        ("SetEntries", {"entries": players(7)}),
    ):
        with refused("play_has_started"):
            await cup(rpc, **fields)


async def test_changes_in_play_reach_the_tables_and_the_next_draw(owner):
    cup = await Cup.create(owner, players(18))
    await cup.open(1)
    seats = await cup.seats(1)
    await cup("CorrectEntry", player_id="p1", name="=李娜")
    for _ in range(2):
        await cup("WithdrawEntry", player_id="p2", reason="Ill")
        await cup(
            "MovePlayer",
            session=1,
            player_id="p3",
            to_table=seats["p4"][0],
            to_seat=seats["p4"][1],
            reason="D9",
        )
    feed = (await cup("GetResults", session=1)).feed
    assert "=李娜" in [stay.player.name for stay in feed.seatings]
    assert [gone.player_id for gone in feed.exits] == ["p2"]
    seats["p3"], seats["p4"] = seats["p4"], seats["p3"]
    assert await cup.seats_in_play(1) == seats == await cup.seats(1)
    assert set(await cup.close(1)) == set(seats) - {"p2"}
    kinds = ("withdraw", "entry_withdrawn", "reassign_seat", "seats_changed")
    assert [entry.reason for kind in kinds for entry in await cup.audit(kind)] == ["Ill", "D9"]


async def test_a_withdrawal_ruled_at_recording_is_followed_at_the_close(owner):
    cup = await Cup.create(owner, players(18))
    await cup.open(1)
    await cup.rule(1, "WITHDRAW", player_id="p2")
    assert "p2" not in await cup.close(1)
    assert (await statuses(cup))["p2"] == pb.ENTRY_STATUS_WITHDRAWN


async def test_d9_seats_change_in_both_services_or_in_neither_even_after_the_close(owner):
    cup = await Cup.create(owner, players(18))
    await cup.open(1)
    seats = await cup.seats(1)
    table, seat = seats["p2"]
    with refused("use_move_player") as refusal:
        await cup.rule(1, "REASSIGN_SEAT", player_id="p1", table=table, seat=seat)
    assert "/move" in refusal.value.message
    assert await cup.seats_in_play(1) == seats
    await cup.close(1)
    await cup.open(2)
    next_seats = await cup.seats(2)
    await cup("MovePlayer", session=1, player_id="p1", to_table=table, to_seat=seat, reason="Found late")
    assert await cup.seats(1) == await cup.seats_in_play(1) == seats | {"p1": seats["p2"], "p2": seats["p1"]}
    assert await cup.seats(2) == await cup.seats_in_play(2) == next_seats


async def test_t1_reserves_come_in_between_deals_and_between_sessions(owner):
    cup = await Cup.create(owner, teams(6, 7), kind="team_cup")
    assert [key for key, status in (await statuses(cup)).items() if status == RESERVE.status][:2] == [
        "p7",
        "p14",
    ]
    await cup.open(1)
    seats = await cup.seats(1)
    with refused("not_team_mates"):
        await cup("SubstituteEntry", player_id="p1", reserve_id="p14")
    with refused("not_a_reserve"):
        await cup("SubstituteEntry", player_id="p1", reserve_id="p2")
    await cup("SubstituteEntry", player_id="p1", reserve_id="p7", reason="Ill")
    assert (await cup.seats_in_play(1))["p7"] == seats["p1"]
    table, seat = seats["p8"]
    with refused("use_substitute_entry"):
        await cup.rule(1, "SUBSTITUTE", player=SeatedPlayer(player_id="p14", table=table, seat=seat))
    await cup("SubstituteEntry", player_id="p8", reserve_id="p14")
    await cup.close(1)
    await cup("SubstituteEntry", player_id="p2", reserve_id="p1")
    await cup("DrawSeats", session=2)
    assert set(await cup.seats(2)) == set(seats) - {"p2", "p8"} | {"p7", "p14"}


async def test_with_fewer_seats_than_players_one_who_sits_out_can_come_in(owner):
    cup = await Cup.create(owner, teams(3, 6), kind="team_cup")
    await cup("DrawSeats", session=1)
    chair = (await cup.seats(1))["p1"]
    await cup("SubstituteEntry", player_id="p1", reserve_id="p5")
    assert (await cup.seats(1))["p5"] == chair
    await cup.play(1)
    await cup("DrawSeats", session=2)
    assert {"p1", "p5"} & set(await cup.seats(2)) == {"p5"}


async def test_a_no_show_who_turns_up_gets_the_seat_back(owner):
    cup = await Cup.create(owner, players(18))
    await cup("DrawSeats", session=1)
    seats = await cup.seats(1)
    for player_id in ("p1", "p2"):
        await cup("WithdrawEntry", player_id=player_id, no_show=True)
    await cup("ReinstateEntry", player_id="p1", reason="Here before the start")
    await cup.open(1)
    for _ in range(2):
        await cup("ReinstateEntry", player_id="p2", reason="Here after the start")
    assert await cup.seats_in_play(1) == seats == await cup.seats(1)
    assert set(await cup.close(1)) == set(seats)


async def test_a_withdrawal_can_be_taken_back_until_the_place_has_gone(owner):
    cup = await Cup.create(owner, players(18))
    await cup.open(1)
    for rpc in ("WithdrawEntry", "ReinstateEntry", "WithdrawEntry"):
        await cup(rpc, player_id="p1", reason="Undecided")
    await cup("WithdrawEntry", player_id="p2", reason="The wrong player")
    await cup.rule(1, "REINSTATE", player_id="p2")
    assert [gone.player_id for gone in (await cup("GetResults", session=1)).feed.exits] == ["p1"]
    assert {"p1", "p2"} & set(await cup.close(1)) == {"p2"}
    with refused("place_lost"):
        await cup("ReinstateEntry", player_id="p1", reason="Too late")
    await cup("ReopenResults", session=1, reason="To let p1 back")
    await cup("ReinstateEntry", player_id="p1", reason="Well again")
    await cup("AnnounceResults", session=1, seconds=0)
    assert len((await cup("FinishSession", session=1)).advancing) == 18
