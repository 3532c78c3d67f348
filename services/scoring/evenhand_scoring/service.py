"""Scoring stores nothing: it is a cached function of recording's results feeds."""

from evenhand_proto.v1.entries_client import EntryClient
from evenhand_proto.v1.events_client import EventClient
from evenhand_proto.v1.results_client import ResultsClient
from evenhand_runtime import subjects
from evenhand_runtime.host import Host
from evenhand_scoring.cache import SessionCache
from evenhand_scoring.consumers import Follower
from evenhand_scoring.file_handlers import FileHandlers
from evenhand_scoring.scoring_handlers import ScoringHandlers

RECONCILE_SECONDS = 3.0


async def wire(host: Host) -> None:
    recording, directing = ResultsClient(host.peers), EventClient(host.peers)
    cache = SessionCache(recording, directing=EntryClient(host.peers))
    host.serve("ScoringService", ScoringHandlers(cache, directing))
    host.serve("ScoreFilesService", FileHandlers(cache, directing))
    follower = Follower(cache, recording, host.publish)
    host.consume(subjects.HAND_COMPLETED, follower.on_hand_completed)
    host.consume(subjects.DEAL_RELEASED, follower.on_results_changed)
    host.listen(subjects.STANDINGS_CHANGED, follower.on_standings_changed)
    host.every(RECONCILE_SECONDS, follower.reconcile)
