"""A 5,000-player session must be rescored in under a second, and a new hand must cost the same all session.

    python -m bench.scoring

The session is a championship's second, with carry-over, the three-stack rule, a cut, and one result in 200
an average. Feeds are built beforehand and handed to the scoring service's own code, with no network. Each
figure is the least CPU time of five passes.

Rescoring starts from nothing: it adds up sessions 1 and 2, works out the carry-over, and builds and encodes
the standings that the API gives. The same session is also scored as a sheet, as `evenhand score` does.

A hand is scored when its deal is released. A 270-player session of 200 deals is fed a deal at a time, with
each deal's three-stack verdict and new standings. The last 20 deals are compared with the first 20.
"""

import gc
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random

from evenhand_proto.v1.results_pb2 import CELL_KIND_AVERAGE, CELL_KIND_CHIPS, ResultsFeed, Seating
from evenhand_proto.v1.seating_pb2 import SeatedPlayer
from evenhand_rules.competition import PlannedSession, draw_players, plan_sessions
from evenhand_rules.scoring import score_session
from evenhand_rules.settings import CHAMPIONSHIP, MAX_DEALS
from evenhand_scoring.results import read_feed
from evenhand_scoring.session import ScoredSession
from evenhand_scoring.standings import session_standings
from evenhand_scoring.verdicts import verdict
from evenhand_wire.settings import session_rules_to_wire

PLAYERS = 5_000
# Small, so that any cost that grows with the deals is not hidden by the cost of the players.
CUP_PLAYERS = 270
PASSES = 5
RESCORE_SECONDS = 1.0
WINDOW_DEALS = 20
# The allowance is for noise: a cost in step with the session's length would give about 18.
MAX_GROWTH = 1.25


def whole_feed(session: PlannedSession) -> ResultsFeed:
    lot, deals = Random(session.number), session.rules.deals
    feed = ResultsFeed(session=session.number, version=deals + 1, complete=True, released_through=deals)
    feed.rules.CopyFrom(session_rules_to_wire(session.rules))
    for place in draw_players(session, [f"p{number}" for number in range(session.players)], "bench"):
        name = place.player_id
        player = SeatedPlayer(player_id=name, name=name, table=place.table, seat=place.seat)
        feed.seatings.append(Seating(player=player, first_deal=1, last_deal=deals))
    for deal in range(1, deals + 1):
        kinds = lot.choices([CELL_KIND_CHIPS, CELL_KIND_AVERAGE], [199, 1], k=session.players)
        chips = [100 * round(lot.gauss(0, lot.choice([1, 1, 1, 30]))) for _ in kinds]
        feed.deals.add(deal=deal, version=deal + 1, kinds=kinds, chips=chips)
    return feed


def cpu_seconds(work: Callable[[], object]) -> float:
    gc.collect()
    started = time.process_time()
    work()
    return time.process_time() - started


def rescoring(first: PlannedSession, second: PlannedSession) -> tuple[float, float]:
    feeds = whole_feed(first), whole_feed(second)

    def score() -> ScoredSession:
        session = ScoredSession(read_feed(feeds[1]), ScoredSession(read_feed(feeds[0]), None))
        session_standings(session, session.released).SerializeToString()
        return session

    sheet = score().sheet()
    in_service = min(cpu_seconds(score) for _ in range(PASSES))
    return in_service, min(cpu_seconds(lambda: score_session(sheet, second.rules)) for _ in range(PASSES))


def seconds_by_deal(feed: ResultsFeed, previous: ScoredSession) -> list[float]:
    results = read_feed(ResultsFeed(version=1, complete=True, rules=feed.rules, seatings=feed.seatings))
    seconds = []
    for deal in feed.deals:
        step = ResultsFeed(version=deal.version, deals=[deal], released_through=deal.deal)
        started = time.process_time()
        results = read_feed(step, results)
        verdict(results, deal.deal)
        session_standings(ScoredSession(results, previous), deal.deal)
        seconds.append(time.process_time() - started)
    return seconds


def hand_costs(players: int) -> tuple[float, float]:
    first, second, *_ = plan_sessions(CHAMPIONSHIP, players)
    previous = ScoredSession(read_feed(whole_feed(first)), None)
    feed = whole_feed(replace(second, rules=replace(second.rules, deals=MAX_DEALS)))
    least = list(map(min, *(seconds_by_deal(feed, previous) for _ in range(PASSES))))
    hands = WINDOW_DEALS * second.tables
    return sum(least[:WINDOW_DEALS]) / hands, sum(least[-WINDOW_DEALS:]) / hands


def main() -> int:
    first, second, *_ = plan_sessions(CHAMPIONSHIP, PLAYERS)
    in_service, as_sheet = rescoring(first, second)
    print(f"Rescoring {PLAYERS:,} players: {in_service:.3f} s in the service, {as_sheet:.3f} s as a sheet")
    early, late = hand_costs(CUP_PLAYERS)
    print(f"A hand: {early * 1e6:.0f} µs early, {late * 1e6:.0f} µs late, {late / early:.2f} times as much")
    missed = max(in_service, as_sheet) >= RESCORE_SECONDS or late / early > MAX_GROWTH
    print("MISSED" if missed else "Met", f"(under {RESCORE_SECONDS} s; at most {MAX_GROWTH} times)")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
