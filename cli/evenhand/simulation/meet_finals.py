"""Simulated Dou Dizhu and knockout finals. Each plays on from wherever a started final stands."""

from evenhand.simulation.meet_contest import SimulatedContest
from evenhand_proto.v1.contest_reports_pb2 import DouDizhuDraw, DouDizhuGame, KnockoutGame

MISTAKE_CHANCE = 0.15


async def play_dou_dizhu(contest: SimulatedContest) -> None:
    rng, view = contest.rng, await contest.view()
    while not view.decided:
        if view.dou_dizhu.draw_due:
            view = await contest.report(draw=DouDizhuDraw(round=view.dou_dizhu.draw_due))
            continue
        latest = view.dou_dizhu.rounds[-1]
        table = rng.choice([table for table in latest.tables if table.game])
        (outcome,) = rng.choices(("landlord_won", "farmers_won", "no_bid"), (4, 4, 2))
        landlord_id = "" if outcome == "no_bid" else rng.choice(table.player_ids)
        game = DouDizhuGame(
            round=latest.round, table=table.table, game=table.game, outcome=outcome, landlord_id=landlord_id
        )
        view = await contest.report(table.table, dou_dizhu_game=game)


async def play_knockout(contest: SimulatedContest) -> None:
    """Now and then the recorder taps the wrong player, and the director corrects it."""
    rng, view = contest.rng, await contest.view()
    draws = 3 if contest.settings.knockout.HasField("play_off_time") else 0
    while not view.decided:
        match = next(match for match in view.knockout.matches if not match.decided)
        (outcome,) = rng.choices(("won", "won_on_time", "drawn"), (6, 1, draws))
        winner_id, loser_id = ("", "") if outcome == "drawn" else rng.sample(list(match.player_ids), 2)
        game = KnockoutGame(match=match.match, game=len(match.games), outcome=outcome, winner_id=winner_id)
        view = await contest.report(match.table, knockout_game=game)
        if loser_id and rng.random() < MISTAKE_CHANCE:
            game.winner_id = loser_id
            view = (
                await contest.correct(contest.last_report_id, "The slip says otherwise", knockout_game=game)
            ).view
