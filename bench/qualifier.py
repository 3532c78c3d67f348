"""A qualifier's live ladder costs no more as its games pile up.

Method: recording's own decisions and fold take 50,000 three-player games among 2,000 players, with no store
and no network. The step that is timed is what the public's ladder costs after one game: sort the game, fold
its record, and build the view. A qualifier of 5,000 games and one of 50,000 take turns, and each figure is
the least CPU time of many tries. The peer is the smaller one; the larger may cost at most twice that.
"""

import sys
import time
from random import Random

from evenhand_proto.v1.common_pb2 import Stamp
from evenhand_proto.v1.contest_records_pb2 import ContestRecord
from evenhand_proto.v1.contest_settings_pb2 import ContestSettings
from evenhand_proto.v1.contest_views_pb2 import CONTEST_PHASE_LIVE, ContestSetup
from evenhand_recording.contests.games import sort_games
from evenhand_recording.contests.state import ContestState, fold
from evenhand_rules.meet.formats import presets
from evenhand_rules.meet.qualifier import QualifierGame, Score
from evenhand_runtime.clock import now_ms
from evenhand_wire.contests import to_wire

PLAYERS, EARLY_GAMES, LATE_GAMES, TRIES, MOST_RATIO = 2_000, 5_000, 50_000, 50, 2.0
# Saturday, 24 August 2013, in UTC.
WEEKEND_MS = 1_377_302_400_000


def add_games(state: ContestState, count: int, rng: Random) -> None:
    def game() -> QualifierGame:
        players = rng.sample(range(PLAYERS), 3)
        scores = (
            Score(f"{one}", points, f"Player {one}") for one, points in zip(players, (2, -1, -1), strict=True)
        )
        return QualifierGame(WEEKEND_MS + rng.randrange(86_400_000), tuple(scores))

    games = [(f"g{state.version + ahead}", game()) for ahead in range(count)]
    for record in sort_games(state, games, Stamp(at_ms=now_ms())).records:
        state.apply(record)


def step_seconds(state: ContestState, rng: Random) -> float:
    began = time.process_time()
    add_games(state, 1, rng)
    state.view()
    return time.process_time() - began


def qualifier_after(games: int, rng: Random) -> ContestState:
    setup = ContestSetup(
        settings=to_wire(ContestSettings, presets(2013)[0]), time_zone="UTC", phase=CONTEST_PHASE_LIVE
    )
    state = fold([ContestRecord(contest_set_up=ContestRecord.Setup(setup=setup))])
    began = time.process_time()
    add_games(state, games, rng)
    print(f"{games:,} games, at {games / (time.process_time() - began):,.0f} a second")
    return state


def main() -> int:
    rng = Random(1)
    states = [qualifier_after(games, rng) for games in (EARLY_GAMES, LATE_GAMES)]
    tries = [[step_seconds(state, rng) for state in states] for _ in range(TRIES)]
    early, late = map(min, zip(*tries, strict=True))
    for state, seconds in zip(states, (early, late), strict=True):
        counted = state.view().qualifier.games_counted
        print(f"One more game and its ladder, with {counted:,} counted: {seconds * 1000:.2f} ms")
    print(f"Ratio {late / early:.2f}, and at most {MOST_RATIO} is allowed")
    return int(late > MOST_RATIO * early)


if __name__ == "__main__":
    sys.exit(main())
