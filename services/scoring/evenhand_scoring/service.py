"""Scoring stores nothing: it is a cached function of what recording hands it."""

from evenhand_proto.v1.results_client import ResultsClient
from evenhand_proto.v1.reveals_client import RevealsClient
from evenhand_proto.v1.scoring_terms_client import ScoringTermsClient
from evenhand_runtime import subjects
from evenhand_runtime.host import Host
from evenhand_runtime.revoked_passes import RevokedPasses
from evenhand_scoring.cache import SessionCache
from evenhand_scoring.consumers import FirstHands, Follower
from evenhand_scoring.file_handlers import FileHandlers
from evenhand_scoring.own_score_handlers import OwnScoreHandlers
from evenhand_scoring.scoring_handlers import ScoringHandlers
from evenhand_scoring.statistics.counting import ShareCounter
from evenhand_scoring.statistics.handlers import StatisticsHandlers
from evenhand_scoring.statistics.play_cache import PlayCache

TRIM_SECONDS = 30.0


async def wire(host: Host) -> None:
    cache = SessionCache(ResultsClient(host.peers), terms=ScoringTermsClient(host.peers))
    revoked = RevokedPasses(host.peers)
    host.token_check = revoked.check
    host.serve("ScoringService", ScoringHandlers(cache))
    host.serve("ScoreFilesService", FileHandlers(cache))
    host.serve("OwnScoreService", OwnScoreHandlers(cache))
    counter, dealing = ShareCounter(), RevealsClient(host.peers)
    host.on_stop(counter.close)
    plays = PlayCache(ResultsClient(host.peers), dealing, counter)
    host.serve("StatisticsService", StatisticsHandlers(cache, plays, dealing))
    follower = Follower(cache, host.publish)
    host.consume(subjects.HAND_COMPLETED, follower.on_hand_completed, only_if=FirstHands().is_first)
    host.consume(subjects.DEAL_RELEASED, follower.on_results_changed)

    async def trim() -> None:
        cache.trim()
        plays.trim()
        revoked.keep_only(host.served)

    host.every(TRIM_SECONDS, trim)
