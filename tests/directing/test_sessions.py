import asyncio
from collections import Counter

from evenhand_proto.v1 import events_pb2 as events
from evenhand_proto.v1 import running_pb2 as pb
from evenhand_proto.v1.deals_pb2 import DEALS_STAGE_CLOSED
from evenhand_proto.v1.table_pb2 import PLAY_PHASE_OPEN, PLAY_PHASE_PAUSED
from tests.directing.cups import Cup, call, players, refused, teams
from tests.support.events import club_event


def short_ladder(settings):
    settings.ladder.quarter_final.deals = settings.ladder.semi_final.deals = 2


async def step(cup):
    answer = await cup("GetNextStep")
    return pb.StepKind.Name(answer.step).removeprefix("STEP_KIND_"), answer.session


async def test_the_next_step_leads_through_a_session(platform, owner):
    async def phase_at_tables():
        peers = platform.hosts["directing"].peers
        return (await call(peers, "GetPlayStatus", event_id=cup.event_id, session=1)).status.phase

    cup = await Cup.create(owner)
    assert await step(cup) == ("ENTER_PLAYERS", 1)
    await cup("SetEntries", entries=players(18))
    assert await step(cup) == ("DRAW", 1)
    with refused("not_drawn"):
        await cup("StartSession", session=1)
    await cup("DrawSeats", session=1)
    assert await step(cup) == ("OPEN", 1)
    await asyncio.gather(*(cup("StartSession", session=1) for _ in range(3)))
    await cup("PausePlay", session=1, restart_at_ms=9000)
    assert (await step(cup), await phase_at_tables()) == (("RESUME", 1), PLAY_PHASE_PAUSED)
    await cup("ResumePlay", session=1)
    assert (await step(cup), await phase_at_tables()) == (("PLAY", 1), PLAY_PHASE_OPEN)
    with refused("previous_session_open"):
        await cup("DrawSeats", session=2)

    await cup.skip_play(1, tables=[1])
    for rpc in ("AnnounceResults", "FinishSession"):
        with refused("table_unfinished") as waiting:
            await cup(rpc, session=1)
        assert waiting.value.details["table"] == "2"
    await cup.skip_play(1, tables=[2])
    assert await step(cup) == ("ANNOUNCE_RESULTS", 1)
    await cup("AnnounceResults", session=1)
    assert await step(cup) == ("AWAIT_PROTESTS", 1)
    await cup("AnnounceResults", session=1, seconds=0)
    assert await step(cup) == ("CLOSE", 1)
    answers = await asyncio.gather(*(cup("FinishSession", session=1) for _ in range(3)))
    assert answers[0] == answers[1] == answers[2] and len(answers[0].advancing) == 18
    assert await step(cup) == ("DRAW", 2)
    assert (await cup("GetCommitments")).sessions[0].stage == DEALS_STAGE_CLOSED
    assert [len(await cup.audit(kind)) for kind in ("session_opened", "cut_recorded", "session_closed")] == [
        1,
        1,
        1,
    ]


async def test_c11_an_open_protest_blocks_closing(owner):
    cup = await Cup.create(owner, players(6))
    await cup.open(1)
    await cup.ready_to_close(1)
    for _ in range(2):
        protest = (
            await cup("LodgeProtest", session=1, request_id="a", text="A card flashed", table=1)
        ).protest
    assert await step(cup) == ("DECIDE_PROTESTS", 1) and len((await cup("GetNextStep")).protests) == 1
    with refused("protest_open"):
        await cup("FinishSession", session=1)
    for _ in range(2):
        await cup("DecideProtest", session=1, protest_id=protest.protest_id, decision="Nobody saw it")
    with refused("protest_decided"):
        await cup("DecideProtest", session=1, protest_id=protest.protest_id, decision="Changed", upheld=True)
    await cup("FinishSession", session=1)


async def test_a_session_stays_drawn_while_its_public_value_is_awaited(owner):
    cup = await Cup.create(owner, players(6))
    await cup("NamePublicValue", description="Friday's lottery")
    with refused("public_value_awaited"):
        await cup.open(1)
    assert await cup.phase(1) == events.SESSION_PHASE_DRAWN
    await cup("EnterPublicValue", value="1 2 3")
    assert (await cup.open(1)).phase == events.SESSION_PHASE_OPEN


