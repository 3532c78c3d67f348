"""A simulated game client: it sends most games through the API, some twice, and the rest as a file."""

from datetime import date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from evenhand.simulation.entrants import COLOURS, individuals
from evenhand.simulation.meet_contest import SimulatedContest
from evenhand_proto.v1.common_pb2 import File
from evenhand_proto.v1.contest_reports_pb2 import QualifierScore
from evenhand_proto.v1.contests_pb2 import ImportGamesRequest, SubmitGamesRequest, SubmittedGame
from evenhand_sheets import write_csv

BATCH = 500
# The points that a game's players share out, from the winner down.
PAYOUTS = {"holdem": (5, 3, 1, 0, 0, 0), "dou_dizhu": (2, -1, -1)}
BOARD_GAME_PAYOUT = (2, 0)
GAME_MINUTES = 15


def made_up_games(contest: SimulatedContest, zone: ZoneInfo, players: int, games: int) -> list[SubmittedGame]:
    """From 10:00 to midnight, a day either side of the dates, so that some fall outside the windows."""
    rng, settings = contest.rng, contest.settings.qualifier
    entrants, teams = individuals(players, Random(rng.random())), COLOURS.split()[:6]
    skills = [rng.gauss(0, 0.5) for _ in entrants]
    payout = PAYOUTS.get(contest.settings.discipline, BOARD_GAME_PAYOUT)
    first, last = date.fromisoformat(settings.first_date), date.fromisoformat(settings.last_date)
    made = []
    for number in range(1, games + 1):
        day = first + timedelta(rng.randint(-1, (last - first).days + 1))
        ended = datetime.combine(day, time(10), zone) + timedelta(seconds=rng.randrange(14 * 3600))
        best_first = sorted(
            rng.sample(range(players), len(payout)), key=lambda one: -rng.gauss(skills[one], 1)
        )
        scores = [
            QualifierScore(
                player_id=entrants[one].id, name=entrants[one].name, team=teams[one % 6], points=points
            )
            for one, points in zip(best_first, payout, strict=True)
        ]
        ended_ms = int(ended.timestamp()) * 1000
        started_ms = ended_ms - GAME_MINUTES * 60_000
        made.append(
            SubmittedGame(game_id=f"g{number}", started_at_ms=started_ms, ended_at_ms=ended_ms, scores=scores)
        )
    return made


def games_file(games: list[SubmittedGame], zone: ZoneInfo) -> File:
    def local(at_ms: int) -> str:
        return f"{datetime.fromtimestamp(at_ms // 1000, zone):%Y-%m-%d %H:%M:%S}"

    rows = (
        (game.game_id, local(game.ended_at_ms), one.player_id, one.name, one.team, one.points)
        for game in games
        for one in game.scores
    )
    return File(
        name="games.csv",
        content=write_csv(["game", "ended", "id", "name", "team", "points"], rows),
    )


async def play_qualifier(contest: SimulatedContest, players: int = 200, games: int = 2_000) -> None:
    """One that has started."""
    zone = ZoneInfo((await contest.view()).setup.time_zone)
    made, client = made_up_games(contest, zone, players, games), await contest.device(1, "game_client")
    by_api = made[: games * 4 // 5]
    for start in range(0, len(by_api), BATCH):
        batch = SubmitGamesRequest(event_id=contest.event_id, games=by_api[start : start + BATCH])
        await client.qualifiers.submit_games(batch)
    file = games_file(made[games * 7 // 10 :], zone)
    await contest.director.qualifiers.import_games(ImportGamesRequest(event_id=contest.event_id, file=file))