async def test_c11_c12_a_championship_from_its_cuts_to_its_final(owner):
    cup = await Cup.create(owner, players(45), kind="championship", change=short_ladder)
    await cup.play(1)
    advancing = await cup.play(2)
    seats = await cup.seats(2)
    assert Counter(seats[player][1] for player in advancing) == dict.fromkeys(range(1, 10), 4)
    await cup("DrawSeats", session=3)

    # A correction changes who advances only if the session is reopened.
    unlucky = min(set(seats) - set(advancing))
    await cup.rule(2, "ADJUST_TOTAL", player_id=unlucky, amount=90_000)
    assert (await cup("FinishSession", session=2)).advancing == advancing
    for _ in range(2):
        await cup("ReopenResults", session=2, reason="Wrong total")
    assert await cup.phase(3) == events.SESSION_PHASE_PLANNED
    await cup("AnnounceResults", session=2, seconds=0)
    advancing = (await cup("FinishSession", session=2)).advancing
    assert advancing[0] == unlucky

    # One leaves before the draw, and one after it.
    before = (await cup("WithdrawEntry", player_id=advancing[1], reason="Flight")).replacement.player_id
    assert seats[before][1] == seats[advancing[1]][1] and before not in advancing
    await cup("DrawSeats", session=3)
    drawn = await cup.seats(3)
    assert set(drawn) == set(advancing) - {advancing[1]} | {before}
    for _ in range(2):
        after = (await cup("WithdrawEntry", player_id=advancing[2], reason="Ill")).replacement.player_id
    drawn[after] = drawn.pop(advancing[2])
    await cup.open(3)
    assert await cup.seats_in_play(3) == drawn
    with refused("next_session_started"):
        await cup("ReopenResults", session=2, reason="Too late")

    assert len(await cup.close(3)) == 12
    finalists = await cup.play(4)
    await cup("DrawSeats", session=5)
    stand_in = (await cup("WithdrawEntry", player_id=finalists[0], reason="Ill")).replacement.player_id
    final = (await cup("GetSeating", session=5)).seating
    assert Counter(stay.player.player_id for stay in final.matches) == dict.fromkeys(
        [*finalists[1:], stand_in], 5
    )
    assert await cup.play(5) == []
    assert await step(cup) == ("FINISHED", 5)
    assert (await cup.event()).status == events.EVENT_STATUS_FINISHED
    assert len((await cup("GetPlaces")).places) == 45


async def test_t4_groups_are_kept_and_the_best_teams_play_a_final(owner):
    def groups_and_final(settings):
        cup = settings.teams
        cup.team_size, cup.sessions, cup.groups, cup.finalists, cup.final_sessions = 2, 2, 2, 2, 1

    async def tables_of_teams(session):
        seated = (await cup("GetSeating", session=session)).seating.players
        return {(player.team, player.table <= 3) for player in seated}

    cup = await Cup.create(owner, teams(6, 2), kind="team_cup", change=groups_and_final)
    finalists = await cup.play(1, 2)
    assert len(finalists) == 4
    assert await tables_of_teams(1) == await tables_of_teams(2) and len(await tables_of_teams(1)) == 6
    await cup("DrawSeats", session=3)
    for player_id in finalists[:2]:
        await cup("WithdrawEntry", player_id=player_id, reason="The team has gone home")
    assert await step(cup) == ("DRAW", 3)
    await cup.play(3)
    seated = set(await cup.seats(3))
    assert len(seated) == 4 and seated & set(finalists) == set(finalists[2:])
    assert await step(cup) == ("FINISHED", 3)


async def test_a_club_event_is_played_out_by_its_tables(owner):
    rehearsal = await club_event(owner, deals=3)
    await rehearsal.play_event()
    places = await Cup(owner, rehearsal.event_id)("GetPlaces")
    assert places.complete and len(places.places) == 6
